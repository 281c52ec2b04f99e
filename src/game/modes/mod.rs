//! What can go on at the table. Each mode is a plugin in one folder, and none imports another.

pub mod analysis;
mod journey;
pub mod lessons;
pub mod link;
mod people;
pub mod play;
pub mod puzzles;
pub mod replay;
pub mod tournament;

use bevy::prelude::*;

/// Their buttons stand on the title screen in this order.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        journey::plugin,
        play::plugin,
        lessons::plugin,
        puzzles::plugin,
        replay::plugin,
        analysis::plugin,
        people::plugin,
        tournament::plugin,
        link::plugin,
    ));
}
