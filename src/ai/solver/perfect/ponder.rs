//! Thinking during the other side's turn.

use super::coverage::always_quick;
use super::{LONGEST_CHAIN, appeal};
use crate::ai::Cancel;
use crate::ai::solver::board::Board;
use crate::ai::solver::{Limit, Solver, can_solve};
use crate::rules::{Game, Position};

/// The most nodes spent on one position.
const NODES_EACH: u64 = 3_000_000;
const NODES_IN_ALL: u64 = 20_000_000;

impl Solver {
    /// Prepares for the next [`Self::perfect_move`], whoever is to move. Returns when cancelled or
    /// when nothing useful is left to do.
    pub fn ponder(&mut self, game: &Game, cancel: &Cancel) {
        let (position, mut limit) = (game.position(), Limit::until_cancelled(cancel));
        if !can_solve(game)
            || position.stones_in_pits() > always_quick(self.capture())
                && self.prover.prepare(&limit).is_err()
        {
            return;
        }
        let mut positions = vec![*position];
        self.add_turn_ends(game, position, LONGEST_CHAIN, &mut positions);
        let end = self.prover.nodes + NODES_IN_ALL;
        for position in positions {
            if cancel.is_cancelled() || self.prover.nodes >= end {
                break;
            }
            limit.nodes = Some(NODES_EACH);
            self.leisurely_move(&position, &limit).ok();
        }
    }

    /// Adds the positions in which the mover's turn can end, the most tempting first.
    fn add_turn_ends(&self, game: &Game, position: &Position, chain: u8, ends: &mut Vec<Position>) {
        let Some(mover) = position.turn().filter(|_| chain > 0) else {
            return;
        };
        let mut steps: Vec<_> = Board::new(position, mover).steps(self.capture()).collect();
        steps.sort_by_key(|(_, step)| std::cmp::Reverse(appeal(step)));
        for (pit, step) in steps {
            match game.rules().after(position, pit) {
                Ok(next) if step.again => self.add_turn_ends(game, &next, chain - 1, ends),
                next => ends.extend(next),
            }
        }
    }
}
