//! Getting the GPU back when it is lost.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::PollType;
use bevy::render::renderer::RenderDevice;
use bevy::render::{GpuResourceAppExt, RenderApp};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};

/// A device that is lost again this soon is given up on: retrying would strobe the screen.
const RETRY_GAP: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover))
        .add_systems(First, notice_loss);
    // Bevy 0.19 keeps these across a recovery, and then panics on their buffers from the old device.
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<SpriteMeta>()
        .init_gpu_resource::<ImageBindGroups>();
}

/// A device reports its loss only when it is polled, which Bevy leaves to frames that it can draw.
fn notice_loss(device: Res<RenderDevice>) {
    device.poll(PollType::Poll).ok();
}

#[derive(Resource)]
struct LastRecovery(Duration);

fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let now = world.resource::<Time<Real>>().elapsed();
    let too_soon = world
        .get_resource::<LastRecovery>()
        .is_some_and(|last| now < last.0 + RETRY_GAP);
    // A lost device often shows first as some other error, so every kind gets one fresh start.
    if !too_soon {
        world.insert_resource(LastRecovery(now));
        world
            .resource_mut::<crate::game::platform::Awake>()
            .request_redraw();
        return RenderErrorPolicy::Recover(default());
    }
    error!(
        "drawing has failed, so the game ends: {}",
        error.description
    );
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
