//! Game records in Oware Game Notation, and move text. `docs/formats.md` describes both.

mod ambiguity;
mod error;
mod fen;
pub mod game_text;
mod lexer;
mod moves;
mod provenance;
mod read;
mod tags;
#[cfg(test)]
mod tests;
mod title;
mod write;

use jiff::civil::Date;

pub use error::{ErrorKind, RecordError};
pub use moves::play_moves;
pub use provenance::GameId;

use crate::rules::{BySide, Game};

/// The size of the largest record.
pub const MAX_BYTES: usize = 1 << 20;

/// The version in the `Format` tag.
const FORMAT: u32 = 1;

/// A game and what is known about it. `Display` and `FromStr` give its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Empty where unknown.
    pub names: BySide<String>,
    /// 1 to 6 for a side that the computer plays.
    pub levels: BySide<Option<u8>>,
    pub date: Option<Date>,
    pub touch_move: bool,
    pub hints_used: bool,
    pub undo_used: bool,
    pub series: Option<Series>,
    /// Only a game that was begun on this device has one.
    pub id: Option<GameId>,
    /// The lowest level that took part, if the result counts against it.
    pub counts_against: Option<u8>,
    /// The moves before this ply were taken over from another game.
    pub played_from: Option<usize>,
}

/// A game's place in a two-game match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    First,
    Second {
        /// The final stores of the first game.
        earlier: BySide<u8>,
    },
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            names: BySide::default(),
            levels: BySide::default(),
            date: None,
            touch_move: false,
            hints_used: false,
            undo_used: false,
            series: None,
            id: None,
            counts_against: None,
            played_from: None,
        }
    }
}
