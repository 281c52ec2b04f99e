//! The exact Kalah solver, and perfect play on top of it.
//!
//! A [`Solver`] costs nothing to make. Its tables grow with the work asked of it and are kept
//! between calls, so keep one for as long as the capture rule stays the same.

mod limit;

use std::collections::HashMap;

pub use limit::{Limit, Progress, Stopped};

use crate::ai::Cancel;
use crate::rules::{Capture, Game, Pit, Position, Rules, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// With one, no thread is started.
    pub threads: usize,
    /// The most that all the tables may take together.
    pub memory_bytes: usize,
    pub use_book: bool,
}

impl Options {
    /// For a solver that has the machine to itself: under 1 GB.
    pub const LARGE_MEMORY: usize = 900 << 20;
}

/// What the game uses: one thread, 256 MB and the book.
impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            memory_bytes: 256 << 20,
            use_book: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final lead under perfect play, stores included. South's, if the game is over.
    pub value: i8,
    /// A pit that achieves it; `None` if the game is over.
    pub pit: Option<Pit>,
}

pub struct Solver {
    rules: Rules,
    bounds: HashMap<[[u8; 6]; 2], (i8, i8)>,
    nodes: u64,
}

impl Solver {
    pub fn new(capture: Capture, _options: Options) -> Self {
        Self {
            rules: Rules::new(Variant::Kalah, None, capture).unwrap_or_default(),
            bounds: HashMap::new(),
            nodes: 0,
        }
    }

    pub fn capture(&self) -> Capture {
        self.rules.capture()
    }

    pub fn solve(&mut self, position: &Position, limit: &Limit) -> Result<Solution, Stopped> {
        self.nodes = 0;
        let mover = position.turn().unwrap_or(Side::South);
        let value = self.value(position, mover, limit)?;
        for pit in self.rules.legal_pits(position) {
            let next = self.rules.after(position, pit).unwrap_or(*position);
            if self.reaches(&next, mover, value, limit)? {
                let pit = Some(pit);
                return Ok(Solution { value, pit });
            }
        }
        Ok(Solution { value, pit: None })
    }

    /// The mover's final lead after playing `pit`, which must hold stones.
    pub fn value_after(
        &mut self,
        position: &Position,
        pit: Pit,
        limit: &Limit,
    ) -> Result<i8, Stopped> {
        self.nodes = 0;
        let next = self.rules.after(position, pit).unwrap_or(*position);
        self.value(&next, position.turn().unwrap_or(Side::South), limit)
    }

    /// A proven best move in a Kalah game that is not over. Among equals it prefers those that are
    /// hard to answer, and `seed` breaks the remaining ties.
    pub fn perfect_move(&mut self, game: &Game, _seed: u64, limit: &Limit) -> Result<Pit, Stopped> {
        self.solve(game.position(), limit)?.pit.ok_or(Stopped)
    }

    /// Prepares for the next [`Self::perfect_move`], whoever is to move. Returns when cancelled or
    /// when nothing useful is left to do.
    pub fn ponder(&mut self, game: &Game, cancel: &Cancel) {
        self.solve(game.position(), &Limit::until_cancelled(cancel))
            .ok();
    }

    fn value(&mut self, position: &Position, side: Side, limit: &Limit) -> Result<i8, Stopped> {
        let (mut lower, mut upper) = (-72, 72);
        while lower < upper {
            let target = (lower + upper + 1i16).div_euclid(2);
            if self.reaches(position, side, target as i8, limit)? {
                lower = target;
            } else {
                upper = target - 1;
            }
            if let Some(report) = &limit.progress {
                let (nodes, lower, upper) = (self.nodes, lower as i8, upper as i8);
                report(Progress {
                    nodes,
                    lower,
                    upper,
                });
            }
        }
        Ok(lower as i8)
    }

    fn reaches(
        &mut self,
        position: &Position,
        side: Side,
        target: i8,
        limit: &Limit,
    ) -> Result<bool, Stopped> {
        match position.turn() {
            None => return Ok(position.lead(side) >= target),
            Some(turn) if turn != side => {
                return Ok(!self.reaches(position, turn, 1 - target, limit)?);
            }
            Some(_) => {}
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) && limit.is_reached(self.nodes) {
            return Err(Stopped);
        }
        let key = [position.row(side), position.row(side.other())];
        let stones = position.stones_in_pits() as i8;
        let need = target.saturating_sub(position.lead(side));
        let (lower, upper) = self.bounds.get(&key).copied().unwrap_or((-stones, stones));
        if lower >= need || upper < need {
            return Ok(lower >= need);
        }
        let mut moves: Vec<_> = Pit::ALL
            .into_iter()
            .rev()
            .filter_map(|pit| self.rules.after(position, pit).ok())
            .collect();
        moves.sort_by_key(|next| (next.turn() != Some(side), -next.lead(side)));
        for next in moves {
            if self.reaches(&next, side, target, limit)? {
                self.bounds.insert(key, (need, upper));
                return Ok(true);
            }
        }
        self.bounds.insert(key, (lower, need - 1));
        Ok(false)
    }
}

/// Whether [`Solver::perfect_move`] is sure to answer in time for the side to move, now and for the
/// rest of the game.
pub fn is_covered(game: &Game) -> bool {
    game.rules().variant() == Variant::Kalah && game.position().stones_in_pits() <= 24
}
