//! Runs the search on its threads, and grows the tables in step with the work done.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::board::{Board, Bounds, Step};
use super::certain::Certain;
use super::endgame::Endgame;
use super::foresight::Foresight;
use super::instructions::{Instructions, Portable, with_best_instructions};
use super::model::{Model, Priorities};
use super::search::{Busy, POLL_NODES, Search};
use super::table::{self, Hash, Table};
use super::{Limit, Options, Progress, Stopped, on_threads};
use crate::rules::{Capture, Lead, Pit, Variant};

/// Starting threads for less than this many nodes costs more than it saves.
const SOLO_NODES: u64 = 4096;
const REPORT_NODES: u64 = 1 << 19;
/// The transposition table doubles once there has been a node for this many of its bytes.
const TABLE_BYTES_PER_NODE: u64 = 10;

pub struct Prover {
    pub capture: Capture,
    model: &'static Model,
    threads: usize,
    endgame: Endgame,
    table_bytes: usize,
    table: Option<Table>,
    /// How many nodes this prover has searched in all.
    pub nodes: u64,
}

/// One call's limit, and how much of the limit has been used.
pub struct Job<'a> {
    limit: &'a Limit,
    progress: Progress,
}

impl<'a> Job<'a> {
    pub fn new(limit: &'a Limit) -> Self {
        let most = Lead::from(Variant::Kalah.facts().most_stones);
        Self {
            limit,
            progress: Progress {
                nodes: 0,
                lower: -most,
                upper: most,
            },
        }
    }

    /// How many more nodes the limit allows.
    pub fn nodes_left(&self) -> u64 {
        self.limit
            .nodes
            .map_or(u64::MAX, |most| most.saturating_sub(self.progress.nodes))
    }

    fn report(&self, more_nodes: u64) {
        if let Some(report) = &self.limit.progress {
            report(Progress {
                nodes: self.progress.nodes + more_nodes,
                ..self.progress
            });
        }
    }
}

/// After how many nodes a layer of `boards` is built. The largest layers repay only a long search, so
/// they wait until the search has cost several times as much as building them.
fn nodes_to_earn(boards: u64) -> u64 {
    boards / if boards < 64 << 20 { 80 } else { 14 }
}

impl Prover {
    pub fn new(capture: Capture, options: Options) -> Self {
        let threads = options.threads.max(1);
        let memory = options.memory_bytes.max(4 * table::MIN_BYTES);
        let endgame = Endgame::new(capture, memory - (1 << (memory / 3).ilog2()), threads);
        Self {
            capture,
            model: Model::of(capture),
            threads,
            table_bytes: 1 << (memory - endgame.full_bytes(threads)).ilog2(),
            endgame,
            table: None,
            nodes: 0,
        }
    }

    /// The board's exact share. `lead_of` turns a share into what progress reports.
    pub fn share(
        &mut self,
        board: Board,
        job: &mut Job,
        lead_of: impl Fn(u8) -> Lead,
    ) -> Result<u8, Stopped> {
        let mut bounds = self.known(board);
        if bounds.lower == bounds.upper {
            return Ok(bounds.lower);
        }
        let mut guess = self.guess(board);
        while bounds.lower < bounds.upper {
            let ends = (lead_of(bounds.lower), lead_of(bounds.upper));
            (job.progress.lower, job.progress.upper) = (ends.0.min(ends.1), ends.0.max(ends.1));
            job.report(0);
            let need = guess.clamp(bounds.lower + 1, bounds.upper);
            guess = self.prove(board, need, job)?;
            if guess >= need {
                bounds.lower = guess;
            } else {
                bounds.upper = guess;
            }
        }
        Ok(bounds.lower)
    }

    /// An estimate of the share, which costs little beside its proof.
    pub fn guess(&self, board: Board) -> u8 {
        let (capture, model, endgame) = (self.capture, self.model, &self.endgame.layers());
        let turns = board.stones().saturating_sub(16).min(32) / 5;
        with_best_instructions!(|instructions| Foresight {
            capture,
            endgame,
            model,
            instructions
        }
        .share(board, turns))
    }

    /// What is known without a search.
    fn known(&mut self, board: Board) -> Bounds {
        let stones = board.stones();
        if board.is_over() {
            Bounds::exactly(board.own.stones())
        } else if stones <= self.endgame.stones() {
            Bounds::exactly(*self.endgame.layers().share(board))
        } else if let Some(table) = &mut self.table {
            table.share().bounds(Hash::of(board), stones)
        } else {
            Bounds {
                lower: 0,
                upper: stones,
            }
        }
    }

    /// Whether whoever makes `step` gets `need` of the `stones` that were in the pits.
    pub fn step_reaches(
        &mut self,
        step: &Step,
        stones: u8,
        need: u8,
        job: &mut Job,
    ) -> Result<bool, Stopped> {
        let need_after = step.need_after(stones, need);
        let bound = match self.known(step.board).settles(need_after) {
            Some(bound) => bound,
            None => self.prove(step.board, need_after, job)?,
        };
        Ok(step.share_before(stones, bound) >= need)
    }

