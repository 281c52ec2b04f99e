//! A tournament, from its list of names to its podium.

use super::*;
use crate::game::modes::tournament::{CurrentTournament, PastTournaments};
use crate::game::platform::CopyText;
use crate::harness::screens::contests::{enter, paste};
use crate::harness::screens::play_out;
use crate::record::Collection;
use crate::tournament::{Overview, System, Verdict};

const EIGHT: &str = "Ama\r\nKofi\r\nMia\r\nTom\r\nZoë\r\n=Noor\r\nLi\r\n";
const QUICK: &str = "--speed instant";

fn names(robot: &Robot) -> Vec<&str> {
    Vec::from_iter(
        robot
            .get::<CurrentTournament>()
            .entrants
            .iter()
            .map(|it| &*it.name),
    )
}

/// Nothing is given the time to end in good order.
fn killed(robot: Robot) -> Robot {
    let Robot { app, folder, .. } = robot;
    std::mem::forget(app);
    let mut robot = Robot::start(QUICK, folder, false);
    robot.settle();
    robot
}

fn start_next(robot: &mut Robot) {
    robot.tap("play-here");
    robot.settle();
}

#[test]
fn eight_players_reach_the_podium_through_a_kill_and_their_games_replay() {
    let mut robot = Robot::ready(QUICK);
    enter(&mut robot, EIGHT);
    robot.tap(
        "opponent-computer level-1 done system-previous tournament-terms stones-previous back start",
    );
    let mut kills = 0;
    while robot.get::<CurrentTournament>().next_pairing().is_some() {
        start_next(&mut robot);
        if robot.get::<CurrentTournament>().games.len() == 3 {
            robot.play(2);
            let moves = robot.moves();
            (robot, kills) = (killed(robot), kills + 1);
            robot.tap("tournament-goes-on");
            start_next(&mut robot);
            assert_eq!(robot.moves(), moves);
        }
        play_out(&mut robot);
        robot.tap("tournament");
    }
    robot.assert_shows("The winners");
    let held = robot.get::<CurrentTournament>();
    let (played, winner) = (held.pairings().len(), held.standings()[0]);
    assert!(kills == 1 && played >= 7 && winner.won == 3 && winner.lost == 0);

    robot.tap("export-standings dismiss export-games");
    robot.settle();
    let table = robot.exported("csv");
    assert!(table.lines().count() == 9 && table.contains("\"'=Noor\"") && table.contains("Chick"));
    let games = Collection::from_bytes(robot.exported("ogn").as_bytes()).unwrap();
    assert_eq!(games.count(), played);
    assert!((0..played).all(|index| games.game(index).unwrap().record.game.is_over()));
    assert_eq!(robot.tally(Level::CHICK), [0; 4]);
}

#[test]
fn scores_are_entered_corrected_and_taken_back() {
    let mut robot = Robot::ready(QUICK);
    enter(&mut robot, "Ama, Kofi, Mia");
    robot.tap("start");
    let pairing = robot.get::<CurrentTournament>().next_pairing().unwrap();
    let score = |robot: &Robot| {
        robot
            .get::<CurrentTournament>()
            .verdict(&pairing)
            .and_then(Verdict::score)
    };
    robot.tap("enter-score digit-5 digit-0");
    robot.assert_shows("cannot have more than 48");
    assert!(!robot.offers("save-score"));
    robot.tap("key-delete key-delete digit-1 side-1 digit-9");
    robot.assert_shows("must add up to 48");
    assert!(!robot.offers("save-score"));
    robot.tap("back enter-score digit-3 digit-0 save-score");
    assert_eq!(score(&robot), Some([30, 18]));

    let open = format!("pairings round-previous bout-{}", pairing.key());
    robot.tap(&open);
    "20-28"
        .chars()
        .for_each(|key| robot.letter(&key.to_string()));
    robot.tap("save-score back");
    assert_eq!(score(&robot), Some([20, 28]));
    robot.tap(&format!("{open} clear-score back"));
    start_next(&mut robot);
    play_out(&mut robot);
    assert!(score(&robot).is_some());

    // The game that is still saved must not bring its result back.
    robot.tap(&format!("tournament {open} clear-score"));
    let mut robot = robot.relaunch("");
    assert_eq!(score(&robot), None);
    robot.tap("tournament-goes-on more withdrawals entrant-0 entrant-1 back back");
    robot.assert_shows("The winners");
    assert_eq!(robot.get::<CurrentTournament>().standings()[0].entrant, 2);
}

#[test]
fn names_are_typed_pasted_dropped_and_removed_and_a_bad_list_adds_nobody() {
    let mut robot = Robot::ready("");
    robot.tap("tournament add-name");
    "Al,Bo"
        .chars()
        .for_each(|key| robot.letter(&key.to_string()));
    robot.tap("back");
    assert!(!robot.offers("start"));
    robot.drop_file("1. Cy\n2. Al\n");
    robot.settle();
    assert_eq!(names(&robot), ["Al", "Bo"], "a list is shown first");
    robot.tap("list-add");
    assert_eq!(names(&robot), ["Al", "Bo", "Cy", "Al 2"]);
    paste(&mut robot, &"Di\n".repeat(253));
    robot.tap("list-add");
    robot.assert_shows("room for 256");
    robot.tap("dismiss back entrant-1");
    assert_eq!(names(&robot.relaunch("")), ["Al", "Cy", "Al 2"]);
}

#[test]
fn a_tournament_of_format_1_opens_whole() {
    let text = include_str!("../../../tests/data/formats/tournament-1.toml");
    let mut robot = Robot::ready("").with_fixture("tournament.toml", text);
    assert_eq!(names(&robot), ["Ama", "Kofi", ""]);
    robot.tap("tournament-goes-on");
    robot.assert_shows("The final");
    robot.assert_shows("Fox");
}

