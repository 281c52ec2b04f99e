//! `replay` and `review`.

use tempfile::NamedTempFile;

use crate::run::{FINISHED, answer, assert_refused, run};

const OWARE: &str = "[Variant \"Oware Abapa\"]\n\n1. F\n";

fn with_record<T>(text: &str, use_path: impl FnOnce(&str) -> T) -> T {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(file.path(), text).unwrap();
    use_path(file.path().to_str().unwrap())
}

#[test]
fn replay_prints_the_last_position() {
    let replay = |text| with_record(text, |path| answer(&["replay", path]));
    assert_eq!(replay("CFbaEeFBFEdAFCFEFDefdFE"), FINISHED);
    assert_eq!(replay(OWARE), "4,4,4,4,4,0/0/5,5,5,5,4,4/0 N");
}

#[test]
fn a_flag_may_repeat_the_tags_but_not_contradict_them() {
    with_record(OWARE, |path| {
        let plain = answer(&["replay", path]);
        assert_eq!(answer(&["replay", path, "--game", "oware"]), plain);
        assert_refused(&["replay", path, "--game", "kalah"], "--game disagrees");
        assert_refused(&["replay", path, "--stones", "3"], "--stones disagrees");
    });
}

#[test]
fn a_bad_record_is_named_with_its_line() {
    assert_refused(
        &["replay", "missing.ogn"],
        "missing.ogn: the file cannot be read: it does not exist",
    );
    with_record("[Variant \"Kalah\"]\n\n1. C C\n", |path| {
        assert_refused(&["replay", path], "line 3");
    });
}

#[test]
fn review_gives_the_values_that_solve_gives() {
    let mut position = "0,0,0,1,1,6/18/0,0,1,0,3,1/17 S".to_owned();
    let record = "[FEN \"0-0-0-1-1-6-0-0-1-0-3-1-18-17-S\"]\n\n1. F f\n";
    let outcome = with_record(record, |path| run(&["review", path], ""));
    assert!(outcome.succeeded && !outcome.err.contains("estimates"));
    let rows = outcome.out.lines().map(|line| line.split('\t').collect());
    let rows: Vec<Vec<&str>> = rows.collect();
    assert_eq!(rows.len(), 3);
    assert_eq!(rows[0].len(), 5);
    for (row, name) in rows[1..].iter().zip([["1", "F"], ["2", "f"]]) {
        let value_after = |pit: &str| {
            let next = answer(&["apply", &position, pit]);
            let line = answer(&["solve", &next]);
            let value: i8 = line.split_once(' ').unwrap().0.parse().unwrap();
            let same_mover = next.chars().last() == position.chars().last();
            format!("{:+}", if same_mover { value } else { -value })
        };
        assert_eq!(row[..2], name);
        assert!(answer(&["solve", &position]).starts_with(&format!("{} ", row[2])));
        assert_eq!(value_after(row[1]), row[3]);
        assert_eq!(value_after(row[4]), row[2]);
        position = answer(&["apply", &position, row[1]]);
    }
}

#[test]
fn review_says_when_its_values_are_estimates() {
    let outcome = with_record(OWARE, |path| run(&["review", path], ""));
    assert!(outcome.succeeded);
    assert_eq!(outcome.out.lines().count(), 2);
    assert!(outcome.err.contains("up to move 1 are estimates"));
}

#[test]
fn replay_answers_every_game_of_a_file_and_review_takes_one() {
    let text =
        format!("{OWARE}\n[Variant \"Kalah\"]\n1. C C\n\n[Site \"PlayOK\"]\n1. 76(10) 1-0\n");
    with_record(&text, |path| {
        let outcome = run(&["replay", path], "");
        let lines = [
            "4,4,4,4,4,0/0/5,5,5,5,4,4/0 N",
            "error: line 6, move 2, `C`: the pit is empty",
            "9,9,9,9,9,9,1,10,10/10/10,10,10,10,10,0,9,9,9/0 N",
        ];
        assert_eq!(Vec::from_iter(outcome.out.lines()), lines);
        assert!(!outcome.succeeded && outcome.err.contains("game 2: line 6"));
        assert_refused(&["review", path], "holds 3 games");
    });
}

#[test]
fn replay_reads_from_and_to_pits_and_names_the_other_reading() {
    let outcome = with_record("1. 41 26", |path| run(&["replay", path], ""));
    assert!(outcome.succeeded);
    assert_eq!(outcome.out.trim(), answer(&["apply", "start", "Db"]));
    assert!(outcome.err.contains("are 2 moves (D b)") && outcome.err.contains("4 moves (D a B f)"));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = NamedTempFile::new().unwrap();
    file.as_file().set_len((32 << 20) + 1).unwrap();
    assert_refused(&["replay", file.path().to_str().unwrap()], "at most 32 MB");
}

#[test]
fn flags_fill_in_what_the_tags_leave_out() {
    // South's second move captures in the usual Kalah.
    let moves = "5 1 1";
    for (flag, value) in [
        ("--game", "Awale"),
        ("--stones", "6"),
        ("--capture", "none"),
    ] {
        let replayed = with_record(moves, |path| answer(&["replay", path, flag, value]));
        assert_eq!(replayed, answer(&["apply", "start", moves, flag, value]));
        assert_ne!(replayed, answer(&["apply", "start", moves]), "{flag}");
    }
    with_record("[Variant \"Kalah\"] C", |path| {
        assert_eq!(
            answer(&["replay", path, "--stones", "3"]),
            "3,3,0,4,4,4/0/3,3,3,3,3,3/0 N"
        );
    });
    with_record("1. 43", |path| {
        for cause in ["Kalah", "Toguz Kumalak", "Bestemshe", "--game"] {
            assert_refused(&["replay", path], cause);
        }
    });
}

#[test]
fn records_as_people_send_them_reach_their_last_positions() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/sent-records");
    for row in include_str!("../data/sent-records/expected.tsv")
        .lines()
        .skip(1)
    {
        let fields = Vec::from_iter(row.split('\t'));
        let path = format!("{folder}/{}", fields[0]);
        let mut arguments = vec!["replay", &path];
        arguments.extend(fields[1].split_whitespace());
        if fields.get(3) == Some(&"the games that fit") {
            let game = if row.starts_with("oware") {
                "of Oware"
            } else {
                "of Toguz Kumalak"
            };
            assert_refused(&arguments, game);
        } else {
            assert_eq!(answer(&arguments), fields[2], "{row}");
        }
    }
}
