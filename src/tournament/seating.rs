//! Which round is being played, who sits at which board, and who waits.

use std::collections::{BTreeMap, BTreeSet};

use super::timer::Timer;
use super::{Bout, Pairing, Tournament};

/// A free board, counted from 0, and the pair that is to sit there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub board: usize,
    pub pairing: Pairing,
}

/// The room during a round.
pub(super) struct Seating {
    pub boards: Vec<Option<Bout>>,
    pub waiting: Vec<Pairing>,
    pub on_screen: Vec<Pairing>,
}

impl Seating {
    /// An empty board is used before one that still shows a result.
    pub fn next_call(&self) -> Option<Call> {
        let empty = self.boards.iter().position(Option::is_none);
        let board = empty.or_else(|| (0..self.boards.len()).find(|&it| self.is_free(it)))?;
        let busy = self.busy();
        let is_ready = |it: &&Pairing| !it.players.iter().any(|player| busy.contains(player));
        let pairing = *self.waiting.iter().find(is_ready)?;
        Some(Call { board, pairing })
    }

    fn is_free(&self, board: usize) -> bool {
        self.boards
            .get(board)
            .is_some_and(|it| !it.is_some_and(|bout| bout.is_open))
    }

    fn busy(&self) -> BTreeSet<usize> {
        let playing = self.boards.iter().flatten().filter(|bout| bout.is_open);
        playing.flat_map(|bout| bout.pairing.players).collect()
    }
}

impl Tournament {
    /// Seats the pair that was called, unless another window has since filled the board or seated them.
    pub fn seat_next(&mut self, call: Call) {
        let seating = self.seating(&self.bouts());
        let busy = seating.busy();
        let is_ready = !call.pairing.players.iter().any(|it| busy.contains(it));
        if is_ready && seating.is_free(call.board) && seating.waiting.contains(&call.pairing) {
            self.seats.resize(self.boards.into(), String::new());
            self.seats[call.board] = call.pairing.key();
        }
    }

    /// Notes that play has begun, so that no correction draws this round again. The timer and the first
    /// result say so by themselves, but a game that begins on this screen does not.
    pub fn mark_under_way(&mut self) {
        self.settle();
        self.under_way = self.has_begun();
    }

    pub(super) fn is_under_way(&self, round: usize) -> bool {
        let has_result = |it: &Pairing| it.round >= round && self.verdict(it).is_some();
        (self.under_way && self.round == round) || self.pairings().iter().any(has_result)
    }

    /// The round being played, counted from 1. It stays when an earlier result is taken back in mid-round.
    pub fn current_round(&self) -> usize {
        // A tournament from before rounds were stored may be over without one.
        let last = || self.pairings().pop().filter(|_| self.round == 0);
        let due = self.next_pairing().or_else(last).map_or(1, |it| it.round);
        self.round.max(due).min(self.rounds())
    }

    /// Moves to the first round that has a game to play, and seats its first pairs.
    pub(super) fn call_round(&mut self) {
        let Some(Pairing { round, .. }) = self.next_pairing() else {
            return;
        };
        if round == self.round || (round < self.round && self.is_under_way(self.round)) {
            return;
        }
        (self.round, self.under_way, self.timer) = (round, false, Timer::default());
        self.seats.clear();
        let mut busy = BTreeSet::new();
        for pairing in self.seating(&self.bouts()).waiting {
            if self.seats.len() < self.boards.into()
                && !pairing.players.iter().any(|it| busy.contains(it))
            {
                busy.extend(pairing.players);
                self.seats.push(pairing.key());
            }
        }
    }

    pub(super) fn seating(&self, bouts: &[Bout]) -> Seating {
        let seats = self.seats.iter().take(self.boards.into()).enumerate();
        let board_of = BTreeMap::from_iter(seats.map(|(board, key)| (key, board)));
        let mut seating = Seating {
            boards: vec![None; self.boards.into()],
            waiting: Vec::new(),
            on_screen: Vec::new(),
        };
        let round = self.current_round();
        for bout in bouts.iter().filter(|bout| bout.pairing.round <= round) {
            let pairing = bout.pairing;
            match board_of.get(&pairing.key()) {
                Some(&board) => seating.boards[board] = Some(*bout),
                None if !bout.is_open || self.finished => {}
                None if self.needs_screen(&pairing) => seating.on_screen.push(pairing),
                None => seating.waiting.push(pairing),
            }
        }
        seating
    }

    /// The computer's characters cannot sit at a real board.
    pub fn needs_screen(&self, pairing: &Pairing) -> bool {
        self.boards == 0 || pairing.players.iter().any(|&it| self.is_character(it))
    }
}
