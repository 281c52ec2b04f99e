//! Pages scroll by every device, and keep their place.

use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;

use super::*;
use crate::game::core::settings::Settings;
use crate::game::ui::scrolling::{Extent, scrollers_in_use};
use crate::harness::devices;

const FRAME: Duration = Duration::from_millis(20);

fn settings_on_a_phone() -> Robot {
    let mut robot = Robot::ready("--window 360x640");
    robot.tap("settings");
    robot
}

fn extent(robot: &mut Robot) -> Extent {
    let scroller = scrollers_in_use(robot.world())[0];
    Extent::of(robot.world(), scroller).unwrap()
}

/// Drags a finger in five frames, and lifts it after `rest` more.
fn swipe(robot: &mut Robot, from: Vec2, by: f32, rest: usize) {
    let phases = [TouchPhase::Started]
        .into_iter()
        .chain([TouchPhase::Moved; 5]);
    for (step, phase) in phases.enumerate() {
        devices::finger(
            robot.world(),
            1,
            phase,
            from + Vec2::Y * by * step as f32 / 5.0,
        );
        robot.step(FRAME);
    }
    (0..rest).for_each(|_| robot.step(FRAME));
    devices::finger(robot.world(), 1, TouchPhase::Ended, from + Vec2::Y * by);
    robot.step(FRAME);
}

#[test]
fn a_drag_moves_the_page_with_the_finger_and_presses_nothing() {
    let mut robot = settings_on_a_phone();
    let (switch, before) = (
        robot.place_of("fullscreen"),
        robot.get::<Settings>().clone(),
    );
    swipe(&mut robot, switch, -150.0, 10);
    robot.wait(1.0);
    assert!((robot.place_of("fullscreen").y - (switch.y - 150.0)).abs() < 2.0);
    assert_eq!(robot.get::<Settings>(), &before);
}

#[test]
fn a_fling_coasts_and_a_tap_only_stops_it() {
    let mut robot = settings_on_a_phone();
    let before = robot.get::<Settings>().clone();
    swipe(&mut robot, vec2(180.0, 500.0), -100.0, 0);
    robot.wait(0.2);
    let moving = extent(&mut robot).offset;
    assert!(moving > 200.0, "{moving}");
    let switch = robot.place_of("mute");
    devices::tap(robot.world(), switch);
    robot.wait(2.0);
    assert_eq!(
        (extent(&mut robot).offset, robot.get::<Settings>()),
        (moving, &before)
    );
}

#[test]
fn the_thumb_crosses_the_whole_page_in_one_stroke() {
    let mut robot = settings_on_a_phone();
    swipe(&mut robot, vec2(355.0, 100.0), 520.0, 0);
    assert!(robot.has_in_view("about"));
}

#[test]
fn a_control_under_the_header_takes_no_tap() {
    let mut robot = settings_on_a_phone();
    let switch = robot.place_of("fullscreen");
    devices::wheel(robot.world(), switch, switch.y - 30.0);
    robot.wait(0.6);
    devices::tap(robot.world(), vec2(switch.x + 100.0, 30.0));
    robot.wait(0.2);
    assert!(!robot.get::<Settings>().fullscreen && extent(&mut robot).offset > 0.0);
}

#[test]
fn the_focus_stays_in_view_by_tab_and_by_arrow() {
    for key in [KeyCode::Tab, KeyCode::ArrowDown] {
        let (mut robot, mut furthest) = (settings_on_a_phone(), 0.0_f32);
        for _ in 0..45 {
            robot.key(key);
            let focus = robot.get::<InputFocus>().get().unwrap();
            assert_eq!(hidden_by(robot.world(), focus), None, "{key:?}");
            furthest = furthest.max(extent(&mut robot).offset);
        }
        assert!(furthest > extent(&mut robot).most() - 20.0, "{key:?}");
    }
}

#[test]
fn a_page_keeps_its_place_under_another_and_opens_afresh_at_its_top() {
    let mut robot = settings_on_a_phone();
    robot.tap("about back");
    assert!(robot.has_in_view("about"));
    robot.tap("back settings");
    assert_eq!(extent(&mut robot).offset, 0.0);
}

#[test]
fn one_button_reads_a_page_of_text_to_its_end_and_starts_again() {
    let mut robot = Robot::ready("--window 360x640");
    robot.tap("learn rules");
    let offsets = Vec::from_iter((0..6).map(|_| {
        robot.tap("scroll-on");
        extent(&mut robot).offset
    }));
    let most = extent(&mut robot).most();
    assert!(
        offsets.windows(2).any(|pair| pair == [most, 0.0]),
        "{offsets:?}"
    );
}

#[test]
fn the_far_players_page_follows_their_finger() {
    let mut robot = Robot::ready("--window 360x640");
    robot.tap("two-players face-to-face start menu-far settings");
    swipe(&mut robot, vec2(180.0, 200.0), 150.0, 10);
    assert!((extent(&mut robot).offset - 150.0).abs() < 2.0);
}
