//! Reasons are checked against positions alone, not against the events that they were drawn from.

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::*;

use super::*;
use crate::coach::reason::tests::is_borne_out;
use crate::rules::tests::{any_game, game_at, random_game, seeded};
use crate::rules::{Capture, Lead, Position, Rules, Variant};

/// How many stones a move takes from each pit of the other row, found by sowing it without captures.
fn taken(rules: Rules, position: &Position, pit: Pit) -> Vec<u8> {
    let mover = position.turn().unwrap();
    let next = rules.after(position, pit).unwrap();
    let (from, mut sown) = (Bowl::Pit(mover, pit), position.bowls());
    let (width, variant) = (rules.width(), rules.variant());
    let skips = |bowl: Bowl| match bowl {
        Bowl::Store(side) => side != mover || !rules.facts().sows_store,
        _ => bowl == from && variant == Variant::Oware,
    };
    let stones = std::mem::take(&mut sown[from.index()]);
    let first_stays = stones > 1
        && matches!(
            variant,
            Variant::Mangala | Variant::Toguz | Variant::Bestemshe
        );
    let path = std::iter::successors(Some(from), |&bowl| Some(width.next(bowl)))
        .skip(usize::from(!first_stays));
    path.filter(|&bowl| !skips(bowl))
        .take(stones.into())
        .for_each(|bowl| sown[bowl.index()] += 1);
    let mut left = next.bowls();
    let unsweep = |event| {
        if let crate::rules::Event::Sweep { from, stones, .. }
        | crate::rules::Event::Toll { from, stones, .. } = event
        {
            left[from.index()] = stones;
        }
    };
    rules.play(position, pit, |_| false, unsweep).unwrap();
    width
        .row(mover.other())
        .map(|pit| sown[pit.index()] - left[pit.index()])
        .collect()
}

/// What each move that the side to move could make in this turn takes.
fn takings_in_turn(rules: Rules, position: &Position) -> Vec<Vec<u8>> {
    let mut takings = Vec::new();
    for pit in rules.legal_pits(position) {
        takings.push(taken(rules, position, pit));
        let next = rules.after(position, pit).unwrap();
        if next.turn() == position.turn() {
            takings.extend(takings_in_turn(rules, &next));
        }
    }
    takings
}

fn is_true(reason: &HintReason, game: &Game, played: Pit) -> bool {
    let (rules, old, mover) = (game.rules(), game.position(), game.turn().unwrap());
    let new = game.preview(played).unwrap().0;
    let gained = new.store(mover) - old.store(mover);
    let is_rescued = |pit: Pit, stones: u8| {
        let is_harmless =
            |loss: &Vec<u8>| loss[pit.index()] == 0 && loss.iter().sum::<u8>() < stones;
        old[Bowl::Pit(mover, pit)] == stones
            && threatened_pits(game).contains(&pit)
            && new.turn() == Some(mover.other())
            && takings_in_turn(rules, &new).iter().all(is_harmless)
    };
    match *reason {
        HintReason::Wins { by } => new.turn().is_none() && by > 0 && new.lead(mover) == by as Lead,
        HintReason::Captures { stones } => {
            let own_stone = u8::from(match rules.variant() {
                Variant::Kalah => true,
                Variant::Mangala => {
                    let steps = old[Bowl::Pit(mover, played)].max(2) - 1;
                    (played.index() + usize::from(steps)) % 13 < 6
                }
                _ => false,
            });
            stones == taken(rules, old, played).iter().sum::<u8>() + own_stone && gained >= stones
        }
        HintReason::GoesAgain => new.turn() == Some(mover),
        HintReason::OnlyMove => game.legal_pits().eq([played]),
        HintReason::Saves { stones } => is_rescued(played, stones),
        HintReason::Protects { pit, stones } => pit != played && is_rescued(pit, stones),
        HintReason::Stores { stones } => {
            gained == stones || (new.turn().is_none() && gained > stones)
        }
        HintReason::Beats(ref reason) => {
            is_borne_out(game, reason) && reason.missed == (reason.line[0].pit == played)
        }
        HintReason::Tuzdyk => old.tuzdyk_of(mover).is_none() && new.tuzdyk_of(mover).is_some(),
        HintReason::Late { .. } | HintReason::LeadsTo { .. } => {
            plain_hint_reason(game, played).is_none()
        }
    }
}

