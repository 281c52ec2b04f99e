//! Matches. Two games are decided by their stones added up, and more by the games won.

use std::fmt;

use super::Record;
use crate::rules::{BySide, MAX_STONES, Side};

/// A game's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// How many games the match has at most.
    pub length: u8,
    /// Counted from 1.
    pub number: u8,
    /// The match's score before this game: stones or games.
    pub earlier: BySide<u8>,
}

impl Series {
    pub const LENGTHS: [u8; 4] = [2, 3, 5, 7];

    pub fn first_of(length: u8) -> Self {
        Self {
            length,
            number: 1,
            earlier: BySide::default(),
        }
    }

    pub fn adds_stones(self) -> bool {
        self.length == 2
    }

    /// Reads what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (place, score) = match text.split_once(" after ") {
            Some((place, score)) => (place, Some(score.split_once('-')?)),
            None => (text, None),
        };
        let (number, length) = place.split_once(" of ").unwrap_or((place, "2"));
        let (south, north) = score.unwrap_or(("0", "0"));
        let [number, length, south, north] =
            [number, length, south, north].map(|field| field.parse::<u8>().ok());
        let series = Self {
            length: length?,
            number: number?,
            earlier: BySide {
                south: south?,
                north: north?,
            },
        };
        (series.is_possible() && score.is_some() == (series.number > 1)).then_some(series)
    }

    fn is_possible(self) -> bool {
        let BySide { south, north } = self.earlier;
        let fits = match self.adds_stones() {
            true => south.max(north) <= MAX_STONES,
            false => south.saturating_add(north) < self.number,
        };
        fits && self.length >= 2 && (1..=self.length).contains(&self.number)
    }
}

/// `1` and `2 after 28-20` in a two-game match; `1 of 5` and `4 of 5 after 2-1` in a longer one.
impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.number)?;
        if !self.adds_stones() {
            write!(f, " of {}", self.length)?;
        }
        if self.number > 1 {
            write!(f, " after {}-{}", self.earlier.south, self.earlier.north)?;
        }
        Ok(())
    }
}

impl Record {
    /// Stones or games won, with this game's. A drawn game is won by neither side.
    pub fn match_score(&self) -> Option<BySide<u16>> {
        let (series, score) = (self.series?, self.score());
        let winner = self.outcome().and_then(|outcome| outcome.winner);
        let gain = |side: Side| {
            if series.adds_stones() {
                score[side].into()
            } else {
                u16::from(winner == Some(side))
            }
        };
        Some(BySide::from_fn(|side| {
            u16::from(series.earlier[side]) + gain(side)
        }))
    }

    /// The place of the game after this one. A match stops once a side cannot be caught.
    pub fn next_in_match(&self) -> Option<Series> {
        let (series, score) = (self.series?, self.match_score()?);
        let left = series.length - series.number;
        let is_open = series.adds_stones() || score.south.abs_diff(score.north) <= left.into();
        (left > 0 && is_open).then(|| Series {
            number: series.number + 1,
            earlier: BySide::from_fn(|side| score[side] as u8),
            ..series
        })
    }

    /// The match's score, if this game is its last.
    pub fn final_match_score(&self) -> Option<BySide<u16>> {
        let is_last = self.next_in_match().is_none();
        let counts = self.is_over() || self.series?.adds_stones();
        self.match_score().filter(|_| is_last && counts)
    }

    /// The winner of the match if this game is its last, and otherwise of this game.
    pub fn overall_winner(&self) -> Option<Side> {
        let outcome = self.outcome()?;
        let Some(score) = self.final_match_score() else {
            return outcome.winner;
        };
        Side::BOTH
            .into_iter()
            .find(|&side| score[side] > score[side.other()])
    }

    /// There is a move, or another game of its match, still to play.
    pub fn is_unfinished(&self) -> bool {
        !self.is_over() || self.next_in_match().is_some()
    }

    /// The game belongs to a match, and is not its first.
    pub fn is_later_in_match(&self) -> bool {
        self.series.is_some_and(|series| series.number > 1)
    }
}
