//! The window, the event loop and work off the frame. `desktop` and `web` offer the same items.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod power;
#[cfg(target_family = "wasm")]
mod web;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use power::{Awake, wake};
#[cfg(target_family = "wasm")]
pub use web::*;

pub const IS_WEB: bool = cfg!(target_family = "wasm");

fn bevy_plugins(window: Window, closable: bool) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window {
                title: "Mancala".into(),
                ..window
            }),
            close_when_requested: closable,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=error,winit=error".into(),
            ..default()
        })
}

/// The ways to pass games round that only a page has.
pub struct Sharing {
    pub copy_link: fn(&crate::record::Record),
    pub choose_file: fn(),
}
