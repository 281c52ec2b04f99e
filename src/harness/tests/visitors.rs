//! What the kiosk's visitors can change, and visits with no touch screen.

use bevy::input::ButtonState;
use bevy::input_focus::{InputFocus, InputFocusVisible};

use super::*;
use crate::game::core::settings::Settings;
use crate::game::kiosk::{ATTRACT, Kiosk, set_pin};
use crate::game::ui::Control;
use crate::harness::monkey::Holdings;
use crate::harness::screens::PIN;

type Press = (KeyCode, Option<&'static str>);

const QUICK: &str = "--stones 3 --speed instant";

fn press(robot: &mut Robot, (code, letter): Press) {
    harness::devices::key(robot.world(), code, letter);
    robot.settle();
}

fn focused(robot: &mut Robot) -> Control {
    let entity = robot.get::<InputFocus>().get().unwrap();
    robot.world().get::<Control>(entity).unwrap().clone()
}

/// Steps to each of the controls in turn, and presses it.
fn choose(robot: &mut Robot, [next, select]: [Press; 2], ids: &str) {
    for id in ids.split(' ') {
        let found = (0..20).any(|_| {
            let is_there = focused(robot).id == id && robot.get::<InputFocusVisible>().0;
            if !is_there {
                press(robot, next);
            }
            is_there
        });
        assert!(found, "no step leads to `{id}`");
        press(robot, select);
    }
}

/// Comfort, the lesson, a game to its end, the code and the way out.
fn visit(robot: &mut Robot, keys: [Press; 2], make_move: impl Fn(&mut Robot)) {
    robot.assert_shows("Press a button to play!");
    press(robot, keys[0]);
    choose(
        robot,
        keys,
        "comfort volume-quieter large-text back short-lesson",
    );
    let settings = robot.get::<Settings>();
    assert!(settings.large_text && settings.effects == 6);
    robot.follow_lesson(|robot, id| choose(robot, keys, id));
    choose(robot, keys, "play easy");
    let finished = (0..100).any(|_| {
        make_move(robot);
        robot.game().is_over()
    });
    assert!(finished);
    robot.wait(2.0);
    choose(robot, keys, "take-home");
    robot.assert_shows("https://example.org");
    choose(robot, keys, "back rematch menu leave");
    robot.assert_shows("With a friend");
}

#[test]
fn two_switches_make_a_whole_visit() {
    let config = "switches = ['Space', 1]\ntouch = false\naddress = 'example.org'";
    let keys = [(KeyCode::Space, None), (KeyCode::Digit1, Some("1"))];
    visit(&mut Robot::exhibit(config, QUICK), keys, |robot| {
        // A whole round of steps stops on no pit that cannot be played.
        let (mut pits, game) = (Vec::new(), robot.game().clone());
        let legal = Vec::from_iter(game.legal_pits().map(|pit| Bowl::Pit(Side::South, pit)));
        while pits.len() <= legal.len() {
            press(robot, keys[0]);
            pits.extend(focused(robot).bowl());
        }
        assert!(pits.iter().all(|pit| legal.contains(pit)), "{pits:?}");
        press(robot, keys[1]);
    });
}

#[test]
fn a_keypad_makes_a_whole_visit() {
    use KeyCode::*;
    let number_pad = [(NumpadAdd, Some("+")), (NumpadEnter, None)];
    let telephone = [(Digit8, Some("*")), (Digit3, Some("#"))];
    for keys in [number_pad, telephone] {
        let mut robot = Robot::exhibit("touch = false\naddress = 'example.org'", QUICK);
        visit(&mut robot, keys, |robot| {
            let pit = robot.game().legal_pits().next().unwrap();
            let digits = [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6];
            robot.wait(0.3);
            press(robot, (digits[usize::from(pit.number()) - 1], None));
        });
        choose(&mut robot, keys, "easy");
        press(&mut robot, (Numpad0, Some("0")));
        assert_eq!(robot.menu(), Some("leave"));
    }
}

#[test]
fn staff_reach_the_panel_by_holding_a_key() {
    let mut robot = Robot::ready("--kiosk");
    set_pin(robot.folder.path(), PIN).unwrap();
    robot.key(KeyCode::NumpadDivide);
    robot.wait(4.0);
    assert_eq!(robot.menu(), None);
    harness::devices::key_state(
        robot.world(),
        KeyCode::NumpadDivide,
        Some("/"),
        ButtonState::Pressed,
    );
    robot.wait(4.0);
    PIN.chars().for_each(|key| robot.letter(&key.to_string()));
    robot.key(KeyCode::NumpadEnter);
    robot.get::<Kiosk>().worker.flush();
    robot.wait(0.2);
    assert_eq!(robot.menu(), Some("operator"));
}

#[test]
fn comfort_stays_within_the_limit_and_ends_with_the_visit() {
    let mut robot = Robot::exhibit("volume = 4\nthemes = 'sand'\nidle = 9\ncountdown = 1", "");
    let comfort = |robot: &Robot| {
        let settings = robot.get::<Settings>();
        (
            settings.effects,
            settings.large_text,
            settings.theme.get().id,
        )
    };
    robot.tap("wake comfort volume-louder");
    assert!(!robot.offers("take-home"));
    robot.tap("high-contrast high-contrast");
    assert_eq!(comfort(&robot), (4, false, "sand"));
    robot.tap("volume-quieter volume-quieter volume-louder large-text high-contrast comfort");
    assert_eq!(
        (comfort(&robot), robot.menu()),
        ((3, true, "contrast"), None)
    );
    robot.wait(12.0);
    assert_eq!(robot.get::<Table>().mode(), ATTRACT);
    assert_eq!(comfort(&robot), (4, false, "sand"));
}

#[test]
fn pictures_and_glyphs_do_not_pile_up_from_visit_to_visit() {
    // At this size the attract screen keeps the scale. A new scale would drop them too.
    let mut robot = Robot::exhibit("languages = ['en']", "--idle 5 --window 800x480");
    let mut held_after = |taps: &str| {
        robot.tap(taps);
        robot.until(Duration::from_millis(500), |robot| {
            robot.get::<Table>().mode() == ATTRACT
        });
        robot.wait(0.5);
        let held = Holdings::of(robot.world());
        (held.images, held.atlas_bytes)
    };
    let (images, atlas_bytes) = held_after("wake");
    held_after("wake comfort large-text back short-lesson");
    // A visit's last screen is still fading when the rest is dropped, so both end on the same one.
    let later = held_after("wake");
    // The attract screen's two characters may differ.
    assert!(
        later.0 <= images + 2 && later.1 <= atlas_bytes,
        "{later:?} after {images}, {atlas_bytes}"
    );
}
