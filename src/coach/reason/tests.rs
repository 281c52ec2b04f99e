//! Reasons against a second statement of the rules, which reads no event.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::ai::solver::Limit;
use crate::coach::pit_values;
use crate::rules::tests::{any_game, game_at, random_game, seeded};
use crate::rules::{Bowl, Capture, Position, Rules};

type Tally = HashMap<(Gain, Side), u8>;

/// Sows `pit`, adds what that gains to `tally`, and returns where the last stone fell.
fn sow(rules: Rules, old: &Position, pit: Pit, bowls: &mut [u8], tally: &mut Tally) -> Bowl {
    use Variant::*;
    let (variant, mover) = (rules.variant(), old.turn().unwrap());
    let from = Bowl::Pit(mover, pit);
    let mut hand = std::mem::take(&mut bowls[from.index()]);
    if hand > 1 && matches!(variant, Mangala | Toguz | Bestemshe) {
        (bowls[from.index()], hand) = (1, hand - 1);
    }
    let mut at = from;
    while hand > 0 {
        at = rules.width().next(at);
        let skipped = match at {
            Bowl::Store(side) => side != mover || matches!(variant, Oware | Toguz | Bestemshe),
            Bowl::Pit(..) => variant == Oware && at == from,
        };
        if skipped {
            continue;
        }
        hand -= 1;
        if matches!(at, Bowl::Pit(side, _) if side != mover) {
            let handed = tally.entry((Gain::Handout, mover.other())).or_default();
            *handed = handed.saturating_add(1);
        }
        let banker = old
            .tuzdyk_owner(at)
            .or((at == Bowl::Store(mover)).then_some(mover));
        match banker {
            Some(side) => *tally.entry((Gain::Store, side)).or_default() += 1,
            None => bowls[at.index()] += 1,
        }
        if variant == Avalanche && hand == 0 && banker.is_none() && bowls[at.index()] > 1 {
            hand = std::mem::take(&mut bowls[at.index()]);
        }
    }
    at
}

/// The pits that a last stone at `last` captures.
fn captured(rules: Rules, old: &Position, bowls: &[u8], last: Bowl, tuzdyk: bool) -> Vec<Bowl> {
    use Variant::*;
    let Bowl::Pit(side, pit) = last else {
        return Vec::new();
    };
    let (is_own, held) = (old.turn() == Some(side), |bowl: Bowl| bowls[bowl.index()]);
    let faces_stones = held(old.facing(last)) > 0 || rules.capture() == Capture::Empty;
    match rules.variant() {
        _ if rules.capture() == Capture::None => Vec::new(),
        Kalah | Mangala if is_own && held(last) == 1 && faces_stones => {
            vec![last, old.facing(last)]
        }
        Mangala | Toguz | Bestemshe if !is_own && (held(last) % 2 == 0 || tuzdyk) => vec![last],
        Oware if !is_own => {
            let back = (0..=pit.index())
                .rev()
                .map(|it| Bowl::Pit(side, Pit::at(it)));
            let mut run = Vec::from_iter(back.take_while(|&it| matches!(held(it), 2 | 3)));
            let mut row = rules.width().row(side);
            if row.all(|bowl| held(bowl) == 0 || run.contains(&bowl)) {
                run.clear();
            }
            run
        }
        _ => Vec::new(),
    }
}

fn largest_capture(rules: Rules, old: &Position) -> u8 {
    let mover = old.turn().unwrap();
    let take = |pit| {
        let mut bowls = old.bowls();
        let last = sow(rules, old, pit, &mut bowls, &mut Tally::new());
        let tuzdyk = old.tuzdyk_of(mover) != rules.after(old, pit).unwrap().tuzdyk_of(mover);
        let taken = captured(rules, old, &bowls, last, tuzdyk);
        taken.iter().map(|bowl| bowls[bowl.index()]).sum()
    };
    rules.legal_pits(old).map(take).max().unwrap_or(0)
}

