//! Perfect play and its book.

use std::collections::HashSet;

use super::*;
use crate::ai::Cancel;
use crate::ai::solver::board::Board;
use crate::ai::solver::perfect::is_covered_for;
use crate::ai::solver::{book, is_covered};
use crate::rules::tests::game_at;
use crate::rules::{Game, Pit};

const BOOKS: [Capture; 2] = [Capture::Standard, Capture::Empty];

fn play(game: &mut Game, pits: &[u8]) {
    for &pit in pits {
        game.play(Pit::numbered(pit).unwrap()).unwrap();
    }
}

/// The pits that perfect play chooses with various seeds.
fn choices(game: &Game) -> HashSet<u8> {
    let mut solver = Solver::new(Capture::Standard, COLD);
    (0..20)
        .map(|seed| {
            solver
                .perfect_move(game, seed, &Limit::default())
                .unwrap()
                .number()
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_perfect_move_gives_up_nothing(position in positions(18), capture in captures(), seed: u64) {
        let game = Game::from_position(rules(capture), position).unwrap();
        let (mut solver, limit) = (Solver::new(capture, COLD), &Limit::default());
        let pit = solver.perfect_move(&game, seed, limit).unwrap();
        prop_assert_eq!(solver.value_after(&position, pit, limit).unwrap(), value(&mut solver, &position));
    }
}

/// Whether every way to play out the turn keeps the value.
fn cannot_go_wrong(solver: &mut Solver, position: &Position) -> bool {
    let (rules, best) = (Rules::default(), value(solver, position));
    rules.legal_pits(position).all(|pit| {
        let next = rules.after(position, pit).unwrap();
        solver.value_after(position, pit, &Limit::default()) == Ok(best)
            && (next.turn() != position.turn() || cannot_go_wrong(solver, &next))
    })
}

#[test]
fn among_equal_moves_it_leaves_room_for_a_mistake() {
    let (rules, solver) = (Rules::default(), &mut Solver::new(Capture::Standard, COLD));
    let mut found = 0;
    for (position, _) in
        references(Capture::Standard).filter(|(position, _)| position.stones_in_pits() <= 20)
    {
        let mut game = Game::from_position(rules, position).unwrap();
        while let Some(mover) = game.turn() {
            let position = *game.position();
            let (best, limit) = (value(solver, &position), &Limit::default());
            let chosen = solver.perfect_move(&game, 1, limit).unwrap();
            let mut is_easy = |pit| {
                let next = rules.after(&position, pit).unwrap();
                (next.turn() == Some(mover.other())
                    && solver.value_after(&position, pit, limit) == Ok(best))
                .then(|| cannot_go_wrong(solver, &next))
            };
            let equals: Vec<bool> = game.legal_pits().filter_map(&mut is_easy).collect();
            if equals.contains(&true) && equals.contains(&false) {
                assert_ne!(is_easy(chosen), Some(true), "{position}");
                found += 1;
            }
            game.play(chosen).unwrap();
        }
    }
    assert!(found >= 10, "only {found} positions offered the choice");
}

#[test]
fn the_seed_breaks_ties() {
    // North's one move ends the game, whichever stones South shifts.
    assert_eq!(
        choices(&game_at(
            Rules::default(),
            "1,0,1,0,0,0/20/0,0,0,0,0,1/20 S"
        )),
        HashSet::from([1, 3])
    );
}

#[test]
fn pondering_does_the_next_moves_work() {
    let mut game = game_at(Rules::default(), "0,3,1,4,0,2/12/3,0,4,1,3,3/12 N");
    let mut solver = Solver::new(Capture::Standard, COLD);
    solver.ponder(&game, &Cancel::default());
    let pondered = solver.prover.nodes;
    play(&mut game, &[1]);
    solver.perfect_move(&game, 0, &Limit::default()).unwrap();
    assert!((solver.prover.nodes - pondered) * 50 < pondered);
}

#[test]
fn coverage_follows_the_book_and_the_stones_left() {
    let new = |variant, stones, capture| {
        Game::new(
            Rules::new(variant, Some(stones), capture).unwrap(),
            Side::North,
        )
    };
    for capture in BOOKS {
        assert!(is_covered(&new(Variant::Kalah, 3, capture)));
        let five = new(Variant::Kalah, 5, capture);
        assert!(is_covered(&five) && !is_covered_for(&five, Side::South));
        assert!(!is_covered(&new(Variant::Kalah, 6, capture)));
        let mut game = new(Variant::Kalah, 4, capture);
        assert!(is_covered(&game) && is_covered_for(&game, Side::South));
        play(&mut game, &[1]);
        assert!(is_covered(&game) && !is_covered_for(&game, Side::North));
    }
    assert!(!is_covered(&new(Variant::Kalah, 4, Capture::None)));
    assert!(!is_covered(&new(Variant::Avalanche, 3, Capture::Standard)));
    assert!(!is_covered(&game_at(
        Rules::default(),
        "9,1,4,4,2,4/0/4,4,7,4,1,4/0 S"
    )));
}

#[test]
fn the_five_stone_book_has_the_published_values() {
    for (capture, known) in BOOKS.into_iter().zip([10, 12]) {
        let start = Rules::new(Variant::Kalah, Some(5), capture)
            .unwrap()
            .start(Side::South);
        assert_eq!(
            value(&mut Solver::new(capture, Options::default()), &start),
            known
        );
    }
}

#[test]
fn the_book_opens_without_a_search() {
    for (capture, known) in BOOKS.into_iter().zip([8, 10]) {
        let mut solver = Solver::new(capture, Options::default());
        let mut game = Game::new(rules(capture), Side::North);
        assert_eq!(value(&mut solver, game.position()), known);
        for number in [3, 6] {
            let pit = solver.perfect_move(&game, 0, &Limit::default()).unwrap();
            assert_eq!(pit.number(), number);
            game.play(pit).unwrap();
        }
        assert_eq!(solver.prover.nodes, 0);
    }
}

fn book_lines(capture: Capture) -> Vec<(Position, &'static str)> {
    let position = |line: &str| line.split('\t').next().unwrap().parse().unwrap();
    book::lines(capture)
        .map(|line| (position(line), line))
        .collect()
}

#[test]
fn the_book_is_small_and_every_line_is_legal() {
    let lines = BOOKS.into_iter().flat_map(book::lines);
    assert!(lines.map(|line| line.len() + 1).sum::<usize>() < 1_000_000);
    for (position, line) in BOOKS.into_iter().flat_map(book_lines) {
        let (board, entry) = book::parse_line(line).unwrap();
        assert_eq!(board, Board::new(&position, Side::South));
        assert!(
            Rules::default().check(&position, entry.pit).is_ok(),
            "{line}"
        );
    }
}

fn solve_again<'a>(capture: Capture, lines: impl Iterator<Item = &'a (Position, &'a str)>) {
    let mut solver = Solver::new(capture, COLD);
    for (position, line) in lines {
        let pit = book::parse_line(line).unwrap().1.pit;
        let best = value(&mut solver, position);
        assert_eq!(format!("{position}\t{best}\t{pit}"), *line);
        assert_eq!(
            solver.value_after(position, pit, &Limit::default()),
            Ok(best),
            "{line}"
        );
    }
}

#[test]
fn the_smallest_book_positions_solve_again() {
    for capture in BOOKS {
        let mut lines = book_lines(capture);
        lines.sort_by_key(|(position, _)| position.stones_in_pits());
        solve_again(capture, lines[..1].iter());
    }
}

#[test]
#[ignore = "scripts/test-long"]
fn a_wide_sample_of_the_book_solves_again() {
    for capture in BOOKS {
        let mut lines = book_lines(capture);
        lines.retain(|(position, _)| position.stones_in_pits() <= 50);
        solve_again(capture, lines.iter().step_by(lines.len() / 30));
    }
}
