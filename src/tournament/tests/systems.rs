//! The round robin and the knockout.

use super::*;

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
    let large = [129, MOST_ENTRANTS].map(|count| begun(System::Knockout, count));
    for mut tournament in every_field(System::Knockout).chain(large) {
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
    set(&mut tournament, &tied, Verdict::Score([48, 48]));
    let play_off = tournament.next_pairing().unwrap();
    assert_eq!((tied.players, play_off.players), ([1, 2], [2, 1]));
    assert_eq!(tournament.record(&play_off).series, None);
    score(&mut tournament, 2, 1, 30);
    assert_eq!(tournament.next_pairing().unwrap().players, [0, 2]);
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
fn a_bracket_names_its_byes_and_a_latecomer_takes_one() {
    let mut tournament = begun(System::Knockout, 6);
    let overview = tournament.overview();
    assert_eq!(overview.rounds[0].byes, [0, 1]);
    assert_eq!(
        overview.bracket[1][0].slots,
        [Slot::Entrant(0), Slot::Undecided]
    );
    score(&mut tournament, 3, 4, 30);
    score(&mut tournament, 0, 3, 30);
    arrive(&mut tournament, "Late").unwrap();
    assert_eq!(tournament.overview().rounds[0].byes, [0]);
    assert_eq!(between(&tournament, 1, 6).round, 1);
    assert_eq!(
        arrive(&mut tournament, "Later"),
        Err(Refusal::NoPlaceInBracket)
    );
}

#[test]
fn nobody_returns_to_a_knockout_that_has_gone_on_without_them() {
    let mut tournament = begun(System::Knockout, 4);
    tournament.withdraw(3);
    score(&mut tournament, 1, 2, 30);
    assert_eq!(tournament.overview().may_return, [3]);
    score(&mut tournament, 0, 1, 30);
    tournament.bring_back(3);
    assert!(tournament.is_over() && tournament.overview().may_return.is_empty());
}

#[test]
fn latecomers_to_a_round_robin_meet_everyone_and_move_no_other_game() {
    for count in 3..10 {
        let mut tournament = Tournament {
            boards: 4,
            ..begun(System::AllPlayAll, count)
        };
        let before = tournament.pairings();
        play_round(&mut tournament, 1);
        arrive(&mut tournament, "Late").unwrap();
        arrive(&mut tournament, "Later").unwrap();
        let after = tournament.pairings();
        assert!(before.iter().all(|it| after.contains(it)));
        let pairs = BTreeSet::from_iter(after.iter().map(|it| BTreeSet::from(it.players)));
        assert_eq!(
            [pairs.len(), after.len()],
            [(count + 2) * (count + 1) / 2; 2]
        );
        while !tournament.is_over() {
            while let Some(call) = tournament.overview().next_call {
                tournament.seat_next(call);
            }
            let boards = tournament.overview().boards.into_iter().flatten();
            let playing = Vec::from_iter(boards.filter(|it| it.is_open).map(|it| it.pairing));
            let players = BTreeSet::from_iter(playing.iter().flat_map(|it| it.players));
            assert_eq!(players.len(), 2 * playing.len());
            set(&mut tournament, &playing[0], Verdict::FirstWon);
        }
    }
}
