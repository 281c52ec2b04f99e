//! Why one pit is better than another: the gain in which the lines that follow them differ.

mod line;
#[cfg(test)]
pub(super) mod tests;

use std::cmp::Reverse;

pub(super) use line::{Line, TURNS};
use serde::{Deserialize, Serialize};

use super::values::proof_limit;
use super::{Cost, Grade};
use crate::ai::{Brain, Cancel};
use crate::rules::{Game, Move, Pit, Side, Variant};

/// The weight of a stone.
const STONE: i32 = 2;

/// What a side can get out of a few turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gain {
    /// In Kalah and Mangala the count includes the stone that captures.
    Capture,
    Tuzdyk,
    ExtraTurn,
    /// The stones left in a row when the other has run dry.
    Sweep,
    /// Stones sown into the side's store or tuzdyk.
    Store,
    /// Stones that the opponent sows into the side's row.
    Handout,
    /// The most stones that the side could capture at the end of a turn, were it to move again.
    Threat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub gain: Gain,
    /// Whether the mover gets the gain after the better pit. Otherwise the other side gets it after the
    /// worse.
    pub missed: bool,
    /// How much of the gain comes in `line`.
    pub count: u8,
    /// How much comes to the same side in as many turns of the other line.
    pub otherwise: u8,
    /// The moves from one of the two pits until the gain is complete.
    pub line: Vec<Move>,
}

/// A pit that is worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inaccuracy {
    pub taken: Pit,
    pub best: Pit,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Why the pit is worse. `None` if the loss comes later than three turns can show.
    pub reason: Option<Reason>,
    /// The pit taken, the rest of that turn, and the reply.
    pub sequel: Vec<Move>,
    /// The cost and both lines are proven.
    pub exact: bool,
}

impl Grade {
    /// The move as an inaccuracy. `None` for a best move.
    pub fn inaccuracy(&self) -> Option<Inaccuracy> {
        (self.cost() > 0).then(|| Inaccuracy {
            taken: self.played.pit,
            best: self.best_pit,
            cost: self.told_cost(),
        })
    }
}

/// Explains an inaccuracy in the current position. `None` if cancelled.
pub fn explain(
    brain: &mut Brain,
    game: &Game,
    inaccuracy: Inaccuracy,
    cancel: &Cancel,
) -> Option<Explanation> {
    let limit = proof_limit(game, cancel).filter(|_| inaccuracy.cost.exact);
    let mut line = |first| Line::best_after(brain, game, first, limit.as_ref(), cancel);
    let (best, taken) = (line(inaccuracy.best)?, line(inaccuracy.taken)?);
    Some(Explanation {
        reason: compare(game, &best, &taken, inaccuracy.cost.stones),
        sequel: taken.moves(2),
        exact: best.exact && taken.exact,
    })
}

/// The gain in which two lines from the current position differ most, if it is enough to speak of
/// beside the `cost` of taking the `worse`. The whole lines are compared first, then their beginnings.
pub(super) fn compare(game: &Game, better: &Line, worse: &Line, cost: u8) -> Option<Reason> {
    let mover = game.turn()?;
    let pair = Pair {
        game,
        mover,
        better,
        worse,
    };
    let best_of = |gains: &[Gain]| {
        (1..=TURNS).rev().find_map(|turns| {
            let mut gains = gains.to_vec();
            gains.sort_by_key(|&gain| Reverse(pair.weight(gain, turns)));
            gains.retain(|&gain| pair.tells(gain, turns, cost));
            let mut reasons = gains.iter().filter_map(|&gain| pair.reason(gain, turns));
            reasons.find(Reason::is_clear)
        })
    };
    // A gain that happens on the board teaches more than a threat.
    let [deeds @ .., threat] = Gain::ALL;
    best_of(&deeds).or_else(|| best_of(&[threat]))
}

struct Pair<'a> {
    game: &'a Game,
    mover: Side,
    better: &'a Line,
    worse: &'a Line,
}

