//! The stored files, and the exports.

use jiff::civil::date;

use super::*;
use crate::record::Source;

const FORMAT_1: &str = include_str!("../../../tests/data/formats/tournament-1.toml");
const HALF_PLAYED: &str =
    include_str!("../../../tests/data/formats/half-played-tournament/tournament.toml");
const FORMAT_2: &str = include_str!("../../../tests/data/formats/tournament-2.toml");
const HISTORY: &str = include_str!("../../../tests/data/formats/tournaments-1.toml");

fn body(file: &str) -> &str {
    file.split_once("\n\n").unwrap().1
}

#[test]
fn every_format_opens_whole() {
    for file in [FORMAT_1, HALF_PLAYED, FORMAT_2] {
        let tournament: Tournament = toml::from_str(file).unwrap();
        assert_eq!(toml::to_string(&tournament).unwrap(), body(file));
    }
    let history: History = toml::from_str(HISTORY).unwrap();
    assert_eq!(toml::to_string(&history).unwrap(), body(HISTORY));
}

#[test]
fn a_tournament_of_format_1_goes_on_with_the_same_keys() {
    let mut tournament: Tournament = toml::from_str(HALF_PLAYED).unwrap();
    let pairing = tournament.overview().on_screen[0];
    let record = tournament.record(&pairing);
    assert_eq!(
        record.source,
        Source::Tournament("00000000000000c3 2-1-2-0".into())
    );
    assert_eq!(tournament.pairing_of(&record), Some(pairing));
    finish(&mut tournament, 1);
    assert_eq!(tournament.results.len(), 3);

    let knockout: Tournament = toml::from_str(FORMAT_1).unwrap();
    assert_eq!(knockout.overview().on_screen[0].key(), "2-3-1-0");
}

#[test]
fn no_number_in_an_edited_file_causes_a_panic() {
    for system in ["swiss", "knockout", "all-play-all"] {
        let file = FORMAT_2.replace("\"swiss\"", &format!("\"{system}\""));
        let digits = file.match_indices(|it: char| it.is_ascii_digit());
        let edits = digits.flat_map(|(at, _)| {
            ["0", "99"].map(|it| format!("{}{it}{}", &file[..at], &file[at + 1..]))
        });
        let edited = edits.filter_map(|text| toml::from_str::<Tournament>(&text).ok());
        let whole: Tournament = toml::from_str(&file).unwrap();
        let cut = (0..whole.entrants.len()).map(|count| Tournament {
            entrants: whole.entrants[..count].to_vec(),
            ..whole.clone()
        });
        for mut tournament in edited.chain(cut) {
            tournament.overview();
            tournament.resume();
            tournament.time_left(at(0));
            tournament.bring_back(1);
            arrive(&mut tournament, "Late").ok();
            play_round(&mut tournament, 1);
            tournament.overview();
        }
    }
}

#[test]
fn an_earlier_tournament_is_kept_once() {
    let (mut history, mut tournament) = (History::default(), begun(System::Swiss, 4));
    history.add(&tournament, date(2027, 1, 1));
    assert_eq!(history, History::default());
    play_round(&mut tournament, 1);
    history.add(&tournament, date(2027, 1, 2));
    history.add(&tournament, date(2027, 1, 3));
    let [past] = &history.tournaments[..] else {
        panic!("{history:?}")
    };
    assert_eq!(past.date, Some(date(2027, 1, 2)));
    assert!(past.tournament.is_over());
}

#[test]
fn copied_standings_have_tabs_and_the_readers_decimal_mark() {
    let names = ["Ama", "=1+1", "A\tB\n=C", "Wahr"];
    let mut tournament = begun(System::AllPlayAll, names.len());
    score(&mut tournament, 0, 1, 24);
    let text = tournament.to_tsv(',', str::to_uppercase, |it| names[it].into());
    let rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split('\t'))));
    assert!(rows.iter().all(|row| row.len() == 8));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row[1])),
        ["NAME", "Ama", "'=1+1", "A B =C", "'Wahr"]
    );
    assert_eq!(rows[1][2], "0,5");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let names = [
        "Ama",
        "=1+1",
        "-2",
        "@a",
        "007",
        "May 4",
        "True",
        "A \"B\", C",
    ];
    let mut tournament = begun(System::AllPlayAll, names.len());
    score(&mut tournament, 0, 1, 24);
    let csv = tournament.to_csv(|entrant| names[entrant].into());
    let lines = Vec::from_iter(csv.lines());
    assert_eq!(lines[1], "1,\"Ama\",0.5,0,1,0,0,no");
    for (line, name) in lines[2..8].iter().zip(&names[1..]) {
        assert!(line.contains(&format!(",\"'{name}\",")), "{line}");
    }
    assert!(lines[8].starts_with("3,\"A \"\"B\"\", C\",0,"));
}
