//! The analysis board, and setting up a position on it.

use super::*;
use crate::ai::{Brain, Cancel};
use crate::game::core::requests::OpenAnalysis;
use crate::game::platform::{CopyGame, FileOpened, Presentation};
use crate::game::player::SavedGame;
use crate::harness::screens::{ENDING, play_out, think};
use crate::jobs::{Job, ValuePits};
use crate::rules::{Lead, Move, Rules};

const MIDDLE: &str = "2,0,3,1,0,2/15/1,4,0,2,1,1/16 S";

fn analysing(position: &str) -> Robot {
    let position = position.replace(' ', "_");
    Robot::ready(&format!("--analysis --speed instant --position {position}"))
}

fn mode(robot: &Robot) -> &'static str {
    robot.get::<Table>().mode().name
}

fn on_board(robot: &Robot) -> String {
    robot.get::<Table>().position().to_string()
}

/// Waits for every value, and returns the sentence over the board.
fn verdict(robot: &mut Robot) -> String {
    (0..6).for_each(|_| think(robot));
    let mut texts = inspect::texts(robot.world()).into_iter();
    let found = texts.find(|text| text.contains("For Player"));
    found.expect("there is a verdict").replace('\u{a0}', " ")
}

fn signed(lead: Lead) -> String {
    match lead {
        0 => "0".into(),
        _ => format!("{lead:+}").replace('-', "−"),
    }
}

/// The badge of each legal pit of `game`, with its value for `side`.
fn assert_shows_values(robot: &mut Robot, game: &Game, side: Side) {
    let last = std::cell::Cell::new(None);
    let post = |(values, _)| last.set(Some(values));
    ValuePits(game.clone()).run(&mut Brain::default(), &Cancel::default(), &post);
    let (mover, texts) = (game.turn().unwrap(), inspect::texts(robot.world()));
    for pit in game.legal_pits() {
        let lead = last.get().unwrap().of(pit).unwrap().lead;
        let lead = if mover == side { lead } else { -lead };
        let badge = format!("{} {}", Move { side: mover, pit }, signed(lead));
        assert!(texts.contains(&badge), "no `{badge}` in {texts:?}");
    }
}

fn reload(robot: Robot) -> Robot {
    let bookmark = robot.get::<Presentation>().bookmark.clone();
    let Robot { app, folder, .. } = robot;
    drop(app);
    let mut launch = harness::launch("--speed instant", &folder);
    launch.opening.bookmark = Some(bookmark);
    let mut robot = Robot::launch(launch, folder, false);
    robot.settle();
    robot
}

fn escape(robot: &mut Robot) {
    robot.key(KeyCode::Escape);
    robot.settle();
}

#[test]
fn values_are_the_near_players_whoever_moves_and_however_the_board_lies() {
    let mut robot = analysing(MIDDLE);
    robot.tap("bowl-0");
    let game = robot.game().clone();
    assert_eq!(game.turn(), Some(Side::North));
    assert!(verdict(&mut robot).starts_with("For Player 1"));
    assert_shows_values(&mut robot, &game, Side::South);

    robot.tap("analysis-flip");
    assert_eq!(*robot.game().position(), game.position().mirrored());
    inspect::assert_picture_is_true(robot.world());
    assert!(verdict(&mut robot).starts_with("For Player 2"));
    assert_shows_values(&mut robot, &game, Side::North);
    robot.tap("bowl-0 analysis-flip");
    assert_eq!(robot.moves(), "Aa");
}

#[test]
fn the_best_line_is_what_the_best_moves_play_and_it_ends_as_promised() {
    let mut robot = analysing(MIDDLE);
    let first = verdict(&mut robot);
    let line = first.split(": ").last().unwrap().replace(' ', "");
    assert_eq!(line.len(), 8, "{first}");
    while !robot.game().is_over() {
        verdict(&mut robot);
        robot.tap("analysis-play-best");
    }
    assert!(robot.moves().starts_with(&line), "{}", robot.moves());
    let lead = signed(robot.game().position().lead(Side::South));
    assert!(first.contains(&format!(": {lead}, proven")), "{first}");
    robot.assert_shows("The game is over");
}

#[test]
fn every_game_is_valued_and_an_estimate_stands_in_brackets() {
    for variant in Variant::ALL.into_iter().filter(|&it| it != Variant::Kalah) {
        let flags = format!("--analysis --speed instant --game {}", variant.facts().id);
        let mut robot = Robot::ready(&flags);
        assert!(verdict(&mut robot).contains("(estimate)"), "{variant:?}");
        let texts = inspect::texts(robot.world());
        let badges = texts.iter().filter(|text| text.ends_with(')'));
        assert_eq!(badges.count(), robot.game().width().count());
    }
}

