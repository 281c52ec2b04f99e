//! A bounded alpha-beta search that plays by [`Rules`] itself, and so plays every variant.

use std::cmp::Reverse;

use web_time::Instant;

use super::Cancel;
use super::endings::Endings;
use super::evaluator::{Evaluator, INFINITE, Score, lead_of, score_of_ending};
use super::transpositions::{Entry, TranspositionTable, fingerprint};
use crate::rules::{Game, Pit, Position, Rules, Side, Variant};

/// The depth that a move uses up when it passes the turn.
pub const TURN: i16 = 4;

const POLLS_PER_CLOCK_READING: u64 = 256;

/// How far a player looks.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// The depth to search. The least is [`TURN`], which sees no reply.
    pub depth: i16,
    /// The depth that a move uses up when it earns another. A larger number sees shorter chains.
    pub again: i16,
    /// Deepening stops after this many moves tried.
    pub nodes: u64,
}

/// A legal move and its worth to the mover.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub pit: Pit,
    pub next: Position,
    pub score: Score,
    /// The table of endings has given the score, and a search could add nothing.
    is_settled: bool,
}

impl Candidate {
    /// The move's sort key, which is above zero. The move that was best before comes first, then those
    /// that earn another, then the highest score, then the pit nearest the store.
    fn priority(&self, mover: Side, best_before: Option<Pit>) -> u32 {
        u32::from(best_before == Some(self.pit)) << 25
            | u32::from(self.next.turn() == Some(mover)) << 24
            | ((self.score + INFINITE) as u32) << 4
            | u32::from(self.pit.number())
    }
}

/// Returns the index of the largest key, and sets that key to zero.
fn take_highest(priorities: &mut [u32]) -> usize {
    let places = priorities.iter().zip(0..);
    let most = places.map(|(priority, place)| priority << 4 | place).max();
    let place = most.unwrap_or(0) as usize & 15;
    priorities[place] = 0;
    place
}

/// The search ran out of nodes or time, or was cancelled.
struct Stopped;

