//! Exact values.

use super::*;
use crate::ai::solver::Solution;
use crate::rules::Pit;

const TINY: Options = Options {
    memory_bytes: 0,
    ..COLD
};

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn values_equal_plain_minimax(position in positions(11), capture in captures()) {
        let (rules, seen) = (rules(capture), &mut HashMap::new());
        let sign = if position.turn() == Some(Side::South) { 1 } else { -1 };
        let (mut solver, limit) = (Solver::new(capture, TINY), &Limit::default());
        let solution = solver.solve(&position, limit).unwrap();
        prop_assert_eq!(solution.value, sign * minimax(rules, &position, seen));
        prop_assert_eq!(solver.value_after(&position, solution.pit.unwrap(), limit), Ok(solution.value));
        for pit in rules.legal_pits(&position) {
            let lead = sign * minimax(rules, &rules.after(&position, pit).unwrap(), seen);
            prop_assert_eq!(solver.value_after(&position, pit, limit), Ok(lead));
        }
    }
}

fn check_references(options: Options, most_stones: u8) {
    for capture in [Capture::Standard, Capture::Empty] {
        let mut solver = Solver::new(capture, options);
        for (position, known) in
            references(capture).filter(|(position, _)| position.stones_in_pits() <= most_stones)
        {
            let solution = solver.solve(&position, &Limit::default()).unwrap();
            let after = solver.value_after(&position, solution.pit.unwrap(), &Limit::default());
            assert_eq!(
                (solution.value, after),
                (known, Ok(known)),
                "{capture:?} {position}"
            );
        }
    }
}

#[test]
fn small_reference_values_match() {
    check_references(COLD, 30);
}

#[test]
fn threads_give_the_same_values() {
    check_references(Options { threads: 3, ..COLD }, 28);
}

#[test]
fn the_least_memory_gives_the_same_values() {
    check_references(TINY, 22);
}

#[test]
fn three_stones_win_by_two() {
    for capture in [Capture::Standard, Capture::Empty] {
        let start = Rules::new(Variant::Kalah, Some(3), capture)
            .unwrap()
            .start(Side::North);
        assert_eq!(value(&mut Solver::new(capture, COLD), &start), 2);
    }
}

#[test]
fn the_fullest_pits_and_stores_are_solved() {
    let texts = [
        "71,0,0,0,0,0/0/0,0,0,0,0,1/0 N",
        "0,0,0,0,1,0/70/1,0,0,0,0,0/0 N",
        "0,0,0,0,0,1/0/0,0,70,0,0,0/1 S",
    ];
    for (text, capture) in texts
        .into_iter()
        .flat_map(|text| Capture::ALL.map(|capture| (text, capture)))
    {
        let position: Position = text.parse().unwrap();
        let mut solver = Solver::new(capture, COLD);
        let sign = if position.turn() == Some(Side::South) {
            1
        } else {
            -1
        };
        assert_eq!(
            value(&mut solver, &position),
            sign * minimax(rules(capture), &position, &mut HashMap::new())
        );
    }
}

#[test]
fn a_finished_game_has_souths_lead_and_no_pit() {
    let position = "0,0,0,0,0,0/20/0,0,0,0,0,0/28 -".parse().unwrap();
    let solution = Solver::new(Capture::Standard, COLD).solve(&position, &Limit::default());
    assert_eq!(
        solution,
        Ok(Solution {
            value: -8,
            pit: None
        })
    );
}

#[test]
#[ignore = "scripts/test-long"]
fn all_reference_values_match() {
    check_references(
        Options {
            memory_bytes: Options::LARGE_MEMORY,
            ..COLD
        },
        72,
    );
}

/// The values are those on which CMancala 12.2 and Geoffrey Irving's solver agree.
#[test]
#[ignore = "scripts/test-long"]
fn both_first_turn_tables_match() {
    let turns: [&[u8]; 10] = [
        &[1],
        &[2],
        &[3, 1],
        &[3, 2],
        &[3, 4],
        &[3, 5],
        &[3, 6],
        &[4],
        &[5],
        &[6],
    ];
    let tables = [
        (Capture::Standard, [-14, -10, -6, 0, 2, 4, 8, -2, -8, 4]),
        (Capture::Empty, [-14, -8, -8, -2, 2, 4, 10, -2, -6, 4]),
    ];
    for (capture, known) in tables {
        let mut solver = Solver::new(
            capture,
            Options {
                memory_bytes: Options::LARGE_MEMORY,
                ..COLD
            },
        );
        let rules = rules(capture);
        let play = |position, &pit| rules.after(&position, Pit::numbered(pit).unwrap()).unwrap();
        let after = turns.map(|turn| turn.iter().fold(rules.start(Side::South), play));
        assert_eq!(after.map(|position| -value(&mut solver, &position)), known);
    }
}
