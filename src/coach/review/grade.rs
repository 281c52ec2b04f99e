//! How good one move was.

use serde::{Deserialize, Serialize};

use crate::coach::Value;
use crate::rules::{Lead, Move, Pit};

/// The cost in stones from which a slip is a mistake.
const MISTAKE_COST: u8 = 4;

/// One move's grade. Its values are the mover's final lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// How many moves came before this one.
    pub ply: usize,
    pub played: Move,
    pub value: Lead,
    /// The best pit, which is the pit played if no other was better.
    pub best_pit: Pit,
    pub best_value: Lead,
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Best,
    /// The move cost under four stones and left the result as it was.
    Slip,
    /// The move cost four stones or more, and left the result as it was.
    Mistake,
    /// The move gave up a win or a draw.
    Blunder,
}

/// Stones of final lead given up, and whether that is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub stones: u8,
    pub exact: bool,
}

impl Cost {
    /// The cost of a move worth `taken`, when the best move was worth `best`.
    pub fn between(best: Value, taken: Value) -> Self {
        Self {
            stones: best
                .lead
                .max(taken.lead)
                .abs_diff(taken.lead)
                .try_into()
                .unwrap_or(u8::MAX),
            exact: best.exact && taken.exact,
        }
    }
}

impl Grade {
    /// [`Self::cost`], with whether it is proven.
    pub fn told_cost(&self) -> Cost {
        Cost {
            stones: self.cost(),
            exact: self.exact,
        }
    }

    /// The stones of final lead given up.
    pub fn cost(&self) -> u8 {
        self.best_value
            .abs_diff(self.value)
            .try_into()
            .unwrap_or(u8::MAX)
    }

    pub fn changed_result(&self) -> bool {
        self.best_value.signum() != self.value.signum()
    }

    /// Whether the move is worse than a slip.
    pub fn is_mistake(&self) -> bool {
        matches!(self.mark(), Mark::Mistake | Mark::Blunder)
    }

    pub fn mark(&self) -> Mark {
        match self.cost() {
            0 => Mark::Best,
            _ if self.changed_result() => Mark::Blunder,
            MISTAKE_COST.. => Mark::Mistake,
            _ => Mark::Slip,
        }
    }
}
