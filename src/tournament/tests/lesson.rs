//! Setting up and running a room.

use super::*;

fn class(pupils: usize, boards: u8, minutes: u16) -> Tournament {
    let rows = (b'A'..)
        .take(pupils)
        .map(char::from)
        .map(|it| format!("{it}na\t{it}son\t{it}@example.org\r\n"));
    let sheet = "First name\tSurname\tE-mail\r\n".to_owned() + &String::from_iter(rows);
    let mut tournament = Tournament {
        boards,
        minutes,
        ..Tournament::default()
    };
    let names = ClassList::parse(sheet.as_bytes()).unwrap().names();
    tournament.enter(&names, |_| None).unwrap();
    tournament
}

#[test]
fn the_format_follows_the_proposal_until_it_is_chosen() {
    let mut tournament = class(24, 6, 45);
    let format = |system, rounds| Format { system, rounds };
    assert_eq!(tournament.format(), format(System::Swiss, 4));
    let estimate = tournament.overview().estimate;
    assert_eq!(
        (estimate.games_each, estimate.minutes, estimate.fits),
        (4..=4, 40, true)
    );
    tournament.boards = 12;
    assert_eq!(tournament.format(), format(System::Swiss, 7));
    tournament.choose_format(tournament.format_for(System::Knockout));
    tournament.minutes = 10;
    assert_eq!(tournament.format(), format(System::Knockout, 5));
    assert!(!tournament.overview().estimate.fits);
    tournament.follow_proposal();
    assert_eq!(tournament.format(), format(System::Swiss, 2));
    assert_eq!(class(6, 3, 45).format(), format(System::AllPlayAll, 5));
    assert_eq!(Overview::default().standings, []);
}

#[test]
fn a_lesson_runs_from_a_spreadsheet_to_the_podium() {
    let mut tournament = class(24, 6, 45);
    tournament.begin(GameId::of_text("lesson"));
    let start = tournament.overview();
    assert_eq!(
        (
            start.boards.iter().flatten().count(),
            start.waiting.len(),
            start.next_call
        ),
        (6, 6, None)
    );

    // A decided board shows its result until the next pair is seated, and only one window seats them.
    tournament.start_timer(at(0));
    let first = start.boards[1].unwrap().pairing;
    set(&mut tournament, &first, Verdict::SecondWon);
    let decided = tournament.overview();
    assert_eq!(decided.boards[1].unwrap().winner, Some(first.players[1]));
    let call = Call {
        board: 1,
        pairing: start.waiting[0],
    };
    assert_eq!(decided.next_call, Some(call));
    tournament.seat_next(call);
    tournament.seat_next(Call {
        pairing: start.waiting[1],
        ..call
    });
    assert_eq!(tournament.overview().waiting, start.waiting[1..]);

    // A pupil arrives, and the program is killed.
    arrive(&mut tournament, "Late").unwrap();
    let saved = toml::to_string(&tournament).unwrap();
    assert!(!saved.contains('@'));
    let mut tournament: Tournament = toml::from_str(&saved).unwrap();
    assert_eq!(tournament.time_left(at(198)).as_secs(), 7 * 60 + 42);
    tournament.pause_timer(at(200));
    tournament.start_timer(at(500));
    assert_eq!(tournament.time_left(at(560)).as_secs(), 400);
    assert!(tournament.time_left(at(9000)).is_zero());

    let mut games = 1;
    while !tournament.is_over() {
        if let Some(call) = tournament.overview().next_call {
            tournament.seat_next(call);
        }
        let mut boards = tournament.overview().boards.into_iter().flatten();
        let pairing = boards.find(|it| it.is_open).unwrap().pairing;
        set(&mut tournament, &pairing, Verdict::win_for(games % 2));
        games += 1;
        if games == 12 {
            assert!(!tournament.is_timer_running());
            assert_eq!(tournament.overview().boards.iter().flatten().count(), 6);
        }
        if games == 15 {
            set(&mut tournament, &first, Verdict::Draw);
        }
    }
    let end = tournament.overview();
    assert_eq!((games, end.round, end.podium[0].place), (48, 4, 1));
    let late = end.standings.iter().find(|row| row.entrant == 24).unwrap();
    assert_eq!((late.won + late.lost, late.byes), (3, 0));
}

#[test]
fn undoing_a_rounds_last_result_brings_its_game_back_to_a_board() {
    for system in [System::Swiss, System::AllPlayAll, System::Knockout] {
        let mut tournament = Tournament {
            boards: 2,
            ..begun(system, 8)
        };
        let pairings = tournament.overview().waiting;
        for pairing in &pairings {
            set(&mut tournament, pairing, Verdict::FirstWon);
        }
        assert_eq!(tournament.current_round(), 2);
        tournament
            .enter_result(&pairings[3], Some(Verdict::FirstWon), None)
            .unwrap();
        let overview = tournament.overview();
        assert_eq!(
            (overview.round, overview.boards[0].unwrap().pairing),
            (1, pairings[3])
        );
    }
}

#[test]
fn finishing_early_gives_a_podium_and_can_be_taken_back() {
    let mut tournament = begun(System::Swiss, 9);
    play_round(&mut tournament, 1);
    let before = tournament.clone();
    tournament.finish();
    let overview = tournament.overview();
    assert!(overview.is_over && overview.can_resume && !overview.podium.is_empty());
    assert_eq!(
        overview.standings.iter().map(Standing::points).sum::<f32>(),
        5.0
    );
    assert_eq!(arrive(&mut tournament, "Late"), Err(Refusal::Over));
    tournament.resume();
    assert_eq!(tournament, before);
}

#[test]
fn a_character_takes_no_real_board() {
    let mut tournament = class(5, 3, 45);
    tournament.set_character(Level::FOX, true);
    tournament.begin(GameId::of_text("fox"));
    let overview = tournament.overview();
    assert_eq!(
        (overview.boards.iter().flatten().count(), overview.next_call),
        (2, None)
    );
    assert!(overview.on_screen[0].players.contains(&5));
}
