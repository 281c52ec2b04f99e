//! The lessons.

use super::*;

screens! {
    "lessons", "", |robot| robot.tap("learn lessons topic-strategy");
    "lessons-games", "", |robot| robot.tap("learn lessons topic-other");
    "lesson", "", |robot| robot.tap("learn lessons lesson-capture next");
    "lesson-look", "", |robot| robot.tap("learn lessons topic-other lesson-toguz-sow");
    "lesson-choice", "", |robot| play(robot, "learn lessons lesson-again bowl-4 bowl-5");
    "lesson-miss", "", |robot| play(robot, "learn lessons lesson-again bowl-4 bowl-5 bowl-0");
    "lesson-done", "", |robot| play(robot, "learn lessons topic-strategy lesson-opening bowl-2 bowl-5 bowl-1");
}

/// Waits after each tap for the next step.
fn play(robot: &mut Robot, ids: &str) {
    for id in ids.split(' ') {
        robot.tap(id);
        robot.wait(0.6);
        robot.settle();
    }
}
