//! Reviews and pit values against the solver.

use super::*;
use crate::ai::solver::{Limit, Options, Solver};
use crate::ai::{Brain, Cancel};
use crate::coach::pit_values;
use crate::record::play_moves;
use crate::rules::tests::{game_at, random_game};
use crate::rules::{Capture, Rules, Variant, Width};

fn reviewed(game: &Game) -> Review {
    let mut result = Review::new(game);
    review(&mut Brain::default(), game, &Cancel::default(), |update| {
        result.absorb(update)
    });
    result
}

/// A random game from the first position with at most `stones` in its pits.
fn ending(rules: Rules, seed: u64, stones: u8) -> Game {
    let whole = random_game(rules, seed);
    let first = whole
        .positions()
        .iter()
        .position(|at| at.stones_in_pits() <= stones)
        .unwrap();
    let mut game = Game::from_position(rules, whole.positions()[first]).unwrap();
    for &played in &whole.moves()[first..] {
        game.play_move(played).unwrap();
    }
    game
}

fn played_from(position: &str, moves: &str) -> Game {
    let mut game = game_at(Rules::default(), position);
    play_moves(&mut game, moves).unwrap();
    game
}

#[test]
fn kalah_values_equal_the_solvers() {
    let limit = Limit::default();
    let mut graded = 0;
    for (seed, capture) in (0..6).zip(Capture::ALL.into_iter().cycle()) {
        let mut game = ending(Rules::new(Variant::Kalah, None, capture).unwrap(), seed, 16);
        // Half the games are unfinished, with undone moves that the review must leave out.
        game.seek(game.ply().saturating_sub(seed as usize % 2 * 3));
        let review = reviewed(&game);
        assert!(review.is_exact() && review.progress() == 1.0);
        assert_eq!(
            (review.graph().count(), review.grades().count()),
            (game.ply() + 1, game.ply())
        );
        let mut solver = Solver::new(capture, Options::default());
        for (position, value) in game.positions().iter().zip(review.graph()) {
            let lead = solver.solve(position, &limit).unwrap().value;
            let mover = position.turn().unwrap_or(Side::South);
            assert_eq!(value.unwrap().lead, lead_of(Side::South, mover, lead));
        }
        for grade in review.grades() {
            let mut after = |pit| solver.value_after(&game.positions()[grade.ply], pit, &limit);
            assert_eq!(after(grade.played.pit), Ok(grade.value));
            assert_eq!(after(grade.best_pit), Ok(grade.best_value));
            assert_eq!(
                grade.best_pit == grade.played.pit,
                grade.mark() == Mark::Best
            );
            graded += 1;
        }
    }
    assert!(graded > 40);
}

#[test]
fn the_summary_finds_the_move_that_threw_the_win_away() {
    // F, E, F wins 25-23. E first spills a stone into North's row and draws.
    let review = reviewed(&played_from("0,0,0,0,2,1/22/1,0,2,1,0,0/19 S", "EF"));
    let graph: Vec<_> = review.graph().map(|value| value.unwrap().lead).collect();
    assert_eq!(graph, [2, 0, 0]);
    let turning_point = review.turning_point().unwrap();
    assert_eq!((turning_point.ply, turning_point.cost()), (0, 2));
    assert_eq!(
        (turning_point.mark(), turning_point.best_pit.number()),
        (Mark::Blunder, 6)
    );
    assert_eq!(review.costliest_mistakes(Side::South), [turning_point]);
    assert_eq!(
        Side::BOTH.map(|side| review.best_move_percent(side)),
        [Some(0), None]
    );

    let perfect = reviewed(&played_from("0,0,0,0,2,1/22/1,0,2,1,0,0/19 S", "FEF"));
    assert_eq!(perfect.turning_point(), None);
    assert_eq!(perfect.best_move_percent(Side::South), Some(100));
}

#[test]
fn the_costliest_mistakes_are_the_three_largest_in_order() {
    let mut longest = 0;
    for seed in 0..5 {
        let review = reviewed(&ending(Rules::default(), seed, 18));
        for side in Side::BOTH {
            let mut costs: Vec<_> = review.grades_of(side).map(|grade| grade.cost()).collect();
            costs.retain(|&cost| cost > 0);
            costs.sort_by_key(|&cost| Reverse(cost));
            let mistakes = review.costliest_mistakes(side);
            assert!(
                mistakes
                    .iter()
                    .map(Grade::cost)
                    .eq(costs.iter().copied().take(3))
            );
            longest = longest.max(costs.len());
        }
    }
    assert!(longest > 3);
}

