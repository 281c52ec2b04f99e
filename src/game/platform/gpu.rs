//! Finding a GPU, and getting it back when it is lost.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::WgpuSettings;

use crate::game::Failure;

/// A device that is lost again this soon is given up on: retrying would strobe the screen.
const RETRY_GAP: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover));
}

pub fn require_gpu() -> Result<(), Failure> {
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    if bevy::tasks::block_on(instance.enumerate_adapters(backends)).is_empty() {
        return Err("no graphics driver was found; install one for Vulkan, Metal or DirectX 12 (on Debian: mesa-vulkan-drivers).".into());
    }
    Ok(())
}

#[derive(Resource)]
struct LastRecovery(Duration);

fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let now = world.resource::<Time<Real>>().elapsed();
    let too_soon = world
        .get_resource::<LastRecovery>()
        .is_some_and(|last| now < last.0 + RETRY_GAP);
    if error.ty == ErrorType::DeviceLost && !too_soon {
        world.insert_resource(LastRecovery(now));
        world.resource_mut::<super::Awake>().keep();
        return RenderErrorPolicy::Recover(default());
    }
    error!(
        "drawing has failed, so the game ends: {}",
        error.description
    );
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
