//! Working out a review, from the last move back.

use super::{Depth, Update, lead_of, open_positions};
use crate::ai::solver::{Limit, Solver, can_solve};
use crate::ai::{Brain, Cancel};
use crate::coach::values::{DEEP_NODES, PitValues, QUICK_NODES, proof_limit};
use crate::rules::Lead;
use crate::rules::{Game, Side};

/// Reviews the moves up to the current position: quick estimates for all, then proofs as far back as
/// they go, then deeper estimates for the rest. Returns when that is done or cancelled.
pub fn review(brain: &mut Brain, game: &Game, cancel: &Cancel, mut report: impl FnMut(Update)) {
    let mut game = game.clone();
    game.drop_undone();
    let mut unproven = open_positions(&game);
    let last = *game.position();
    estimate_back(
        brain,
        &mut game,
        unproven,
        Depth::Quick,
        cancel,
        &mut report,
    );

    // Each proof leaves much of the previous position's proof in the solver's tables.
    if let Some(limit) = proof_limit(&game, cancel) {
        let mut later = last.turn().is_none().then(|| last.lead(Side::South));
        while unproven > 0 && !cancel.is_cancelled() {
            game.seek(unproven - 1);
            if !can_solve(&game) {
                break;
            }
            let solver = brain.solver(game.rules().capture());
            let Some((mover, update)) = game.turn().zip(prove(solver, &game, later, &limit)) else {
                break;
            };
            later = Some(lead_of(Side::South, mover, update.best));
            report(update);
            unproven -= 1;
        }
    }
    estimate_back(brain, &mut game, unproven, Depth::Deep, cancel, &mut report);
}

fn estimate_back(
    brain: &mut Brain,
    game: &mut Game,
    positions: usize,
    depth: Depth,
    cancel: &Cancel,
    report: &mut impl FnMut(Update),
) {
    let nodes = if depth == Depth::Quick {
        QUICK_NODES
    } else {
        DEEP_NODES
    };
    let updates = (0..positions).rev().map_while(|ply| {
        game.seek(ply);
        let values = PitValues::estimate(brain, game, nodes, cancel)?;
        let (best_pit, best) = values.best()?;
        let played = game
            .line()
            .get(ply)
            .and_then(|played| values.of(played.pit));
        let update = Update {
            ply,
            depth,
            best_pit,
            best: best.lead,
            played: played.map(|value| value.lead),
        };
        Some(crediting_the_player(update, game))
    });
    updates.for_each(report);
}

/// `later` is South's value after the move played, so one proof grades that move.
fn prove(solver: &mut Solver, game: &Game, later: Option<Lead>, limit: &Limit) -> Option<Update> {
    let mover = game.turn()?;
    let played = later.map(|lead| lead_of(mover, Side::South, lead));
    let (best_pit, best) = match played {
        Some(lead) if game.legal_pits().count() == 1 => (game.legal_pits().next()?, lead),
        _ => {
            let solution = solver.solve(game.position(), limit).ok()?;
            (solution.pit?, solution.value)
        }
    };
    let update = Update {
        ply: game.ply(),
        depth: Depth::Proven,
        best_pit,
        best,
        played,
    };
    Some(crediting_the_player(update, game))
}

/// Names the pit played as the best if no other is better.
fn crediting_the_player(mut update: Update, game: &Game) -> Update {
    if update.played == Some(update.best) {
        update.best_pit = game.line()[update.ply].pit;
    }
    update
}
