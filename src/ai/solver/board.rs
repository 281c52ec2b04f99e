//! The packed position that the search plays on.
//!
//! Stores play no part in what can still happen, so a [`Board`] has none. A board's value is the
//! mover's *share*: how many of the stones now in the pits end in the mover's store.

use crate::rules::{Capture, Pit, Position, Side};

/// The most stones that the pits may hold, so that a row's id fits 28 bits.
pub const MOST_STONES: u8 = 72;

/// Six pits, a byte each, the first in the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

const EACH_PIT: u64 = 0x0101_0101_0101;

/// `RANK_TERMS[k][s]` counts the ways to put fewer than `s` stones in `k + 1` pits.
static RANK_TERMS: [[u32; 256]; 6] = {
    let mut terms = [[0; 256]; 6];
    let mut stones = 1;
    while stones <= MOST_STONES as usize + 1 {
        terms[0][stones] = stones as u32;
        let mut k = 1;
        while k < 6 {
            terms[k][stones] = terms[k][stones - 1] + terms[k - 1][stones];
            k += 1;
        }
        stones += 1;
    }
    terms
};

impl Row {
    #[inline(always)]
    pub fn new(pits: impl AsRef<[u8]>) -> Self {
        let mut bytes = [0; 8];
        bytes[..6].copy_from_slice(pits.as_ref());
        Self(u64::from_le_bytes(bytes))
    }

    /// How many different rows hold exactly `stones`.
    #[inline(always)]
    pub fn count(stones: u8) -> usize {
        RANK_TERMS[4][usize::from(stones + 1)] as usize
    }

    #[inline(always)]
    pub fn pit(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    #[inline(always)]
    pub fn without(self, pit: usize) -> Self {
        Self(self.0 & !(0xff << (8 * pit)))
    }

    #[inline(always)]
    fn running_sums(self) -> Self {
        Self(self.0.wrapping_mul(EACH_PIT))
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        self.running_sums().pit(5)
    }

    /// The row's place among those with as many stones. Moving a stone forward lowers it.
    #[inline(always)]
    pub fn rank(self) -> usize {
        let sums = self.running_sums();
        let upper = RANK_TERMS[1][usize::from(sums.pit(1))]
            + RANK_TERMS[2][usize::from(sums.pit(2))]
            + RANK_TERMS[3][usize::from(sums.pit(3))]
            + RANK_TERMS[4][usize::from(sums.pit(4))];
        upper as usize + usize::from(sums.pit(0))
    }

    /// The row's place among all rows, which fits 28 bits.
    #[inline(always)]
    fn id(self) -> u64 {
        self.rank() as u64 + u64::from(RANK_TERMS[5][usize::from(self.stones())])
    }

    /// The pits that hold stones, the one nearest the store first.
    #[inline(always)]
    pub fn filled_pits(self) -> FilledPits {
        FilledPits((self.0 + 0x7f * EACH_PIT) & (0x80 * EACH_PIT))
    }
}

pub struct FilledPits(u64);

impl Iterator for FilledPits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let bit = 63 - self.0.leading_zeros();
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}

/// What sowing some stones from some pit does, whatever the rest of the board holds.
#[derive(Clone, Copy)]
pub struct Sowing {
    /// The stones added to the mover's row, once the pit is lifted.
    pub own: u64,
    pub other: u64,
    /// One stone in the pit where the last falls, if that is the mover's.
    pub landing: u64,
    /// The bit offset, in the other row, of the pit that faces the last stone.
    pub facing_shift: u8,
    pub banked: u8,
    pub again: bool,
}

static SOWINGS: [[Sowing; 6]; MOST_STONES as usize + 1] = {
    let mut all = [[Sowing::new(0, 0); 6]; MOST_STONES as usize + 1];
    let mut index = 0;
    while index < 6 * all.len() {
        all[index / 6][index % 6] = Sowing::new(index % 6, index / 6);
        index += 1;
    }
    all
};

impl Sowing {
    const fn new(pit: usize, stones: usize) -> Self {
        let (mut own, mut other, mut banked) = (0, 0, 0);
        let mut sown = 1;
        while sown <= stones {
            match (pit + sown) % 13 {
                bowl @ 0..6 => own += 1 << (8 * bowl),
                6 => banked += 1,
                bowl => other += 1 << (8 * (bowl - 7)),
            }
            sown += 1;
        }
        let last = (pit + stones) % 13;
        Self {
            own,
            other,
            landing: if last < 6 { 1 << (8 * last) } else { 0 },
            // Beyond the row there is a byte that is always zero.
            facing_shift: if last < 6 { 8 * (5 - last as u8) } else { 48 },
            banked,
            again: last == 6,
        }
    }

