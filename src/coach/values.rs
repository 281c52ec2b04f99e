//! What each pit of a position is worth.

use serde::{Deserialize, Serialize};

use crate::ai::solver::{Limit, can_solve};
use crate::ai::{Brain, Cancel};
use crate::rules::{Capture, Game, Lead, Pit};

/// The node budget of a first estimate, which takes a few milliseconds.
pub(super) const QUICK_NODES: u64 = 10_000;
/// The node budget of a final estimate.
pub(super) const DEEP_NODES: u64 = 400_000;
/// The node budget of each proof that is not guaranteed to finish.
const PROOF_NODES: u64 = 20_000_000;

/// A final lead in stones, stores included, if both sides play their best from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub lead: Lead,
    /// Whether the lead is proven, and not an estimate.
    pub exact: bool,
}

/// The mover's [`Value`] after each legal pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PitValues([Option<Value>; Pit::MOST]);

impl PitValues {
    /// The value after `pit`. `None` if the pit cannot be played.
    pub fn of(&self, pit: Pit) -> Option<Value> {
        self.0[pit.index()]
    }

    /// The best pit. Ties go to a proven pit, and then to the one nearest the store.
    pub fn best(&self) -> Option<(Pit, Value)> {
        let values = (0..Pit::MOST)
            .map(Pit::at)
            .filter_map(|pit| Some((pit, self.of(pit)?)));
        values.max_by_key(|(_, value)| (value.lead, value.exact))
    }

    /// The pits that are known to be as good as the best, that one included.
    pub fn best_pits(&self) -> impl Iterator<Item = Pit> {
        let best = self.best().map(|(_, value)| value);
        let pits = (0..Pit::MOST).map(Pit::at);
        pits.filter(move |&pit| best.is_some() && self.of(pit) == best)
    }

    #[cfg(test)]
    pub fn is_exact(&self) -> bool {
        self.0.iter().flatten().all(|value| value.exact)
    }

    /// A first estimate, within a few milliseconds. `None` if the game is over.
    pub fn glance(game: &Game) -> Option<Self> {
        Self::estimate(&mut Brain::default(), game, QUICK_NODES, &Cancel::default())
    }

    pub(super) fn estimate(
        brain: &mut Brain,
        game: &Game,
        nodes: u64,
        cancel: &Cancel,
    ) -> Option<Self> {
        let leads = brain.estimate(game, nodes, cancel)?;
        Some(Self(
            leads.map(|lead| lead.map(|lead| Value { lead, exact: false })),
        ))
    }

    /// Proves a best pit, and says whether it could within `limit`.
    pub(super) fn prove_best(&mut self, brain: &mut Brain, game: &Game, limit: &Limit) -> bool {
        let solver = brain.solver(game.rules().capture());
        let Ok(solution) = solver.solve(game.position(), limit) else {
            return false;
        };
        for (pit, value) in game.width().pits().zip(&mut self.0) {
            if let Some(value) = value {
                value.exact = solution.pit == Some(pit);
                value.lead = if value.exact {
                    solution.value
                } else {
                    value.lead.min(solution.value)
                };
            }
        }
        true
    }

    /// Proves the value of `pit`, and says whether this call did so.
    pub(super) fn prove(
        &mut self,
        brain: &mut Brain,
        game: &Game,
        pit: Pit,
        limit: &Limit,
    ) -> bool {
        let Some(value) = self.0[pit.index()].as_mut().filter(|value| !value.exact) else {
            return false;
        };
        let solver = brain.solver(game.rules().capture());
        if let Ok(lead) = solver.value_after(game.position(), pit, limit) {
            *value = Value { lead, exact: true };
        }
        value.exact
    }
}

/// Reports ever better values for the current position: estimates at once, then proofs, the best
/// pit's first. Returns the last of them, or `None` if cancelled or the game is over.
pub fn pit_values(
    brain: &mut Brain,
    game: &Game,
    cancel: &Cancel,
    mut report: impl FnMut(PitValues),
) -> Option<PitValues> {
    report(PitValues::estimate(brain, game, QUICK_NODES, cancel)?);
    let mut values = PitValues::estimate(brain, game, DEEP_NODES, cancel)?;
    report(values);
    if let Some(limit) = proof_limit(game, cancel)
        && values.prove_best(brain, game, &limit)
    {
        report(values);
        for pit in game.legal_pits() {
            if values.prove(brain, game, pit, &limit) {
                report(values);
            }
        }
    }
    (!cancel.is_cancelled()).then_some(values)
}

/// How hard to try for each proof in `game`; `None` where there is no solver.
pub(super) fn proof_limit(game: &Game, cancel: &Cancel) -> Option<Limit> {
    // Four stones a pit are always proven, however long it takes, or three where nothing is captured.
    let promised = if game.rules().capture() == Capture::None {
        36
    } else {
        48
    };
    let is_promised = game.start().stones_in_pits() <= promised;
    can_solve(game).then(|| Limit {
        nodes: (!is_promised).then_some(PROOF_NODES),
        ..Limit::until_cancelled(cancel)
    })
}
