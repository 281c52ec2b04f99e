//! A tournament. Its entrants, results, Swiss draws and seating are stored, and the rest follows.
//!
//! Every edit is deterministic and checks that it still applies, because it is made both to a window's
//! copy and to a file that another window may have changed. Pages draw from an [`Overview`].

mod class_list;
mod entry;
mod export;
mod format;
mod games;
mod history;
mod knockout;
mod names;
mod overview;
mod pairing;
mod results;
mod seating;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod timer;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::record::{GameId, TimeControl};
use crate::rules::{Capture, Rules, Variant};

pub use class_list::{ClassList, LONGEST_LIST, ListError};
pub use entry::Refusal;
pub use format::{Estimate, Format, System};
pub use history::History;
pub use knockout::{Slot, Tie};
pub use names::LONGEST_NAME;
pub use overview::{Bout, Overview};
pub use pairing::Pairing;
pub use results::{Consequences, ResultError, Score, ScoreError, Verdict};
pub use seating::Call;
pub use standings::Standing;

pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_ENTRANTS: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Tournament {
    /// The id is empty until the tournament begins.
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    /// The system is `None` for as long as the format follows the proposal.
    system: Option<System>,
    #[serde(skip_serializing_if = "is_default")]
    swiss_rounds: usize,
    pub game: Variant,
    /// `None` for the game's usual number.
    pub stones: Option<u8>,
    /// How many games a match has. `None` for single games.
    pub match_length: Option<u8>,
    /// How many real boards there are. With none, every game is played on this screen.
    #[serde(skip_serializing_if = "is_default")]
    pub boards: u8,
    /// The time available for the whole tournament, or 0 for no limit.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: u16,
    pub clock: TimeControl,
    /// The entrants are in the order of their seeding.
    pub entrants: Vec<Entrant>,
    /// The results, by [`Pairing::key`].
    results: BTreeMap<String, Verdict>,
    /// The ids of the games that have ended on this screen, in order.
    pub games: Vec<String>,
    /// The Swiss rounds that have been drawn.
    #[serde(skip_serializing_if = "is_default")]
    draws: Vec<swiss::Draw>,
    /// The round that was last called to the boards.
    #[serde(skip_serializing_if = "is_default")]
    round: usize,
    /// Play in that round has begun, though it may have no result yet.
    #[serde(skip_serializing_if = "is_default")]
    under_way: bool,
    /// The key of the pairing at each board, or an empty text.
    #[serde(skip_serializing_if = "is_default")]
    seats: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    timer: timer::Timer,
    /// The organiser has ended the tournament, whatever was left to play.
    #[serde(skip_serializing_if = "is_default")]
    finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub name: String,
    pub picture: u8,
    /// The level, if the entrant is one of the computer's characters.
    pub level: Option<Level>,
    /// An entrant who has withdrawn loses whatever they were due to play.
    pub withdrawn: bool,
    /// The round in which a latecomer arrived, or 0.
    #[serde(skip_serializing_if = "is_default")]
    pub arrived: usize,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Tournament {
    pub fn has_begun(&self) -> bool {
        !self.id.is_empty()
    }

    pub fn can_begin(&self) -> bool {
        !self.has_begun() && (FEWEST_ENTRANTS..=MOST_ENTRANTS).contains(&self.entrants.len())
    }

    /// Fixes the format, and draws and seats the first round.
    pub fn begin(&mut self, id: GameId) {
        if self.can_begin() {
            self.choose_format(self.format());
            self.id = id.to_string();
            self.settle();
        }
    }

    /// Goes back to before the start, with the same terms and whoever has not withdrawn. The format
    /// follows the proposal again.
    pub fn reset(&mut self) {
        let present = self.entrants.iter().filter(|it| !it.withdrawn).cloned();
        *self = Self {
            title: self.title.clone(),
            game: self.game,
            stones: self.stones,
            match_length: self.match_length,
            boards: self.boards,
            minutes: self.minutes,
            clock: self.clock,
            entrants: present.map(|it| Entrant { arrived: 0, ..it }).collect(),
            ..Self::default()
        };
    }

    /// Ends the tournament with the standings as they are. Unplayed games count for nobody.
    pub fn finish(&mut self) {
        self.finished = self.has_begun();
    }

    /// Takes back [`Self::finish`].
    pub fn resume(&mut self) {
        self.finished = false;
        self.settle();
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.game, self.stones, Capture::Standard).unwrap_or(Rules::of(self.game))
    }

    /// The first pairing that has yet to be played. With none, the tournament is over.
    pub fn next_pairing(&self) -> Option<Pairing> {
        if self.finished {
            return None;
        }
        self.pairings().into_iter().find(|it| self.is_open(it))
    }

    pub fn is_over(&self) -> bool {
        self.has_begun() && self.next_pairing().is_none()
    }

    fn is_character(&self, entrant: usize) -> bool {
        self.entrants
            .get(entrant)
            .is_some_and(|it| it.level.is_some())
    }

    /// Draws and calls the next round if it is due. Every edit that can end a round ends with this.
    fn settle(&mut self) {
        if self.has_begun() && !self.finished {
            if self.system() == System::Swiss {
                self.draw_if_due();
            }
            self.call_round();
        }
    }
}