impl Pair<'_> {
    /// The line that should favour `side`, and the one that should not.
    fn lines(&self, side: Side) -> [&Line; 2] {
        if side == self.mover {
            [self.better, self.worse]
        } else {
            [self.worse, self.better]
        }
    }

    fn edge(&self, gain: Gain, side: Side, turns: u8) -> i32 {
        let [more, less] = self.lines(side).map(|line| line.count(gain, side, turns));
        more - less
    }

    /// What both sides get is counted, so that an even exchange weighs nothing.
    fn weight(&self, gain: Gain, turns: u8) -> i32 {
        let edges = Side::BOTH.map(|side| self.edge(gain, side, turns));
        gain.worth(self.game) * edges.iter().sum::<i32>()
    }

    fn tells(&self, gain: Gain, turns: u8, cost: u8) -> bool {
        let balance: i32 = Gain::ALL.iter().map(|&it| self.weight(it, turns)).sum();
        let stones = self.weight(gain, turns) / STONE;
        let is_enough = balance > 0 && stones >= least_weight(cost);
        match gain {
            // A capture counts if it is not paid back. One of over half the cost is always reason
            // enough.
            Gain::Capture => {
                self.weight(gain, TURNS) >= 0 && (is_enough || 2 * stones > i32::from(cost).max(4))
            }
            // A stone or two falls into the store whatever is played.
            Gain::Store => is_enough && stones > 2,
            _ => is_enough,
        }
    }

    /// The reason for `gain`, told for the side with the larger edge and up to the turn in which that
    /// edge is largest.
    fn reason(&self, gain: Gain, within: u8) -> Option<Reason> {
        let sides = [self.mover, self.mover.other()].into_iter();
        let side = sides.max_by_key(|&side| self.edge(gain, side, within))?;
        let whole = self.edge(gain, side, within);
        let turns = (1..=within).find(|&turns| 2 * self.edge(gain, side, turns) > whole)?;
        let [shown, other] = self.lines(side);
        let count = |line: &Line| line.count(gain, side, turns).try_into().unwrap_or(u8::MAX);
        Some(Reason {
            gain,
            missed: side == self.mover,
            count: count(shown),
            otherwise: count(other),
            line: shown.moves_gaining(gain, side, turns),
        })
    }
}

/// The least weight worth telling: a quarter of the cost, but two stones if the cost is as much. An
/// extra turn's four stones always suffice.
fn least_weight(cost: u8) -> i32 {
    cost.div_ceil(4).max(cost.min(2)).clamp(1, 4).into()
}

impl Gain {
    /// The gains in order of preference: of two that weigh the same, the earlier is told.
    const ALL: [Self; 7] = [
        Self::Capture,
        Self::Tuzdyk,
        Self::ExtraTurn,
        Self::Handout,
        Self::Sweep,
        Self::Store,
        Self::Threat,
    ];

    /// About how much final lead one unit of this gain is worth.
    fn worth(self, game: &Game) -> i32 {
        let (variant, position) = (game.rules().variant(), game.position());
        let is_late = position.stones_in_pits() <= position.total_stones() / 2;
        match (self, variant) {
            (Self::Capture | Self::Sweep | Self::Store, _) => STONE,
            (Self::Tuzdyk, _) => 10 * STONE,
            (Self::Threat, _) => STONE / 2,
            // The stones of a chain say more than its length.
            (Self::ExtraTurn, Variant::Avalanche) => STONE / 2,
            (Self::ExtraTurn, _) => 4 * STONE,
            // Relays lift again what they sow, and Mangala gives a row's last stones to the other side.
            (Self::Handout, Variant::Avalanche | Variant::Mangala) => 0,
            (Self::Handout, _) if is_late => STONE,
            (Self::Handout, Variant::Kalah) => STONE / 2,
            // Early in these games nearly every move goes round the board.
            (Self::Handout, Variant::Oware | Variant::Toguz | Variant::Bestemshe) => 0,
        }
    }
}

impl Reason {
    /// Whether a player can see the difference. Stones banked are plain to count, but eight extra turns
    /// against six teach nothing.
    fn is_clear(&self) -> bool {
        matches!(self.gain, Gain::Capture | Gain::Store | Gain::Sweep)
            || 2 * u16::from(self.count) >= 3 * u16::from(self.otherwise)
    }

    /// How many turns the line takes.
    pub fn turns(&self) -> usize {
        self.line.chunk_by(|a, b| a.side == b.side).count()
    }
}

impl Explanation {
    /// The reason's name, as `mancala-engine review --reasons` prints it.
    pub fn name(&self) -> &'static str {
        let Some(reason) = &self.reason else {
            return "late";
        };
        let [allowed, missed] = match reason.gain {
            Gain::Capture => ["capture-allowed", "capture-missed"],
            Gain::Tuzdyk => ["tuzdyk-allowed", "tuzdyk-missed"],
            Gain::ExtraTurn => ["extra-turn-given", "extra-turn-missed"],
            Gain::Sweep => ["sweep-allowed", "sweep-missed"],
            Gain::Store => ["store-allowed", "store-missed"],
            Gain::Threat => ["threat-allowed", "threat-missed"],
            Gain::Handout => ["stones-given", "squeeze-missed"],
        };
        if reason.missed { missed } else { allowed }
    }

    /// The reason's line, such as `CFb`. Empty if the loss comes late.
    pub fn line_text(&self) -> String {
        let moves = self.reason.iter().flat_map(|reason| &reason.line);
        moves.map(Move::to_string).collect()
    }
}