    /// A pit that gets `need`, if there is one.
    pub fn pit_reaching(
        &mut self,
        board: Board,
        need: u8,
        job: &mut Job,
    ) -> Result<Option<Pit>, Stopped> {
        let stones = board.stones();
        let mut steps: Vec<_> = board.steps(self.capture).collect();
        steps.sort_by_cached_key(|(_, step)| {
            let proven = step.bounds_before(stones, self.known(step.board)).lower >= need;
            (
                !proven,
                -Portable.priority(self.model, Priorities::of(self.capture), step, stones, need),
            )
        });
        for (pit, step) in steps {
            if self.step_reaches(&step, stones, need, job)? {
                return Ok(Some(pit));
            }
        }
        Ok(None)
    }

    /// Builds all of the endgame table at once.
    pub fn prepare(&mut self, limit: &Limit) -> Result<(), Stopped> {
        while self.endgame.next_layer_size().is_some() {
            self.endgame.grow(self.threads, &|| limit.is_reached(0))?;
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn bytes_in_use(&self) -> usize {
        self.endgame.bytes_in_use() + self.table.as_ref().map_or(0, Table::bytes)
    }

    /// Drops the transposition table, which must then earn its size again.
    #[cfg(feature = "dev")]
    pub fn forget(&mut self) {
        (self.table, self.nodes) = (None, 0);
    }

    /// As [`Search::prove`].
    fn prove(&mut self, board: Board, need: u8, job: &mut Job) -> Result<u8, Stopped> {
        let mut alone = true;
        loop {
            let until_growth = self.grow(board.stones(), job)?;
            let (threads, most) = match self.threads {
                2.. if alone => (1, until_growth.min(SOLO_NODES)),
                threads => (threads, until_growth),
            };
            if job.limit.is_reached(job.progress.nodes) {
                return Err(Stopped);
            }
            if let Some(bound) = self.search(board, need, threads, most, job) {
                return Ok(bound);
            }
            alone = false;
        }
    }

    /// Grows the tables as far as the nodes searched have earned, so that building never takes much
    /// longer than searching. Returns the number of nodes until the next growth.
    fn grow(&mut self, stones: u8, job: &Job) -> Result<u64, Stopped> {
        let limit = job.limit;
        let stop = || limit.is_reached(job.progress.nodes);
        let mut next = u64::MAX;
        while let Some(size) = self.endgame.next_layer_size()
            && self.endgame.stones() < stones
        {
            let due = nodes_to_earn(size as u64);
            if due > self.nodes {
                next = due;
                break;
            }
            self.endgame.grow(self.threads, &stop)?;
        }
        let table = self
            .table
            .get_or_insert_with(|| Table::new(self.table_bytes));
        while table.can_double() {
            let due = table.bytes() as u64 / TABLE_BYTES_PER_NODE;
            if due > self.nodes {
                next = next.min(due);
                break;
            }
            table.double(stop)?;
        }
        Ok(next - self.nodes)
    }

    /// Searches until there is an answer, `most` nodes are spent or the limit is reached.
    fn search(
        &mut self,
        board: Board,
        need: u8,
        threads: usize,
        most: u64,
        job: &mut Job,
    ) -> Option<u8> {
        let (capture, model, endgame) = (self.capture, self.model, &self.endgame.layers());
        let table = self.table.as_mut()?.share();
        let busy = (threads > 1).then(Busy::new);
        let (spent, halt, answer) = (AtomicU64::new(0), AtomicBool::new(false), OnceLock::new());
        on_threads(threads, |thread| {
            let unreported = std::cell::Cell::new(0);
            let should_stop = &|| {
                let spent = spent.fetch_add(POLL_NODES, Relaxed) + POLL_NODES;
                unreported.set((unreported.get() + POLL_NODES) % REPORT_NODES);
                if thread == 0 && unreported.get() == 0 {
                    job.report(spent);
                }
                halt.load(Relaxed)
                    || spent >= most
                    || job.limit.is_reached(job.progress.nodes + spent)
            };
            let (bound, nodes) = with_best_instructions!(|instructions| {
                let mut search = Search {
                    certain: Certain::of(capture),
                    capture,
                    endgame,
                    model,
                    instructions,
                    table,
                    busy: busy.as_ref(),
                    should_stop,
                    next_poll: POLL_NODES,
                    nodes: 0,
                    #[cfg(feature = "dev")]
                    witness: None,
                };
                (search.prove(board, need), search.nodes)
            });
            halt.store(true, Relaxed);
            spent.fetch_add(nodes % POLL_NODES, Relaxed);
            if let Some(bound) = bound {
                answer.get_or_init(|| bound);
            }
        });
        let spent = spent.into_inner();
        self.nodes += spent;
        job.progress.nodes += spent;
        answer.into_inner()
    }
}
