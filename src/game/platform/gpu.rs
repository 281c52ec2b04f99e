//! Getting the GPU back when it is lost.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

/// A device that is lost again this soon is given up on: retrying would strobe the screen.
const RETRY_GAP: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(recover));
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
