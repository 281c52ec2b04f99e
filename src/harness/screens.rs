//! Every screen of the game, and the taps that lead to it.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::endings::close_ending;
use super::{Robot, devices, inspect};
use crate::ai::Level;
use crate::game::core::jobs::JobRunner;
use crate::game::core::localization::Phrase;
use crate::game::core::progress::Progress;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Edit;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::kiosk;
use crate::game::kiosk::Kiosk;
use crate::game::modes::play::hints::Hints;
use crate::game::ui::Menus;
use crate::record::GameId;

pub struct Screen {
    pub name: &'static str,
    pub flags: &'static str,
    pub reach: fn(&mut Robot),
}

pub const LAST_MOVE: &str = "--mode computer --position 0,0,0,0,0,1/24/0,2,0,3,0,0/18_S";
const CAPTURE: &str = "--mode computer --position 1,5,2,0,0,12/7/3,5,0,6,1,0/6_S";
pub const ENDING: &str = "--mode local --position 2,0,3,1,0,2/15/1,4,0,2,1,1/16_S";
pub const PIN: &str = "4071";

macro_rules! screens {
    ($($name:literal, $flags:expr, $reach:expr;)*) => {
        pub const SCREENS: &[Screen] = &[$(Screen { name: $name, flags: $flags, reach: $reach }),*];
    };
}

screens! {
    "title", "", |_| {};
    "title-continue", "", |robot| robot.tap("play bowl-2 menu main-menu");
    "new-game", "", |robot| { win_streak(robot); robot.tap("new-game") };
    "new-game-friend", "", |robot| { long_names(robot); robot.tap("new-game opponent-local") };
    "more", "--capture empty", |robot| robot.tap("new-game more");
    "name", "", |robot| robot.tap("new-game opponent-local name-0 key-m key-i key-a");
    "preview", CAPTURE, |robot| hold(robot, "bowl-2");
    "hint", CAPTURE, |robot| {
        robot.world().resource_mut::<Settings>().warnings = true;
        robot.tap("hint");
        robot.until(Duration::ZERO, |robot| robot.get::<Hints>().pit().is_some());
    };
    "full-bowls", "--mode local --position 30,1,0,0,0,1/0/9,0,1,0,0,0/30_N", |_| {};
    "must-feed", "--mode local --game oware --position 1,0,2,0,0,3/20/0,0,0,0,0,0/22_S", |robot| robot.tap("bowl-0");
    "face-to-face", "--stones 6", |robot| {
        long_names(robot);
        robot.tap("new-game opponent-local face-to-face start bowl-1");
    };
    "pause", "--mode computer --level 5", |robot| robot.tap("menu");
    "rules-kalah", "", |robot| robot.tap("new-game more touch-move rules");
    "rules-oware", "--mode local --game oware", |robot| robot.tap("menu rules");
    "rules-avalanche", "--mode local --game avalanche", |robot| robot.tap("menu rules");
    "settings-look", "", |robot| robot.tap("settings");
    "settings-sound", "", |robot| robot.tap("settings tab-sound");
    "settings-table", "", |robot| robot.tap("settings tab-table");
    "settings-comfort", "", |robot| robot.tap("settings tab-comfort");
    "about", "", |robot| robot.tap("learn about");
    "about-make", "", |robot| robot.tap("learn about page-next");
    "result", "", |robot| {
        win_streak(robot);
        let ending = close_ending(Level::RABBIT);
        robot.begin(ending.record);
        robot.tap(&format!("hint menu level-next resume {}", ending.winning));
    };
    "result-uncounted", LAST_MOVE, |robot| robot.tap("hint bowl-5");
    "replace", "", |robot| { long_names(robot); robot.tap("two-players bowl-1 menu main-menu play") };
    "second-game", "--stones 3 --capture empty --speed instant", |robot| {
        long_names(robot);
        robot.tap("new-game opponent-local face-to-face more two-games back start");
        play_out(robot);
        robot.tap("second-game bowl-8");
    };
    "touch-move", "--game oware", |robot| robot.tap("new-game more two-games touch-move back start");
    "result-match", "--stones 3 --speed instant", |robot| {
        long_names(robot);
        robot.tap("new-game opponent-local more two-games back start");
        play_out(robot);
    };
    "toast", "--continue", |_| {};
    "toast-longest", "--mode local", |robot| {
        let file = || "games/00012-2026-03-09.ogn".to_owned();
        let notice = Phrase::new("notice-damaged").with("file", file());
        robot.world().trigger(Toast(notice.with("kept", file() + ".damaged-2")));
    };
    "no-past-games", "", |robot| robot.tap("past-games");
    "past-games", LAST_MOVE, |robot| robot.tap("bowl-5 rematch menu main-menu two-players bowl-1 undo redo menu main-menu two-players replace-yes menu main-menu past-games");
    "past-games-pages", "--mode computer --level 5 --speed instant", |robot| {
        (0..9).for_each(|_| robot.tap("bowl-2 hint menu new-game start replace-yes"));
        robot.tap("menu main-menu past-games");
    };
    "replay", ENDING, |robot| { play_out(robot); robot.tap("main-menu past-games past-0 step-on step-on") };
    "replay-menu", ENDING, |robot| { play_out(robot); robot.tap("main-menu past-games past-0 menu") };
    "review-summary", ENDING, review;
    "review", ENDING, |robot| { review(robot); robot.tap("review-show"); think(robot) };
    "try-again", ENDING, |robot| { review(robot); robot.tap("retry-0") };
    "lessons", "", |robot| robot.tap("learn topic-strategy");
    "lesson", "", |robot| robot.tap("learn lesson-capture next");
    "lesson-done", "", |robot| { robot.tap("learn topic-strategy lesson-opening bowl-2"); robot.wait(1.0); robot.tap("bowl-5") };
    "packs", "", |robot| robot.tap("puzzles");
    "pack", "", |robot| robot.tap("puzzles pack-defend");
    "puzzle", "", |robot| robot.tap("puzzles pack-defend puzzle-0");
    "puzzle-done", "", |robot| {
        robot.tap("puzzles pack-counting puzzle-0");
        for bowl in 0..14 {
            if !robot.get::<Menus>().is_open() {
                robot.tap(&format!("bowl-{bowl}"));
                robot.wait(0.5);
            }
        }
    };
    "kiosk-attract", "--kiosk", |_| {};
    "kiosk-welcome", "--kiosk", |robot| robot.tap("wake");
    "kiosk-play", "--kiosk", |robot| robot.tap("wake with-a-friend bowl-1");
    "kiosk-low", "--kiosk", |robot| {
        open_panel(robot);
        robot.tap("layout-previous back-to-exhibit wake easy");
    };
    "kiosk-leave", "--kiosk", |robot| robot.tap("wake easy menu");
    "kiosk-still-playing", "--kiosk --idle 2", |robot| robot.tap("wake easy");
    "kiosk-pin", "--kiosk", |robot| { hold_corner(robot); robot.tap("digit-1 digit-2") };
    "kiosk-panel", "--kiosk", open_panel;
    "kiosk-counts", "--kiosk", |robot| { robot.tap("wake easy"); open_panel(robot); robot.tap("page-next") };
}

