//! Each game's evaluator weights and levels. This is all that a new game needs of `ai`.
//!
//! `cargo dev fit-evaluator` prints the weights, and `mancala-engine match` shows how the levels are
//! spaced. Run `scripts/test-long` after changing any number here.

use super::evaluator::{STONE, Score, Weights};
use super::lookahead::{SearchLimits, TURN};
use super::terms::Prize::*;
use super::terms::Term::*;
use super::{Level, oware_weights};
use crate::rules::Variant;

/// A depth that no node budget reaches.
const ANY_DEPTH: i16 = 200;

/// How one level plays one game.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub limits: SearchLimits,
    /// A move's worth is misjudged by up to this much either way, and usually by less.
    pub noise: Score,
    /// Whether the noise differs from game to game, with `noise` as its average.
    pub has_off_days: bool,
    /// How strong the character's liking is.
    pub liking: Score,
    /// The evaluator's weights. With `None`, the level counts only the stores.
    pub weights: Option<Weights<'static>>,
}

impl Tuning {
    pub fn of(level: Level, variant: Variant) -> Self {
        let levels = match variant {
            Variant::Kalah => KALAH,
            Variant::Avalanche => AVALANCHE,
            Variant::Oware => OWARE,
            Variant::Mangala => MANGALA,
            Variant::Toguz => TOGUZ,
            Variant::Bestemshe => BESTEMSHE,
        };
        levels[level.index()]
    }

    /// Looks `turns` ahead within `nodes`, and errs by up to `noise` stones.
    const fn new(turns: i16, nodes: u64, noise: f32) -> Self {
        Self {
            limits: SearchLimits {
                depth: turns * TURN,
                again: TURN,
                nodes,
            },
            noise: (noise * STONE as f32) as Score,
            has_off_days: false,
            liking: 0,
            weights: None,
        }
    }

    /// Lets this many moves that earn another use up one turn of depth.
    const fn chains(mut self, moves: i16) -> Self {
        self.limits.again = TURN / moves;
        self
    }

    /// Varies the noise from game to game. In a long game steady errors always decide the result, and
    /// five steps would not reach from Chick to Owl.
    const fn uneven(mut self) -> Self {
        self.has_off_days = true;
        self
    }

    const fn likes(self, stones: f32) -> Self {
        Self {
            liking: (stones * STONE as f32) as Score,
            ..self
        }
    }

    const fn weighs(self, weights: Weights<'static>) -> Self {
        Self {
            weights: Some(weights),
            ..self
        }
    }
}

const KALAH: [Tuning; 6] = {
    const WEIGHTS: Weights = &[(Stone, [2, 2]), (Playable, [8, 8]), (Turn, [16, 16])];
    [
        Tuning::new(1, 100, 60.0).likes(1.0),
        Tuning::new(1, 100, 7.0).likes(3.0),
        Tuning::new(2, 1_000, 5.0).chains(2).likes(4.0),
        Tuning::new(3, 3_000, 3.5)
            .chains(2)
            .likes(2.0)
            .weighs(WEIGHTS),
        Tuning::new(5, 20_000, 3.5).chains(4).weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0)
            .chains(4)
            .weighs(WEIGHTS),
    ]
};

/// Avalanche goes to whoever sees the longer chain, so below level 6 a chain uses up whole turns.
const AVALANCHE: [Tuning; 6] = {
    const WEIGHTS: Weights = &[(Stone, [1, 1]), (Turn, [20, 20])];
    [
        Tuning::new(1, 100, 60.0).likes(1.0),
        Tuning::new(1, 100, 9.0).likes(3.0),
        Tuning::new(2, 1_000, 4.0).likes(4.0),
        Tuning::new(3, 3_000, 5.0).likes(2.0).weighs(WEIGHTS),
        Tuning::new(5, 20_000, 2.5).weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0)
            .chains(4)
            .weighs(WEIGHTS),
    ]
};

const OWARE: [Tuning; 6] = {
    const WEIGHTS: Weights = &[(Stone, [1, 1]), (Playable, [14, 14])];
    [
        Tuning::new(1, 100, 60.0).likes(1.0),
        Tuning::new(1, 100, 6.0),
        Tuning::new(2, 1_000, 10.0).likes(4.0),
        Tuning::new(3, 3_000, 5.5).likes(2.0).weighs(WEIGHTS),
        Tuning::new(5, 20_000, 4.5).weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0).weighs(oware_weights::WEIGHTS),
    ]
};

