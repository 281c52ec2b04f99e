//! The Bevy plugins. Data goes one way: input → table → board → sound and interface.

mod audio;
mod board;
mod flags;
mod hud;
mod inbox;
mod input;
mod kiosk;
mod layout;
mod menus;
mod pictures;
mod platform;
mod play;
mod progress;
#[cfg(any(test, feature = "dev"))]
mod rig;
mod saving;
mod seeds;
mod settings;
mod study;
mod table;
mod teach;
#[cfg(test)]
mod tests;
mod thinker;
#[cfg(feature = "dev")]
pub mod tools;
mod ui;
mod words;

use bevy::app::MainScheduleOrder;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use flags::{Flags, Launch};
#[cfg(not(target_family = "wasm"))]
pub use platform::run_game;

/// Runs the game, or else an errand that needs no window, and returns what that has to report.
fn run(flags: Flags) -> Result<Option<String>, Failure> {
    if let Some(report) = flags.run_errand() {
        return report.map(Some);
    }
    match windowed_app(flags.into_launch()?)?.run() {
        AppExit::Success => Ok(None),
        AppExit::Error(code) if code.get() == kiosk::STAFF_QUIT => {
            std::process::exit(code.get().into())
        }
        AppExit::Error(_) => Err("the game has stopped on an error".into()),
    }
}

type Failure = Box<dyn std::error::Error>;

fn windowed_app(launch: Launch) -> Result<App, Failure> {
    let mut app = App::new();
    let in_kiosk = launch.exhibit.is_some();
    platform::open_window(&mut app, launch.window, !in_kiosk)?;
    add_game(&mut app, launch);
    if in_kiosk {
        app.add_plugins(kiosk::host_plugin);
    }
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
        exhibit,
        ..
    } = launch;
    drop_fixed_steps(app.world_mut());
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
    match exhibit {
        Some(exhibit) => kiosk::open(app, exhibit),
        None => opening.begin(app.world_mut()),
    }
    // The systems are many and tiny, so handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Nothing here runs in fixed steps. Left on, they would run by the thousand at instant speed, and
/// Bevy would keep old messages for as long as a pause holds them up.
fn drop_fixed_steps(world: &mut World) {
    let fixed = RunFixedMainLoop.intern();
    world
        .resource_mut::<MainScheduleOrder>()
        .labels
        .retain(|&schedule| schedule != fixed);
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}
