//! The things that an evaluator can value. A game's [weights](super::tuning) pick among them.

use super::sowing::{End, Sowing};
use crate::rules::{Pit, Position, Side, Width};

const MOST_HELD: u8 = 16;

/// Something to count for one side. No game needs them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "dev"), allow(dead_code))]
pub enum Term {
    /// Each stone in the row.
    Stone,
    /// Each pit that can be played.
    Playable,
    /// Each pit whose move ends in the other row.
    Reaching,
    /// Each tempo move: one that could be made without a stone leaving the row.
    SpareMove,
    /// Each stone that its pit's move would give to the other row.
    Gift,
    /// Each pit with enough stones to go round the board.
    Hoard,
    /// Each pit with one stone.
    Single,
    /// Each pit with two, which a third may capture or make a tuzdyk.
    Pair,
    /// The pit with that number holding that many stones. [`MOST_HELD`] stands for any more.
    Holding(u8, u8),
    /// Being the side to move.
    Turn,
    /// The stones in the other row, divided by one more than those in one's own. The term is large when
    /// one's row is about to run out and the leftovers are about to be swept.
    Leftovers,
    /// Having a tuzdyk in the pit with that number.
    Tuzdyk(u8),
    /// The most of a prize that one move would get, for the side to move.
    Chance(Prize),
    /// The most of a prize that one move would get, for the side that waits.
    Threat(Prize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "dev"), allow(dead_code))]
pub enum Prize {
    /// The stones of a pit in the other row that the move makes even.
    EvenPit,
    /// The stones that face an empty pit of one's own in which the move ends.
    FacingPit,
    /// The stones of the run of twos and threes that the move leaves in the other row.
    TwosAndThrees,
    NewTuzdyk,
    ExtraTurn,
}

impl Term {
    #[cfg(feature = "dev")]
    pub fn all() -> impl Iterator<Item = Self> {
        use {Prize::*, Term::*};
        let of_pits = [
            Stone, Playable, Reaching, SpareMove, Gift, Hoard, Single, Pair,
        ];
        let prizes = [EvenPit, FacingPit, TwosAndThrees, NewTuzdyk, ExtraTurn];
        (of_pits.into_iter().chain([Turn, Leftovers]))
            .chain((1..Pit::MOST as u8).map(Tuzdyk))
            .chain((1..=6).flat_map(|pit| (1..=MOST_HELD).map(move |held| Holding(pit, held))))
            .chain(
                prizes
                    .into_iter()
                    .flat_map(|prize| [Chance(prize), Threat(prize)]),
            )
    }

    /// How often the term counts for `pit` with `stones`. Zero if the term depends on more than one
    /// pit.
    pub fn count_in(self, width: Width, pit: Pit, stones: u8, sowing: Sowing) -> u8 {
        match self {
            Self::Stone => stones,
            Self::Playable => u8::from(stones > 0),
            Self::Reaching => u8::from(sowing.ends == End::OtherRow),
            Self::SpareMove if sowing.ends == End::OwnRow && sowing.given == 0 => {
                // The move leaves a line of lone stones, each of which can step to the row's end.
                let ahead = width.last().index() as u8 - sowing.last;
                1 + (ahead..ahead + stones).sum::<u8>()
            }
            Self::Gift => sowing.given,
            Self::Hoard => u8::from(usize::from(stones) >= 2 * width.count()),
            Self::Single => u8::from(stones == 1),
            Self::Pair => u8::from(stones == 2),
            Self::Holding(number, held) => {
                u8::from((pit.number(), stones.min(MOST_HELD)) == (number, held))
            }
            _ => 0,
        }
    }
}

impl Prize {
    /// The most that one move of `side` would get. `sowings` are those of its pits, in order.
    #[inline]
    pub fn best(
        self,
        position: &Position,
        side: Side,
        sowings: impl Iterator<Item = Sowing>,
    ) -> u8 {
        let (own, other) = (position.row(side), position.row(side.other()));
        let last = |sowing: Sowing| usize::from(sowing.last);
        // This avoids branches, because the processor cannot predict whether a move wins anything.
        let reached = |sowing: Sowing| {
            (other[last(sowing)] + sowing.arrivals) * u8::from(sowing.ends == End::OtherRow)
        };
        let best = match self {
            Self::EvenPit => sowings
                .map(reached)
                .map(|stones| stones * (1 - stones % 2))
                .max(),
            Self::FacingPit => sowings
                .map(|sowing| {
                    let alone = own[last(sowing)] + sowing.arrivals == 1;
                    let facing = other[other.len() - 1 - last(sowing)];
                    facing * u8::from(alone & (sowing.ends == End::OwnRow))
                })
                .max(),
            Self::TwosAndThrees => sowings
                .filter(|sowing| sowing.ends == End::OtherRow)
                .map(|sowing| {
                    let run = other[..=last(sowing)].iter().rev();
                    run.map(|stones| stones + sowing.arrivals)
                        .take_while(|stones| matches!(stones, 2 | 3))
                        .sum()
                })
                .max(),
            Self::NewTuzdyk if position.tuzdyk_of(side).is_some() => None,
            Self::NewTuzdyk => sowings
                .filter(|&sowing| reached(sowing) == 3)
                .map(|sowing| position.may_make_tuzdyk(side, Pit::at(last(sowing))).into())
                .max(),
            Self::ExtraTurn => sowings
                .map(|sowing| (sowing.ends == End::Store).into())
                .max(),
        };
        best.unwrap_or(0)
    }
}
