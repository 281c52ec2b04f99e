//! The properties of Swiss pairing.

use super::*;

fn assert_nobody_meets_twice_or_plays_twice_in_a_round(tournament: &Tournament) {
    let mut met = BTreeSet::new();
    for draw in &tournament.draws {
        let mut seen = BTreeSet::new();
        assert!(draw.pairs.iter().all(|&it| met.insert(BTreeSet::from(it))));
        assert!(
            draw.pairs
                .iter()
                .flatten()
                .chain(&draw.byes)
                .all(|it| seen.insert(it))
        );
    }
}

#[test]
fn every_round_is_full_and_fair() {
    for count in (3..=26).chain([31, 32, 33, 64, 129, 255, 256]) {
        let mut tournament = begun(System::Swiss, count);
        if count > 100 {
            tournament.swiss_rounds = 4;
        }
        finish(&mut tournament, count as u64);
        assert_eq!(tournament.draws.len(), tournament.rounds());
        assert_nobody_meets_twice_or_plays_twice_in_a_round(&tournament);
        let (mut surplus, mut byes) = (vec![0_i32; count], BTreeSet::new());
        for draw in &tournament.draws {
            assert_eq!((draw.pairs.len(), draw.byes.len()), (count / 2, count % 2));
            assert!(draw.byes.iter().all(|&it| byes.insert(it)), "{count}");
            for &[first, second] in &draw.pairs {
                surplus[first] += 1;
                surplus[second] -= 1;
            }
            let most = 2 + i32::from(Some(draw) == tournament.draws.last());
            assert!(surplus.iter().all(|it| it.abs() <= most), "{count}");
        }
    }
}

#[test]
fn equal_scores_meet_and_starts_alternate() {
    let mut tournament = begun(System::Swiss, 32);
    tournament.swiss_rounds = 5;
    for round in 1..=5 {
        let mut rows = tournament.standings();
        rows.sort_by_key(|row| row.entrant);
        for pairing in tournament.overview().on_screen {
            let [first, second] = pairing.players;
            // Late in the event, balanced starts may cost a small gap below the leaders.
            let wins = [rows[first].won, rows[second].won];
            let gap = usize::from(round == 5 && !wins.contains(&4));
            assert!(wins[0].abs_diff(wins[1]) <= gap, "round {round}");
            let seat = if round == 1 {
                first / 2 % 2
            } else {
                usize::from(second < first)
            };
            set(&mut tournament, &pairing, Verdict::win_for(seat));
        }
    }
    let top = tournament.standings();
    assert_eq!((top[0].won, top[1].won), (5, 4));
    for entrant in 0..32 {
        let early = tournament.draws[..2].iter().flat_map(|draw| &draw.pairs);
        assert_eq!(early.filter(|pair| pair[0] == entrant).count(), 1);
    }
}

#[test]
fn comings_goings_and_corrections_break_nothing() {
    for seed in 0..40 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tournament = begun(System::Swiss, 3 + seed as usize % 14);
        while let Some(next) = tournament.next_pairing() {
            let (before, pairings) = (tournament.results.clone(), tournament.pairings());
            let any = pairings[random.random_range(0..pairings.len())];
            let entrant = random.random_range(0..tournament.entrants.len());
            match random.random_range(0..14) {
                0 => arrive(&mut tournament, "Late").unwrap(),
                1 => tournament.withdraw(entrant),
                2 => tournament.bring_back(entrant),
                3 => set(&mut tournament, &any, Verdict::Draw),
                4 => tournament
                    .enter_result(&any, tournament.verdict(&any), None)
                    .unwrap(),
                _ => set(&mut tournament, &next, true_score(&next, seed)),
            }
            assert_nobody_meets_twice_or_plays_twice_in_a_round(&tournament);
            let keys = BTreeSet::from_iter(tournament.pairings().iter().map(Pairing::key));
            assert!(before.keys().all(|key| keys.contains(key)), "{seed}");
        }
        // It ends early only if all who are left have met.
        if tournament.draws.len() < tournament.rounds() {
            let is_present = |it: &usize| !tournament.entrants[*it].withdrawn;
            let present = (0..tournament.entrants.len()).filter(is_present).count();
            let played = tournament
                .pairings()
                .into_iter()
                .filter(|it| it.players.iter().all(is_present));
            assert_eq!(
                played.count(),
                present * present.saturating_sub(1) / 2,
                "{seed}"
            );
        }
    }
}

#[test]
fn a_correction_draws_the_next_round_again_only_if_it_has_not_begun() {
    let mut tournament = begun(System::Swiss, 8);
    let first_round = tournament.pairings();
    for pairing in &first_round {
        set(&mut tournament, pairing, Verdict::FirstWon);
    }
    let redrawn = |it: &Tournament, new| it.consequences(&first_round[0], Some(new)).redrawn_round;
    assert_eq!(redrawn(&tournament, Verdict::Score([30, 18])), None);
    assert_eq!(redrawn(&tournament, Verdict::SecondWon), Some(2));
    let (mut timed, mut played) = (tournament.clone(), tournament.clone());
    timed.start_timer(at(0));
    set(
        &mut played,
        &tournament.next_pairing().unwrap(),
        Verdict::Draw,
    );
    let drawn = tournament.draws.clone();
    for (mut tournament, is_kept) in [(tournament, false), (timed, true), (played, true)] {
        set(&mut tournament, &first_round[0], Verdict::SecondWon);
        assert_eq!(
            (tournament.draws == drawn, tournament.draws.len()),
            (is_kept, 2)
        );
    }
}

#[test]
fn a_latecomer_meets_whoever_has_the_bye_or_waits_a_round() {
    let mut tournament = begun(System::Swiss, 5);
    assert!(tournament.standings().iter().all(|row| row.won == 0));
    arrive(&mut tournament, "Late").unwrap();
    assert_eq!(between(&tournament, 4, 5).round, 1);
    arrive(&mut tournament, "Later").unwrap();
    assert_eq!(tournament.overview().joining, [6]);
    play_round(&mut tournament, 1);
    assert!(tournament.draws[1].pairs.as_flattened().contains(&6));
    assert!(tournament.standings().iter().all(|row| row.byes == 0));
}

#[test]
fn a_game_lost_by_leaving_stays_lost_after_a_return() {
    let mut tournament = begun(System::Swiss, 6);
    let pairing = tournament.next_pairing().unwrap();
    tournament.withdraw(pairing.players[0]);
    play_round(&mut tournament, 1);
    tournament.bring_back(pairing.players[0]);
    assert_eq!(tournament.bout(&pairing).winner, Some(pairing.players[1]));
    assert_eq!(tournament.next_pairing().unwrap().round, 2);
}

#[test]
fn ties_go_by_buchholz() {
    let mut tournament = begun(System::Swiss, 16);
    tournament.swiss_rounds = 4;
    finish(&mut tournament, 3);
    let rows = tournament.standings();
    let points = |entrant| {
        rows.iter()
            .find(|it| it.entrant == entrant)
            .unwrap()
            .points()
    };
    for row in &rows {
        let own = tournament
            .pairings()
            .into_iter()
            .filter(|it| it.players.contains(&row.entrant));
        let opponents = own
            .flat_map(|it| it.players)
            .filter(|&it| it != row.entrant);
        assert_eq!(row.buchholz(), opponents.map(points).sum::<f32>());
    }
    assert!(
        rows.iter()
            .rev()
            .is_sorted_by_key(|row| (row.points(), row.buchholz()))
    );
}
