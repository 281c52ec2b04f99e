//! The window, the GPU and the event loop.

pub mod gpu;
mod power;
mod window;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

pub use power::{Awake, wake};

use super::Failure;

/// Adds Bevy's plugins with a real window, or says in a sentence why there can be none.
pub fn open_window(app: &mut App, size: UVec2, closable: bool) -> Result<(), Failure> {
    let plugins = bevy_plugins(size, closable)
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=error,winit=error".into(),
            ..default()
        });
    // Bevy panics when it finds no display or no GPU, and offers no way to ask first.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    std::panic::set_hook(report_panic);
    if let Err(panic) = opened {
        let cause = panic
            .downcast_ref::<String>()
            .map_or("unknown cause", String::as_str);
        return Err(if cause.contains("event loop") {
            "there is no display to open a window on; run the game from a desktop.".into()
        } else if cause.to_lowercase().contains("gpu") {
            "no graphics driver was found; install one for Vulkan, Metal or DirectX 12.".into()
        } else {
            format!("the window cannot be opened: {cause}").into()
        });
    }
    app.add_plugins((gpu::plugin, power::plugin, window::plugin));
    Ok(())
}

pub fn bevy_plugins(size: UVec2, closable: bool) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window::describe(size)),
            close_when_requested: closable,
            ..default()
        })
        // It would show every touch a frame late.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}