#[test]
fn other_variants_end_with_estimates_for_every_move() {
    for variant in [Variant::Oware, Variant::Avalanche] {
        let mut game = random_game(Rules::of(variant), 1);
        game.seek(2);
        let review = reviewed(&game);
        assert!(!review.is_exact() && review.progress() == 1.0);
        assert_eq!(review.grades().count(), 2);
        assert!(
            review
                .grades()
                .all(|grade| !grade.exact && grade.value <= grade.best_value)
        );
    }
}

#[test]
fn estimates_come_first_from_the_last_move_back_and_cancelling_stops_the_rest() {
    let (game, cancel) = (random_game(Rules::default(), 1), Cancel::default());
    let (mut partial, mut plies) = (Review::new(&game), Vec::new());
    review(&mut Brain::default(), &game, &cancel, |update| {
        partial.absorb(update);
        plies.push(update.ply);
        if partial.progress() > 0.0 {
            cancel.cancel();
        }
    });
    assert!(
        plies
            .into_iter()
            .eq((0..game.ply()).rev().chain([game.ply() - 1]))
    );
    assert!(partial.progress() < 1.0 && partial.graph().all(|value| value.is_some()));
    assert_eq!(partial.grades().filter(|grade| grade.exact).count(), 1);
}

#[test]
fn a_game_with_no_moves_to_grade_is_complete_at_once() {
    let review = reviewed(&played_from("0,0,0,0,0,0/20/0,0,0,0,0,0/28 -", ""));
    assert_eq!(review.progress(), 1.0);
    assert!(review.graph().eq([Some(Value {
        lead: -8,
        exact: true
    })]));
}

#[test]
fn pit_values_go_from_estimates_to_the_solvers() {
    let game = played_from("2,0,3,1,0,2/16/0,2,1,0,4,1/16 N", "");
    let (mut brain, mut reports) = (Brain::default(), Vec::new());
    let last = pit_values(&mut brain, &game, &Cancel::default(), |values| {
        reports.push(values)
    });
    let last = last.unwrap();
    assert!(!reports[0].is_exact() && last.is_exact() && reports.last() == Some(&last));
    let solver = brain.solver(Capture::Standard);
    for pit in Width::SIX.pits() {
        let legal = game.preview(pit).ok();
        let lead = legal.map(|_| solver.value_after(game.position(), pit, &Limit::default()));
        assert_eq!(last.of(pit).map(|value| Ok(value.lead)), lead);
    }
    for (_, best) in reports.iter().filter_map(|values| values.best()) {
        assert!(!best.exact || Some(best) == last.best().map(|(_, value)| value));
    }
}

#[test]
fn only_games_that_can_be_solved_are_proven_without_a_limit() {
    let is_unlimited = |stones, capture| {
        let game = Game::new(
            Rules::new(Variant::Kalah, Some(stones), capture).unwrap(),
            Side::South,
        );
        crate::coach::values::proof_limit(&game, &Cancel::default())
            .unwrap()
            .nodes
            .is_none()
    };
    let cases = [
        (4, Capture::Standard),
        (4, Capture::Empty),
        (3, Capture::None),
        (4, Capture::None),
        (5, Capture::Standard),
    ];
    assert_eq!(
        cases.map(|(stones, capture)| is_unlimited(stones, capture)),
        [true, true, true, false, false]
    );
}

#[test]
fn moves_have_the_numbers_of_their_record() {
    for variant in Variant::ALL {
        let game = random_game(Rules::of(variant), 3);
        let text = crate::record::Record::new(game.clone()).to_string();
        let (mut number, mut written) = (0, Vec::new());
        for word in text.rsplit_once("\n\n").unwrap().1.split_whitespace() {
            if word.starts_with(char::is_alphabetic) {
                written.push(number);
            } else if let Some(digits) = word.strip_suffix('.') {
                number = digits.parse().unwrap();
            }
        }
        assert_eq!(Vec::from_iter(move_numbers(&game)), written);
    }
}
