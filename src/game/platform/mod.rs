//! The window, the event loop and work off the frame. `desktop` and `web` offer the same items.

mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod importing;
mod log;
mod main_thread;
// Only a page answers `Install`.
#[allow(dead_code)]
mod persistence;
mod power;
// A desktop and a page each give only some of the answers.
#[allow(dead_code)]
mod sharing;
mod voice;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub use clock::WindowHidden;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use importing::{ImportExhibit, ImportFailed, ShowsImport, UndoImport};
pub use main_thread::{MAIN_THREAD, MainThread};
#[allow(unused_imports)]
pub use persistence::{CanInstall, Install, StorageAtRisk};
pub use power::{Awake, wake};
pub use sharing::{
    ChooseFile, ClipboardResult, CopyGame, CopyText, Download, ExportFile, Exported, FileChosen,
    FileOpened, GamesGiven, LinkShared, Paste, ShareLink, start_of,
};
pub use voice::{Speak, Voices};
#[cfg(target_family = "wasm")]
pub use web::*;

pub const IS_WEB: bool = cfg!(target_family = "wasm");

pub type Failure = Box<dyn std::error::Error>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(main_thread::plugin)
        .init_resource::<Awake>()
        .init_resource::<CanInstall>()
        .init_resource::<Presentation>()
        .init_resource::<ShowsImport>()
        .init_resource::<StorageAtRisk>()
        .init_resource::<Voices>();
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
    /// A kiosk's visit under way, which only a restart after a failure brings back.
    pub visit: String,
    /// How many steps back Home is.
    pub depth: usize,
    /// The flags that the player has since chosen otherwise, and that a reload must not apply.
    pub overruled: Vec<&'static str>,
    /// There is a picture to show in place of the loading screen.
    pub ready: bool,
}

/// The browser has left fullscreen of its own accord.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct FullscreenEnded;

/// The text field that a page lays over the game's own now holds this.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct FieldEdited(pub String);

/// The browser's Back.
#[derive(Event)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct BackPressed;

/// What a real window and a real page both need, and a headless app does not.
fn event_loop_plugin(app: &mut App) {
    app.insert_resource(MAIN_THREAD.clone())
        .add_plugins((clock::plugin, power::plugin));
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
        .set(log::plugin())
}
