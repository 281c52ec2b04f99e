use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::record::EarlyEnd;

fn begun(system: System, count: usize) -> Tournament {
    let mut tournament = Tournament {
        system,
        ..Tournament::default()
    };
    let list = String::from_iter((0..count).map(|number| format!("P{number}\n")));
    tournament.enter(list.as_bytes(), |_| None).unwrap();
    tournament.begin(GameId::of_text("test"));
    tournament
}

fn every_field(system: System) -> impl Iterator<Item = Tournament> {
    (FEWEST_ENTRANTS..=MOST_ENTRANTS).map(move |count| begun(system, count))
}

/// It depends on the bout alone, and one in five is a tie.
fn true_score(pairing: &Pairing, seed: u64) -> Score {
    let [first, second] = pairing.players;
    let number = ((first * 32 + second) * 32 + pairing.round) * 32 + pairing.play_off;
    let stones = Xoshiro256PlusPlus::seed_from_u64(seed << 32 | number as u64).random_range(22..27);
    [stones, 48 - stones]
}

fn finish(tournament: &mut Tournament, seed: u64) {
    while tournament.next_pairing().is_some() {
        for pairing in tournament.pairings() {
            if tournament.is_open(&pairing) {
                (tournament.results).insert(pairing.key(), true_score(&pairing, seed));
            }
        }
    }
}

fn score(tournament: &mut Tournament, winner: usize, loser: usize, stones: u16) {
    let mut pairings = tournament.pairings().into_iter();
    let pairing = pairings.rfind(|it| it.players.contains(&winner) && it.players.contains(&loser));
    let pairing = pairing.unwrap();
    let score = (pairing.players).map(|it| if it == winner { stones } else { 48 - stones });
    tournament.results.insert(pairing.key(), score);
}

fn places(tournament: &Tournament) -> Vec<(usize, usize)> {
    let rows = tournament.standings().into_iter();
    rows.map(|row| (row.place, row.entrant)).collect()
}

#[test]
fn every_pair_meets_once_and_starts_differ_by_one_at_most() {
    for tournament in every_field(System::AllPlayAll) {
        let (pairings, count) = (tournament.pairings(), tournament.entrants.len());
        let pair = |pairing: &Pairing| BTreeSet::from(pairing.players);
        let pairs = BTreeSet::from_iter(pairings.iter().map(pair).filter(|it| it.len() == 2));
        assert_eq!([pairs.len(), pairings.len()], [count * (count - 1) / 2; 2]);
        for player in 0..count {
            let times = |seat: usize| {
                pairings
                    .iter()
                    .filter(|it| it.players[seat] == player)
                    .count()
            };
            assert!(times(0).abs_diff(times(1)) <= 1, "{player} of {count}");
        }
    }
}

#[test]
fn nobody_plays_twice_in_a_round() {
    for mut tournament in every_field(System::AllPlayAll).chain(every_field(System::Knockout)) {
        finish(&mut tournament, 1);
        let mut seen = BTreeSet::new();
        for pairing in tournament.pairings().iter().filter(|it| it.play_off == 0) {
            assert!(pairing.round <= tournament.rounds());
            assert!(
                pairing
                    .players
                    .iter()
                    .all(|&it| seen.insert((pairing.round, it)))
            );
        }
    }
}

#[test]
fn a_knockout_gives_byes_to_the_first_seeds_and_puts_out_all_but_one() {
    for mut tournament in every_field(System::Knockout) {
        let count = tournament.entrants.len();
        finish(&mut tournament, 2);
        let first_round = tournament.pairings().into_iter().filter(|it| it.round == 1);
        let lowest = first_round.flat_map(|pairing| pairing.players).min();
        assert_eq!(lowest, Some(count.next_power_of_two() - count));
        let table = tournament.standings();
        assert_eq!([table[0].lost, table[1].place, table[2].place], [0, 2, 3]);
        assert!(table[1..].iter().all(|row| row.lost == 1));
    }
}

#[test]
fn a_knockouts_tie_is_played_off_and_the_other_starts() {
    let mut tournament = begun(System::Knockout, 3);
    tournament.match_length = Some(2);
    let tied = tournament.next_pairing().unwrap();
    tournament.results.insert(tied.key(), [48, 48]);
    let play_off = tournament.next_pairing().unwrap();
    assert_eq!((tied.players, play_off.players), ([1, 2], [2, 1]));
    assert_eq!(tournament.record(&play_off).series, None);
    score(&mut tournament, 2, 1, 30);
    assert_eq!(tournament.next_pairing().unwrap().players, [0, 2]);
}