#[test]
fn side_lines_are_kept_walked_pruned_and_survive_a_reload() {
    let mut robot = analysing("start");
    robot.tap("bowl-2 bowl-5 bowl-11 step-back step-back bowl-0 step-back");
    assert!(robot.offers("move-2") && robot.offers("move-4"));
    robot.tap("step-on");
    assert_eq!(robot.moves(), "CA");
    robot.tap("analysis-flip");

    let mut robot = reload(robot);
    assert_eq!(robot.moves(), "ca");
    robot.tap("analysis-flip analysis-lines move-3");
    assert_eq!(robot.moves(), "CFb");
    inspect::assert_picture_is_true(robot.world());
    robot.tap("step-back analysis-lines analysis-prune");
    assert!(!robot.offers("move-2"));
    robot.letter("y");
    assert_eq!(robot.moves(), "CA");
}

#[test]
fn the_game_in_play_is_only_marked_as_helped_and_back_returns_to_it() {
    let mut robot = Robot::ready("--mode local --speed instant");
    robot.tap("bowl-2");
    let helped = Record {
        hints_used: true,
        ..robot.get::<Table>().record().clone()
    };
    robot.tap("menu analysis bowl-5 bowl-11");
    assert_eq!(robot.moves(), "CFb");
    escape(&mut robot);
    assert_eq!(
        (mode(&robot), robot.get::<Table>().record()),
        ("play", &helped)
    );

    robot.tap("menu analysis step-on menu analysis-set-up set-up-clear");
    escape(&mut robot);
    assert_eq!((mode(&robot), &*robot.moves()), ("analysis", "CF"));
    let mut robot = reload(robot);
    robot.tap("menu analysis-leave");
    assert_eq!(
        (mode(&robot), robot.get::<Table>().record()),
        ("play", &helped)
    );
}

#[test]
fn back_returns_to_the_replay_at_its_move_and_from_a_link_home() {
    let mut robot = Robot::ready(&format!("{ENDING} --speed instant"));
    play_out(&mut robot);
    robot.tap("main-menu player past-games past-0 step-on step-on");
    let game = robot.game().clone();
    robot.world().trigger(OpenAnalysis(game.clone().into()));
    robot.settle();
    assert_eq!((mode(&robot), robot.game()), ("analysis", &game));
    robot.tap("step-on");
    escape(&mut robot);
    assert_eq!((mode(&robot), robot.game()), ("replay", &game));

    let mut robot = analysing(MIDDLE);
    escape(&mut robot);
    assert_eq!(mode(&robot), "home");
}

#[test]
fn it_is_not_offered_under_touch_move_or_in_a_kiosk() {
    let mut robot = Robot::ready("--speed instant");
    let game = Game::new(Rules::default(), Side::South);
    robot.begin(Record {
        touch_move: true,
        ..Record::new(game.clone())
    });
    robot.tap("menu");
    assert!(robot.offers("resume") && !robot.offers("analysis"));

    let mut robot = Robot::ready("--kiosk");
    robot.world().trigger(OpenAnalysis(game.into()));
    robot.settle();
    assert_ne!(mode(&robot), "analysis");
}

#[test]
fn playing_on_asks_first_and_seats_the_person_on_the_chosen_side() {
    let mut robot = Robot::ready("--mode local --speed instant");
    robot.tap("bowl-2 menu analysis bowl-5 menu analysis-play-on level-4 start");
    assert_eq!(robot.menu(), Some("replace"));
    assert_eq!(robot.get::<SavedGame>().0.as_ref().unwrap().game.ply(), 1);
    robot.tap("replace-yes");
    let record = robot.get::<Table>().record();
    assert_eq!((mode(&robot), &*robot.moves()), ("play", "cf"));
    assert_eq!((record.levels.south, record.levels.north), (None, Some(4)));
    assert_eq!(record.counts_against, None);

    let mut robot = analysing(MIDDLE);
    robot.tap("menu analysis-play-on as-1 start");
    assert_eq!(robot.game().start().mirrored().to_string(), MIDDLE);
    assert_eq!(robot.game().moves()[0].side, Side::North);
}

