//! The best pit, and something true to say for it.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::Cost;
use super::reason::{Gain, Line, Reason, TURNS, compare};
use super::threat::threatened_pits;
use super::turn::{Sowing, for_each_run};
use super::values::{DEEP_NODES, PitValues};
use crate::ai::solver::{Limit, can_solve};
use crate::ai::{Brain, Cancel};
use crate::rules::{Bowl, Game, Lead, Move, Pit, Side};

const PROOF_TIME: Duration = Duration::from_millis(1500);
/// The time allowed for the other pits' values, and again for the lines.
const COMPARING_TIME: Duration = Duration::from_millis(400);
const ESTIMATE_NODES: u64 = 2_000_000;
/// How many of the next best pits are compared with the best.
const RIVALS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    /// The other pits that are known to be as good.
    pub ties: Vec<Pit>,
    pub reason: HintReason,
    /// The moves that show the reason.
    pub line: Vec<Move>,
    /// The solver has shown that no pit does better, and has proven any line that the reason rests on.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// The move ends the game, won by this many stones.
    Wins {
        by: u8,
    },
    /// In Kalah the count includes the stone that captures.
    Captures {
        stones: u8,
    },
    Tuzdyk,
    GoesAgain,
    OnlyMove,
    /// The pit played was threatened, and the next turn cannot capture as many stones.
    Saves {
        stones: u8,
    },
    /// Another pit was threatened, and the move makes it safe without moving its stones.
    Protects {
        pit: Pit,
        stones: u8,
    },
    /// The move drops several stones into the store, as Avalanche's relays do.
    Stores {
        stones: u8,
    },
    /// The move does better than a pit that comes next in value.
    Beats(Reason),
    /// The move does better than some other pit, but no short line shows why. `lead` is as in
    /// [`Self::LeadsTo`].
    Late {
        lead: Lead,
    },
    /// No pit is known to be worse. `lead` is the mover's final lead, estimated unless the hint is
    /// exact.
    LeadsTo {
        lead: Lead,
    },
}

/// Finds a hint, within about two and a half seconds. `None` if cancelled or the game is over.
pub fn hint(brain: &mut Brain, game: &Game, cancel: &Cancel) -> Option<Hint> {
    let values = match proven_values(brain, game, cancel) {
        Some(values) => values,
        None => PitValues::estimate(brain, game, ESTIMATE_NODES, cancel)?,
    };
    let (pit, value) = values.best()?;
    let limit = value.exact.then(|| within(COMPARING_TIME, cancel));
    let mut line_after = |first| Line::best_after(brain, game, first, limit.as_ref(), cancel);
    let best = line_after(pit)?;
    let rivals = rivals(game, &values);
    let mut compared = rivals.iter().filter_map(|&(rival, cost)| {
        let worse = line_after(rival)?;
        Some((
            compare(game, &best, &worse, cost)?,
            best.exact && worse.exact,
        ))
    });
    let lead = value.lead;
    let plain = plain_hint_reason(game, pit);
    let beats = match plain {
        None => compared.next(),
        // Showing the capture that the move escapes teaches more than saying that a pit is saved.
        Some(HintReason::Saves { .. } | HintReason::Protects { .. }) => {
            compared.find(|(reason, _)| reason.gain == Gain::Capture)
        }
        Some(_) => None,
    };
    let (line, reason, exact) = match (beats, plain) {
        (Some((reason, exact)), _) => (reason.line.clone(), HintReason::Beats(reason), exact),
        (None, Some(reason @ (HintReason::Saves { .. } | HintReason::Protects { .. }))) => {
            (best.moves(2), reason, value.exact)
        }
        (None, Some(reason)) => (best.moves(1), reason, value.exact),
        (None, None) if rivals.is_empty() => {
            (best.moves(TURNS), HintReason::LeadsTo { lead }, value.exact)
        }
        (None, None) => (best.moves(TURNS), HintReason::Late { lead }, value.exact),
    };
    (!cancel.is_cancelled()).then(|| Hint {
        pit,
        ties: values.best_pits().filter(|&tie| tie != pit).collect(),
        reason,
        line,
        exact,
    })
}

