//! Positions, rulesets and history. A move yields [`Event`]s. No Bevy, I/O or randomness.

mod bowl;
mod event;
mod game;
mod kalah;
mod oware;
mod perft;
mod play;
mod position;
mod ruleset;
mod side;
#[cfg(test)]
pub mod tests;

pub use bowl::{Bowl, Move, Pit};
pub use event::{Ending, Event};
pub use game::Game;
pub use perft::perft;
pub use play::{IllegalMove, UnplayablePosition};
pub use position::{MAX_STONES, Position};
pub use ruleset::{Capture, Rules, RulesError, Variant};
pub use side::{BySide, Side};