#[test]
fn corrections_give_the_same_table_as_the_right_results_first() {
    for (seed, count) in (0..60).zip([3, 4, 5, 8, 11, 16].into_iter().cycle()) {
        for system in [System::AllPlayAll, System::Knockout] {
            let (mut right, mut mended) = (begun(system, count), begun(system, count));
            finish(&mut right, seed);
            finish(&mut mended, seed + 100);
            let is_wrong = |it: &Tournament, pairing: &Pairing| {
                it.score(pairing) != Some(true_score(pairing, seed))
            };
            while let Some(pairing) = mended.pairings().iter().rfind(|it| is_wrong(&mended, it)) {
                mended
                    .results
                    .insert(pairing.key(), true_score(pairing, seed));
            }
            assert_eq!(mended.standings(), right.standings(), "{system:?} {seed}");
        }
    }
}

#[test]
fn ties_go_by_the_games_between_them_and_then_by_margin() {
    let mut tournament = begun(System::AllPlayAll, 4);
    for (winner, loser, stones) in [
        (1, 0, 25),
        (0, 2, 48),
        (0, 3, 48),
        (1, 2, 25),
        (3, 1, 25),
        (2, 3, 25),
    ] {
        score(&mut tournament, winner, loser, stones);
    }
    assert_eq!(places(&tournament), [(1, 1), (2, 0), (3, 2), (4, 3)]);

    let mut circle = begun(System::AllPlayAll, 3);
    for (winner, loser) in [(0, 1), (1, 2), (2, 0)] {
        score(&mut circle, winner, loser, 25);
    }
    assert_eq!(places(&circle), [(1, 0), (1, 1), (1, 2)]);
    score(&mut circle, 2, 0, 30);
    assert_eq!(places(&circle), [(1, 2), (2, 1), (3, 0)]);
}

#[test]
fn someone_who_withdraws_keeps_their_results_and_loses_the_rest() {
    let mut tournament = begun(System::AllPlayAll, 3);
    score(&mut tournament, 0, 1, 30);
    tournament.entrants[0].withdrawn = true;
    score(&mut tournament, 2, 1, 30);
    assert_eq!(tournament.next_pairing(), None);
    assert_eq!(places(&tournament), [(1, 2), (2, 0), (3, 1)]);

    let mut knockout = begun(System::Knockout, 4);
    (
        knockout.entrants[0].withdrawn,
        knockout.entrants[3].withdrawn,
    ) = (true, true);
    score(&mut knockout, 2, 1, 30);
    assert_eq!(
        (knockout.next_pairing(), places(&knockout)[0]),
        (None, (1, 2))
    );
}

#[test]
fn a_games_result_goes_to_the_right_players_and_replaces_no_correction() {
    let mut tournament = begun(System::AllPlayAll, 3);
    tournament.entrants[0].level = Some(Level::FOX);
    let pairing = tournament.pairings()[1];
    assert_eq!(pairing.players, [0, 1]);
    let mut record = tournament.record(&pairing);
    assert_eq!(
        (&*record.names.south, record.starter()),
        ("P1", Side::North)
    );
    tournament.report(&record);
    assert_eq!(tournament.score(&pairing), None);
    record.end_early(EarlyEnd::Resigned(Side::South));
    tournament.report(&record);
    assert_eq!(tournament.winner(&pairing), Some(0));
    score(&mut tournament, 1, 0, 30);
    tournament.report(&record);
    assert_eq!(tournament.winner(&pairing), Some(1));
}

#[test]
fn lists_read_as_people_type_and_save_them() {
    let names = |list: &[u8]| {
        let mut tournament = Tournament::default();
        tournament.enter(list, |_| None)?;
        Ok(Vec::from_iter(tournament.entrants.into_iter().map(|it| it.name)).join("|"))
    };
    let utf16 = "\u{feff}Zoë Li\r\nMia\r\nMia\r\n".encode_utf16();
    for list in [
        &b"Zo\xc3\xab Li\nMia\nMia"[..],
        "\u{feff} Zoë\u{a0} Li \r\rMia\rMia\r".as_bytes(),
        "Zoë Li, Mia; Mia\n".as_bytes(),
        "1. Zoë Li\n2) Mia\n• Mia".as_bytes(),
        "\"Zoë\",\"Li\"\nMia,\nMia\t".as_bytes(),
        &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(names(list), Ok("Zoë Li|Mia|Mia 2".into()), "{list:?}");
    }
    assert_eq!(names(b" \n,"), Err(ListError::NoNames));
    assert_eq!(names(b"Zo\xeb\nMia"), Err(ListError::NotText));
    assert_eq!(names(&b"a\n".repeat(33)), Err(ListError::TooMany));
    assert_eq!(names(&[b'a'; 25]), Err(ListError::TooLong("a".repeat(24))));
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