#[test]
fn every_reason_is_true_of_its_move_and_every_kind_is_met() {
    let kinds = std::cell::RefCell::new(HashSet::new());
    proptest!(seeded(150), |(mut game in any_game())| {
        for ply in 0..game.line().len() {
            game.seek(ply);
            for pit in game.legal_pits() {
                let reason = plain_hint_reason(&game, pit).unwrap_or(HintReason::LeadsTo { lead: 0 });
                prop_assert!(is_true(&reason, &game, pit), "{reason:?}: {} {pit}", game.position());
                kinds.borrow_mut().insert(discriminant(&reason));
            }
        }
    });
    assert_eq!(kinds.borrow().len(), 9);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_threatened_pits_are_those_that_some_move_takes(mut game in any_game()) {
        let rules = game.rules();
        prop_assert_eq!(threatened_pits(&game), []);
        for ply in 0..game.line().len() {
            game.seek(ply);
            let mover = game.turn().unwrap();
            let passed = game.position().with_turn(mover.other());
            let is_taken = |pit: &Pit| {
                rules.variant() != Variant::Avalanche
                    && passed[Bowl::Pit(mover, *pit)] > 0
                    && rules.legal_pits(&passed).any(|by| taken(rules, &passed, by)[pit.index()] > 0)
            };
            prop_assert!(game.width().pits().filter(is_taken).eq(threatened_pits(&game)));
        }
    }
}

#[test]
fn a_hint_in_an_ending_is_a_best_move_and_leads_where_it_says() {
    let mut brain = Brain::default();
    let (mut leads_checked, mut compared, mut tied) = (0, 0, 0);
    for seed in 0..10 {
        let mut game = random_game(Rules::default(), seed);
        for ply in 0..game.line().len() {
            game.seek(ply);
            if game.position().stones_in_pits() > 12 {
                continue;
            }
            let hint = hint(&mut brain, &game, &Cancel::default()).unwrap();
            let solver = brain.solver(Capture::Standard);
            let mut value = |pit| solver.value_after(game.position(), pit, &Limit::default());
            let best = game
                .legal_pits()
                .map(|pit| value(pit).unwrap())
                .max()
                .unwrap();
            assert!(hint.exact && is_true(&hint.reason, &game, hint.pit));
            assert_eq!(value(hint.pit), Ok(best));
            let ties = game
                .legal_pits()
                .filter(|&pit| pit != hint.pit && value(pit) == Ok(best));
            assert_eq!(hint.ties, Vec::from_iter(ties));
            tied += hint.ties.len();
            compared += usize::from(matches!(hint.reason, HintReason::Beats(_)));
            let mut shown = game.clone();
            assert!(hint.line.iter().all(|&it| shown.play_move(it).is_ok()) && shown.ply() > ply);
            if let HintReason::Late { lead } | HintReason::LeadsTo { lead } = hint.reason {
                assert_eq!(lead, best);
                leads_checked += 1;
            }
        }
    }
    assert!(leads_checked > 0 && compared > 0 && tied > 0);
}

#[test]
fn an_oware_hint_is_an_estimate() {
    let game = game_at(Rules::of(Variant::Oware), "0,0,0,1,0,2/22/1,2,0,0,1,1/18 S");
    let hint = hint(&mut Brain::default(), &game, &Cancel::default()).unwrap();
    assert!(!hint.exact && is_true(&hint.reason, &game, hint.pit));
}

#[test]
fn there_is_no_hint_after_the_end_or_once_cancelled() {
    let (mut brain, cancel) = (Brain::default(), Cancel::default());
    let finished = game_at(Rules::default(), "0,0,0,0,0,0/3/0,0,0,0,0,0/1 -");
    assert_eq!(hint(&mut brain, &finished, &cancel), None);
    cancel.cancel();
    assert_eq!(
        hint(
            &mut brain,
            &Game::new(Rules::default(), Side::South),
            &cancel
        ),
        None
    );
}
