//! Filling the blocks of a layer, many boards at a time.
//!
//! A move that banks a stone leads to a finished layer, and does the same to every other row, so it
//! is tried against a strip of them at once. A quiet move leads to the block with the rows swapped,
//! and lowers the mover's rank, so those are settled last, for both blocks together, in rank order.

use super::Layers;
use super::lanes::{self, Bytes, LANES};
use super::moves::{Edge, Effect, RowMoves};
use crate::ai::solver::Stopped;
use crate::ai::solver::board::Row;
use crate::rules::Capture;

const RUNS: usize = 4;
/// How many other rows make a strip: a cache line's worth.
pub const STRIP: usize = RUNS * LANES;
type Strip = [Bytes; RUNS];

/// One thread's work on one layer.
pub struct Builder<'a> {
    capture: Capture,
    stones: u8,
    finished: &'a Layers<'a>,
    moves: &'a [RowMoves],
    stop: &'a (dyn Fn() -> bool + Sync),
    /// For each own row, the best share found so far against the strip.
    best: Vec<Strip>,
    /// For each row that a move can leave, the share that it gives against the strip.
    outcomes: Vec<Strip>,
    flipped: Vec<u8>,
}

impl<'a> Builder<'a> {
    pub fn new(
        capture: Capture,
        stones: u8,
        finished: &'a Layers<'a>,
        moves: &'a [RowMoves],
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            capture,
            stones,
            finished,
            moves,
            stop,
            best: Vec::new(),
            outcomes: Vec::new(),
            flipped: Vec::new(),
        }
    }

    /// The most memory that a builder takes for the layer of `stones`.
    pub fn scratch_bytes(stones: u8) -> usize {
        let block = Row::count(stones / 2) * Row::count(stones - stones / 2);
        block + 2 * STRIP * (Row::count(stones) + LANES)
    }

    /// Fills the block where the mover has `few` stones, then the block where the other side has `few`,
    /// if that is a different block. `pair` holds the two in that order.
    pub fn fill(&mut self, few: u8, pair: &mut [u8]) -> Result<(), Stopped> {
        let many = self.stones - few;
        let size = Row::count(few) * Row::count(many);
        let (poor, rich) = pair.split_at_mut(pair.len() - size);
        if few == 0 {
            rich.fill(many);
            return Ok(());
        }
        self.try_banking_moves(many, rich)?;
        self.flipped
            .reserve_exact(size.saturating_sub(self.flipped.len()));
        self.flipped.resize(size, 0);
        if few == many {
            lanes::transpose(rich, Row::count(many), &mut self.flipped);
            return self.try_quiet_moves(few, rich);
        }
        self.try_banking_moves(few, poor)?;
        lanes::transpose(poor, Row::count(many), &mut self.flipped);
        self.try_quiet_moves(few, rich)?;
        lanes::transpose(&self.flipped, Row::count(few), poor);
        Ok(())
    }

    fn check(&self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    fn try_banking_moves(&mut self, own: u8, block: &mut [u8]) -> Result<(), Stopped> {
        let moves = self.moves;
        let others = &moves[usize::from(self.stones - own)].rows;
        for (index, strip) in others.chunks(STRIP).enumerate() {
            self.check()?;
            self.best.clear();
            self.best.reserve_exact(Row::count(own));
            self.best.resize(Row::count(own), Strip::default());
            for (effect, edges) in &moves[usize::from(own)].banking {
                match effect.again {
                    Some(banked) => self.go_again(effect, banked, edges, strip),
                    None => self.pass_turn(effect, edges, strip),
                }
            }
            for (line, best) in block.chunks_exact_mut(others.len()).zip(&self.best) {
                let (line, best) = (&mut line[index * STRIP..], best.as_flattened());
                if strip.len() == STRIP {
                    line[..STRIP].copy_from_slice(best);
                } else {
                    line.copy_from_slice(&best[..strip.len()]);
                }
            }
        }
        Ok(())
    }

    fn go_again(&mut self, effect: &Effect, banked: u8, edges: &[Edge], strip: &[Row]) {
        let first = Row(strip[0].0 + effect.sown);
        let width = Row::count(first.stones());
        let block = self.finished.block(effect.kept, first.stones());
        let start = first.rank();
        for edge in edges {
            let (best, line) = (&mut self.best[edge.from as usize], edge.to as usize * width);
            if effect.sown == 0 {
                for (run, best) in best.iter_mut().enumerate() {
                    let shares = lanes::load(block, line + start + run * LANES);
                    *best = lanes::max(*best, lanes::add(shares, [banked; LANES]));
                }
            } else {
                for (best, other) in best.as_flattened_mut().iter_mut().zip(strip) {
                    *best = (*best).max(banked + block[line + Row(other.0 + effect.sown).rank()]);
                }
            }
        }
    }

    fn pass_turn(&mut self, effect: &Effect, edges: &[Edge], strip: &[Row]) {
        let width = Row::count(effect.kept);
        let padded = width.next_multiple_of(LANES);
        if self.outcomes.len() < padded {
            self.outcomes.reserve_exact(padded - self.outcomes.len());
            self.outcomes.resize(padded, Strip::default());
        }
        for (run, others) in strip.chunks(LANES).enumerate() {
            // A lane where this is not the move's effect keeps a total of zero, and so no share.
            let mut totals = [0; LANES];
            let mut lines = [self.finished.block(0, effect.kept); LANES];
            for (lane, other) in others.iter().enumerate() {
                let mut other = Row(other.0 + effect.sown);
                if let Some(pit) = effect.takes {
                    if self.capture == Capture::Standard && other.pit(pit) == 0 {
                        continue;
                    }
                    other = other.without(pit);
                }
                totals[lane] = self.stones;
                lines[lane] =
                    &self.finished.block(other.stones(), effect.kept)[other.rank() * width..];
            }
            for (index, outcomes) in self.outcomes[..padded].chunks_exact_mut(LANES).enumerate() {
                let square = std::array::from_fn(|lane| lanes::load(lines[lane], index * LANES));
                for (outcome, replies) in outcomes.iter_mut().zip(lanes::transposed(square)) {
                    outcome[run] = lanes::saturating_sub(totals, replies);
                }
            }
        }
        for edge in edges {
            let outcome = &self.outcomes[edge.to as usize];
            for (best, outcome) in self.best[edge.from as usize].iter_mut().zip(outcome) {
                *best = lanes::max(*best, *outcome);
            }
        }
    }

    /// `rich` and `self.flipped` both have a line for each row of many stones, and in it a byte for
    /// each row of `few`. In `rich` the former is to move, in `flipped` the latter.
    fn try_quiet_moves(&mut self, few: u8, rich: &mut [u8]) -> Result<(), Stopped> {
        let stones = self.stones;
        let poor_moves = &self.moves[usize::from(few)];
        let rich_moves = &self.moves[usize::from(stones - few)];
        let width = poor_moves.rows.len();
        let totals: [Vec<u8>; 7] = std::array::from_fn(|facing| {
            let total = |row: &Row| if row.pit(facing) == 0 { stones } else { 0 };
            poor_moves.rows.iter().map(total).collect()
        });
        let mut pending = rich_moves.quiet.each_ref().map(Vec::as_slice);
        for (rank, line) in rich.chunks_exact_mut(width).enumerate() {
            if rank % STRIP == 0 {
                self.check()?;
            }
            for (edges, totals) in pending.iter_mut().zip(&totals) {
                while let Some((edge, rest)) = edges.split_first()
                    && edge.from as usize == rank
                {
                    let replies = &self.flipped[edge.to as usize * width..][..width];
                    improve(line, totals, replies);
                    *edges = rest;
                }
            }
            let flipped = &mut self.flipped[rank * width..][..width];
            for (facing, edges) in poor_moves.quiet.iter().enumerate() {
                if rich_moves.rows[rank].pit(facing) == 0 {
                    for edge in edges {
                        let best = &mut flipped[edge.from as usize];
                        *best = (*best).max(stones - line[edge.to as usize]);
                    }
                }
            }
        }
        Ok(())
    }
}

/// Raises each of `best` to what is left of its total after the reply.
#[inline(always)]
fn improve(best: &mut [u8], totals: &[u8], replies: &[u8]) {
    if best.len() < LANES {
        for ((best, total), reply) in best.iter_mut().zip(totals).zip(replies) {
            *best = (*best).max(total.saturating_sub(*reply));
        }
        return;
    }
    for at in lanes::starts(best.len()) {
        let shares = lanes::saturating_sub(lanes::load(totals, at), lanes::load(replies, at));
        lanes::store(best, at, lanes::max(lanes::load(best, at), shares));
    }
}
