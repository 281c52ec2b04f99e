//! The proof search, which answers one question: can the mover get a share of at least `need`?
//!
//! Threads all search the same tree and share the table. A thread that finds another inside a move puts
//! that move off until it has tried the rest (the ABDADA scheme).

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::{Board, Bounds, Step};
use super::certain::Certain;
use super::endgame::Layers;
use super::instructions::Instructions;
use super::model::{Model, Priorities};
use super::pages::prefetch;
use super::table::{Entries, Hash};
use crate::rules::Capture;

/// How many nodes a thread searches between asking whether to stop.
pub const POLL_NODES: u64 = 256;
/// Threads keep out of each other's way on boards this many stones above the endgame table.
const SHARED_HEIGHT: u8 = 5;

/// The boards that some thread is inside. A clash of slots costs only time.
pub struct Busy([AtomicU64; 1024]);

impl Busy {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, hash: Hash) -> &AtomicU64 {
        &self.0[hash.0 as usize % self.0.len()]
    }
}

pub struct Search<'a, I> {
    pub capture: Capture,
    pub endgame: &'a Layers<'a>,
    pub certain: &'a Certain,
    pub model: &'a Model,
    pub instructions: I,
    pub table: Entries<'a>,
    /// The boards that other threads are inside. `None` on one thread.
    pub busy: Option<&'a Busy>,
    /// Called at `next_poll` nodes, and then every [`POLL_NODES`].
    pub should_stop: &'a dyn Fn() -> bool,
    pub next_poll: u64,
    pub nodes: u64,
    /// Called with each board and need searched, whether the mover reaches the need, and the nodes that
    /// the proof took.
    #[cfg(feature = "dev")]
    pub witness: Option<&'a dyn Fn(Board, u8, bool, u64)>,
}

#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    hash: Hash,
}

/// A board being searched, and its moves that may yet reach `need`.
struct Node {
    stones: u8,
    need: u8,
    /// A lower bound on the share once it reaches `need`. Till then, an upper bound on the moves
    /// already ruled out.
    best: u8,
    children: [Child; 6],
    /// For each open move, its priority with its index in `children` in the lowest three bits.
    order: [i32; 6],
    open: usize,
}

impl Node {
    /// Notes the bounds on the board after a move, and says whether the move may reach `need`.
    #[inline(always)]
    fn note(&mut self, step: &Step, next: Bounds) -> bool {
        let bounds = step.bounds_before(self.stones, next);
        let is_open = bounds.upper >= self.need;
        self.best = self
            .best
            .max(select_unpredictable(is_open, bounds.lower, bounds.upper));
        is_open
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        self.best >= self.need || self.open == 0
    }

    /// Removes the most promising open move, and returns its index.
    #[inline(always)]
    fn take_best(&mut self) -> usize {
        let top = self.order.into_iter().fold(CLOSED, i32::max);
        self.order = self
            .order
            .map(|entry| if entry == top { CLOSED } else { entry });
        self.open -= 1;
        (top & 7) as usize
    }
}

const CLOSED: i32 = i32::MIN;