pub struct Lookahead<'a> {
    rules: Rules,
    root: Position,
    limits: SearchLimits,
    evaluator: &'a Evaluator,
    endings: Option<&'a Endings>,
    cancel: &'a Cancel,
    deadline: Option<Instant>,
    /// The positions of the game and of the line being tried, the latest last.
    path: Vec<Position>,
    /// The moves of each position of the line being tried, kept here so that the search allocates
    /// nothing.
    moves: Vec<Candidate>,
    transpositions: TranspositionTable,
    nodes: u64,
    polls: u64,
    /// The depth of the last round that was finished.
    reached: i16,
    /// Whether a line of this round was cut short, so that a deeper round may see more.
    met_horizon: bool,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        game: &Game,
        limits: SearchLimits,
        evaluator: &'a Evaluator,
        deadline: Option<Instant>,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            rules: game.rules(),
            root: *game.position(),
            limits,
            evaluator,
            endings: None,
            cancel,
            deadline,
            path: game.positions()[..=game.ply()].to_vec(),
            moves: Vec::new(),
            transpositions: TranspositionTable::for_nodes(limits.nodes),
            nodes: 0,
            polls: 0,
            reached: 0,
            met_horizon: true,
        }
    }

    pub fn knowing(self, endings: Option<&'a Endings>) -> Self {
        Self { endings, ..self }
    }

    /// The legal moves, best first. A score more than `margin` below the best is only an upper
    /// bound.
    pub fn rank(&mut self, margin: Score) -> Vec<Candidate> {
        let root = self.root;
        let Some(mover) = root.turn() else {
            return Vec::new();
        };
        self.moves.clear();
        self.generate_moves(&root, mover);
        let mut ranked = std::mem::take(&mut self.moves);
        ranked.sort_by_key(|candidate| Reverse(candidate.score));
        while self.met_horizon && self.reached < self.limits.depth {
            let depth = self.limits.depth.min(self.reached + TURN);
            let outcome = self.round(&mut ranked, mover, depth, margin);
            ranked.sort_by_key(|candidate| Reverse(candidate.score));
            if outcome.is_err() {
                break;
            }
            self.reached = depth;
        }
        ranked
    }

    /// What `mover` would get if `candidate` met the reply that stores the most stones at once.
    /// `None` unless that reply stores several. Call it after [`Self::rank`].
    pub fn if_bait_is_taken(&mut self, candidate: &Candidate, mover: Side) -> Option<Score> {
        let (offer, other) = (candidate.next, mover.other());
        offer.turn().filter(|&turn| turn == other)?;
        self.nodes = 0;
        self.path.push(offer);
        self.moves.clear();
        self.generate_moves(&offer, other);
        let score = (self.moves.iter().copied())
            .filter(|reply| reply.next.store(other) > offer.store(other) + 1)
            .max_by_key(|reply| reply.next.store(other))
            .and_then(|reply| {
                let depth = self.reached - TURN;
                self.follow(&reply, other, depth, -INFINITE, INFINITE).ok()
            });
        self.path.pop();
        score.map(|score| -score)
    }

    /// Scores the ranked moves afresh. If the search is stopped, the moves not yet reached keep their
    /// distance from the first, so that the work done still counts.
    fn round(
        &mut self,
        ranked: &mut [Candidate],
        mover: Side,
        depth: i16,
        margin: Score,
    ) -> Result<(), Stopped> {
        self.met_horizon = false;
        let (mut floor, mut shift) = (-INFINITE, None);
        for index in 0..ranked.len() {
            let Ok(score) = self.follow(&ranked[index], mover, depth, floor, INFINITE) else {
                ranked[index..]
                    .iter_mut()
                    .filter(|unfinished| unfinished.next.turn().is_some() && !unfinished.is_settled)
                    .for_each(|unfinished| unfinished.score += shift.unwrap_or(0));
                return Err(Stopped);
            };
            shift.get_or_insert(lead_of(score) - lead_of(ranked[index].score));
            ranked[index].score = score;
            floor = floor.max(score - margin - 1);
        }
        Ok(())
    }

    /// The worth to `mover` of a move made with `depth` left. A move at the horizon keeps its static
    /// score.
    #[inline]
    fn follow(
        &mut self,
        candidate: &Candidate,
        mover: Side,
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let next = &candidate.next;
        let Some(turn) = next.turn().filter(|_| !candidate.is_settled) else {
            return Ok(candidate.score);
        };
        let again = turn == mover;
        let depth = depth - if again { self.limits.again } else { TURN };
        if depth <= 0 {
            self.met_horizon = true;
            return Ok(candidate.score);
        }
        self.poll()?;
        self.path.push(*next);
        let score = if again {
            self.best(next, turn, depth, alpha, beta)
        } else {
            let reply = self.best(next, turn, depth, -beta, -alpha);
            reply.map(|score| -score)
        };
        self.path.pop();
        score
    }

    fn best(
        &mut self,
        position: &Position,
        mover: Side,
        depth: i16,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let key = fingerprint(position);
        let entry = self.transpositions.get(key);
        let deep_enough = entry.filter(|entry| entry.depth >= depth);
        if let Some(score) = deep_enough.and_then(|entry| entry.settles(alpha, beta)) {
            self.met_horizon |= entry.is_some_and(|entry| entry.depth < i16::MAX);
            return Ok(score);
        }
        let first = self.moves.len();
        self.generate_moves(position, mover);
        let count = self.moves.len() - first;
        let mut priorities = [0; Pit::MOST];
        for (priority, candidate) in priorities.iter_mut().zip(&self.moves[first..]) {
            *priority = candidate.priority(mover, entry.map(|entry| entry.best));
        }
        let met_horizon_before = std::mem::take(&mut self.met_horizon);
        let (mut best, mut best_pit) = (-INFINITE, Pit::FIRST);
        // Most positions are settled by their first move, so sorting them all would be wasted.
        for _ in 0..count {
            let place = take_highest(&mut priorities[..count]);
            let candidate = self.moves[first + place];
            let score = self.follow(&candidate, mover, depth, alpha.max(best), beta)?;
            if score > best {
                (best, best_pit) = (score, candidate.pit);
            }
            if best >= beta {
                break;
            }
        }
        self.moves.truncate(first);
        self.transpositions.put(Entry {
            key,
            lower: if best > alpha { best } else { -INFINITE } as i16,
            upper: if best < beta { best } else { INFINITE } as i16,
            // A score that rests on finished games alone holds at any depth.
            depth: if self.met_horizon { depth } else { i16::MAX },
            best: best_pit,
        });
        self.met_horizon |= met_horizon_before;
        Ok(best)
    }

    /// Adds the legal moves to `moves` with their static scores, from the pit nearest the store.
    fn generate_moves(&mut self, position: &Position, mover: Side) {
        for pit in position.width().pits().rev() {
            let seen = |next: &Position| self.has_occurred(next);
            if let Ok(next) = self.rules.play(position, pit, seen, |_| {}) {
                self.nodes += self.cost_of_move(position, &next, mover);
                let ending = self.endings.filter(|_| next.turn().is_some());
                let ending = ending.and_then(|endings| endings.lead(&next, mover));
                let score =
                    ending.map_or_else(|| self.evaluator.score(&next, mover), score_of_ending);
                // Until the next capture, the game's history may hold a repetition that the table cannot see.
                let is_settled = ending.is_some() && next.stores() != self.root.stores();
                self.moves.push(Candidate {
                    pit,
                    next,
                    score,
                    is_settled,
                });
            }
        }
    }

    /// An Avalanche move counts once for each lap, so that nodes bound the time there too.
    fn cost_of_move(&self, position: &Position, next: &Position, mover: Side) -> u64 {
        match self.rules.variant() {
            Variant::Avalanche => u64::from(next.store(mover) - position.store(mover)).max(1),
            _ => 1,
        }
    }

    /// Stores never shrink, so nothing from before the last capture can occur again.
    fn has_occurred(&self, position: &Position) -> bool {
        let latest_first = self.path.iter().rev();
        latest_first
            .take_while(|earlier| earlier.stores() == position.stores())
            .any(|earlier| earlier == position)
    }

    fn poll(&mut self) -> Result<(), Stopped> {
        self.polls += 1;
        let is_late = || self.deadline.is_some_and(|end| Instant::now() >= end);
        let stop = self.nodes >= self.limits.nodes
            || self.cancel.is_cancelled()
            || (self.polls.is_multiple_of(POLLS_PER_CLOCK_READING) && is_late());
        if stop { Err(Stopped) } else { Ok(()) }
    }
}
