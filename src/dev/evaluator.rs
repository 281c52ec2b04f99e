//! Fits an evaluator's weights to the games that it plays against itself.
//!
//! Each round plays games with the last round's weights, and then finds by least squares the weights
//! that best predict, from each position, what the rest of its game brought.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Outcome;
use crate::ai::evaluator::{Evaluator, STONE, Score, Weight, lead_of, verdict};
use crate::ai::lookahead::{Lookahead, SearchLimits};
use crate::ai::terms::Term;
use crate::ai::tuning::Tuning;
use crate::ai::{Cancel, Level};
use crate::rules::{BySide, Game, IllegalMove, Position, Rules, Side, Variant};

/// A game opens with this many random moves, so that no two are alike.
const OPENING: usize = 6;
/// One later move in this many is random too, so that the fit sees bad positions.
const MOVES_PER_RANDOM_MOVE: u32 = 25;
/// How much of a position's target comes from the next position's, and not from its own search.
const LAMBDA: f64 = 0.8;
/// Draws the weight of a term that seldom occurs towards zero.
const RIDGE: f64 = 3.0;
/// A weight of this size measures a term finely, and stays clear of the evaluator's ceiling.
const PROBE: Score = STONE;

#[derive(clap::Args)]
pub struct Fit {
    game: Variant,
    /// What to weigh, such as `Stone,Tuzdyk(3),Chance(EvenPit)`, or `all`. By default, what level 6
    /// weighs now.
    #[arg(long, value_delimiter = ',')]
    terms: Vec<String>,
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// The number of games in each round, and in the closing match against level 6's present weights.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The node budget of each move.
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints weights for `src/ai/tuning.rs`. The fit starts from zero, so the present weights play no
/// part.
pub fn fit(fit: &Fit) -> Outcome {
    let owl = Tuning::of(Level::OWL, fit.game);
    let present = owl.weights.unwrap_or_default();
    let terms = match &fit.terms[..] {
        [] => present.iter().map(|&(term, _)| term).collect(),
        [all] if all == "all" => Term::all().collect(),
        names => names
            .iter()
            .map(|name| term_named(name))
            .collect::<Result<Vec<_>, _>>()?,
    };
    let mut arena = Arena {
        rules: Rules::of(fit.game),
        limits: SearchLimits {
            nodes: fit.nodes,
            ..owl.limits
        },
        rng: Xoshiro256PlusPlus::seed_from_u64(fit.seed),
    };
    let (mut weights, mut regression) = (Vec::new(), Regression::new(fit.game, &terms));
    for round in 1..=fit.rounds {
        let evaluator = Evaluator::new(fit.game, &weights);
        regression.fade();
        for _ in 0..fit.games {
            for (position, target) in arena.examples(&evaluator)? {
                regression.add(&position, target);
            }
        }
        weights = terms.iter().copied().zip(regression.weights()).collect();
        eprintln!("round {round} of {}", fit.rounds);
    }
    for (term, weight) in &weights {
        println!("({term:?}, {weight:?}),");
    }
    let [fitted, present] =
        [&weights[..], present].map(|weights| Evaluator::new(fit.game, weights));
    let percent = arena.score(&fitted, &present, fit.games)?;
    eprintln!("they score {percent:.0}% against the present weights");
    Ok(())
}

fn term_named(name: &str) -> Result<Term, String> {
    let name_of = |term: Term| format!("{term:?}");
    Term::all()
        .find(|&term| name_of(term) == name)
        .ok_or_else(|| {
            let names = Vec::from_iter(Term::all().map(name_of)).join(", ");
            format!("`{name}` is not a term; these are: {names}")
        })
}

struct Arena {
    rules: Rules,
    limits: SearchLimits,
    rng: Xoshiro256PlusPlus,
}

/// The search's result for a position.
struct SearchResult {
    position: Position,
    /// The score from South's side.
    score: Score,
    /// Whether the search's move was the one played.
    followed: bool,
}

impl Arena {
    fn opening(&mut self) -> Result<Game, IllegalMove> {
        let mut game = Game::new(self.rules, Side::South);
        while game.ply() < OPENING
            && let Some(pit) = game.legal_pits().choose(&mut self.rng)
        {
            game.play(pit)?;
        }
        Ok(game)
    }

    fn play_out(
        &mut self,
        game: &mut Game,
        evaluators: BySide<&Evaluator>,
        slips: bool,
    ) -> Result<Vec<SearchResult>, IllegalMove> {
        let (mut results, cancel) = (Vec::new(), Cancel::default());
        while let Some(side) = game.turn() {
            let best =
                Lookahead::new(game, self.limits, evaluators[side], None, &cancel).rank(0)[0];
            let slip = game.legal_pits().choose(&mut self.rng);
            let pit = slip
                .filter(|_| slips && self.rng.random_ratio(1, MOVES_PER_RANDOM_MOVE))
                .unwrap_or(best.pit);
            results.push(SearchResult {
                position: *game.position(),
                score: if side == Side::South {
                    best.score
                } else {
                    -best.score
                },
                followed: pit == best.pit,
            });
            game.play(pit)?;
        }
        Ok(results)
    }

