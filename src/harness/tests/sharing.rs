//! Copying and pasting, with a stand-in for the clipboard.

use super::*;
use crate::game::core::Allowed;
use crate::game::platform::{CopyGame, FileOpened, PasteGame};

#[derive(Resource)]
struct Clipboard(String);

fn with_clipboard(flags: &str, text: &str) -> Robot {
    let mut robot = Robot::ready(flags);
    robot
        .app
        .insert_resource(Clipboard(text.into()))
        .add_observer(|copy: On<CopyGame>, mut held: ResMut<Clipboard>| held.0 = copy.0.to_string())
        .add_observer(
            |_: On<PasteGame>, held: Res<Clipboard>, mut commands: Commands| {
                commands.trigger(FileOpened(held.0.clone().into_bytes()));
            },
        );
    robot
}

fn control_and(robot: &mut Robot, letter: &str) {
    harness::devices::key(robot.world(), KeyCode::ControlLeft, None);
    robot.letter(letter);
    robot.settle();
}

#[test]
fn a_pasted_game_is_replayed_and_copied_whole() {
    let mut robot = with_clipboard("", "1. A a");
    robot.tap("past-games paste-game");
    assert_eq!(robot.get::<Table>().mode().name, "replay");
    robot.letter("c");
    assert_eq!(robot.get::<Clipboard>().0, "1. A a");
    control_and(&mut robot, "c");
    let copied = &robot.get::<Clipboard>().0;
    assert!(
        copied.contains("[Variant") && copied.contains("1. A a"),
        "{copied}"
    );
}

#[test]
fn text_that_is_no_game_is_refused_with_its_cause() {
    let mut robot = with_clipboard("--mode local", "1. C\nC");
    control_and(&mut robot, "v");
    robot.assert_shows("Line 2");
}

#[test]
fn a_kiosk_leaves_the_clipboard_alone() {
    let mut robot = with_clipboard("--mode local", "1. A a");
    let kiosk = *Robot::ready("--kiosk").get::<Allowed>();
    robot.app.insert_resource(kiosk);
    control_and(&mut robot, "v");
    control_and(&mut robot, "c");
    assert_eq!(robot.get::<Table>().mode().name, "play");
    assert_eq!(robot.get::<Clipboard>().0, "1. A a");
}
