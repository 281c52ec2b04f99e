//! Kiosk mode, and the monkey.

use std::fs;
use std::time::Duration;

use bevy::input::touch::TouchPhase;

use super::*;
use crate::game::core::Mode;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::kiosk;
use crate::game::kiosk::{ATTRACT, Kiosk};
use crate::game::menus::AT_HOME;
use crate::game::modes::play::PLAY;
use crate::harness::monkey::{Holdings, Monkey, Tally};
use crate::harness::screens::{PIN, enter_pin, hold_corner};

fn mode(robot: &Robot) -> Mode {
    robot.get::<Table>().mode()
}

fn pass(robot: &mut Robot, seconds: u32) {
    (0..seconds).for_each(|_| robot.step(Duration::from_secs(1)));
}

#[test]
fn the_waking_touch_makes_no_move_and_the_second_starts_a_game() {
    let mut robot = Robot::ready("--kiosk");
    robot.until(Duration::from_millis(250), |robot| robot.game().ply() > 2);
    robot.tap("bowl-2");
    assert_eq!((mode(&robot), robot.game().ply()), (AT_HOME, 0));
    robot.tap("hard");
    assert_eq!(
        (mode(&robot), robot.get::<Table>().record().levels.north),
        (PLAY, Some(5))
    );
    robot.tap("menu");
    assert!(robot.menu() == Some("leave") && robot.offers("language"));
}

#[test]
fn a_quiet_visit_is_warned_and_forgotten_even_with_a_stuck_touch() {
    let mut robot = Robot::ready("--mode local");
    robot.tap("bowl-0");
    let owners_game = fs::read(robot.folder.path().join("current.ogn")).unwrap();
    let mut robot = robot.relaunch("--kiosk");
    robot.tap("wake language mute with-a-friend bowl-2");
    pass(&mut robot, 85);
    assert_eq!(robot.menu(), None);
    pass(&mut robot, 6);
    assert_eq!(robot.menu(), Some("still-playing"));
    let pit = robot.place_of("language") * 0.5;
    harness::devices::finger(robot.world(), 3, TouchPhase::Started, pit);
    robot.wait(0.2);
    assert_eq!((robot.menu(), robot.moves().as_str()), (None, "C"));
    for second in 0..122 {
        harness::devices::finger(
            robot.world(),
            3,
            TouchPhase::Moved,
            pit + (second % 2) as f32,
        );
        pass(&mut robot, 1);
    }
    assert_eq!(mode(&robot), ATTRACT);
    robot.tap("wake");
    robot.assert_shows("With a friend");
    assert!(!robot.get::<Settings>().muted);
    assert_eq!(
        fs::read(robot.folder.path().join("current.ogn")).unwrap(),
        owners_game
    );
    assert!(!robot.folder.path().join("settings.toml").exists());
}

#[test]
fn time_does_not_count_while_stones_move() {
    let mut robot = Robot::ready("--kiosk --idle 2 --speed slow");
    robot.touch("wake");
    robot.wait(0.3);
    robot.touch("easy");
    robot.wait(0.3);
    robot.touch("bowl-0");
    robot.wait(5.0);
    assert_eq!(robot.menu(), None);
    assert!(robot.game().ply() > 1);
}

#[test]
fn no_dropped_file_or_close_request_leads_out() {
    let mut robot = Robot::ready("--kiosk");
    let (window, path_buf) = (
        harness::devices::window(robot.world()),
        robot.folder.path().join("game.ogn"),
    );
    fs::write(&path_buf, "1. A").unwrap();
    robot
        .world()
        .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    robot
        .world()
        .write_message(bevy::window::WindowCloseRequested { window });
    robot.wait(0.5);
    assert_eq!((mode(&robot), robot.app.should_exit()), (ATTRACT, None));
    robot.key(KeyCode::F11);
    assert!(robot.get::<Settings>().fullscreen);
}

#[test]
fn the_panel_needs_the_pin_and_wrong_tries_lock_it() {
    let mut robot = Robot::ready("--kiosk");
    robot.tap("wake easy");
    hold_corner(&mut robot);
    enter_pin(&mut robot, "0000");
    robot.assert_shows("No PIN has been set");
    kiosk::set_pin(robot.folder.path(), PIN).unwrap();
    (0..3).for_each(|_| enter_pin(&mut robot, "1234"));
    assert!(robot.shows("Too many tries") && !robot.offers("digit-4"));
    pass(&mut robot, 31);
    enter_pin(&mut robot, PIN);
    robot.tap("loudest-previous");
    robot.get::<Kiosk>().worker.flush();
    assert_eq!(kiosk::Config::read(robot.folder.path()).unwrap().volume, 6);
    assert!(
        !fs::read_to_string(robot.folder.path().join("kiosk-ledger.toml"))
            .unwrap()
            .contains(&format!("\"{PIN}\""))
    );
    robot.touch("quit");
    assert_eq!(robot.app.should_exit(), Some(AppExit::Success));

    let mut robot = robot.relaunch("--kiosk --quit-status 10");
    hold_corner(&mut robot);
    enter_pin(&mut robot, PIN);
    robot.touch("quit");
    assert_eq!(robot.app.should_exit(), Some(AppExit::from_code(10)));
}