impl Screen {
    pub fn show(&self, robot: &mut Robot) {
        robot.settle();
        (self.reach)(robot);
        robot.step(Duration::from_millis(2500));
        robot.wait(0.5);
    }
}

fn hold(robot: &mut Robot, id: &str) {
    let at = robot.place_of(id);
    devices::finger(robot.world(), 9, TouchPhase::Started, at);
}

fn long_names(robot: &mut Robot) {
    let names = &mut robot
        .world()
        .resource_mut::<Settings>()
        .into_inner()
        .setup
        .names;
    (names.south, names.north) = ("Maximilianne".into(), "Wolfgang-Max".into());
}

fn win_streak(robot: &mut Robot) {
    for number in 0..3 {
        let mut record = close_ending(Level::RABBIT).record;
        let last = record.game.legal_pits().find(|&pit| {
            record
                .game
                .preview(pit)
                .is_ok_and(|(end, _)| end.turn().is_none())
        });
        record
            .game
            .play(last.expect("it ends"))
            .expect("it is legal");
        (record.id, record.counts_against) = (Some(GameId::random()), record.levels.north);
        record.hints_used = number == 0;
        robot
            .world()
            .trigger(Edit::new(move |progress: &mut Progress| {
                progress.count(&record)
            }));
    }
}

/// Plays each person's first legal pit until the game is over.
pub fn play_out(robot: &mut Robot) {
    loop {
        let game = robot.get::<Table>().game();
        let Some((side, pit)) = game.turn().zip(game.legal_pits().next()) else {
            return;
        };
        robot.tap(&format!(
            "bowl-{}",
            crate::rules::Bowl::Pit(side, pit).index()
        ));
    }
}

/// Waits for the searches that are under way, and those that they lead to.
pub fn think(robot: &mut Robot) {
    for _ in 0..2 {
        robot.get::<JobRunner>().0.worker.flush();
        robot.wait(0.2);
    }
}

fn review(robot: &mut Robot) {
    play_out(robot);
    robot.tap("review");
    think(robot);
}

pub fn hold_corner(robot: &mut Robot) {
    devices::finger(robot.world(), 1, TouchPhase::Started, Vec2::splat(20.0));
    robot.wait(3.5);
    devices::finger(robot.world(), 1, TouchPhase::Ended, Vec2::splat(20.0));
    robot.wait(0.4);
}

pub fn enter_pin(robot: &mut Robot, pin: &str) {
    robot.wait(0.3);
    pin.chars()
        .for_each(|digit| robot.touch(&format!("digit-{digit}")));
    robot.touch("done");
    robot.get::<Kiosk>().worker.flush();
    robot.wait(0.4);
}

fn open_panel(robot: &mut Robot) {
    kiosk::set_pin(robot.folder.path(), PIN).expect("the folder can be written");
    hold_corner(robot);
    enter_pin(robot, PIN);
    assert!(
        inspect::controls(robot.world())
            .iter()
            .any(|(control, _)| control.id == "quit")
    );
}