fn overview(robot: &Robot) -> Overview {
    robot.get::<CurrentTournament>().overview()
}

/// Taps a winner at each board, and seats whoever is called, until the round is over.
fn play_round(robot: &mut Robot) {
    let round = overview(robot).round;
    while overview(robot).round == round && !overview(robot).is_over {
        let open = overview(robot)
            .boards
            .iter()
            .position(|it| it.is_some_and(|bout| bout.is_open));
        match open {
            Some(board) => robot.tap(&format!("win-{}-{}", board + 1, board % 2)),
            None => robot.tap("seat-pair"),
        }
        robot.wait(0.2);
    }
}

#[derive(Resource, Default)]
struct Copied(String);

#[test]
fn a_lesson_runs_from_a_pasted_spreadsheet_to_the_podium() {
    let pupil = |letter| format!("{letter}anna\tOkonkwo\t{letter}@example.org\r\n");
    let sheet =
        "First name\tSurname\tE-mail\r\n".to_owned() + &String::from_iter(('A'..='Y').map(pupil));
    let mut robot = Robot::ready(QUICK);
    robot.tap("tournament");
    paste(&mut robot, &sheet);
    assert!(!robot.shows("@"));
    robot.tap("row-2 list-add");
    assert_eq!(
        (names(&robot).len(), names(&robot)[1]),
        (24, "Canna Okonkwo")
    );
    robot.tap(&("boards-next ".repeat(6) + &"time-available-next ".repeat(4)));
    robot.assert_shows("Best fit: Swiss");
    robot.assert_shows("Games each: 4");
    robot.tap("start timer");
    assert!(robot.get::<CurrentTournament>().is_timer_running());
    assert_eq!(
        (
            overview(&robot).boards.len(),
            overview(&robot).waiting.len()
        ),
        (6, 6)
    );

    robot.tap("win-1-1 win-1-0 draw-2 undo-2");
    let [corrected, taken_back] =
        [0, 1].map(|board| overview(&robot).boards[board].unwrap().verdict);
    assert_eq!((corrected, taken_back), (Some(Verdict::FirstWon), None));
    robot.assert_shows("Board 1 is free");
    play_round(&mut robot);
    robot.tap("add-late key-z key-o key-e done win-3-0");
    let before = overview(&robot);
    let mut robot = killed(robot);
    robot.tap("tournament-goes-on");
    assert_eq!(overview(&robot), before);
    play_round(&mut robot);
    play_round(&mut robot);
    robot.tap("finish answer-yes");
    robot.assert_shows("The winners");
    let late = overview(&robot)
        .standings
        .into_iter()
        .find(|it| it.entrant == 24)
        .unwrap();
    assert!(late.won + late.lost >= 1 && overview(&robot).format.system == System::Swiss);

    robot.app.init_resource::<Copied>();
    robot
        .app
        .add_observer(|copy: On<CopyText>, mut copied: ResMut<Copied>| {
            copied.0.clone_from(&copy.0)
        });
    robot.tap("copy-standings new-tournament");
    robot.settle();
    assert!(robot.get::<Copied>().0.starts_with("Place\tName\tPoints\t"));
    assert_eq!(robot.get::<Copied>().0.lines().count(), 26);
    let mut robot = robot.relaunch("");
    assert!(robot.files().values().all(|text| !text.contains('@')));
    robot.tap("tournament past-tournaments past-0");
    robot.assert_shows("The winners");
    robot.tap("delete-tournament answer-yes");
    assert!(robot.get::<PastTournaments>().tournaments.is_empty() && names(&robot).len() == 25);
}

#[test]
fn the_later_of_two_windows_is_told_that_the_first_result_stands() {
    let mut first = Robot::ready(QUICK);
    enter(&mut first, "Ama, Kofi, Mia, Tom");
    first.tap("boards-next start");
    let mut second = first.beside(QUICK);
    second.tap("tournament");
    first.tap("win-1-0");
    second.tap("win-1-1");
    second.rest();
    second.assert_shows("Another window has changed this result");
    assert_eq!(overview(&second), overview(&first));
}

#[test]
fn a_correction_asks_before_it_discards_the_final() {
    let mut robot = Robot::ready(QUICK);
    enter(&mut robot, "Christopher Adams, Christopher Brown, Mia, Tom");
    robot.tap("system-previous start");
    let semi_final = robot.get::<CurrentTournament>().next_pairing().unwrap();
    robot.tap("win-here-0 win-here-0");
    start_next(&mut robot);
    assert_ne!(robot.record().names.south, robot.record().names.north);
    robot.tap("menu tournament win-here-0");
    let finished = overview(&robot);
    robot.tap(&format!(
        "pairings round-previous bout-{} won-1",
        semi_final.key()
    ));
    robot.assert_shows("This discards these results");
    robot.tap("answer-no");
    assert_eq!(overview(&robot), finished);
    robot.tap("won-1 answer-yes");
    assert_eq!(
        (robot.menu(), overview(&robot).is_over),
        (Some("pairings"), false)
    );
}

#[test]
fn a_full_disk_keeps_a_tournament_from_being_replaced() {
    let mut robot = Robot::ready(QUICK);
    enter(&mut robot, "Ama, Kofi, Mia");
    robot.tap("start win-here-0");
    robot.folder.set_full(true);
    robot.tap("more new-tournament answer-yes");
    robot.folder.set_full(false);
    robot.rest();
    assert_eq!(overview(&robot.relaunch("")).standings[0].won, 1);
}
