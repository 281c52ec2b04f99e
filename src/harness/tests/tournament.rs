//! A tournament, from its list of names to its podium.

use super::*;
use crate::game::modes::tournament::CurrentTournament;
use crate::harness::screens::contests::{enter, paste};
use crate::harness::screens::play_out;
use crate::record::Collection;
use crate::storage::Document;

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
        "opponent-computer level-1 done tournament-terms system-next stones-previous back start",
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

    robot.tap("more export-standings dismiss export-games");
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
    let score = |robot: &Robot| robot.get::<CurrentTournament>().score(&pairing);
    robot.tap("enter-score digit-5 digit-0");
    robot.assert_shows("cannot have more than 48");
    assert!(!robot.offers("save-score"));
    robot.tap("key-delete key-delete digit-3 digit-0 save-score");
    assert_eq!(score(&robot), Some([30, 18]));

    let open = format!("pairings page-previous bout-{}", pairing.key());
    robot.tap(&open);
    "20-25"
        .chars()
        .for_each(|key| robot.letter(&key.to_string()));
    robot.tap("save-score back");
    assert_eq!(score(&robot), Some([20, 25]));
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
    robot.tap("new-game opponent-local tournament add-name");
    "Al,Bo"
        .chars()
        .for_each(|key| robot.letter(&key.to_string()));
    robot.tap("back");
    assert!(!robot.offers("start"));
    robot.drop_file("1. Cy\n2. Al\n");
    robot.settle();
    assert_eq!(names(&robot), ["Al", "Bo", "Cy", "Al 2"]);
    paste(&mut robot, &"Di\n".repeat(29));
    robot.assert_shows("room for 32");
    robot.tap("dismiss entrant-1");
    assert_eq!(names(&robot.relaunch("")), ["Al", "Cy", "Al 2"]);
}

#[test]
fn a_tournament_of_format_1_opens_whole() {
    let text = include_str!("../../../tests/data/formats/tournament-1.toml");
    let mut robot = Robot::ready("").with_fixture("tournament.toml", text);
    assert_eq!(robot.get::<CurrentTournament>().to_text().unwrap(), text);
    robot.tap("tournament-goes-on");
    robot.assert_shows("The final");
    robot.assert_shows("Fox");
}