    #[inline(always)]
    pub fn of(row: Row, pit: usize) -> &'static Self {
        &SOWINGS[usize::from(row.pit(pit))][pit]
    }

    /// Whether the last stone lies alone in a pit of `sown`, the mover's row after sowing.
    #[inline(always)]
    pub fn lands_alone(&self, sown: Row) -> bool {
        (self.landing != 0) & (sown.0 & (self.landing * 0xff) == self.landing)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The mover's row.
    pub own: Row,
    pub other: Row,
}

/// A move made. `board` is seen by whoever moves next, and is not swept.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub board: Board,
    pub gain: u8,
    pub again: bool,
}

impl Board {
    pub const KEY_BITS: u32 = 56;

    pub fn new(position: &Position, mover: Side) -> Self {
        Self {
            own: Row::new(position.row(mover)),
            other: Row::new(position.row(mover.other())),
        }
    }

    #[inline(always)]
    pub fn stones(self) -> u8 {
        Row(self.own.0 + self.other.0).stones()
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        (self.own.0 == 0) | (self.other.0 == 0)
    }

    /// A number that no other board has.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.own.id() << (Self::KEY_BITS / 2) | self.other.id()
    }

    /// Each legal pit with its move, the one nearest the store first.
    pub fn steps(self, capture: Capture) -> impl Iterator<Item = (Pit, Step)> {
        let pits = self.own.filled_pits().filter(move |_| !self.is_over());
        pits.map(move |pit| (Pit::at(pit), self.play(pit, capture)))
    }

    /// Plays a pit that holds stones, without a branch.
    #[inline(always)]
    pub fn play(self, pit: usize, capture: Capture) -> Step {
        let sowing = Sowing::of(self.own, pit);
        let own = self.own.without(pit).0 + sowing.own;
        let other = self.other.0 + sowing.other;
        let facing = (other >> sowing.facing_shift) & 0xff;
        let allowed = (capture == Capture::Empty) | (capture == Capture::Standard) & (facing != 0);
        let taken = u64::from(allowed & sowing.lands_alone(Row(own))).wrapping_neg();
        let own = own - (sowing.landing & taken);
        let other = other - ((facing & taken) << sowing.facing_shift);
        let swap = (own ^ other) & u64::from(sowing.again).wrapping_sub(1);
        Step {
            board: Self {
                own: Row(own ^ swap),
                other: Row(other ^ swap),
            },
            gain: sowing.banked + ((facing + 1) & taken) as u8,
            again: sowing.again,
        }
    }
}

/// What is known of a share: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: u8,
    pub upper: u8,
}

impl Bounds {
    #[inline(always)]
    pub fn exactly(share: u8) -> Self {
        Self {
            lower: share,
            upper: share,
        }
    }

    /// The bound that says whether the share reaches `need`, if either does.
    #[inline(always)]
    pub fn settles(self, need: u8) -> Option<u8> {
        if self.lower >= need {
            Some(self.lower)
        } else {
            (self.upper < need).then_some(self.upper)
        }
    }
}

/// In these methods, `stones` counts the stones in the pits before the move.
impl Step {
    /// The share of whoever made the move, given that of whoever moves next.
    #[inline(always)]
    pub fn share_before(&self, stones: u8, share: u8) -> u8 {
        std::hint::select_unpredictable(self.again, self.gain + share, stones - share)
    }

    #[inline(always)]
    pub fn bounds_before(&self, stones: u8, next: Bounds) -> Bounds {
        let ends = (
            self.share_before(stones, next.lower),
            self.share_before(stones, next.upper),
        );
        Bounds {
            lower: ends.0.min(ends.1),
            upper: ends.0.max(ends.1),
        }
    }

    /// The share to ask of the next board, to learn whether this move gets `need`.
    #[inline(always)]
    pub fn need_after(&self, stones: u8, need: u8) -> u8 {
        let own_need = need.saturating_sub(self.gain);
        std::hint::select_unpredictable(self.again, own_need, stones + 1 - need)
    }
}
