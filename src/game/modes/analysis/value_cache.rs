//! The values found so far, the best line that they give, and what to search next.

use std::collections::HashMap;

use crate::coach::{PitValues, Value};
use crate::rules::{Game, Move, Pit};

/// How many moves of the best line are worked out.
pub const LINE_MOVES: usize = 8;

/// The values of the positions reached from one start. A position is known by the moves that lead to
/// it, since a repetition can end a game.
#[derive(Default)]
pub struct ValueCache(HashMap<Vec<Move>, Known>);

#[derive(Clone, Copy)]
struct Known {
    values: PitValues,
    /// Whether the values are final.
    settled: bool,
}

#[derive(Default)]
pub struct BestLine {
    pub moves: Vec<Move>,
    /// The position at which the line stops, if the line goes on once that position is searched.
    pub unsearched: Option<Game>,
}

impl ValueCache {
    /// A search that starts again with estimates does not displace what was proven.
    pub fn absorb(&mut self, game: &Game, values: PitValues, settled: bool) {
        let proofs = |values: PitValues| {
            let each = game.legal_pits().filter_map(|pit| values.of(pit));
            each.filter(|value| value.exact).count()
        };
        let values = self
            .values(game)
            .filter(|&old| proofs(old) > proofs(values))
            .unwrap_or(values);
        self.0
            .insert(game.moves().into(), Known { values, settled });
    }

    /// The pits' values for the mover.
    pub fn values(&self, game: &Game) -> Option<PitValues> {
        Some(self.0.get(game.moves())?.values)
    }

    /// The best pit, once a longer search could not change it.
    pub fn best(&self, game: &Game) -> Option<(Pit, Value)> {
        let known = self.0.get(game.moves())?;
        let best = known.values.best();
        best.filter(|(_, value)| value.exact || known.settled)
    }

    pub fn is_settled(&self, game: &Game) -> bool {
        game.is_over() || self.0.get(game.moves()).is_some_and(|it| it.settled)
    }

    pub fn best_line(&self, game: &Game) -> BestLine {
        let (mut ahead, mut line) = (game.clone(), BestLine::default());
        ahead.drop_undone();
        while let Some(side) = ahead.turn().filter(|_| line.moves.len() < LINE_MOVES) {
            match self.best(&ahead) {
                Some((pit, _)) if ahead.play(pit).is_ok() => line.moves.push(Move { side, pit }),
                _ => {
                    line.unsearched = Some(ahead);
                    break;
                }
            }
        }
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Brain, Cancel};
    use crate::jobs::{Job, ValuePits};
    use crate::rules::{Rules, Side};

    fn ending() -> Game {
        let position = "0,0,1,0,2,1/20/0,0,2,0,1,1/20 S".parse().unwrap();
        Game::from_position(Rules::default(), position).unwrap()
    }

    fn answers(brain: &mut Brain, game: &Game) -> Vec<(PitValues, bool)> {
        let answers = std::cell::RefCell::new(Vec::new());
        let post = |answer| answers.borrow_mut().push(answer);
        ValuePits(game.clone()).run(brain, &Cancel::default(), &post);
        answers.into_inner()
    }

    #[test]
    fn following_the_best_line_ends_with_the_promised_lead() {
        let (mut value_cache, mut brain, mut game) =
            (ValueCache::default(), Brain::default(), ending());
        let mut promised = None;
        while !game.is_over() {
            while let Some(wanted) = value_cache.best_line(&game).unsearched {
                for (values, settled) in answers(&mut brain, &wanted) {
                    value_cache.absorb(&wanted, values, settled);
                }
            }
            promised.get_or_insert(value_cache.best(&game).unwrap().1);
            for played in value_cache.best_line(&game).moves {
                game.play_move(played).unwrap();
            }
        }
        let lead = game.position().lead(Side::South);
        assert_eq!(promised, Some(Value { lead, exact: true }));
    }

    #[test]
    fn a_first_estimate_names_no_best_pit_and_displaces_no_proof() {
        let (mut value_cache, game) = (ValueCache::default(), ending());
        let answers = answers(&mut Brain::default(), &game);
        let (estimate, proof) = (answers[0].0, answers[answers.len() - 1].0);
        value_cache.absorb(&game, estimate, false);
        assert_eq!(value_cache.best(&game), None);
        value_cache.absorb(&game, proof, false);
        value_cache.absorb(&game, estimate, false);
        assert_eq!(value_cache.values(&game), Some(proof));
    }
}
