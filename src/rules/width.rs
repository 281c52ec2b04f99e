//! How many pits a row has, and so which bowls there are and how they follow one another.

use serde::{Deserialize, Serialize};

use super::{Bowl, Pit, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Width(u8);

impl Width {
    pub const FIVE: Self = Self(5);
    pub const SIX: Self = Self(6);
    pub const NINE: Self = Self(9);

    pub fn new(pits: usize) -> Option<Self> {
        (1..=Pit::MOST).contains(&pits).then_some(Self(pits as u8))
    }

    pub const fn count(self) -> usize {
        self.0 as usize
    }

    pub const fn has(self, pit: Pit) -> bool {
        pit.number() <= self.0
    }

    /// The pit beside its owner's store.
    pub const fn last(self) -> Pit {
        Pit::at(self.count() - 1)
    }

    /// A row's pits, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.count()).map(Pit::at)
    }

    pub fn row(self, side: Side) -> impl DoubleEndedIterator<Item = Bowl> + Clone {
        self.pits().map(move |pit| Bowl::Pit(side, pit))
    }

    /// South's row, then North's.
    pub fn rows(self) -> impl Iterator<Item = Bowl> + Clone {
        self.row(Side::South).chain(self.row(Side::North))
    }

    /// Every bowl in sowing order, from South's first pit.
    pub fn bowls(self) -> impl Iterator<Item = Bowl> + Clone {
        let half = move |side| self.row(side).chain([Bowl::Store(side)]);
        Side::BOTH.into_iter().flat_map(half)
    }

    /// The other side's pit that faces `pit`.
    pub const fn opposite(self, pit: Pit) -> Pit {
        Pit::at(self.count() - 1 - pit.index())
    }

    /// The next bowl anticlockwise.
    pub const fn next(self, bowl: Bowl) -> Bowl {
        match bowl {
            Bowl::Pit(side, pit) if pit.number() == self.0 => Bowl::Store(side),
            Bowl::Pit(side, pit) => Bowl::Pit(side, Pit::at(pit.index() + 1)),
            Bowl::Store(side) => Bowl::Pit(side.other(), Pit::FIRST),
        }
    }
}