/// What each side gains in `moves`, which must be legal.
fn tally(game: &Game, moves: &[Move]) -> Tally {
    let (mut game, mut tally, rules) = (game.clone(), Tally::new(), game.rules());
    for &played in moves {
        let (old, mover) = (*game.position(), played.side);
        game.play_move(played).unwrap();
        let (new, mut bowls) = (game.position(), old.bowls());
        let last = sow(rules, &old, played.pit, &mut bowls, &mut tally);
        let tuzdyk = old.tuzdyk_of(mover) != new.tuzdyk_of(mover);
        if new.turn() == Some(mover.other()) {
            let threat = tally.entry((Gain::Threat, mover)).or_default();
            *threat = largest_capture(rules, &new.with_turn(mover)).max(*threat);
        }
        let mut add = |gain, side, count| *tally.entry((gain, side)).or_default() += count;
        for bowl in captured(rules, &old, &bowls, last, tuzdyk) {
            add(
                Gain::Capture,
                mover,
                std::mem::take(&mut bowls[bowl.index()]),
            );
        }
        add(Gain::Tuzdyk, mover, tuzdyk.into());
        add(Gain::ExtraTurn, mover, (new.turn() == Some(mover)).into());
        let left = |side| {
            rules
                .width()
                .row(side)
                .map(|pit| bowls[pit.index()])
                .sum::<u8>()
        };
        for dry in Side::BOTH
            .into_iter()
            .filter(|&it| game.is_over() && left(it) == 0)
        {
            let heir = if rules.variant() == Variant::Mangala {
                dry
            } else {
                dry.other()
            };
            add(Gain::Sweep, heir, left(dry.other()));
        }
    }
    tally
}

fn count_in(game: &Game, moves: &[Move], reason: &Reason) -> u8 {
    let mover = game.turn().unwrap();
    let side = if reason.missed { mover } else { mover.other() };
    tally(game, moves).remove(&(reason.gain, side)).unwrap_or(0)
}

/// Whether the reason's line is legal and short, gains what the reason says, and ends with that gain.
pub fn is_borne_out(game: &Game, reason: &Reason) -> bool {
    let all_but_last = &reason.line[..reason.line.len() - 1];
    let passes = reason.line.windows(2).filter(|it| it[0].side != it[1].side);
    passes.count() < 3
        && reason.count > reason.otherwise
        && count_in(game, &reason.line, reason) == reason.count
        && count_in(game, all_but_last, reason) < reason.count
}

#[test]
fn every_reason_is_true_of_its_lines_and_every_game_meets_its_own_kinds() {
    let met = RefCell::new(HashSet::new());
    proptest!(seeded(240), |(mut game in any_game(), seed: u64)| {
        let mut rng = StdRng::seed_from_u64(seed);
        for ply in 0..game.line().len() {
            game.seek(ply);
            let [better, worse] = [(); 2].map(|()| {
                let first = game.legal_pits().choose(&mut rng).unwrap();
                Line::chosen_by(&game, first, |game| game.legal_pits().choose(&mut rng)).unwrap()
            });
            let Some(reason) = compare(&game, &better, &worse, 4) else {
                continue;
            };
            let (shown, other) = if reason.missed { (better, worse) } else { (worse, better) };
            let place = format!("{reason:?} in {:?} {}", game.rules(), game.position());
            prop_assert!(is_borne_out(&game, &reason), "{place}");
            prop_assert!(shown.moves(3).starts_with(&reason.line), "{place}");
            let otherwise = count_in(&game, &other.moves(reason.turns() as u8), &reason);
            prop_assert_eq!(reason.otherwise, otherwise, "{}", place);
            met.borrow_mut().insert((game.rules().variant(), reason.gain, reason.missed));
        }
    });
    use Gain::*;
    // Kalah and Mangala store stones by extra turns, which are told first.
    for (variant, gains) in [
        (
            Variant::Kalah,
            &[Capture, Threat, ExtraTurn, Sweep, Handout][..],
        ),
        (Variant::Avalanche, &[ExtraTurn, Sweep, Store]),
        (Variant::Oware, &[Capture, Threat, Sweep, Handout]),
        (Variant::Mangala, &[Capture, Threat, ExtraTurn, Sweep]),
        (
            Variant::Toguz,
            &[Capture, Threat, Tuzdyk, Sweep, Store, Handout],
        ),
        (Variant::Bestemshe, &[Capture, Threat, Sweep, Handout]),
    ] {
        let is_met = |gain, missed| met.borrow().contains(&(variant, gain, missed));
        let told = Gain::ALL.map(|gain| is_met(gain, true) || is_met(gain, false));
        assert_eq!(
            told,
            Gain::ALL.map(|gain| gains.contains(&gain)),
            "{variant:?}"
        );
    }
}

