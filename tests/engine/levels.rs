//! `move` and `match`.

use crate::run::{FINISHED, answer, assert_refused, run};

const GAMES: [&str; 6] = [
    "kalah",
    "avalanche",
    "oware",
    "mangala",
    "toguz",
    "bestemshe",
];

/// Wins, draws and losses.
fn play(first: &str, second: &str, games: u32, flags: &[&str]) -> [u32; 3] {
    let count = games.to_string();
    let line = answer(&[&["match", first, second, "--games", &count], flags].concat());
    let results: Vec<u32> = line.split(' ').map(|n| n.parse().unwrap()).collect();
    assert_eq!(results.iter().sum::<u32>(), games);
    results.try_into().unwrap()
}

#[test]
fn every_level_plays_the_only_legal_pit() {
    for game in GAMES {
        let position = match game {
            "toguz" => "0,1,0,0,0,0,0,0,0/79/0,0,2,0,0,0,0,0,0/80 N",
            "bestemshe" => "0,1,0,0,0/23/0,0,2,0,0/24 N",
            _ => "0,1,0,0,0,0/22/0,0,2,0,0,0/23 N",
        };
        for level in ["1", "2", "3", "4", "5", "6"] {
            let pit = answer(&["move", position, "--level", level, "--game", game]);
            assert_eq!(pit, "3");
        }
    }
}

#[test]
fn a_line_gets_the_move_that_an_argument_gets() {
    let mut pits = Vec::new();
    for seed in ["1", "2", "3", "4", "5", "6"] {
        let pit = answer(&["move", "start", "--level", "1", "--seed", seed]);
        let lines = run(
            &["move", "-", "--level", "1", "--seed", seed],
            "start\nstart\n",
        );
        assert_eq!(lines.out, format!("{pit}\n{pit}\n"));
        pits.push(pit);
    }
    assert!(pits.iter().any(|pit| *pit != pits[0]));
}

#[test]
fn a_seed_decides_a_match() {
    let with_seed = |seed| play("random", "1", 200, &["--seed", seed]);
    assert_eq!(with_seed("5"), with_seed("5"));
    assert_ne!(with_seed("5"), with_seed("6"));
}

#[test]
#[ignore = "scripts/test-long"]
fn random_play_often_beats_level_1() {
    for game in GAMES {
        let [wins, _, _] = play("random", "1", 400, &["--game", game]);
        assert!(wins >= 140, "{game}: {wins}");
    }
}

#[test]
#[ignore = "scripts/test-long"]
fn each_level_scores_65_to_90_percent_against_the_one_below() {
    for game in GAMES {
        for [lower, higher] in [["1", "2"], ["2", "3"], ["3", "4"], ["4", "5"]] {
            let games = if higher == "5" { 100 } else { 400 };
            let [wins, draws, _] = play(higher, lower, games, &["--game", game]);
            let percent = (100 * wins + 50 * draws) / games;
            assert!((65..=90).contains(&percent), "{game} {higher}: {percent}");
        }
    }
}

#[test]
fn bad_requests_are_named() {
    assert_refused(&["move", "start"], "--level");
    assert_refused(&["move", "start", "--level", "7"], "1 to 6");
    assert_refused(&["move", FINISHED, "--level", "1"], "the game is over");
    assert_refused(&["match", "1", "owl", "--games", "2"], "`random`");
    assert_refused(&["match", "1", "2", "--games", "0"], "1..=100000");
    assert_refused(&["match", "1", "2", "--games", "100001"], "1..=100000");
}