impl<I: Instructions> Search<'_, I> {
    /// A bound on the share that settles the question: a lower one if it is `need` or more, else an
    /// upper one. `None` if stopped.
    pub fn prove(&mut self, board: Board, need: u8) -> Option<u8> {
        let hash = Hash::of(board);
        self.endgame
            .exact_share(board)
            .or_else(|| self.descend(board, hash, need))
    }

    #[inline(always)]
    fn descend(&mut self, board: Board, hash: Hash, need: u8) -> Option<u8> {
        self.instructions.run(
            #[inline(always)]
            move || self.visit(board, hash, need),
        )
    }

    #[inline(always)]
    fn visit(&mut self, board: Board, hash: Hash, need: u8) -> Option<u8> {
        let mut known = self.table.bounds(hash, board.stones());
        if let Some(bound) = known.settles(need) {
            return Some(bound);
        }
        let before = self.nodes;
        self.nodes += 1;
        if self.nodes == self.next_poll {
            self.next_poll += POLL_NODES;
            if (self.should_stop)() {
                return None;
            }
        }
        let bound = self.expand(board, hash, need)?;
        if bound >= need {
            known.lower = bound;
        } else {
            known.upper = bound;
        }
        #[cfg(feature = "dev")]
        if let Some(witness) = self.witness {
            witness(board, need, bound >= need, self.nodes - before);
        }
        self.table.store(hash, known, self.nodes - before);
        Some(bound)
    }

    #[inline(always)]
    fn expand(&mut self, board: Board, hash: Hash, need: u8) -> Option<u8> {
        let mut node = self.generate(board, need);
        if !node.is_settled() {
            self.look_up(&mut node);
        }
        if let Some(busy) = self.busy
            && !node.is_settled()
            && node.stones >= self.endgame.stones + SHARED_HEIGHT
        {
            return self.try_together(busy, hash, &mut node);
        }
        while !node.is_settled() {
            let index = node.take_best();
            self.try_child(&mut node, index)?;
        }
        Some(node.best)
    }

    /// Makes the moves, and settles what can be settled without a trip to main memory.
    #[inline(always)]
    fn generate(&self, board: Board, need: u8) -> Node {
        let stones = board.stones();
        let mut node = Node {
            stones,
            need,
            best: 0,
            children: Default::default(),
            order: [CLOSED; 6],
            open: 0,
        };
        for pit in board.own.filled_pits() {
            let step = board.play(pit, self.capture);
            let next = if step.board.is_over() {
                Bounds::exactly(step.board.own.stones())
            } else {
                self.certain.bounds(step.board, stones - step.gain)
            };
            node.children[node.open].step = step;
            node.open += usize::from(node.note(&step, next));
        }
        node
    }

    /// Consults the tables about every open move, and rates the moves while the answers arrive.
    #[inline(always)]
    fn look_up(&self, node: &mut Node) {
        let mut endings = [(Step::default(), &0); 6];
        let (mut ending_count, mut count) = (0, 0);
        for index in 0..node.open {
            let step = node.children[index].step;
            if node.stones - step.gain <= self.endgame.stones {
                let share = self.endgame.share(step.board);
                prefetch(share);
                endings[ending_count] = (step, share);
                ending_count += 1;
            } else {
                let hash = Hash::of(step.board);
                self.table.prefetch(hash);
                node.children[count] = Child { step, hash };
                count += 1;
            }
        }
        for (step, share) in &endings[..ending_count] {
            node.note(step, Bounds::exactly(**share));
        }
        node.open = count;
        if node.is_settled() {
            return;
        }
        let priorities = Priorities::of(self.capture);
        let mut ratings = [0; 6];
        if count > 1 {
            for (priority, child) in ratings.iter_mut().zip(&node.children[..count]) {
                *priority = self.instructions.priority(
                    self.model,
                    priorities,
                    &child.step,
                    node.stones,
                    node.need,
                );
            }
        }
        for (index, priority) in ratings.into_iter().enumerate().take(count) {
            let Child { step, hash } = node.children[index];
            let is_open = node.note(&step, self.table.bounds(hash, node.stones - step.gain));
            let entry = (priority - priorities.habit * index as i32) & !7 | index as i32;
            node.order[index] = select_unpredictable(is_open, entry, CLOSED);
            node.open -= usize::from(!is_open);
        }
    }

    #[inline(always)]
    fn try_child(&mut self, node: &mut Node, index: usize) -> Option<()> {
        let Child { step, hash } = &node.children[index];
        let bound = self.descend(step.board, *hash, step.need_after(node.stones, node.need))?;
        node.best = node.best.max(step.share_before(node.stones, bound));
        Some(())
    }

    fn try_together(&mut self, busy: &Busy, hash: Hash, node: &mut Node) -> Option<u8> {
        let moves = node.open;
        let mut queue = [0; 12];
        queue[..moves].fill_with(|| node.take_best());
        let (mut next, mut end) = (0, moves);
        while next < end && node.best < node.need {
            let child = node.children[queue[next]].hash;
            let slot = busy.slot(child);
            // The first move is never put off: most often it is the only one needed.
            if (1..moves).contains(&next) && slot.load(Relaxed) == child.0 {
                queue[end] = queue[next];
                end += 1;
            } else {
                slot.store(child.0, Relaxed);
                let finished = self.try_child(node, queue[next]);
                slot.store(0, Relaxed);
                finished?;
                if let Some(bound) = self.table.bounds(hash, node.stones).settles(node.need) {
                    return Some(bound);
                }
            }
            next += 1;
        }
        Some(node.best)
    }
}
