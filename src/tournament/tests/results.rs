//! Results, corrections and tie-breaks.

use super::*;
use crate::record::EarlyEnd;
use crate::rules::Side;

#[test]
fn corrections_give_the_same_table_as_the_right_results_first() {
    for (seed, count) in (0..12).zip([3, 4, 5, 8, 11, 16].into_iter().cycle()) {
        for system in [System::AllPlayAll, System::Knockout] {
            let (mut right, mut mended) = (begun(system, count), begun(system, count));
            finish(&mut right, seed);
            finish(&mut mended, seed + 100);
            let is_wrong = |it: &Tournament, pairing: &Pairing| {
                it.verdict(pairing) != Some(true_score(pairing, seed))
            };
            while let Some(pairing) = mended.pairings().iter().rfind(|it| is_wrong(&mended, it)) {
                set(&mut mended, pairing, true_score(pairing, seed));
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
    assert_eq!(tournament.verdict(&pairing), None);
    record.end_early(EarlyEnd::Resigned(Side::South));
    tournament.report(&record);
    assert_eq!(tournament.bout(&pairing).winner, Some(0));
    score(&mut tournament, 1, 0, 30);
    tournament.report(&record);
    assert_eq!(tournament.bout(&pairing).winner, Some(1));
}

#[test]
fn a_play_off_with_the_same_winner_keeps_the_final_whoever_would_start_it() {
    for (winner, loser) in [(0, 3), (1, 2)] {
        let mut tournament = begun(System::Knockout, 4);
        for (winner, loser) in [(0, 3), (1, 2), (0, 1)] {
            score(&mut tournament, winner, loser, 30);
        }
        let the_final = tournament.bout(&between(&tournament, 0, 1));
        score(&mut tournament, winner, loser, 24);
        assert_eq!(tournament.next_pairing().unwrap().play_off, 1);
        score(&mut tournament, winner, loser, 30);
        assert_eq!(tournament.overview().rounds[1].bouts, [the_final]);
    }
}

#[test]
fn a_play_off_with_another_winner_says_that_it_discards_the_final() {
    let mut tournament = begun(System::Knockout, 4);
    for (winner, loser) in [(0, 3), (1, 2), (0, 1)] {
        score(&mut tournament, winner, loser, 30);
    }
    let semi_final = between(&tournament, 0, 3);
    let consequences = tournament.consequences(&semi_final, Some(Verdict::Draw));
    assert_eq!(consequences, Consequences::default());
    set(&mut tournament, &semi_final, Verdict::Draw);
    let play_off = tournament.next_pairing().unwrap();
    assert_eq!(play_off.players, [3, 0]);
    let discarded = tournament
        .consequences(&play_off, Some(Verdict::FirstWon))
        .discarded;
    assert_eq!((discarded.len(), discarded[0].pairing.round), (1, 2));
    set(&mut tournament, &play_off, Verdict::FirstWon);
    assert_eq!(tournament.verdict(&discarded[0].pairing), None);
    assert!(tournament.is_open(&between(&tournament, 3, 1)));
}

#[test]
fn a_score_must_be_one_that_the_game_can_end_with() {
    use ScoreError::{TooFew, TooMany};
    for (game, match_length, score, expected) in [
        (Variant::Kalah, None, [1, 9], Err(TooFew(48))),
        (Variant::Kalah, None, [25, 9], Err(TooFew(48))),
        (Variant::Kalah, None, [u16::MAX, 9], Err(TooMany(48))),
        (Variant::Kalah, None, [48, 0], Ok(())),
        (Variant::Oware, None, [25, 9], Ok(())),
        (Variant::Oware, None, [24, 9], Err(TooFew(48))),
        (Variant::Kalah, Some(2), [30, 18], Err(TooFew(96))),
        (Variant::Kalah, Some(3), [1, 0], Ok(())),
        (Variant::Kalah, Some(3), [2, 2], Err(TooMany(3))),
    ] {
        let mut tournament = Tournament {
            game,
            match_length,
            ..begun(System::Swiss, 4)
        };
        let pairing = tournament.next_pairing().unwrap();
        let entered = tournament.enter_result(&pairing, None, Some(Verdict::Score(score)));
        assert_eq!(entered, expected.map_err(ResultError::Score), "{score:?}");
    }
}

#[test]
fn a_second_window_does_not_overwrite_a_result_that_it_has_not_seen() {
    let mut file = begun(System::Swiss, 4);
    let (pairing, first) = (file.next_pairing().unwrap(), Some(Verdict::FirstWon));
    assert_eq!(file.enter_result(&pairing, None, first), Ok(()));
    assert_eq!(file.enter_result(&pairing, None, first), Ok(()));
    let second = file.enter_result(&pairing, None, Some(Verdict::Draw));
    assert_eq!(
        (second, file.verdict(&pairing)),
        (Err(ResultError::Conflict(first)), first)
    );
}

#[test]
fn head_to_head_is_applied_again_within_a_smaller_group() {
    // Entrants 0 to 3 have three points each. Among them 0 and 1 have two wins, and 2 and 3 have one.
    let mut tournament = begun(System::AllPlayAll, 6);
    let narrow = [
        (0, 1),
        (0, 2),
        (2, 3),
        (3, 0),
        (0, 4),
        (5, 0),
        (5, 1),
        (2, 4),
        (2, 5),
        (4, 5),
    ];
    for (winner, loser) in narrow {
        score(&mut tournament, winner, loser, 25);
    }
    for (winner, loser) in [(1, 2), (1, 3), (1, 4), (3, 4), (3, 5)] {
        score(&mut tournament, winner, loser, 48);
    }
    assert_eq!(places(&tournament)[..4], [(1, 0), (2, 1), (3, 2), (4, 3)]);
}

#[test]
fn short_names_stay_distinct() {
    let names = [
        "Christopher Adams",
        "Christopher Brown",
        "Christopher Browne",
        "Maximiliane Weiß",
        "Ama Mensah",
        "Ama Mensah-Boateng",
        "Wolfeschlegelstein",
        "Wolfeschlegelsteiner",
    ];
    let mut tournament = Tournament::default();
    tournament
        .enter(&names.map(String::from), |_| None)
        .unwrap();
    let short = tournament.short_names();
    assert_eq!(
        [&short[0], &short[3], &short[4]],
        ["Christoph… A", "Maximiliane", "Ama Mensah"]
    );
    assert_eq!(BTreeSet::from_iter(&short).len(), names.len());
    assert!(short.iter().all(|it| it.chars().count() <= 12), "{short:?}");
    let record = tournament.record(&Pairing::new(1, [0, 1]));
    assert_eq!(
        [&record.names.south, &record.names.north],
        [&short[0], &short[1]]
    );
}
