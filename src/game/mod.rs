//! The Bevy plugins, in layers. `docs/architecture.md` has the picture.

// From the bottom up. A layer imports only from those above it in this list.
pub mod platform;

pub mod core;

pub mod player;

pub mod ui;

pub mod input;

pub mod board;

pub mod ai_opponent;
pub mod audio;

pub mod hud;

pub mod explaining;
pub mod menus;

pub mod lifecycle;

pub mod modes;

pub mod kiosk;

pub mod cli;
mod entry;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use cli::Launch;
#[cfg(not(target_family = "wasm"))]
pub use entry::run_game;
use platform::Failure;

pub fn windowed_app(launch: Launch) -> Result<App, Failure> {
    let mut app = App::new();
    let in_kiosk = launch.exhibit.is_some();
    platform::open_window(&mut app, launch.window, !in_kiosk)?;
    add_game(&mut app, launch);
    app.add_plugins(audio::device_plugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(ui::page_speech_plugin);
    if in_kiosk {
        app.add_plugins(kiosk::host_plugin);
    }
    Ok(app)
}

/// Everything but the window, so that tests can run the same game without one.
pub fn add_game(app: &mut App, launch: Launch) {
    app.insert_resource(launch.seed)
        .add_plugins(platform::plugin);
    self::core::saving::open(app, launch.store);
    launch.overrides.apply(&mut app.world_mut().resource_mut());
    app.add_plugins((
        self::core::plugin,
        player::plugin,
        ui::plugin,
        input::plugin,
        board::plugin,
        ai_opponent::plugin,
        audio::plugin,
        hud::plugin,
        menus::plugin,
        lifecycle::plugin,
        modes::plugin,
    ));
    match launch.exhibit {
        Some(exhibit) => {
            kiosk::open(app, exhibit);
            if let Some(visit) = launch.opening.bookmark {
                kiosk::resume_visit(app.world_mut(), &visit);
            }
        }
        None => launch.opening.begin(app),
    }
    app.world_mut().flush();
    // The systems are many and tiny, so handing them to other threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
