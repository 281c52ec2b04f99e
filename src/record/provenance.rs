//! Which game a record is, who really played it, and whether its result counts.

use std::cmp::Ordering;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{EarlyEnd, GameOptions, Record};
use crate::rules::{BySide, Move, Side, Start};

/// It stays with a game through undo, restarts and other copies of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(u64);

impl GameId {
    /// Not from the game's seed: the same seed played twice is two games.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The same for the same text in every version (it is FNV-1a).
    pub fn of_text(text: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    /// That of the next game in the same match.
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
    /// As it leaves this device, or comes to it: it is nobody's own game, and counts for nothing.
    pub fn shared(self) -> Self {
        Self {
            id: None,
            counts_against: None,
            stage: None,
            adaptive_level: None,
            options: GameOptions {
                people: BySide::default(),
                pairing: None,
                ..self.options
            },
            ..self
        }
    }

    /// Dates it by this device's clock, to the second as its tags do.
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
        Some((person, self.levels[person.other()]?)).filter(|_| self.options.pairing.is_none())
    }

    /// The computer's level, if one person plays it all the way, and on even terms.
    pub fn fairly_challenged(&self) -> Option<u8> {
        let (rules, start) = (self.game.rules(), *self.game.start());
        let is_usual = start == rules.start(start.turn()?);
        let is_even = is_usual || self.start != Start::Usual && self.handicap == 0;
        Some(self.challenge()?.1).filter(|_| is_even && self.played_from.is_none())
    }

    /// The level that the game counts against, and how it ended for the person.
    pub fn counted_result(&self) -> Option<(u8, Ordering)> {
        self.counts_against.zip(self.persons_outcome())
    }

    /// Its result can change what its player has achieved.
    pub fn is_for_progress(&self) -> bool {
        self.counts_against.is_some() || self.stage.is_some() || self.adaptive_level.is_some()
    }

    /// The side of the one person, in a game against the computer.
    pub fn challenger(&self) -> Option<Side> {
        Some(self.challenge()?.0)
    }

    /// How it ended for the one person.
    pub fn persons_outcome(&self) -> Option<Ordering> {
        let end = self.game.positions().last().filter(|_| self.has_ended())?;
        let person = self.challenger()?;
        Some(match self.early_end.map(EarlyEnd::loser) {
            None => end.lead(person).cmp(&0),
            Some(None) => Ordering::Equal,
            Some(Some(loser)) if loser == person => Ordering::Less,
            Some(Some(_)) => Ordering::Greater,
        })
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
