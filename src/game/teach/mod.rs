//! The coach at the table: hints, lessons and puzzles.

#[path = "../modes/play/hints.rs"]
mod hints;
#[path = "../modes/lessons/menus.rs"]
mod lesson_menus;
#[path = "../modes/lessons/mod.rs"]
mod lessons;
#[path = "../modes/puzzles/menus.rs"]
mod puzzle_menus;
#[path = "../modes/puzzles/mod.rs"]
mod puzzles;

use bevy::prelude::*;

pub use hints::Hints;
pub use lesson_menus::LESSONS;
pub use lessons::{begin_lesson, begin_short_lesson, lesson_scene};
pub use puzzle_menus::PACKS;
pub use puzzles::puzzle_scene;

use crate::ai::Level;
use crate::game::ui::{Button, Element, Entrance, HEADING, Ui};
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

/// The card at the end of a lesson or a puzzle.
fn praise<'a>(
    ui: &Ui,
    words: &'static str,
    prize: Element,
    buttons: impl Iterator<Item = Button<'a>>,
) -> Element {
    let words = ui
        .text(
            words,
            HEADING + 5.0,
            ui.color(|p| p.accent),
            vec2(ui.cell_width(), 72.0),
        )
        .heavy();
    ui.panel()
        .children([prize.enter(Entrance::Pop), words])
        .children(buttons.map(|button| button.wide(ui.cell_width())))
}
