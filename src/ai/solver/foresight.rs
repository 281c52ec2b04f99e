//! Estimates that are better than the network's, from looking a few turns ahead with it.

use super::board::{Board, Step};
use super::endgame::Layers;
use super::instructions::Instructions;
use super::model::{LEAD, Model, STONE};
use crate::rules::Capture;

/// A bound that no estimate reaches.
const FAR: i32 = 1000 * STONE;
/// Moves that look this much worse than the best are not followed.
const HOPELESS: i32 = 5 * STONE;
/// Chains of extra turns are followed this far.
const LONGEST_CHAIN: u8 = 6;

#[derive(Clone, Copy)]
pub struct Foresight<'a, I> {
    pub capture: Capture,
    pub endgame: &'a Layers<'a>,
    pub model: &'a Model,
    pub instructions: I,
}

impl<I: Instructions> Foresight<'_, I> {
    /// By how much the mover's share should exceed the other's, in units of [`STONE`].
    pub fn lead(&self, board: Board, turns: u8) -> i32 {
        self.deeper(board, (turns, LONGEST_CHAIN), -FAR, FAR)
    }

    /// The share that [`Self::lead`] stands for.
    pub fn share(&self, board: Board, turns: u8) -> u8 {
        let stones = i32::from(board.stones());
        ((self.lead(board, turns) + (stones + 1) * STONE) / (2 * STONE)).clamp(0, stones) as u8
    }

    #[inline(always)]
    fn exact(&self, board: Board) -> Option<i32> {
        let share = self.endgame.exact_share(board)?;
        Some((2 * i32::from(share) - i32::from(board.stones())) * STONE)
    }

    #[inline(always)]
    fn glance(&self, board: Board) -> i32 {
        match self.exact(board) {
            Some(lead) => lead,
            None => self.instructions.evaluate(self.model, board, LEAD)[0],
        }
    }

    #[inline(always)]
    fn deeper(&self, board: Board, depth: (u8, u8), alpha: i32, beta: i32) -> i32 {
        self.instructions.run(
            #[inline(always)]
            || self.search(board, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn search(&self, board: Board, (turns, chain): (u8, u8), alpha: i32, beta: i32) -> i32 {
        if turns == 0 || chain == 0 || self.exact(board).is_some() {
            return self.glance(board);
        }
        let mut order = [(0, 0); 6];
        let mut count = 0;
        for pit in board.own.filled_pits() {
            let step = board.play(pit, self.capture);
            order[count] = (step.lead_before(self.glance(step.board)), pit);
            count += 1;
        }
        order[..count].sort_unstable_by_key(|&(lead, _)| -lead);
        let mut best = -FAR;
        for &(lead, pit) in &order[..count] {
            if best >= beta || lead < order[0].0 - HOPELESS {
                break;
            }
            let step = board.play(pit, self.capture);
            let (gain, alpha) = (i32::from(step.gain) * STONE, alpha.max(best));
            best = best.max(if step.again {
                gain + self.deeper(step.board, (turns, chain - 1), alpha - gain, beta - gain)
            } else if turns == 1 {
                lead
            } else {
                gain - self.deeper(step.board, (turns - 1, chain), gain - beta, gain - alpha)
            });
        }
        best
    }
}

impl Step {
    /// The lead of whoever made the move, given that of whoever moves next.
    #[inline(always)]
    pub fn lead_before(&self, lead: i32) -> i32 {
        i32::from(self.gain) * STONE + if self.again { lead } else { -lead }
    }
}
