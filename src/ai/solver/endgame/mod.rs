//! The endgame table: the exact share of every board with few stones, a byte each.
//!
//! A *layer* holds the boards with one number of stones, and is built from the layers below. A layer
//! has a *block* for each way to split the stones between the rows, indexed by the two rows' ranks.

mod build;
mod lanes;
mod moves;

use std::sync::Mutex;

use self::build::{Builder, STRIP};
use self::moves::RowMoves;
use super::board::{Board, Row};
use super::pages::Pages;
use super::{Stopped, on_threads};
use crate::rules::Capture;

/// No table holds boards with this many stones.
const SPAN: usize = 32;

pub struct Endgame {
    capture: Capture,
    layers: Vec<Pages>,
    most_stones: u8,
    /// The rows' moves, indexed by the number of stones in the row.
    moves: Vec<RowMoves>,
    /// A layer whose building was stopped, and which of its pairs of blocks are filled.
    unfinished: Option<(Pages, Vec<bool>)>,
}

impl Endgame {
    /// A table that may grow to `bytes`, the working memory of `threads` builders included.
    pub fn new(capture: Capture, bytes: usize, threads: usize) -> Self {
        let fits = |&stones: &u8| Self::peak_bytes(stones, threads) <= bytes as u64;
        Self {
            capture,
            layers: vec![Pages::small(1 + STRIP)],
            most_stones: (1..SPAN as u8).take_while(fits).last().unwrap_or(0),
            moves: Vec::new(),
            unfinished: None,
        }
    }

    /// The memory that the table takes when it has grown as far as it may.
    pub fn full_bytes(&self, threads: usize) -> usize {
        Self::peak_bytes(self.most_stones, threads) as usize
    }

    fn peak_bytes(stones: u8, threads: usize) -> u64 {
        let layer = |stones| {
            Pages::footprint(layer_size(stones) + STRIP) as u64
                + (Row::count(stones) * RowMoves::BYTES_PER_ROW) as u64
        };
        let builders = threads.min(pair_count(stones));
        (0..=stones).map(layer).sum::<u64>() + (builders * Builder::scratch_bytes(stones)) as u64
    }

    #[cfg(test)]
    pub fn bytes_in_use(&self) -> usize {
        self.layers.iter().map(|layer| layer.bytes().len()).sum()
    }

    /// Boards with this many stones or fewer are in the table.
    pub fn stones(&self) -> u8 {
        (self.layers.len() - 1) as u8
    }

    /// How many boards the next layer has, if there is room for it.
    pub fn next_layer_size(&self) -> Option<usize> {
        (self.stones() < self.most_stones).then(|| layer_size(self.stones() + 1))
    }

    /// Adds a layer, or gives up growing if the system has no room. If stopped, the next call goes
    /// on from the blocks already filled.
    pub fn grow(
        &mut self,
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Stopped> {
        let stones = self.stones() + 1;
        while self.moves.len() < usize::from(stones) {
            self.moves
                .push(RowMoves::new(self.moves.len() as u8, self.capture));
        }
        let fresh = || {
            Some((
                Pages::new(layer_size(stones) + STRIP)?,
                vec![false; pair_count(stones)],
            ))
        };
        let Some((mut layer, mut filled)) = self.unfinished.take().or_else(fresh) else {
            self.most_stones = self.stones();
            return Ok(());
        };
        self.fill(layer.bytes_mut(), &mut filled, threads, stop);
        if filled.contains(&false) {
            self.unfinished = Some((layer, filled));
            return Err(Stopped);
        }
        self.layers.push(layer);
        if stones == self.most_stones {
            self.moves = Vec::new();
        }
        Ok(())
    }

    fn fill(
        &self,
        mut layer: &mut [u8],
        filled: &mut [bool],
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) {
        let stones = self.stones() + 1;
        let mut jobs = Vec::new();
        for (few, filled) in (0..).zip(filled) {
            let (pair, rest) = layer.split_at_mut(pair_size(stones, few));
            layer = rest;
            if !*filled {
                jobs.push((few, pair, filled));
            }
        }
        // Taking the largest first lets the threads finish together.
        jobs.sort_by_key(|(_, pair, _)| pair.len());
        let threads = if stones < 10 {
            1
        } else {
            threads.min(jobs.len())
        };
        let jobs = Mutex::new(jobs);
        let finished = self.layers();
        on_threads(threads, |_| {
            let mut builder = Builder::new(self.capture, stones, &finished, &self.moves, stop);
            while let Some((few, pair, filled)) = jobs.lock().ok().and_then(|mut jobs| jobs.pop()) {
                *filled = builder.fill(few, pair).is_ok();
                if !*filled {
                    break;
                }
            }
        });
    }

    pub fn layers(&self) -> Layers<'_> {
        let mut blocks = [[&[][..]; SPAN]; SPAN];
        for (stones, layer) in (0..).zip(&self.layers) {
            let mut rest = layer.bytes();
            for few in 0..=stones / 2 {
                let many = stones - few;
                let rich = pair_size(stones, few) - Row::count(few) * Row::count(many);
                blocks[usize::from(few)][usize::from(many)] = rest;
                blocks[usize::from(many)][usize::from(few)] = &rest[rich..];
                rest = &rest[pair_size(stones, few)..];
            }
        }
        Layers {
            stones: self.stones(),
            blocks,
        }
    }
}

fn pair_count(stones: u8) -> usize {
    usize::from(stones / 2 + 1)
}

/// The boards on which one row or the other has `few` of the `stones`.
fn pair_size(stones: u8, few: u8) -> usize {
    Row::count(few) * Row::count(stones - few) * if 2 * few == stones { 1 } else { 2 }
}

fn layer_size(stones: u8) -> usize {
    (0..=stones / 2).map(|few| pair_size(stones, few)).sum()
}

/// The finished layers, ready to be read.
pub struct Layers<'a> {
    pub stones: u8,
    blocks: [[&'a [u8]; SPAN]; SPAN],
}

impl<'a> Layers<'a> {
    /// The block, followed by at least [`STRIP`] more bytes so that vectors may read past its end.
    #[inline(always)]
    fn block(&self, own: u8, other: u8) -> &'a [u8] {
        self.blocks[usize::from(own) % SPAN][usize::from(other) % SPAN]
    }

    /// The board's share, if it is in the table or the game is over.
    #[inline(always)]
    pub fn exact_share(&self, board: Board) -> Option<u8> {
        if board.stones() <= self.stones {
            Some(*self.share(board))
        } else {
            board.is_over().then_some(board.own.stones())
        }
    }

    /// The share of a board that has at most [`Self::stones`].
    #[inline(always)]
    pub fn share(&self, board: Board) -> &'a u8 {
        let other = board.other.stones();
        let line = board.own.rank() * Row::count(other);
        &self.block(board.own.stones(), other)[line + board.other.rank()]
    }
}
