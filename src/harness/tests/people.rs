//! Several people on one device.

use std::fs;

use super::*;
use crate::game::core::settings::Settings;
use crate::game::player::SavedGame;
use crate::game::player::people::People;
use crate::harness::endings::close_ending;
use crate::harness::screens::{play_out, study};

const FORMAT_1: &str = include_str!("../../../tests/data/formats/player-1.toml");

#[test]
fn each_has_their_own_results_opponent_and_game_and_the_first_keeps_what_was_there() {
    let mut robot = Robot::ready("--speed instant");
    robot.beat(Level::FOX);
    robot.tap("new-game level-5 start bowl-2 menu main-menu");
    robot.tap(ADD_MIA);
    assert!(!robot.offers("continue") && robot.offers("offer-lessons"));
    robot.beat(Level::RABBIT);
    robot.tap("play bowl-0");
    robot.assert_shows("Mia");
    let mias = robot.moves();

    let mut robot = robot.relaunch("--speed instant --continue");
    assert_eq!(robot.moves(), mias);
    assert_eq!(
        [Level::FOX, Level::RABBIT].map(|it| robot.tally(it)[0]),
        [0, 1]
    );
    robot.tap("menu main-menu player players player-0 continue");
    assert_eq!(robot.moves(), "C");
    assert_eq!(
        [Level::FOX, Level::RABBIT].map(|it| robot.tally(it)[0]),
        [1, 0]
    );
    assert_eq!(robot.get::<Settings>().setup.level, Level::ELEPHANT);
    assert_eq!(robot.past_games().len(), 1);
}

#[test]
fn a_win_on_a_full_disk_goes_to_its_own_player_once_there_is_room() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap(ADD_MIA);
    robot.folder.set_full(true);
    let ending = close_ending(Level::FOX);
    robot.begin(ending.record);
    robot.tap(&format!(
        "dismiss {} main-menu player players player-0",
        ending.winning
    ));
    robot.folder.set_full(false);
    robot.rest();
    let mut robot = robot.relaunch("");
    assert_eq!(robot.tally(Level::FOX)[0], 0);
    robot.tap("player players player-1");
    assert_eq!(robot.tally(Level::FOX)[0], 1);
}

#[test]
fn another_copy_keeps_its_own_player() {
    let mut first = Robot::ready("--speed instant");
    let mut second = first.beside("--speed instant");
    second.tap(ADD_MIA);
    first.beat(Level::FOX);
    second.rest();
    assert_eq!([&first, &second].map(|it| it.tally(Level::FOX)[0]), [1, 0]);
    assert_eq!(first.past_games().len(), 1);
}

#[test]
fn a_player_is_taken_whole_to_another_device() {
    let mut home = Robot::ready("--speed instant");
    home.tap(ADD_MIA);
    home.beat(Level::FOX);
    home.tap("new-game level-4 start bowl-2 menu main-menu player edit-player export-player");
    home.settle();
    let file =
        fs::read_to_string(home.folder.path().join("exports/Mancala-player-Mia.toml")).unwrap();

    let mut school = Robot::ready("--speed instant");
    school.tap("player players");
    school.drop_file(&format!("\u{feff}{}", file.replace('\n', "\r\n")));
    school.settle();
    let mut school = school.relaunch("--speed instant");
    assert_eq!(school.names(), ["", "Mia"]);
    assert_eq!(school.get::<People>().current().picture, Some(6));
    assert_eq!(school.tally(Level::FOX), home.tally(Level::FOX));
    assert_eq!(school.get::<SavedGame>().0, home.get::<SavedGame>().0);
    school.tap("player past-games past-0");
    assert!(school.game().line().len() > 10);
}

#[test]
fn each_format_of_a_players_file_and_of_the_list_opens_whole() {
    let robot = Robot::ready("");
    let list = include_str!("../../../tests/data/formats/players-1.toml");
    fs::write(robot.folder.path().join("players.toml"), list).unwrap();
    let mut robot = robot.relaunch("");
    let mut stored: toml::Table = list.parse().unwrap();
    stored.remove("format");
    assert_eq!(
        toml::Table::try_from(robot.get::<People>()).unwrap(),
        stored
    );
    robot.tap("player players");
    robot.drop_file(FORMAT_1);
    robot.settle();
    assert_eq!(robot.names(), ["Ama", "Kofi", "Zoë"]);
    assert_eq!(robot.get::<Progress>().best_run, 7);
    assert_eq!(robot.get::<Settings>().setup.level, Level::FOX);
    robot.tap("continue");
    assert_eq!(robot.moves(), "C");
}

#[test]
fn a_faulty_file_says_why_and_adds_nobody() {
    let mut robot = Robot::ready("");
    robot.tap("player players");
    for (text, cause) in [
        ("1. C F b a".into(), "not a player’s file"),
        (
            include_str!("../../../tests/data/formats/settings-1.toml").into(),
            "not a player’s file",
        ),
        (
            FORMAT_1.replace("format = 1", "format = 2"),
            "newer version",
        ),
        (
            FORMAT_1.replace("1. C F", "1. C C"),
            "is damaged, so nothing",
        ),
        (
            format!("{FORMAT_1}{}", "\n".repeat(32 << 20)),
            "at most 32 MB",
        ),
    ] {
        robot.drop_file(&text);
        robot.assert_shows(cause);
        robot.tap("dismiss");
        assert_eq!((robot.names().len(), robot.menu()), (1, Some("players")));
    }
}

#[test]
fn removing_asks_first_and_the_last_player_stays() {
    let mut robot = Robot::ready("");
    robot.tap(&format!(
        "{ADD_MIA} player edit-player remove-player remove-no"
    ));
    assert_eq!(robot.names(), ["", "Mia"]);
    robot.tap("remove-player remove-yes player edit-player");
    assert!(!robot.offers("remove-player"));
    assert_eq!(robot.relaunch("").names(), [""]);
}

#[test]
fn the_page_says_what_is_missed_and_sets_the_mistakes_as_puzzles() {
    let mut robot = Robot::ready("--mode computer --level 4 --stones 3 --speed instant");
    play_out(&mut robot);
    robot.tap("main-menu player");
    study(&mut robot);
    robot.assert_shows("Most often missed");
    let mut robot = robot.relaunch("--speed instant");
    let mistakes = robot.get::<Progress>().mistakes_to_mend();
    let played = robot.past_games().remove(0).game;
    robot.tap("player pack-mistakes");
    for puzzle in &mistakes {
        assert!(played.positions().contains(robot.game().start()));
        robot.solve(puzzle);
        let onward = if robot.offers("go-on") {
            "go-on"
        } else {
            "next-puzzle"
        };
        robot.tap(onward);
    }
    assert_eq!(robot.menu(), Some("player"));
    assert!(!robot.offers("pack-mistakes"));
}
