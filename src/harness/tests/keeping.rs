//! Nothing is lost.

use std::fs;

use bevy::prelude::*;

use super::*;
use crate::ai::Level;
use crate::game::core::progress::Progress;
use crate::game::core::settings::{Settings, Speed};
use crate::game::core::table::Table;
use crate::game::modes::play::PLAY;
use crate::harness::screens::play_out;
use crate::record::Record;
use crate::rules::Variant;

fn saved(robot: &Robot) -> Record {
    Record::read(&robot.folder.path().join("current.ogn")).unwrap()
}

fn drop_file(robot: &mut Robot, text: &str) {
    let path_buf = robot.folder.path().join("dropped.ogn");
    fs::write(&path_buf, text).unwrap();
    let window = harness::devices::window(robot.world());
    robot
        .world()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    robot.settle();
}

#[test]
fn continue_restores_the_rules_players_level_and_undo_history() {
    let mut robot =
        Robot::ready("--mode computer --level 3 --stones 5 --capture none --speed instant");
    for id in ["bowl-0", "bowl-2", "undo", "redo", "undo"] {
        robot.tap(id);
        assert_eq!(&saved(&robot), robot.get::<Table>().record());
    }
    let before = robot.get::<Table>().record().clone();
    let mut robot = robot.relaunch("");
    robot.tap("continue");
    assert_eq!(robot.get::<Table>().record(), &before);
    assert!(robot.offers("undo") && robot.offers("redo"));
    assert_eq!(
        robot.relaunch("--continue").get::<Table>().record(),
        &before
    );
}

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let mut robot = Robot::ready("--speed fast --mute");
    robot.tap("settings theme-sand tab-sound music-quieter");
    let robot = robot.relaunch("");
    let settings = robot.get::<Settings>();
    assert_eq!((settings.theme.get().id, settings.music), ("sand", 4));
    assert_eq!((settings.speed, settings.muted), (Speed::Normal, false));
}

#[test]
fn format_1_of_each_document_opens_whole() {
    let robot = Robot::new("");
    for (name, text) in [
        (
            "settings.toml",
            include_str!("../../../tests/data/formats/settings-1.toml"),
        ),
        (
            "progress.toml",
            include_str!("../../../tests/data/formats/progress-1.toml"),
        ),
    ] {
        fs::write(robot.folder.path().join(name), text).unwrap();
    }
    let robot = robot.relaunch("--lang fr");
    let stored: toml::Table = include_str!("../../../tests/data/formats/settings-1.toml")
        .parse()
        .unwrap();
    let loaded = toml::Table::try_from(robot.get::<Settings>()).unwrap();
    assert!(
        stored
            .iter()
            .all(|(key, value)| key == "format" || loaded[key] == *value),
        "{loaded}"
    );
    let progress = robot.get::<Progress>();
    assert_eq!(progress.results(Variant::Oware, Level::FOX).losses, 3);
    assert_eq!(
        progress.suggested_level(Variant::Oware, Level::FOX),
        Some(Level::MONKEY)
    );
    assert!(progress.lessons.contains("sow") && progress.puzzles.values().eq([&2]));
}

#[test]
fn the_player_is_told_of_a_damaged_file_and_once_of_a_disk_that_takes_nothing() {
    let robot = Robot::new("");
    fs::write(
        robot.folder.path().join("current.ogn"),
        "[Variant \"Kalah\"]\n1. A z",
    )
    .unwrap();
    let mut robot = robot.relaunch("");
    robot.assert_shows("current.ogn is damaged");
    robot.tap("dismiss");

    let folder = robot.folder.path().to_owned();
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "not a folder").unwrap();
    robot.tap("two-players");
    robot.assert_shows("Saving does not work");
    robot.tap("dismiss bowl-0 bowl-7");
    assert!(!robot.shows("Saving does not work"));
    assert_eq!(robot.moves(), "Aa");
    fs::remove_file(folder).unwrap();
}

#[test]
fn opening_a_record_spares_the_game_in_play() {
    let mut robot = Robot::ready("--mode local");
    robot.tap("bowl-0");
    drop_file(&mut robot, "1. C F 2. q");
    robot.assert_shows("Line 1, “q”");
    assert_eq!(robot.get::<Table>().mode(), PLAY);
    robot.tap("dismiss");

    drop_file(&mut robot, "[Variant \"Oware Abapa\"]\n1. F f 2. B e");
    robot.tap("step-on step-on");
    assert_eq!(robot.moves(), "Ff");
    robot.tap("autoplay");
    robot.until(std::time::Duration::from_millis(200), |robot| {
        robot.moves() == "FfBe"
    });
    robot.tap("timeline");
    assert_eq!(robot.moves(), "Ff");
    robot.tap("bowl-0");
    assert_eq!(
        (robot.moves().as_str(), saved(&robot).game.ply()),
        ("FfA", 1)
    );

    robot.tap("menu play-from-here");
    assert_eq!(saved(&robot).game.rules().variant(), Variant::Oware);
    robot.tap("menu main-menu past-games past-0 step-on");
    assert_eq!(
        robot.moves(),
        "A",
        "the game that gave way is among the past games"
    );
}

#[test]
fn a_finished_game_is_listed_once_and_can_be_exported() {
    let mut robot = Robot::ready("--mode local --stones 3 --speed instant");
    play_out(&mut robot);
    let played = robot.game().clone();
    let mut robot = robot.relaunch("--continue");
    robot.tap("main-menu past-games");
    assert!(!robot.offers("past-1"));
    robot.tap("past-0 menu export");
    robot.assert_shows("The game is saved as");
    let export = fs::read_dir(robot.folder.path().join("exports"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(Record::read(&export.path()).unwrap().game, played);
}

#[test]
fn an_end_that_is_undone_is_counted_and_listed_once() {
    let mut robot =
        Robot::ready("--mode computer --level 1 --position 0,0,0,0,1,1/24/0,0,0,0,0,1/21_S");
    play_out(&mut robot);
    let results = |robot: &Robot| {
        robot
            .get::<Progress>()
            .results(Variant::Kalah, Level::CHICK)
            .wins
    };
    assert_eq!((robot.menu(), results(&robot)), (Some("result"), 1));
    let ended = robot.moves();
    robot.tap("undo-end redo");
    assert_eq!(robot.moves(), ended);
    robot.tap("main-menu past-games");
    assert!(robot.offers("past-0") && !robot.offers("past-1"));
}

#[test]
fn a_game_resumed_on_another_line_is_not_counted_again() {
    let mut robot =
        Robot::ready("--mode computer --level 1 --position 1,0,0,0,0,1/30/1,0,0,0,0,1/14_S");
    play_out(&mut robot);
    let first = robot.game().line()[0].pit.index();
    robot.tap("undo-end");
    while robot.offers("undo") {
        robot.tap("undo");
    }
    robot.tap(&format!("bowl-{} menu main-menu continue", 5 - first));
    play_out(&mut robot);
    assert_eq!(
        robot
            .get::<Progress>()
            .results(Variant::Kalah, Level::CHICK)
            .wins,
        1
    );
}
