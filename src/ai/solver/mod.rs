//! The exact Kalah solver, and perfect play on top of it. `docs/solver.md` gives the method.
//!
//! A [`Solver`] costs nothing to make. Its tables grow with the work asked of it and are kept
//! between calls, so keep one for as long as the capture rule stays the same. The public modules
//! are for the tools that fit the move order and make the book.

pub mod board;
pub mod book;
pub mod certain;
pub mod endgame;
pub mod foresight;
pub mod instructions;
mod limit;
pub mod model;
mod pages;
pub mod perfect;
mod prover;
pub mod search;
pub mod table;
#[cfg(test)]
mod tests;

pub use board::MOST_STONES;
pub use limit::{Limit, Progress, Stopped};
pub use perfect::is_covered;

use self::board::Board;
use self::book::{Book, Entry};
use self::prover::{Job, Prover};
use crate::rules::{Capture, Game, Lead, Pit, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many threads search. With 1, the caller's thread does all the work.
    pub threads: usize,
    /// The most memory that all the tables may take together. The least is 256 KB.
    pub memory_bytes: usize,
    pub use_book: bool,
}

impl Options {
    /// The memory budget of a solver that has the machine to itself.
    pub const LARGE_MEMORY: usize = 900 << 20;
}

/// What the game uses: one thread, the book, and 256 MB, or in a browser what fits in 128 MB.
impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            memory_bytes: if cfg!(target_family = "wasm") {
                104 << 20
            } else {
                256 << 20
            },
            use_book: true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final lead under perfect play, stores included. If the game is over, South's lead.
    pub value: Lead,
    /// A pit that achieves the value; `None` if the game is over.
    pub pit: Option<Pit>,
}

/// Whether the solver takes the game's position: Kalah, with up to [`MOST_STONES`] in the pits.
pub fn can_solve(game: &Game) -> bool {
    game.rules().variant() == Variant::Kalah && game.position().stones_in_pits() <= MOST_STONES
}

/// Solves the positions that [`can_solve`] accepts. With too many stones, a call is [`Stopped`] at
/// once.
pub struct Solver {
    prover: Prover,
    book: Option<&'static Book>,
    /// If set, each call stops after this many nodes, and ignores its deadline.
    pub node_cap: Option<u64>,
}

impl Solver {
    pub fn new(capture: Capture, options: Options) -> Self {
        Self {
            prover: Prover::new(capture, options),
            book: options.use_book.then(|| Book::of(capture)),
            node_cap: None,
        }
    }

    pub fn capture(&self) -> Capture {
        self.prover.capture
    }

    pub fn solve(&mut self, position: &Position, limit: &Limit) -> Result<Solution, Stopped> {
        let mover = position.turn().unwrap_or(Side::South);
        let board = board_of(position, mover)?;
        let lead_of = |share| final_lead(position, mover, share);
        if let Some(Entry { share, pit }) = self.in_book(board) {
            return Ok(Solution {
                value: lead_of(share),
                pit: Some(pit),
            });
        }
        let limit = &limit.capped(self.node_cap);
        let job = &mut Job::new(limit);
        let share = self.prover.share(board, job, lead_of)?;
        let pit = self.prover.pit_reaching(board, share, job)?;
        Ok(Solution {
            value: lead_of(share),
            pit,
        })
    }

    /// The mover's final lead after playing `pit`, which must hold stones.
    pub fn value_after(
        &mut self,
        position: &Position,
        pit: Pit,
        limit: &Limit,
    ) -> Result<Lead, Stopped> {
        let mover = position.turn().unwrap_or(Side::South);
        let board = board_of(position, mover)?;
        if board.is_over() || board.own.pit(pit.index()) == 0 {
            return self.solve(position, limit).map(|solution| solution.value);
        }
        let limit = &limit.capped(self.node_cap);
        let step = board.play(pit.index(), self.capture());
        let lead_of = |share| final_lead(position, mover, step.share_before(board.stones(), share));
        match (self.in_book(board), self.in_book(step.board)) {
            (Some(entry), _) if entry.pit == pit => Ok(final_lead(position, mover, entry.share)),
            (_, Some(next)) => Ok(lead_of(next.share)),
            _ => self
                .prover
                .share(step.board, &mut Job::new(limit), lead_of)
                .map(lead_of),
        }
    }

    fn in_book(&self, board: Board) -> Option<Entry> {
        self.book?.get(board)
    }
}

#[cfg(feature = "dev")]
impl Solver {
    /// How many positions the solver has searched since it was made, or started afresh.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes
    }

    /// The mover's likely final lead, which costs little beside its proof.
    pub fn guess(&self, position: &Position) -> Result<Lead, Stopped> {
        let mover = position.turn().ok_or(Stopped)?;
        let share = self.prover.guess(board_of(position, mover)?);
        Ok(final_lead(position, mover, share))
    }

    /// Builds the whole endgame table and forgets everything else.
    pub fn start_afresh(&mut self) -> Result<(), Stopped> {
        self.prover.forget();
        self.prover.prepare(&Limit::default())
    }
}

/// The tables have no place for a board with more than [`MOST_STONES`].
fn board_of(position: &Position, mover: Side) -> Result<Board, Stopped> {
    if position.stones_in_pits() > MOST_STONES {
        return Err(Stopped);
    }
    Ok(Board::new(position, mover))
}

/// How far `side` ends ahead if it gets `share` of the stones in the pits.
fn final_lead(position: &Position, side: Side, share: u8) -> Lead {
    position.lead(side) + (share as Lead - (position.stones_in_pits() - share) as Lead)
}

/// Runs `work` on `threads` threads, giving each its number. The caller's is number 0.
fn on_threads(threads: usize, work: impl Fn(usize) + Sync) {
    if threads <= 1 {
        return work(0);
    }
    std::thread::scope(|scope| {
        for thread in 1..threads {
            let work = &work;
            // If a thread cannot be started, the other threads do its work.
            std::thread::Builder::new()
                .spawn_scoped(scope, move || work(thread))
                .ok();
        }
        work(0);
    });
}
