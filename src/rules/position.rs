//! Where the stones lie, and its text form.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use super::{Bowl, BySide, Side};

/// The most stones that a position may hold, stores included.
pub const MAX_STONES: u8 = 72;

/// The stones in each bowl and the side to move, written `4,4,4,4,4,4/0/4,4,4,4,4,4/0 S`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    bowls: [u8; Bowl::COUNT],
    pub(super) turn: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error(
        "a position looks like `4,4,4,4,4,4/0/4,4,4,4,4,4/0 S`: pits, store, pits, store, side"
    )]
    Shape,
    #[error("{0}'s row has {1} pits, not 6")]
    RowLength(Side, usize),
    #[error("`{0:.20}` is not a number of stones")]
    Count(String),
    #[error("the position must end with the side to move: S, N, or - when the game is over")]
    Turn,
    #[error("the position has more than {MAX_STONES} stones")]
    TooManyStones,
    #[error("a finished game (-) has no stones left in its pits")]
    Unswept,
}

impl Position {
    /// `bowls` are in the order of [`Bowl::all`]; `turn` is `None` when the game is over.
    pub fn new(bowls: [u8; Bowl::COUNT], turn: Option<Side>) -> Result<Self, PositionError> {
        if bowls.iter().map(|&stones| u32::from(stones)).sum::<u32>() > MAX_STONES.into() {
            return Err(PositionError::TooManyStones);
        }
        let position = Self { bowls, turn };
        if turn.is_none() && position.stones_in_pits() > 0 {
            return Err(PositionError::Unswept);
        }
        Ok(position)
    }

    pub(super) fn filled(stones: u8, first: Side) -> Self {
        let bowls = std::array::from_fn(|index| if index % 7 == 6 { 0 } else { stones });
        Self {
            bowls,
            turn: Some(first),
        }
    }

    /// The side to move, or `None` when the game is over.
    pub const fn turn(&self) -> Option<Side> {
        self.turn
    }

    pub const fn bowls(&self) -> [u8; Bowl::COUNT] {
        self.bowls
    }

    pub fn row(&self, side: Side) -> [u8; 6] {
        std::array::from_fn(|index| self.bowls[side as usize * 7 + index])
    }

    pub fn row_is_empty(&self, side: Side) -> bool {
        self.row(side) == [0; 6]
    }

    pub fn store(&self, side: Side) -> u8 {
        self[Bowl::Store(side)]
    }

    pub fn stores(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.store(side))
    }

    /// How many more stones `side` has stored than the other.
    pub fn lead(&self, side: Side) -> i8 {
        self.store(side) as i8 - self.store(side.other()) as i8
    }

    /// The side with more stones stored: the winner, once the game is over.
    pub fn leader(&self) -> Option<Side> {
        match self.lead(Side::South).cmp(&0) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    pub fn total_stones(&self) -> u8 {
        self.bowls.iter().sum()
    }

    pub fn stones_in_pits(&self) -> u8 {
        self.total_stones() - self.store(Side::South) - self.store(Side::North)
    }

    /// The same position with the players swapped.
    pub fn mirrored(mut self) -> Self {
        self.bowls.rotate_left(7);
        self.turn = self.turn.map(Side::other);
        self
    }

    pub(super) fn take(&mut self, bowl: Bowl) -> u8 {
        std::mem::take(&mut self.bowls[bowl.index()])
    }

    pub(super) fn add(&mut self, bowl: Bowl, stones: u8) {
        self.bowls[bowl.index()] += stones;
    }
}

impl Index<Bowl> for Position {
    type Output = u8;

    fn index(&self, bowl: Bowl) -> &u8 {
        &self.bowls[bowl.index()]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [south, north] = Side::BOTH.map(|side| {
            let pits = self.row(side).map(|stones| stones.to_string()).join(",");
            format!("{pits}/{}", self.store(side))
        });
        let turn = match self.turn {
            Some(Side::South) => 'S',
            Some(Side::North) => 'N',
            None => '-',
        };
        write!(f, "{south}/{north} {turn}")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let parts: Vec<&str> = text.trim().splitn(5, '/').collect();
        let &[south_row, south_store, north_row, tail] = parts.as_slice() else {
            return Err(PositionError::Shape);
        };
        let (north_store, turn) = tail
            .rsplit_once(char::is_whitespace)
            .ok_or(PositionError::Turn)?;
        let turn = match turn {
            "S" | "s" => Some(Side::South),
            "N" | "n" => Some(Side::North),
            "-" => None,
            _ => return Err(PositionError::Turn),
        };
        let mut bowls = [0; Bowl::COUNT];
        let halves = [(south_row, south_store), (north_row, north_store)];
        for (side, (row, store)) in Side::BOTH.into_iter().zip(halves) {
            let pits = row.split(',').count();
            if pits != 6 {
                return Err(PositionError::RowLength(side, pits));
            }
            for (bowl, count) in Bowl::row(side).zip(row.split(',')) {
                bowls[bowl.index()] = parse_count(count)?;
            }
            bowls[Bowl::Store(side).index()] = parse_count(store)?;
        }
        Self::new(bowls, turn)
    }
}

fn parse_count(text: &str) -> Result<u8, PositionError> {
    text.trim()
        .parse()
        .map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => PositionError::TooManyStones,
            _ => PositionError::Count(text.trim().to_owned()),
        })
}
