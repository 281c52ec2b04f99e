//! The Bevy plugins. Data goes one way: input → table → board → sound and interface.

mod audio;
mod board;
mod flags;
mod hud;
mod input;
mod layout;
mod menus;
mod pictures;
mod platform;
mod play;
mod progress;
mod saving;
mod seeds;
mod settings;
mod study;
mod table;
mod teach;
mod thinker;
mod ui;
mod words;
mod worker;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use clap::Parser;

use flags::{Flags, Launch};

/// Runs the game with the arguments of this process.
pub fn run_game() -> ExitCode {
    match Flags::parse()
        .into_launch()
        .and_then(windowed_app)
        .map(|mut app| app.run())
    {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => code.get().into(),
        Err(error) => {
            eprintln!("mancala: {error}");
            ExitCode::FAILURE
        }
    }
}

type Failure = Box<dyn std::error::Error>;

fn windowed_app(launch: Launch) -> Result<App, Failure> {
    let mut app = App::new();
    platform::open_window(&mut app, launch.window)?;
    add_game(&mut app, launch);
    Ok(app)
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FrameSystems {
    /// Tweens and the timeline advance.
    Motion,
    /// Devices become intents, and buttons act.
    Input,
    /// Whatever is going on at the table answers the intents.
    Act,
    /// The table announces its changes.
    Publish,
    /// The stage, the saved game and the messages follow them.
    Follow,
    Scenery,
    /// Sprites, sound and the interface show the result.
    Present,
}

/// Everything but the window, so that tests can run the same game without one.
fn add_game(app: &mut App, launch: Launch) {
    use FrameSystems::*;
    let Launch {
        seed,
        store,
        overrides,
        opening,
        ..
    } = launch;
    app.add_plugins(TweeningPlugin)
        .configure_sets(
            Update,
            (
                AnimationSystem::AnimationUpdate,
                Motion,
                Input,
                Act,
                Publish,
                Follow,
                Scenery,
                Present,
            )
                .chain(),
        )
        .insert_resource(seed)
        .init_resource::<platform::Awake>();
    saving::open(app, store);
    overrides.apply(&mut app.world_mut().resource_mut());
    app.add_plugins((
        words::plugin,
        layout::plugin,
        pictures::plugin,
        table::plugin,
        thinker::plugin,
        input::plugin,
        play::plugin,
        study::plugin,
        teach::plugin,
        board::plugin,
        audio::plugin,
        hud::plugin,
        menus::plugin,
        ui::plugin,
    ));
    opening.begin(app.world_mut());
}
