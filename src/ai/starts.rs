//! Fair and shuffled starts, and what a start is worth.

use std::sync::LazyLock;

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::{Bowl, Capture, Lead, Pit, Position, Rules, Side, Start, Variant};

/// The solved starts, written by `cargo dev find-starts`: a header, then a capture rule, a position
/// with South to move, and South's final lead. A seed picks a row by its index, so adding or dropping a
/// row changes the start that every seed gives.
const TABLE: &str = include_str!("../../assets/book/starts.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("fair starts are known only for four-stone Kalah, with the `standard` or `empty` capture")]
pub struct NoFairStart;

/// The solved starts that have as many stones as `rules` deal.
fn solved(rules: Rules) -> impl Iterator<Item = (Position, Lead)> {
    static ROWS: LazyLock<Vec<(Capture, Position, Lead)>> = LazyLock::new(|| {
        let parse = |row: &str| {
            let mut fields = row.split('\t');
            let capture = Capture::from_str(fields.next()?, false).ok()?;
            Some((
                capture,
                fields.next()?.parse().ok()?,
                fields.next()?.parse().ok()?,
            ))
        };
        TABLE.lines().filter_map(parse).collect()
    });
    let total = rules.start(Side::South).total_stones();
    let rows = ROWS.iter().filter(move |(capture, position, _)| {
        (Variant::Kalah, *capture, position.total_stones())
            == (rules.variant(), rules.capture(), total)
    });
    rows.map(|&(_, position, value)| (position, value))
}

fn fair(rules: Rules) -> Vec<Position> {
    let draws = solved(rules)
        .filter(|&(position, value)| value == 0 && position != rules.start(Side::South));
    draws.map(|(position, _)| position).collect()
}

impl Start {
    pub fn exists_in(self, rules: Rules) -> bool {
        self != Self::Fair || !fair(rules).is_empty()
    }

    /// The same seed gives the same position on any machine.
    pub fn position(self, rules: Rules, first: Side, seed: u64) -> Result<Position, NoFairStart> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let position = match self {
            Self::Usual => rules.start(Side::South),
            Self::Fair => *fair(rules).choose(&mut rng).ok_or(NoFairStart)?,
            Self::Shuffled => shuffled(rules, &mut rng),
        };
        Ok(match first {
            Side::South => position,
            Side::North => position.mirrored(),
        })
    }

    /// The first player's final lead under perfect play, where it is known.
    pub fn value(self, rules: Rules) -> Option<Lead> {
        let is_usual = |&(position, _): &(Position, Lead)| position == rules.start(Side::South);
        match self {
            Self::Usual => solved(rules).find(is_usual).map(|(_, value)| value),
            Self::Fair => self.exists_in(rules).then_some(0),
            Self::Shuffled => None,
        }
    }
}

/// Stones move from pit to pit, alike in both rows. No pit is emptied, unless it began with one.
fn shuffled(rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Position {
    let (usual, pits) = (rules.start(Side::South), rules.width().count() as u8);
    let mut position = usual;
    while position == usual {
        for _ in 0..pits * rules.stones() {
            let [from, to] = [(); 2].map(|()| Pit::at(rng.random_range(0..pits).into()));
            if position[Bowl::Pit(Side::South, from)] > u8::from(rules.stones() > 1) {
                for side in Side::BOTH {
                    position =
                        position.with_stone_moved(Bowl::Pit(side, from), Bowl::Pit(side, to));
                }
            }
        }
    }
    position
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::ai::solver::{Limit, Options, Solver};

    fn kalah(stones: u8, capture: Capture) -> Rules {
        Rules::new(Variant::Kalah, Some(stones), capture).unwrap()
    }

    fn every_ruleset() -> impl Iterator<Item = Rules> {
        Variant::ALL.into_iter().flat_map(|variant| {
            let rules = move |stones| Rules::new(variant, Some(stones), Capture::Standard).unwrap();
            variant.facts().stones.clone().map(rules)
        })
    }

    /// Solves every row of the table for `rules` again.
    fn solve_again(rules: Rules) {
        let options = Options {
            use_book: false,
            ..Options::default()
        };
        let mut solver = Solver::new(rules.capture(), options);
        for (position, value) in solved(rules) {
            let solution = solver.solve(&position, &Limit::default());
            assert_eq!(solution.unwrap().value, value, "{position}");
        }
    }

    #[test]
    fn each_rule_has_fifty_fair_starts_within_three_stones_of_the_usual() {
        for capture in [Capture::Standard, Capture::Empty] {
            let rules = kalah(4, capture);
            let drawn = |seed| Start::Fair.position(rules, Side::South, seed).unwrap();
            let positions = HashSet::<_>::from_iter((0..1000).map(drawn));
            assert!(positions.len() >= 50);
            for position in positions {
                let pits = rules.width().rows();
                let moved: u8 = pits.map(|pit| position[pit].saturating_sub(4)).sum();
                assert!(moved <= 3 && position.stones_in_pits() == 48, "{position}");
            }
        }
        for rules in [
            kalah(3, Capture::Standard),
            kalah(2, Capture::None),
            Rules::of(Variant::Oware),
        ] {
            assert_eq!(
                Start::Fair.position(rules, Side::South, 0),
                Err(NoFairStart)
            );
        }
    }

    #[test]
    fn the_solver_agrees_up_to_three_stones() {
        for capture in [Capture::Standard, Capture::Empty] {
            (1..=3).for_each(|stones| solve_again(kalah(stones, capture)));
        }
        assert_eq!(Start::Usual.value(Rules::default()), Some(8));
    }

    #[test]
    #[ignore = "scripts/test-long"]
    fn the_solver_agrees_with_every_row() {
        for capture in Capture::ALL {
            (1..=4).for_each(|stones| solve_again(kalah(stones, capture)));
        }
    }

    #[test]
    fn a_shuffled_start_has_the_usual_stones_alike_in_both_rows() {
        for rules in every_ruleset() {
            let usual = rules.start(Side::North);
            let drawn = |seed| Start::Shuffled.position(rules, Side::North, seed).unwrap();
            let positions = HashSet::<_>::from_iter((0..20).map(drawn));
            assert!(positions.len() > 10 && !positions.contains(&usual));
            for position in positions {
                assert_eq!(position.row(Side::South), position.row(Side::North));
                assert_eq!(position.stones_in_pits(), usual.stones_in_pits());
                assert_eq!(position.turn(), Some(Side::North));
            }
        }
    }

    #[test]
    fn every_handicap_leaves_a_game_with_that_lead() {
        for (rules, seed) in every_ruleset().zip(0..) {
            let start = Start::Shuffled.position(rules, Side::South, seed).unwrap();
            for handicap in crate::rules::HANDICAP_STEPS.map(|steps| rules.handicap_of(steps)) {
                let position = rules.with_handicap(start, handicap);
                assert_eq!(position.lead(Side::South), handicap.into());
                assert_eq!(rules.validate(&position), Ok(()));
            }
        }
    }
}
