//! The places on the board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// One of a player's six pits, counted in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pit(u8);

impl Pit {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The pit that people call `number`, 1 to 6.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=6).contains(&number).then(|| Self(number - 1))
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The other side's pit that faces this one.
    pub const fn opposite(self) -> Self {
        Self(5 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bowl {
    Pit(Side, Pit),
    Store(Side),
}

impl Bowl {
    pub const COUNT: usize = 14;

    /// Every bowl in sowing order, from South's first pit.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Side::BOTH
            .into_iter()
            .flat_map(|side| Self::row(side).chain([Self::Store(side)]))
    }

    pub fn row(side: Side) -> impl Iterator<Item = Self> + Clone {
        Pit::ALL.into_iter().map(move |pit| Self::Pit(side, pit))
    }

    /// The bowl's place in [`Self::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(side, pit) => side as usize * 7 + pit.index(),
            Self::Store(side) => side as usize * 7 + 6,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Self::Pit(side, _) | Self::Store(side) => side,
        }
    }

    /// The next bowl anticlockwise.
    pub const fn next(self) -> Self {
        match self {
            Self::Pit(side, Pit(5)) => Self::Store(side),
            Self::Pit(side, Pit(index)) => Self::Pit(side, Pit(index + 1)),
            Self::Store(side) => Self::Pit(side.other(), Pit(0)),
        }
    }
}

/// A pit played by a side. Shown as `A`–`F` for South and `a`–`f` for North.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub side: Side,
    pub pit: Pit,
}

impl Move {
    pub const fn bowl(self) -> Bowl {
        Bowl::Pit(self.side, self.pit)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let first = match self.side {
            Side::South => b'A',
            Side::North => b'a',
        };
        char::from(first + self.pit.0).fmt(f)
    }
}
