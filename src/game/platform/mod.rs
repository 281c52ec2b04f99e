//! The window, the event loop and work off the frame. `desktop` and `web` offer the same items.

#[cfg(not(target_family = "wasm"))]
mod desktop;
// Only a page has these to tell.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod page_events;
mod power;
#[cfg(target_family = "wasm")]
mod web;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use page_events::{BackPressed, FileOpened, FullscreenEnded, LinkCopied};
pub use power::{Awake, wake};
#[cfg(target_family = "wasm")]
pub use web::*;

pub const IS_WEB: bool = cfg!(target_family = "wasm");

pub type Failure = Box<dyn std::error::Error>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awake>().init_resource::<Presentation>();
}

/// What the window or the page should look like. The layers above keep it up to date.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Presentation {
    pub fullscreen: bool,
    pub background: [u8; 3],
    /// A language's code.
    pub language: &'static str,
    /// Where a reload of the page leads.
    pub bookmark: String,
    /// How many steps back the title is.
    pub depth: usize,
    /// The flags that the player has since chosen otherwise, and that a reload must not apply.
    pub overruled: Vec<&'static str>,
    /// There is a picture to show in place of the loading screen.
    pub ready: bool,
}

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
    /// Takes a file's name and text.
    pub download: fn(&str, &str),
    /// Takes a record's text.
    pub copy_link: fn(&str),
    pub choose_file: fn(),
}
