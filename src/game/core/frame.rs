//! The order of a frame. Data goes one way: input → table → board → sound and interface.

use bevy::app::MainScheduleOrder;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    drop_fixed_steps(app.world_mut());
    let order = (
        AnimationSystem::AnimationUpdate,
        Motion,
        Input,
        Act,
        Reply,
        Publish,
        Follow,
        Conclude,
        Scenery,
        Present,
    );
    app.add_plugins(TweeningPlugin)
        .configure_sets(Update, order.chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Tweens and the timeline advance.
    Motion,
    /// Devices become intents, and buttons act.
    Input,
    /// The mode answers the intents.
    Act,
    /// The computer moves, unless the mode has just changed the table.
    Reply,
    /// The table announces its changes.
    Publish,
    /// The animation, the saved game and the messages follow them.
    Follow,
    /// What waits on the animation and on the opponent: results, hints and analysis.
    Conclude,
    Scenery,
    /// Sprites, sound and the interface show the result.
    Present,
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
