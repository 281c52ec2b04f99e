//! The coach at the table: hints, lessons and puzzles.

mod hints;
mod lessons;
mod lists;
mod puzzles;

use bevy::prelude::*;

pub use hints::Hints;
pub use lessons::{begin_lesson, begin_short_lesson, lesson_scene};
pub use lists::{LESSONS, PACKS};
pub use puzzles::puzzle_scene;

use crate::ai::Level;
use crate::record::Record;
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, lessons::plugin, puzzles::plugin));
}

/// The learner is South, and the owl takes the other side.
fn against_the_owl(game: Game) -> Record {
    let mut record = Record::new(game);
    record.levels.north = Some(Level::OWL.number());
    record
}