#[test]
fn format_1_of_the_ledger_opens_the_panel_and_a_faulty_config_stops_nothing() {
    let robot = Robot::new("");
    fs::write(
        robot.folder.path().join("kiosk-ledger.toml"),
        include_str!("../../../tests/data/formats/kiosk-ledger-1.toml"),
    )
    .unwrap();
    fs::write(
        robot.folder.path().join("kiosk.toml"),
        "format = 2\nidle = soon\ncountdown = 20",
    )
    .unwrap();
    let mut robot = robot.relaunch("--kiosk");
    hold_corner(&mut robot);
    enter_pin(&mut robot, PIN);
    robot.set_clock(&"2026-12-26T12:00[UTC]".parse().unwrap());
    robot.tap("operator-times");
    assert!(robot.shows("90 s") && robot.shows("20 s"));
    robot.tap("back");
    harness::screens::open_counts(&mut robot);
    robot.assert_shows("117");
    robot.tap("back loudest-previous");
    robot.get::<Kiosk>().worker.flush();
    robot.wait(0.2);
    robot.assert_shows("kiosk.toml cannot be changed: format 2 is from a newer");
}

/// Returns the most that was held in two spells of the same length. The monkey
/// then goes on until it has done `enough`.
fn let_loose(monkey: &mut Monkey, flags: &str, enough: impl Fn(&Tally) -> bool) -> [Holdings; 2] {
    let flags = format!("{flags} --speed instant --window 800x480");
    let robot = &mut Robot::repeatable(&flags, harness::DataFolder::default());
    let held = [(); 2].map(|()| {
        (0..1500).fold(Holdings::default(), |most, _| {
            monkey.drive(robot);
            most.max(Holdings::of(robot.world()))
        })
    });
    let done = (0..20_000).any(|_| {
        monkey.drive(robot);
        enough(&monkey.tally) && monkey.tally.pictures_checked > 500
    });
    assert!(done, "{:?}", monkey.tally);
    held
}

#[test]
fn the_kiosk_survives_a_monkey() {
    let mut monkey = Monkey::new(1, &[vec2(800.0, 480.0), vec2(480.0, 800.0)]);
    let [early, late] = let_loose(&mut monkey, "--kiosk", |tally| {
        tally.games_finished >= 2 && tally.returns_to_attract >= 2
    });
    let tally = &monkey.tally;
    let for_visitors = [
        "attract",
        "home",
        "play",
        "lesson",
        "about-exhibit",
        "leave",
        "rules",
        "result",
        "lesson-done",
        "still-playing",
        "pin",
        "comfort",
    ];
    assert!(
        tally
            .screens
            .iter()
            .all(|screen| for_visitors.contains(screen)),
        "{tally:?}"
    );
    assert_flat(early, late);
}

#[test]
fn the_ordinary_game_survives_a_monkey() {
    let mut monkey = Monkey::new(2, &[vec2(800.0, 480.0), vec2(360.0, 640.0)]);
    let [early, late] = let_loose(&mut monkey, "", |tally| tally.screens.len() >= 10);
    assert_flat(early, late);
}

/// The halves show different screens, so they may differ by a screen's worth.
fn assert_flat(early: Holdings, late: Holdings) {
    assert!(
        late.entities < early.entities + 300 && late.images < early.images + 80,
        "{early:?} grew to {late:?}"
    );
    assert!(
        late.atlas_bytes < early.atlas_bytes + (12 << 20),
        "{early:?} grew to {late:?}"
    );
}

#[test]
fn enter_answers_still_playing_and_does_nothing_else() {
    let mut robot = Robot::ready("--kiosk --idle 5");
    robot.tap("wake with-a-friend");
    let language = robot.get::<Settings>().language;
    pass(&mut robot, 7);
    assert_eq!(robot.menu(), Some("still-playing"));
    robot.key(KeyCode::Enter);
    assert_eq!(
        (robot.menu(), robot.get::<Settings>().language),
        (None, language)
    );
}

#[test]
fn a_visitor_gets_from_the_final_board_back_to_the_result() {
    let mut robot = Robot::ready("--kiosk --stones 3 --speed instant");
    robot.tap("wake with-a-friend");
    harness::screens::play_out(&mut robot);
    robot.tap("see-board menu");
    assert_eq!(robot.menu(), Some("result"));
}

#[test]
fn a_window_too_small_for_the_strip_has_its_buttons_on_the_cards() {
    let mut robot = Robot::ready("--kiosk --window 640x360");
    robot.tap("wake language");
    robot.assert_shows("Con un amigo");
    robot.tap("easy menu mute");
    assert!(robot.get::<Settings>().muted);
}
