//! Perfect play: choosing among the best moves.

mod coverage;
mod ponder;

pub use coverage::{is_covered, is_covered_for};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::board::{Board, Step};
use super::prover::Job;
use super::{Limit, Solver, Stopped, board_of, final_lead};
use crate::rules::{Game, Pit, Position};

/// The most nodes spent, once a best move is proven, on finding one that is harder to answer.
const CHOOSING_NODES: u64 = 50_000;
/// As [`CHOOSING_NODES`], when nobody is waiting. The results stay in the table for the real answer.
const LEISURELY_CHOOSING_NODES: u64 = 500_000;
/// Chains of extra turns are followed this far.
const LONGEST_CHAIN: u8 = 4;

impl Solver {
    /// A proven best move in a Kalah game that is not over. Among equal moves, those that are hard to
    /// answer are preferred, and `seed` breaks the remaining ties.
    pub fn perfect_move(&mut self, game: &Game, seed: u64, limit: &Limit) -> Result<Pit, Stopped> {
        let seed = seed.wrapping_add(game.ply() as u64);
        self.best_pit(game.position(), seed, CHOOSING_NODES, limit)
    }

    /// As [`Self::perfect_move`], with more thought for which is hardest to answer.
    pub fn leisurely_move(&mut self, position: &Position, limit: &Limit) -> Result<Pit, Stopped> {
        self.best_pit(position, 0, LEISURELY_CHOOSING_NODES, limit)
    }

    fn best_pit(
        &mut self,
        position: &Position,
        seed: u64,
        choosing_nodes: u64,
        limit: &Limit,
    ) -> Result<Pit, Stopped> {
        let mover = position.turn().ok_or(Stopped)?;
        let board = board_of(position, mover)?;
        let mut steps: Vec<_> = board.steps(self.capture()).collect();
        if let Some(entry) = self.in_book(board) {
            return Ok(entry.pit);
        } else if let [(pit, _)] = steps[..] {
            return Ok(pit);
        }
        let limit = &limit.capped(self.node_cap);
        let job = &mut Job::new(limit);
        let share = self
            .prover
            .share(board, job, |share| final_lead(position, mover, share))?;
        let proven = self
            .prover
            .pit_reaching(board, share, job)?
            .ok_or(Stopped)?;
        let limit = Limit {
            nodes: Some(job.nodes_left().min(choosing_nodes)),
            progress: None,
            ..limit.clone()
        };
        steps.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Ok(self
            .hardest(&steps, board.stones(), share, &mut Job::new(&limit))
            .unwrap_or(proven))
    }

    /// The move that is hardest to answer among those that get `share`, as far as `job` allows.
    fn hardest(
        &mut self,
        steps: &[(Pit, Step)],
        stones: u8,
        share: u8,
        job: &mut Job,
    ) -> Option<Pit> {
        let mut equals = steps.to_vec();
        equals.retain(|(_, step)| self.prover.step_reaches(step, stones, share, job) == Ok(true));
        if equals.len() < 2 {
            return None;
        }
        let rated = equals.iter().map_while(|(pit, step)| {
            Some((
                *pit,
                self.chance_of_answer(step, stones, share, LONGEST_CHAIN, job)
                    .ok()?,
            ))
        });
        rated.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pit, _)| pit)
    }

    /// How likely a hasty opponent is to lose nothing in the turn after `step`, a move that gets
    /// exactly `share`, if any extra turns go on in the hardest way.
    fn chance_of_answer(
        &mut self,
        step: &Step,
        stones: u8,
        share: u8,
        chain: u8,
        job: &mut Job,
    ) -> Result<f32, Stopped> {
        let board = step.board;
        if !step.again {
            return self.chance_of_keeping(board, stones - share, LONGEST_CHAIN, job);
        }
        let (share, mut chance) = (share - step.gain, 1.0f32);
        for (_, next) in board.steps(self.capture()).filter(|_| chain > 0) {
            if self
                .prover
                .step_reaches(&next, board.stones(), share, job)?
            {
                chance = chance.min(self.chance_of_answer(
                    &next,
                    board.stones(),
                    share,
                    chain - 1,
                    job,
                )?);
            }
        }
        Ok(chance)
    }

    /// How likely a hasty mover is to keep the board's `share` through the whole turn.
    fn chance_of_keeping(
        &mut self,
        board: Board,
        share: u8,
        chain: u8,
        job: &mut Job,
    ) -> Result<f32, Stopped> {
        if board.is_over() || chain == 0 {
            return Ok(1.0);
        }
        let (mut kept, mut all) = (0.0, 0.0);
        for (_, step) in board.steps(self.capture()) {
            let appeal = f32::from(appeal(&step));
            all += appeal;
            if self
                .prover
                .step_reaches(&step, board.stones(), share, job)?
            {
                kept += appeal
                    * if step.again {
                        self.chance_of_keeping(step.board, share - step.gain, chain - 1, job)?
                    } else {
                        1.0
                    };
            }
        }
        Ok(kept / all)
    }
}

/// How strongly a move tempts someone who does not look ahead.
fn appeal(step: &Step) -> u8 {
    1 + step.gain + 3 * u8::from(step.again)
}
