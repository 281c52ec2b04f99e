//! The moves of every row with some number of stones, grouped by what they do to the other row.

use crate::ai::solver::board::{Row, Sowing};
use crate::rules::Capture;

/// A move, as the ranks of the mover's row before and after it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    /// The stones added to the other row.
    pub sown: u64,
    /// The stones left in the mover's row.
    pub kept: u8,
    /// The other row's pit that is captured.
    pub takes: Option<usize>,
    /// The stones banked, if the mover goes again.
    pub again: Option<u8>,
}

pub struct RowMoves {
    /// The rows, in order of rank.
    pub rows: Vec<Row>,
    /// The moves that put stones in the store.
    pub banking: Vec<(Effect, Vec<Edge>)>,
    /// The moves that only shift stones along the row, in order of `from`. A move listed at `0..6` is
    /// quiet only if that pit of the other row is empty, and a move at [`Self::ALWAYS`] always is.
    pub quiet: [Vec<Edge>; 7],
}

impl RowMoves {
    pub const ALWAYS: usize = 6;
    /// A generous bound on the memory taken for each row.
    pub const BYTES_PER_ROW: usize = 64;

    pub fn new(stones: u8, capture: Capture) -> Self {
        let mut moves = Self {
            rows: Vec::with_capacity(Row::count(stones)),
            banking: Vec::new(),
            quiet: Default::default(),
        };
        moves.add_rows(Row(0), 5, stones, capture);
        let banking = moves.banking.iter_mut().map(|(_, edges)| edges);
        banking.chain(&mut moves.quiet).for_each(Vec::shrink_to_fit);
        moves
    }

    /// Adds every way to complete `row` with `stones` in the pits up to `pit`.
    fn add_rows(&mut self, row: Row, pit: usize, stones: u8, capture: Capture) {
        if pit == 0 {
            let row = Row(row.0 + u64::from(stones));
            debug_assert_eq!(row.rank(), self.rows.len());
            for pit in row.filled_pits() {
                self.add_move(row, pit, capture);
            }
            return self.rows.push(row);
        }
        for here in (0..=stones).rev() {
            let row = Row(row.0 + (u64::from(here) << (8 * pit)));
            self.add_rows(row, pit - 1, stones - here, capture);
        }
    }

    fn add_move(&mut self, row: Row, pit: usize, capture: Capture) {
        let sowing = Sowing::of(row, pit);
        let sown = Row(row.without(pit).0 + sowing.own);
        let from = self.rows.len() as u32;
        let edge = |after: Row| Edge {
            from,
            to: after.rank() as u32,
        };
        let takes = (capture != Capture::None && sowing.lands_alone(sown))
            .then_some(usize::from(sowing.facing_shift / 8));
        if sowing.banked == 0 {
            match takes {
                None => return self.quiet[Self::ALWAYS].push(edge(sown)),
                Some(facing) if capture == Capture::Standard => self.quiet[facing].push(edge(sown)),
                Some(_) => {}
            }
        }
        let after = takes.map_or(sown, |_| Row(sown.0 - sowing.landing));
        let effect = Effect {
            sown: sowing.other,
            kept: after.stones(),
            takes,
            again: sowing.again.then_some(sowing.banked),
        };
        match self.banking.iter_mut().find(|(known, _)| *known == effect) {
            Some((_, edges)) => edges.push(edge(after)),
            None => self.banking.push((effect, vec![edge(after)])),
        }
    }
}