fn within(time: Duration, cancel: &Cancel) -> Limit {
    Limit {
        deadline: Some(Instant::now() + time),
        ..Limit::until_cancelled(cancel)
    }
}

/// The pits' values, or `None` unless the best pit can be proven. The other pits are proven as time
/// allows, likely ties first.
fn proven_values(brain: &mut Brain, game: &Game, cancel: &Cancel) -> Option<PitValues> {
    if !can_solve(game) {
        return None;
    }
    let mut values = PitValues::estimate(brain, game, DEEP_NODES, cancel)?;
    if !values.prove_best(brain, game, &within(PROOF_TIME, cancel)) {
        return None;
    }
    let limit = within(COMPARING_TIME, cancel);
    let mut pits = Vec::from_iter(game.legal_pits());
    pits.sort_by_key(|&pit| Reverse(values.of(pit).map(|value| value.lead)));
    for pit in pits {
        values.prove(brain, game, pit, &limit);
    }
    Some(values)
}

/// The best of the pits that are known to be worse than the best, and what each costs.
fn rivals(game: &Game, values: &PitValues) -> Vec<(Pit, u8)> {
    let rival = |pit| {
        let (best, value) = (values.best()?.1, values.of(pit)?);
        let cost = Cost::between(best, value).stones;
        (cost > 0 && value.exact == best.exact).then_some((pit, cost))
    };
    let mut rivals = Vec::from_iter(game.legal_pits().filter_map(rival));
    rivals.sort_by_key(|&(_, cost)| cost);
    rivals.truncate(RIVALS);
    rivals
}

/// The first reason that can be seen without looking beyond the reply.
fn plain_hint_reason(game: &Game, pit: Pit) -> Option<HintReason> {
    let mover = game.turn()?;
    let (next, events) = game.preview(pit).ok()?;
    let sowing = Sowing { pit, next, events };
    let stored = sowing
        .drops()
        .filter(|&bowl| bowl == Bowl::Store(mover))
        .count() as u8;
    if next.turn().is_none() && next.leader() == Some(mover) {
        let by = next.lead(mover).unsigned_abs() as u8;
        Some(HintReason::Wins { by })
    } else if next.tuzdyk_of(mover) != game.position().tuzdyk_of(mover) {
        Some(HintReason::Tuzdyk)
    } else if let stones @ 1.. = sowing.captured() {
        Some(HintReason::Captures { stones })
    } else if sowing.goes_again() {
        Some(HintReason::GoesAgain)
    } else if game.legal_pits().count() == 1 {
        Some(HintReason::OnlyMove)
    } else {
        rescue(game, mover, &sowing)
            .or((stored > 1).then_some(HintReason::Stores { stones: stored }))
    }
}

/// The fullest threatened pit that the move makes safe, unless it puts as many stones at risk.
fn rescue(game: &Game, mover: Side, sowing: &Sowing) -> Option<HintReason> {
    let mut threatened = threatened_pits(game);
    if threatened.is_empty() || sowing.next.turn().is_none() {
        return None;
    }
    let mut worst_loss = 0;
    for_each_run(game.rules(), sowing.next, &mut |_, reply| {
        let mut loss = 0;
        for (bowl, stones) in reply.captures().filter(|(bowl, _)| bowl.side() == mover) {
            threatened.retain(|&pit| Bowl::Pit(mover, pit) != bowl);
            loss += stones;
        }
        worst_loss = worst_loss.max(loss);
    });
    let stones_in = |pit: Pit| game.position()[Bowl::Pit(mover, pit)];
    let pit = threatened.into_iter().max_by_key(|&pit| stones_in(pit))?;
    let stones = stones_in(pit);
    (stones > worst_loss).then_some(if pit == sowing.pit {
        HintReason::Saves { stones }
    } else {
        HintReason::Protects { pit, stones }
    })
}
