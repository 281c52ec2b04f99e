//! Game records in Oware Game Notation, and move text. `docs/formats.md` describes both.

mod ambiguity;
mod attempt;
mod clock;
mod collection;
mod ending;
mod error;
mod fen;
mod from_to;
pub mod game_text;
mod lexer;
mod link_game;
mod message;
mod moves;
mod options;
mod provenance;
mod read;
mod result;
mod series;
mod source;
mod tags;
#[cfg(test)]
mod tests;
mod title;
mod write;

pub use clock::{Clock, TimeControl};
pub use collection::Collection;
pub use ending::{Cause, EarlyEnd};
pub use error::{ErrorKind, RecordError, describe_readings};
use jiff::civil::{Date, Time};
pub use link_game::{LinkError, LinkGame};
pub use message::Message;
pub use moves::play_moves;
pub use options::{GameOptions, HintsFor, Pie};
pub use provenance::GameId;
pub use read::{GivenRules, Reading};
pub use series::Series;
pub use source::{Source, SourceKind};

use crate::rules::{BySide, Game, Start};

/// The size of the largest file of records.
pub const MAX_BYTES: usize = 32 << 20;
/// Play through repetitions could otherwise fill the memory with one game.
const MOST_MOVES: usize = 50_000;

/// The version that is written in the `Format` tag, and the highest that is read.
const FORMAT: u32 = 2;

/// A game and what is known about it. `Display` and `FromStr` give its text form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// A name is empty where it is unknown.
    pub names: BySide<String>,
    /// The level, 1 to 6, of a side that the computer plays.
    pub levels: BySide<Option<u8>>,
    pub date: Option<Date>,
    /// When the game began, on the players' clock.
    pub time: Option<Time>,
    /// An early end follows the last move of the game's line.
    pub early_end: Option<EarlyEnd>,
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
    /// How the first position came about, so that a rematch can begin likewise.
    pub start: Start,
    /// The stones given to South, or below zero to North.
    pub handicap: i8,
    pub source: Source,
    pub options: GameOptions,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            names: BySide::default(),
            levels: BySide::default(),
            date: None,
            time: None,
            early_end: None,
            touch_move: false,
            hints_used: false,
            undo_used: false,
            series: None,
            id: None,
            counts_against: None,
            played_from: None,
            start: Start::Usual,
            handicap: 0,
            source: Source::Imported,
            options: GameOptions::default(),
        }
    }
}
