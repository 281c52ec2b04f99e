//! Perfect play: choosing among the best moves, and thinking ahead.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::board::{Board, Step};
use super::book::Book;
use super::prover::Job;
use super::{Limit, Solver, Stopped, final_lead};
use crate::ai::Cancel;
use crate::rules::{Capture, Game, Pit, Position, Side, Variant};

/// The most that is spent, once a best move is proven, on finding one that is harder to answer.
const CHOOSING_NODES: u64 = 500_000;
/// The most that pondering spends on one position, and on all.
const PONDER_NODES: (u64, u64) = (3_000_000, 20_000_000);
/// Chains of extra turns are followed this far.
const LONGEST_CHAIN: u8 = 4;

/// Whether [`Solver::perfect_move`] is sure to answer in time for the side to move, now and for the
/// rest of the game.
pub fn is_covered(game: &Game) -> bool {
    game.turn().is_none_or(|side| is_covered_for(game, side))
        && game.rules().variant() == Variant::Kalah
}

/// The same for `side`, whoever is to move: few stones are left, or it has kept to the book.
pub fn is_covered_for(game: &Game, side: Side) -> bool {
    let rules = game.rules();
    if rules.variant() != Variant::Kalah {
        return false;
    } else if game.position().stones_in_pits() <= always_quick(rules.capture()) {
        return true;
    }
    let book = Book::of(rules.capture());
    let in_book = |position| book.get(Board::new(position, side));
    let positions = game.positions()[..=game.ply()].iter().enumerate();
    let turns = positions.filter(|(_, position)| position.turn() == Some(side));
    match turns
        .rev()
        .find_map(|(ply, position)| Some((ply, in_book(position)?)))
    {
        Some((ply, entry)) => game
            .moves()
            .get(ply)
            .is_none_or(|played| played.pit == entry.pit),
        // The book answers every first turn, leaving out only those that are quick to solve.
        None => {
            let start = game.start();
            Side::BOTH.map(|side| start.row(side)) == [[4; 6]; 2] && in_book(start).is_some()
        }
    }
}

/// Any position with no more stones than this in its pits is quick to solve.
pub const fn always_quick(capture: Capture) -> u8 {
    match capture {
        Capture::Standard | Capture::Empty => 36,
        Capture::None => 22,
    }
}

impl Solver {
    /// A proven best move in a Kalah game that is not over. Among equals it prefers those that are
    /// hard to answer, and `seed` breaks the remaining ties.
    pub fn perfect_move(&mut self, game: &Game, seed: u64, limit: &Limit) -> Result<Pit, Stopped> {
        let seed = seed.wrapping_add(game.ply() as u64);
        self.best_pit(game.position(), seed, limit)
    }

    fn best_pit(&mut self, position: &Position, seed: u64, limit: &Limit) -> Result<Pit, Stopped> {
        let mover = position.turn().ok_or(Stopped)?;
        let board = Board::new(position, mover);
        let mut steps: Vec<_> = board.steps(self.capture()).collect();
        if let Some(entry) = self.in_book(board) {
            return Ok(entry.pit);
        } else if let [(pit, _)] = steps[..] {
            return Ok(pit);
        }
        let job = &mut Job::new(limit);
        let share = self
            .prover
            .share(board, job, |share| final_lead(position, mover, share))?;
        let proven = self
            .prover
            .pit_reaching(board, share, job)?
            .ok_or(Stopped)?;
        let limit = Limit {
            nodes: Some(job.nodes_left().min(CHOOSING_NODES)),
            progress: None,
            ..limit.clone()
        };
        steps.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Ok(self
            .hardest(&steps, board.stones(), share, &mut Job::new(&limit))
            .unwrap_or(proven))
    }

    /// Of the moves that get `share`, the first of the hardest to answer, as far as `job` allows.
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
                    * match step.again {
                        true => {
                            self.chance_of_keeping(step.board, share - step.gain, chain - 1, job)?
                        }
                        false => 1.0,
                    };
            }
        }
        Ok(kept / all)
    }

    /// Prepares for the next [`Self::perfect_move`], whoever is to move. Returns when cancelled or
    /// when nothing useful is left to do.
    pub fn ponder(&mut self, game: &Game, cancel: &Cancel) {
        let (position, mut limit) = (game.position(), Limit::until_cancelled(cancel));
        if game.rules().variant() != Variant::Kalah
            || position.stones_in_pits() > always_quick(self.capture())
                && self.prover.prepare(&limit).is_err()
        {
            return;
        }
        let mut positions = vec![*position];
        self.add_turn_ends(game, position, LONGEST_CHAIN, &mut positions);
        let end = self.prover.nodes + PONDER_NODES.1;
        for position in positions {
            if cancel.is_cancelled() || self.prover.nodes >= end {
                break;
            }
            limit.nodes = Some(PONDER_NODES.0);
            self.best_pit(&position, 0, &limit).ok();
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

/// How strongly a move tempts someone who does not look ahead.
fn appeal(step: &Step) -> u8 {
    1 + step.gain + 3 * u8::from(step.again)
}
