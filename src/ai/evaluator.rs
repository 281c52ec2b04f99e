//! What a position seems to be worth, without looking ahead.

use super::sowing::Sowing;
use super::terms::{Prize, Term};
use crate::rules::{Bowl, Lead, MAX_STONES, Pit, Position, Rules, Side, Variant};

/// A worth in sixteenths of a stone.
pub type Score = i32;

pub const STONE: Score = 16;

/// Added once a store holds more than half the stones, so that a sure win outranks any lead.
const WON: Score = 1000 * STONE;

/// A bound that no score reaches.
pub const INFINITE: Score = 2 * WON;

/// The most that all the terms together may add to the stores' lead.
const MOST_POSITIONAL: Score = MAX_STONES as Score * STONE;

// No lead can be mistaken for a sure win, and every score fits a transposition table's entry.
const _: () = assert!(MAX_STONES as Score * STONE + MOST_POSITIONAL < WON / 2);
const _: () = assert!(INFINITE <= i16::MAX as Score);

/// What a term is worth with all the stones in the pits, and with none. Other positions interpolate.
pub type Weight = [Score; 2];

/// What a player values besides stored stones. Each term is added for one's own side and subtracted for
/// the other.
pub type Weights<'a> = &'a [(Term, Weight)];

/// A table with a place for any number of stones.
type ByStones<T> = [T; 1 << u8::BITS];

/// Weights, laid out so that scoring is quick.
#[derive(Debug, Default)]
pub struct Evaluator {
    /// The sum of the terms that look at one pit alone, by pit.
    pits: Vec<ByStones<Weight>>,
    sowings: Vec<ByStones<Sowing>>,
    turn: Weight,
    leftovers: Weight,
    tuzdyks: [Weight; Pit::MOST],
    chances: Vec<(Prize, Weight)>,
    threats: Vec<(Prize, Weight)>,
    /// The bonus for a sure win.
    won: Score,
}

impl Evaluator {
    /// An evaluator that counts the stores and nothing else.
    pub fn beginner() -> Self {
        Self::default()
    }

    pub fn new(variant: Variant, weights: Weights) -> Self {
        let rules = Rules::of(variant);
        let mut evaluator = Self {
            won: WON,
            ..Self::default()
        };
        for pit in rules.width().pits() {
            let sowings = std::array::from_fn(|stones| Sowing::of(rules, pit, stones as u8));
            evaluator.pits.push(std::array::from_fn(|stones| {
                weights.iter().fold([0; 2], |sum, &(term, weight)| {
                    let count = term.count_in(rules.width(), pit, stones as u8, sowings[stones]);
                    add(sum, weight, count)
                })
            }));
            evaluator.sowings.push(sowings);
        }
        for &(term, weight) in weights {
            match term {
                Term::Turn => evaluator.turn = weight,
                Term::Leftovers => evaluator.leftovers = weight,
                Term::Tuzdyk(number) => evaluator.tuzdyks[usize::from(number - 1)] = weight,
                Term::Chance(prize) => evaluator.chances.push((prize, weight)),
                Term::Threat(prize) => evaluator.threats.push((prize, weight)),
                _ => {}
            }
        }
        evaluator
    }

    /// The worth of `position` to `side`.
    pub fn score(&self, position: &Position, side: Side) -> Score {
        let total = position.total_stones();
        let has_won = |side| Score::from(position.store(side) > total / 2);
        let own = self.terms_of(position, side);
        let other = self.terms_of(position, side.other());
        let (early, late) = (own[0] - other[0], own[1] - other[1]);
        let positional = if early == late {
            late
        } else {
            late + (early - late) * Score::from(position.stones_in_pits()) / Score::from(total)
        };
        STONE * Score::from(position.lead(side))
            + positional.clamp(-MOST_POSITIONAL, MOST_POSITIONAL)
            + self.won * (has_won(side) - has_won(side.other()))
    }

    #[inline(always)]
    fn terms_of(&self, position: &Position, side: Side) -> Weight {
        let Some(mover) = position.turn() else {
            return [0; 2];
        };
        let row = position.row(side);
        let mut sum = add([0; 2], self.turn, (mover == side).into());
        for (worths, &stones) in self.pits.iter().zip(row) {
            sum = add(sum, worths[usize::from(stones)], 1);
        }
        if let Some(Bowl::Pit(_, pit)) = position.tuzdyk_of(side) {
            sum = add(sum, self.tuzdyks[pit.index()], 1);
        }
        if self.leftovers != [0; 2] {
            let own: u8 = row.iter().sum();
            let other = position.stones_in_pits() - own;
            sum = add(sum, self.leftovers, other / (own + 1));
        }
        let prizes = if mover == side {
            &self.chances
        } else {
            &self.threats
        };
        for &(prize, weight) in prizes {
            let pits = self.sowings.iter().zip(row);
            let sowings = pits.map(|(sowings, &stones)| sowings[usize::from(stones)]);
            sum = add(sum, weight, prize.best(position, side, sowings));
        }
        sum
    }
}

fn add(sum: Weight, weight: Weight, times: u8) -> Weight {
    let times = Score::from(times);
    [sum[0] + weight[0] * times, sum[1] + weight[1] * times]
}

/// The worth of a final lead from a table of endings. A lead of one may yet be lost in the seeds that
/// nobody can capture.
pub fn score_of_ending(lead: Lead) -> Score {
    let lead = Score::from(lead);
    STONE * lead + WON * (lead / 2).signum()
}

/// 1 if the score is of a sure win, -1 if of a sure loss, otherwise 0.
pub fn verdict(score: Score) -> Score {
    (score / (WON / 2)).signum()
}

/// The score without the reward for a sure win.
pub fn lead_of(score: Score) -> Score {
    score - verdict(score) * WON
}

/// The lead that a score stands for, to the nearest stone.
pub fn in_stones(score: Score) -> Score {
    let lead = lead_of(score);
    (lead + lead.signum() * STONE / 2) / STONE
}
