//! `apply`, `perft` and the rule flags.

use crate::run::{FINISHED, START, answer, assert_refused, run};

#[test]
fn no_moves_leave_the_position() {
    assert_eq!(answer(&["apply", "start"]), START);
    assert_eq!(answer(&["apply", FINISHED]), FINISHED);
}

#[test]
fn letters_and_digits_are_the_same_moves() {
    for moves in ["CFb", "cfb", "362"] {
        let after = answer(&["apply", START, moves]);
        assert_eq!(after, "4,4,0,5,5,0/2/5,0,6,6,5,5/1 N");
    }
}

#[test]
fn a_whole_game_ends_swept() {
    let moves = "CFbaEeFBFEdAFCFEFDefdFE";
    assert_eq!(answer(&["apply", "start", moves]), FINISHED);
}

#[test]
fn the_flags_choose_the_rules() {
    let six = answer(&["apply", "start", "--stones", "6"]);
    assert_eq!(six, "6,6,6,6,6,6/0/6,6,6,6,6,6/0 S");
    let oware = answer(&["apply", "start", "F", "--game", "oware"]);
    assert_eq!(oware, "4,4,4,4,4,0/0/5,5,5,5,4,4/0 N");
    let avalanche = answer(&["apply", "start", "--game", "avalanche"]);
    assert_eq!(avalanche, "3,3,3,3,3,3/0/3,3,3,3,3,3/0 S");
    let lone = "1,0,0,0,0,1/0/1,0,0,0,0,0/0 S";
    let banked = answer(&["apply", lone, "A", "--capture", "empty"]);
    assert_eq!(banked, "0,0,0,0,0,1/1/1,0,0,0,0,0/0 N");
}

#[test]
fn bad_input_is_named() {
    assert_refused(&["apply", "4,4,4"], "a position looks like");
    assert_refused(&["apply", "9,9,9,9,9,9/0/9,9,9,9,9,9/0 S"], "96");
    assert_refused(&["apply", "0,0,0,0,0,0/9/1,0,0,0,0,0/9 S"], "already over");
    assert_refused(&["apply", "start", "CC"], "the pit is empty");
    assert_refused(&["apply", "start", "Cf"], "South's turn");
    assert_refused(&["apply", FINISHED, "1"], "the game is over");
    assert_refused(&["apply", "-", "C"], "on each line");
    assert_refused(&["apply", "start", "--stones", "9"], "1 to 8");
    assert_refused(
        &["apply", "start", "--game", "oware", "--stones", "5"],
        "Oware is played with 4 stones",
    );
}

#[test]
fn perft_counts_move_sequences() {
    assert_eq!(answer(&["perft", "0"]), "1");
    assert_eq!(answer(&["perft", "6"]), "23233");
    assert_eq!(answer(&["perft", "6", "--capture", "empty"]), "23169");
    assert_eq!(answer(&["perft", "6", "--game", "oware"]), "27332");
}

#[test]
fn perft_refuses_what_would_not_finish() {
    assert_refused(&["perft", "15"], "0..=14");
    assert_refused(&["perft", "-1"], "0..=14");
}

#[test]
fn text_with_two_readings_is_refused_with_both() {
    for (moves, game, readings) in [
        ("f1c2", "kalah", ["1 move (F)", "4 moves (F a C B)"]),
        ("f1c2", "oware", ["1 move (F)", "4 moves (F a C b)"]),
        ("15 26", "kalah", ["2 moves (A b)", "4 moves (A e B f)"]),
    ] {
        for cause in readings.into_iter().chain(["commas"]) {
            assert_refused(&["apply", "start", moves, "--game", game], cause);
        }
    }
    for moves in ["CFba", "15", "36 21", "1,5,2,6", "1 5 2 6"] {
        assert_eq!(run(&["apply", "start", moves], "").err, "");
    }
}

#[test]
fn from_and_to_pits_are_played_where_nothing_else_fits() {
    let after = |moves| answer(&["apply", "start", moves, "--game", "toguz"]);
    assert_eq!(after("1. 87 11 2. 21 88x"), after("8,1,2,8"));
}

#[test]
fn every_game_is_played_and_named_in_the_help() {
    let help = answer(&["--help"]);
    for (game, name, pit, after) in [
        ("kalah", "Kalah", "F", "4,4,4,4,4,0/1/5,5,5,4,4,4/0 N"),
        (
            "avalanche",
            "Avalanche",
            "D",
            "3,3,3,0,4,4/1/3,3,3,3,3,3/0 S",
        ),
        ("oware", "Oware", "6", "4,4,4,4,4,0/0/5,5,5,5,4,4/0 N"),
        ("mangala", "Mangala", "f", "4,4,4,4,4,1/1/5,5,4,4,4,4/0 N"),
        (
            "toguz",
            "Toguz Kumalak",
            "I",
            "9,9,9,9,9,9,9,9,1/10/10,10,10,10,10,10,10,0,9/0 N",
        ),
        ("bestemshe", "Bestemshe", "5", "5,5,5,5,1/6/6,6,6,0,5/0 N"),
    ] {
        assert_eq!(answer(&["apply", "start", pit, "--game", game]), after);
        assert!(help.contains(name), "{help}");
    }
    assert_refused(&["apply", "start", "G"], "A-F, a-f or 1-6");
    assert_refused(
        &["apply", "start", "J", "--game", "toguz"],
        "A-I, a-i or 1-9",
    );
}