    /// The undecided positions of one game, each with the stones by which South's lead then grew.
    fn examples(&mut self, evaluator: &Evaluator) -> Result<Vec<(Position, f64)>, IllegalMove> {
        let mut game = self.opening()?;
        let results = self.play_out(&mut game, BySide::from_fn(|_| evaluator), true)?;
        let mut later = f64::from(game.position().lead(Side::South));
        let mut examples = Vec::new();
        for SearchResult {
            position,
            score,
            followed,
        } in results.into_iter().rev()
        {
            let searched = f64::from(lead_of(score)) / f64::from(STONE);
            let hindsight = if followed { LAMBDA } else { 0.0 };
            later = hindsight * later + (1.0 - hindsight) * searched;
            if verdict(evaluator.score(&position, Side::South)) == 0 {
                examples.push((position, later - f64::from(position.lead(Side::South))));
            }
        }
        Ok(examples)
    }

    /// The percentage that `first` scores, with each opening played from both sides.
    fn score(
        &mut self,
        first: &Evaluator,
        second: &Evaluator,
        games: u32,
    ) -> Result<f64, IllegalMove> {
        let (pairs, mut half_points) = (games.div_ceil(2), 0);
        for _ in 0..pairs {
            let opening = self.opening()?;
            for seat in Side::BOTH {
                let mut game = opening.clone();
                let evaluators = BySide::from_fn(|side| if side == seat { first } else { second });
                self.play_out(&mut game, evaluators, false)?;
                half_points += 1 + i32::from(game.position().lead(seat).signum());
            }
        }
        Ok(25.0 * f64::from(half_points) / f64::from(pairs))
    }
}

/// The normal equations, with an unknown for each half of each term's weight.
struct Regression {
    /// For each unknown, an evaluator that weighs it alone, so that the fit counts terms exactly as
    /// play does.
    probes: Vec<Evaluator>,
    /// A row for each unknown, with the right-hand side last.
    equations: Vec<Vec<f64>>,
}

impl Regression {
    fn new(variant: Variant, terms: &[Term]) -> Self {
        let halves =
            |&term| [[PROBE, 0], [0, PROBE]].map(|half| Evaluator::new(variant, &[(term, half)]));
        let probes = Vec::from_iter(terms.iter().flat_map(halves));
        Self {
            equations: vec![vec![0.0; probes.len() + 1]; probes.len()],
            probes,
        }
    }

    /// Makes the examples so far, which weaker evaluators played, count for less.
    fn fade(&mut self) {
        self.equations
            .iter_mut()
            .flatten()
            .for_each(|sum| *sum /= 3.0);
    }

    fn add(&mut self, position: &Position, target: f64) {
        let stored = STONE * Score::from(position.lead(Side::South));
        let count = |probe: &Evaluator| {
            f64::from(probe.score(position, Side::South) - stored) / f64::from(PROBE)
        };
        let counts = Vec::from_iter(self.probes.iter().map(count).chain([target]));
        for (equation, own) in self.equations.iter_mut().zip(&counts) {
            for (sum, other) in equation.iter_mut().zip(&counts) {
                *sum += own * other;
            }
        }
    }

    /// Gauss-Jordan elimination. [`RIDGE`] makes the matrix positive definite, so any pivot will do.
    fn weights(&self) -> Vec<Weight> {
        let mut rows = self.equations.clone();
        for (index, row) in rows.iter_mut().enumerate() {
            row[index] += RIDGE;
        }
        for index in 0..rows.len() {
            let pivot = Vec::from_iter(rows[index].iter().map(|sum| sum / rows[index][index]));
            for row in &mut rows {
                let factor = row[index];
                row.iter_mut()
                    .zip(&pivot)
                    .for_each(|(sum, part)| *sum -= factor * part);
            }
            rows[index] = pivot;
        }
        let weight = |row: &Vec<f64>| (row[rows.len()] * f64::from(STONE)).round() as Score;
        let pairs = rows.as_chunks().0.iter();
        pairs
            .map(|[early, late]| [weight(early), weight(late)])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::terms::Prize;
    use crate::rules::tests::random_game;

    #[test]
    fn the_regression_finds_the_weights_behind_its_examples() {
        let truth = [
            (Term::Stone, [3, -5]),
            (Term::Turn, [20, 8]),
            (Term::Chance(Prize::EvenPit), [9, 12]),
        ];
        let evaluator = Evaluator::new(Variant::Mangala, &truth);
        let mut regression = Regression::new(Variant::Mangala, &truth.map(|(term, _)| term));
        for seed in 0..200 {
            for position in random_game(Rules::of(Variant::Mangala), seed).positions() {
                let score = evaluator.score(position, Side::South);
                if verdict(score) == 0 {
                    let lead = f64::from(position.lead(Side::South));
                    regression.add(position, f64::from(score) / f64::from(STONE) - lead);
                }
            }
        }
        for (found, (term, weight)) in regression.weights().into_iter().zip(truth) {
            let is_near = |half: usize| (found[half] - weight[half]).abs() <= 1;
            assert!(is_near(0) && is_near(1), "{term:?}: {found:?}");
        }
    }

    #[test]
    fn an_unknown_term_is_named_beside_the_known() {
        assert_eq!(term_named("Tuzdyk(3)"), Ok(Term::Tuzdyk(3)));
        let error = term_named("Luck").unwrap_err();
        assert!(error.contains("`Luck`") && error.contains("Chance(EvenPit)"));
    }
}
