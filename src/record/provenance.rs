//! Which game a record is, who really played it, and whether its result counts.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{GameOptions, Record, Source, SourceKind};
use crate::rules::{BySide, Move, Side, Start};

/// An id stays with its game through undo, restarts and other copies of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    /// The id does not come from the game's seed, because the same seed played twice is two games.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Hashes the text with FNV-1a, so that every version gives it the same id.
    pub fn of_text(text: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// The id of the next game in the same match.
    pub fn sequel(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl Record {
    /// The record as it is exported or imported: without whatever ties it to this device's players.
    pub fn shared(self) -> Self {
        Self {
            id: None,
            counts_against: None,
            source: Source::Imported,
            options: GameOptions {
                people: BySide::default(),
                ..self.options
            },
            ..self
        }
    }

    /// The same game, without the names and identities of the people on the sides that `is_erased`.
    pub fn without_names(mut self, is_erased: impl Fn(&Self, Side) -> bool) -> Self {
        for side in Side::BOTH {
            if self.levels[side].is_none() && is_erased(&self, side) {
                self.names[side].clear();
                self.options.people[side] = None;
            }
        }
        self
    }

    /// A new game with the same moves, to play on from without changing this one.
    pub fn practice_copy(&self) -> Self {
        let has_moves = !self.game.line().is_empty();
        Self {
            source: Source::Practice,
            names: self.names.clone(),
            levels: self.levels,
            start: self.start,
            handicap: self.handicap,
            hints_used: self.hints_used && has_moves,
            undo_used: self.undo_used && has_moves,
            played_from: has_moves.then_some(self.game.line().len()),
            options: GameOptions {
                pictures: self.options.pictures,
                people: self.options.people.clone(),
                ..GameOptions::default()
            },
            ..Self::new(self.game.clone())
        }
    }

    /// Dates the game by this device's clock, to the second as its tags do.
    pub fn begin_now(&mut self) {
        let now = jiff::Zoned::now();
        self.date = Some(now.date());
        self.time = Some(jiff::civil::time(now.hour(), now.minute(), now.second(), 0));
    }

    pub fn is_by_person(&self, played: Move) -> bool {
        self.levels[played.side].is_none()
    }

    /// Undone moves count, and those taken over from another game do not.
    pub fn has_persons_move(&self) -> bool {
        let mut own = self.game.line().iter().skip(self.played_from.unwrap_or(0));
        own.any(|&played| self.is_by_person(played))
    }

    /// The one person's side, and the computer's level. A tournament's entrant may be anybody.
    fn challenge(&self) -> Option<(Side, u8)> {
        let person = Side::BOTH
            .into_iter()
            .find(|&side| self.levels[side].is_none())?;
        if self.source.kind() == SourceKind::Tournament {
            return None;
        }
        Some((person, self.levels[person.other()]?))
    }

    /// The computer's level, if one person plays it all the way, and on even terms.
    pub fn fairly_challenged(&self) -> Option<u8> {
        let (rules, start) = (self.game.rules(), *self.game.start());
        let is_usual = start == rules.start(start.turn()?);
        let is_even = is_usual || self.start != Start::Usual && self.handicap == 0;
        if !is_even || self.played_from.is_some() {
            return None;
        }
        Some(self.challenge()?.1)
    }

    /// The side of the one person, in a game against the computer.
    pub fn challenger(&self) -> Option<Side> {
        Some(self.challenge()?.0)
    }

    /// 1, 0 or −1, as the one person has won, drawn or lost against the computer.
    pub fn challengers_result(&self) -> Option<i8> {
        Some(self.outcome()?.sign_for(self.challenger()?))
    }

    /// Takes note of who made the move that has just been added to the game.
    pub fn credit_last_move(&mut self) {
        let Some((&last, earlier)) = self.game.moves().split_last() else {
            return;
        };
        self.early_end = None;
        self.played_from = self.played_from.map(|from| from.min(earlier.len()));
        if let Some(level) = self.levels[last.side] {
            let is_its_first = earlier.iter().all(|played| played.side != last.side);
            let lowest = |so_far: u8| {
                if is_its_first {
                    level
                } else {
                    level.min(so_far)
                }
            };
            self.counts_against = self.counts_against.map(lowest);
        }
        if self.game.turn() == Some(last.side.other()) {
            self.end_turn_of(last.side);
        }
    }
}
