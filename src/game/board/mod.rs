//! The picture of the table: scenery, stones, and how they move.

mod animation;
mod backdrop;
mod choreography;
mod confetti;
mod lenses;
mod piles;
pub mod scenery;
mod stones;
#[cfg(test)]
mod tests;
mod timeline;
mod underlay;

pub use animation::BoardAnimation;
use bevy::prelude::*;
pub use confetti::Celebrate;
pub use stones::LEAN;
#[cfg(any(test, feature = "dev"))]
pub use stones::{Pose, Stone};
#[cfg(any(test, feature = "dev"))]
pub use timeline::SKY;
pub use timeline::{Cue, Mark};
#[cfg(test)]
pub use underlay::Underlay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        animation::plugin,
        stones::plugin,
        scenery::plugin,
        underlay::plugin,
        confetti::plugin,
    ));
}