#[test]
fn every_quick_tap_is_a_stone_and_an_impossible_position_says_why() {
    let mut robot = analysing("start");
    robot.tap("menu analysis-set-up set-up-clear");
    (0..4).for_each(|_| robot.touch("bowl-1"));
    robot.settle();
    assert_eq!(on_board(&robot), "0,4,0,0,0,0/0/0,0,0,0,0,0/0 S");
    inspect::assert_picture_is_true(robot.world());
    robot.assert_shows("Player 2’s row is empty");
    assert!(!robot.offers("done"));

    let mut robot = reload(robot);
    robot.tap("set-up-add-five bowl-19 bowl-12 bowl-9 undo set-up-take bowl-12 bowl-0");
    robot.assert_shows("nothing there to take");
    robot.tap("set-up-turn done");
    assert_eq!(
        (mode(&robot), &*on_board(&robot)),
        ("analysis", "0,4,0,0,0,0/0/0,0,4,0,0,0/5 N")
    );
    robot.tap("menu analysis-set-up set-up-usual");
    assert_eq!(on_board(&robot), "4,4,4,4,4,4/0/4,4,4,4,4,4/0 N");
}

#[test]
fn a_flipped_board_is_set_up_as_it_is_seen_with_its_tuzdyks() {
    let mut robot = analysing("start");
    robot.tap("analysis-flip menu analysis-set-up set-up-game game-toguz back");
    robot.tap("set-up-tuzdyk bowl-2 bowl-12");
    robot.assert_shows("same number");
    inspect::assert_picture_is_true(robot.world());
    robot.tap("done analysis-flip");
    assert_eq!(
        on_board(&robot),
        "9,9,9,9,9,9,9,9,9/0/9,9,X,9,9,9,9,9,9/0 S"
    );
}

#[test]
fn a_position_is_set_up_by_keyboard() {
    let mut robot = analysing("start");
    robot.tap("menu analysis-set-up");
    robot.key(KeyCode::Tab);
    robot.letter("1");
    robot.letter("2");
    robot.key(KeyCode::ArrowRight);
    robot.key(KeyCode::Enter);
    robot.key(KeyCode::Enter);
    robot.key(KeyCode::Tab);
    robot.letter("0");
    robot.key(KeyCode::Tab);
    robot.letter("9");
    robot.letter("9");
    robot.assert_shows("96 at most");
    assert_eq!(on_board(&robot), "12,6,0,9,4,4/0/4,4,4,4,4,4/0 S");
    robot.letter("z");
    assert_eq!(on_board(&robot), "12,6,0,4,4,4/0/4,4,4,4,4,4/0 S");
}

#[test]
fn a_link_to_an_impossible_position_says_why_in_the_players_language() {
    let flags = "--analysis --lang de --game oware --position 1,0,0,0,0,0/25/1,0,0,0,0,0/21_S";
    let mut robot = Robot::ready(flags);
    robot.assert_shows("Mit 25 im Lager hätte Spieler 1 schon gewonnen.");
    robot.tap("set-up-take bowl-9 done");
    assert_eq!(mode(&robot), "analysis");
}

#[test]
fn a_copied_position_opens_on_the_analysis_board_pasted_or_as_a_link() {
    #[derive(Resource)]
    struct Copied(String);
    for variant in Variant::ALL {
        let flags = format!("--analysis --speed instant --game {}", variant.facts().id);
        let mut robot = Robot::ready(&flags);
        robot
            .app
            .add_observer(|copy: On<CopyGame>, mut commands: Commands| {
                commands.insert_resource(Copied(copy.0.to_string()));
            });
        robot.play(3);
        let sent = (variant, on_board(&robot));
        robot.tap("menu analysis-copy main-menu two-players start");
        if robot.offers("unknown-play") {
            robot.tap("unknown-play");
        }
        let text = robot.get::<Copied>().0.clone();
        let shown = |robot: &Robot| (robot.game().rules().variant(), on_board(robot));

        robot.world().trigger(FileOpened(text.clone().into_bytes()));
        robot.settle();
        assert_eq!((mode(&robot), &shown(&robot)), ("analysis", &sent));
        escape(&mut robot);
        assert_eq!(mode(&robot), "play");

        let file = robot.folder.path().join("position.ogn");
        std::fs::write(&file, text).unwrap();
        let robot = robot.relaunch(&format!("--analysis {}", file.display()));
        assert_eq!((mode(&robot), &shown(&robot)), ("analysis", &sent));
    }
}

#[test]
fn it_opens_from_home_with_no_game_begun() {
    let mut robot = Robot::ready("--game mangala");
    robot.tap("analysis");
    assert_eq!(mode(&robot), "analysis");
    assert_eq!(robot.game().rules().variant(), Variant::Mangala);
    escape(&mut robot);
    assert_eq!(mode(&robot), "home");
    assert!(!robot.offers("continue"));
}