const MANGALA: [Tuning; 6] = {
    const WEIGHTS: Weights = &[
        (Stone, [6, -7]),
        (Playable, [22, 45]),
        (Reaching, [-17, -2]),
        (SpareMove, [-2, -7]),
        (Gift, [-13, 26]),
        (Hoard, [-29, -55]),
        (Single, [-10, -33]),
        (Pair, [-6, -17]),
        (Turn, [1, 8]),
        (Leftovers, [-3, 6]),
        (Chance(EvenPit), [13, -2]),
        (Threat(EvenPit), [3, -1]),
        (Chance(FacingPit), [10, 12]),
        (Threat(FacingPit), [6, 3]),
        (Chance(ExtraTurn), [13, 10]),
        (Threat(ExtraTurn), [-10, 15]),
    ];
    [
        Tuning::new(1, 100, 60.0).likes(1.0),
        Tuning::new(1, 100, 3.0).likes(3.0),
        Tuning::new(2, 1_000, 1.5).chains(2).likes(2.0),
        Tuning::new(3, 3_000, 3.5)
            .uneven()
            .chains(2)
            .likes(2.0)
            .weighs(WEIGHTS),
        Tuning::new(7, 30_000, 4.0)
            .uneven()
            .chains(4)
            .weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0)
            .chains(4)
            .weighs(WEIGHTS),
    ]
};

const TOGUZ: [Tuning; 6] = {
    const WEIGHTS: Weights = &[
        (Stone, [-5, 10]),
        (Playable, [16, 38]),
        (Reaching, [28, -5]),
        (SpareMove, [-1, 0]),
        (Gift, [-8, -8]),
        (Hoard, [28, -36]),
        (Single, [-20, -7]),
        (Pair, [-12, 0]),
        (Turn, [10, -11]),
        (Leftovers, [-54, 3]),
        (Chance(EvenPit), [5, 17]),
        (Threat(EvenPit), [-1, 7]),
        (Chance(NewTuzdyk), [28, 66]),
        (Threat(NewTuzdyk), [-23, 63]),
        (Tuzdyk(1), [33, 24]),
        (Tuzdyk(2), [111, 16]),
        (Tuzdyk(3), [90, 2]),
        (Tuzdyk(4), [115, -8]),
        (Tuzdyk(5), [128, -9]),
        (Tuzdyk(6), [127, -2]),
        (Tuzdyk(7), [139, -2]),
        (Tuzdyk(8), [182, -4]),
    ];
    [
        Tuning::new(1, 100, 200.0).likes(0.25),
        Tuning::new(1, 100, 16.0).uneven().likes(1.0),
        Tuning::new(2, 1_000, 16.5).uneven().likes(4.0),
        Tuning::new(3, 3_000, 6.0)
            .uneven()
            .likes(2.0)
            .weighs(WEIGHTS),
        Tuning::new(7, 30_000, 2.5).uneven().weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0).weighs(WEIGHTS),
    ]
};

const BESTEMSHE: [Tuning; 6] = {
    const WEIGHTS: Weights = &[
        (Stone, [-11, 25]),
        (Playable, [-1, 66]),
        (Reaching, [27, -31]),
        (SpareMove, [-4, 2]),
        (Gift, [-8, -12]),
        (Hoard, [27, -33]),
        (Single, [0, -19]),
        (Pair, [4, -10]),
        (Turn, [1, -12]),
        (Leftovers, [-58, 33]),
        (Chance(EvenPit), [9, 21]),
        (Threat(EvenPit), [-1, 11]),
    ];
    [
        Tuning::new(1, 100, 100.0).likes(0.5),
        Tuning::new(1, 100, 3.0).likes(1.0),
        Tuning::new(2, 1_000, 4.0).uneven().likes(2.0),
        Tuning::new(3, 3_000, 7.0)
            .uneven()
            .likes(2.0)
            .weighs(WEIGHTS),
        Tuning::new(10, 30_000, 3.5).uneven().weighs(WEIGHTS),
        Tuning::new(ANY_DEPTH, 4_000_000, 0.0).weighs(WEIGHTS),
    ]
};
