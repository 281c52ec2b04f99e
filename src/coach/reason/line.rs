//! A move and the best play that follows it, with what each of its moves gains.

use super::Gain;
use crate::ai::solver::Limit;
use crate::ai::{Brain, Cancel};
use crate::coach::PitValues;
use crate::coach::turn::Sowing;
use crate::rules::{Bowl, Event, Game, Move, Pit, Side};

/// How far a line goes: the mover's turn, the reply, and the mover's next.
pub const TURNS: u8 = 3;

/// The node budget for each move of a line that cannot be proven.
const ESTIMATE_NODES: u64 = 100_000;

struct Step {
    played: Move,
    /// The move's turn, counted from 1. An extra move belongs to the turn that earned it.
    turn: u8,
    events: Vec<Event>,
    /// If the turn has passed: the most that its player could capture with one more move.
    threat: u8,
}

pub struct Line {
    steps: Vec<Step>,
    /// Every move after the first is a proven best move.
    pub exact: bool,
}

impl Line {
    /// The line of `first` and then best play, proven as far as `limit` allows. `None` if cancelled.
    pub fn best_after(
        brain: &mut Brain,
        game: &Game,
        first: Pit,
        mut limit: Option<&Limit>,
        cancel: &Cancel,
    ) -> Option<Self> {
        let line = Self::chosen_by(game, first, |game| {
            let capture = game.rules().capture();
            let solved = limit.map(|limit| brain.solver(capture).solve(game.position(), limit));
            if let Some(Ok(solution)) = solved {
                return solution.pit;
            }
            limit = None;
            let values = PitValues::estimate(brain, game, ESTIMATE_NODES, cancel)?;
            values.best().map(|(pit, _)| pit)
        })?;
        Some(Self {
            exact: limit.is_some(),
            ..line
        })
    }

    pub(super) fn chosen_by(
        game: &Game,
        first: Pit,
        mut choose: impl FnMut(&Game) -> Option<Pit>,
    ) -> Option<Self> {
        let (mut game, mut steps) = (game.clone(), Vec::new());
        let (mut pit, mut turn) = (first, 1);
        loop {
            let side = game.turn()?;
            let events = game.play(pit).ok()?;
            let has_passed = game.turn() == Some(side.other());
            let again = Sowing::all(game.rules(), game.position().with_turn(side));
            let threat = has_passed.then(|| again.map(|it| it.captured()).max());
            steps.push(Step {
                played: Move { side, pit },
                turn,
                events,
                threat: threat.flatten().unwrap_or(0),
            });
            turn += u8::from(has_passed);
            if game.is_over() || turn > TURNS {
                let exact = false;
                return Some(Self { steps, exact });
            }
            pit = choose(&game)?;
        }
    }

    fn within(&self, turns: u8) -> impl Iterator<Item = &Step> {
        self.steps.iter().take_while(move |step| step.turn <= turns)
    }

    /// The moves of the first `turns`.
    pub fn moves(&self, turns: u8) -> Vec<Move> {
        self.within(turns).map(|step| step.played).collect()
    }

    /// How much of `gain` comes to `side` in the first `turns`.
    pub(super) fn count(&self, gain: Gain, side: Side, turns: u8) -> i32 {
        gain.total(self.within(turns).map(|step| step.count(gain, side)))
    }

    /// The fewest moves that reach [`Self::count`].
    pub(super) fn moves_gaining(&self, gain: Gain, side: Side, turns: u8) -> Vec<Move> {
        let whole = self.count(gain, side, turns);
        let so_far = |moves| gain.total(self.steps[..moves].iter().map(|it| it.count(gain, side)));
        let mut moves = self.moves(turns);
        moves.truncate(
            (0..moves.len())
                .find(|&it| so_far(it) == whole)
                .unwrap_or(moves.len()),
        );
        moves
    }
}

impl Gain {
    /// A threat may stand for several turns, and is still one threat.
    fn total(self, counts: impl Iterator<Item = i32>) -> i32 {
        match self {
            Self::Threat => counts.max().unwrap_or(0),
            _ => counts.sum(),
        }
    }
}

impl Step {
    fn count(&self, gain: Gain, side: Side) -> i32 {
        let count = |event: &Event| match (gain, *event) {
            (Gain::Capture, Event::Capture { by, stones, .. }) if by == side => stones,
            (Gain::Tuzdyk, Event::Tuzdyk { by, .. }) if by == side => 1,
            (Gain::ExtraTurn, Event::ExtraTurn { side: to }) if to == side => 1,
            (Gain::Store, Event::StoreDrop { side: to }) if to == side => 1,
            (Gain::Store, Event::Toll { to, stones, .. }) if to == side => stones,
            (Gain::Sweep, Event::Sweep { to, stones, .. }) if to == side => stones,
            (
                Gain::Handout,
                Event::Sow {
                    into: Bowl::Pit(row, _),
                },
            ) if row == side => 1,
            _ => 0,
        };
        match gain {
            Gain::Threat if side == self.played.side => self.threat.into(),
            Gain::Sweep if !self.sweeps_only_to(side) => 0,
            Gain::Handout if side == self.played.side => 0,
            _ => self.events.iter().map(|it| i32::from(count(it))).sum(),
        }
    }

    /// Whether one row has run dry. Other endings leave stones in both.
    fn sweeps_only_to(&self, side: Side) -> bool {
        let to_other = |event: &Event| matches!(*event, Event::Sweep { to, .. } if to != side);
        !self.events.iter().any(to_other)
    }
}