/// Every pit that is worse than the best, with its explanation.
fn explained(brain: &mut Brain, game: &Game) -> Vec<(Inaccuracy, Explanation)> {
    let cancel = Cancel::default();
    let values = pit_values(brain, game, &cancel, |_| {}).unwrap();
    let (best, value) = values.best().unwrap();
    let inaccuracies = game.legal_pits().map(|taken| Inaccuracy {
        taken,
        best,
        cost: Cost::between(value, values.of(taken).unwrap()),
    });
    let inaccuracies = inaccuracies.filter(|inaccuracy| inaccuracy.cost.stones > 0);
    Vec::from_iter(inaccuracies.map(|it| (it, explain(brain, game, it, &cancel).unwrap())))
}

#[test]
fn a_proven_line_gives_up_no_stone_after_its_first_move() {
    let (mut brain, limit, mut checked) = (Brain::default(), Limit::default(), 0);
    for seed in 0..6 {
        let mut game = random_game(Rules::default(), seed);
        let is_late = |position: &Position| position.stones_in_pits() <= 16;
        game.seek(game.positions().iter().position(is_late).unwrap());
        if game.is_over() {
            continue;
        }
        for (inaccuracy, why) in explained(&mut brain, &game) {
            assert!(why.exact && why.sequel[0].pit == inaccuracy.taken);
            let Some(reason) = why.reason else { continue };
            let first = if reason.missed {
                inaccuracy.best
            } else {
                inaccuracy.taken
            };
            assert!(is_borne_out(&game, &reason) && reason.line[0].pit == first);
            let (mut shown, solver) = (game.clone(), brain.solver(Capture::Standard));
            shown.play(first).unwrap();
            for played in &reason.line[1..] {
                let best = solver.solve(shown.position(), &limit).unwrap().value;
                assert_eq!(
                    solver.value_after(shown.position(), played.pit, &limit),
                    Ok(best)
                );
                shown.play(played.pit).unwrap();
                checked += 1;
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_row_run_dry_is_a_loss_in_kalah_and_a_gain_in_mangala() {
    let told = |variant, better: &[u8], worse: &[u8]| {
        let game = game_at(Rules::of(variant), "0,0,0,0,1,1/17/0,1,0,0,0,12/16 S");
        let reason = compare(&game, &line(&game, better), &line(&game, worse), 8).unwrap();
        (reason.gain, reason.missed, reason.count)
    };
    let (going_out, staying) = (&[6, 5, 2, 6], &[5, 6, 1]);
    assert_eq!(
        told(Variant::Kalah, staying, going_out),
        (Gain::Sweep, false, 13)
    );
    assert_eq!(
        told(Variant::Mangala, going_out, staying),
        (Gain::Sweep, true, 13)
    );
}

/// A line that plays `pits`, and then always the first legal pit.
fn line(game: &Game, pits: &[u8]) -> Line {
    let mut pits = pits.iter().copied().filter_map(Pit::numbered);
    let first = pits.next().unwrap();
    Line::chosen_by(game, first, |game| pits.next().or(game.legal_pits().next())).unwrap()
}

#[test]
fn a_capture_that_is_paid_for_is_no_reason() {
    // A takes 4, but b takes 6 in return. After F there is no capture.
    let game = game_at(Rules::default(), "1,0,0,5,0,2/15/0,1,0,1,3,0/20 S");
    let (greedy, quiet) = (line(&game, &[1, 2, 6]), line(&game, &[6, 5, 4]));
    assert_eq!(greedy.count(Gain::Capture, Side::South, 1), 4);
    let reason = compare(&game, &greedy, &quiet, 4);
    assert!(reason.is_none_or(|reason| reason.gain != Gain::Capture));
    let reason = compare(&game, &quiet, &greedy, 4).unwrap();
    assert_eq!(
        (reason.gain, reason.missed, reason.count),
        (Gain::Capture, false, 6)
    );
}
