//! Lessons, puzzles, hints and the review.

use std::time::Duration;

use super::*;
use crate::ai::solver::{Limit, Options, Solver};
use crate::coach::{Action, Attempt, Pack, Topic, lessons};
use crate::game::core::jobs::JobRunner;
use crate::game::core::localization::Localization;
use crate::game::core::progress::Progress;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::harness::screens::{ENDING, play_out, think};
use crate::rules::{Bowl, Capture};

fn id_of(bowl: Bowl) -> String {
    format!("bowl-{}", bowl.index())
}

#[test]
fn every_lesson_can_be_followed_by_its_hand_and_the_basics_take_under_three_minutes() {
    /// What a child might take to find each pit.
    const HESITATION: Duration = Duration::from_secs(5);
    let mut robot = Robot::ready("");
    robot.tap("offer-lessons");
    let began = robot.get::<Time<Real>>().elapsed();
    for (index, lesson) in lessons().iter().enumerate() {
        for step in &lesson.steps {
            robot.settle();
            assert_eq!(*robot.game().position(), step.position, "{}", step.message);
            let sentence = robot.get::<Localization>().say(&step.message.into());
            robot.assert_shows(&sentence);
            let ply = robot.game().ply();
            match step.action {
                Action::Watch(_) => {
                    robot.until(Duration::from_millis(200), |robot| robot.game().ply() > ply)
                }
                _ if lesson.topic == Topic::Basics => robot.step(HESITATION),
                _ => {}
            }
            if let Action::Play(pit) = step.action {
                robot.tap(&id_of(Bowl::Pit(Side::South, pit.opposite())));
                robot.assert_shows("Try the pit with the hand");
            }
            if !matches!(step.action, Action::Watch(_)) {
                robot.touch(&id_of(step.point_at[0]));
            }
            if step.action != Action::Look {
                robot.settle();
                robot.wait(0.4);
            }
        }
        assert!(
            robot.get::<Progress>().lessons.contains(lesson.id),
            "{}",
            lesson.id
        );
        if lesson.topic == Topic::Basics {
            assert!(robot.get::<Time<Real>>().elapsed() - began < Duration::from_secs(180));
        }
        if robot.menu().is_some() && index + 1 < lessons().len() {
            robot.wait(0.3);
            robot.touch("next-lesson");
        }
    }
    assert!(!robot.relaunch("").offers("offer-lessons"));
}

#[test]
fn every_pack_can_be_solved_and_earns_its_stars() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap("puzzles pack-counting puzzle-0");
    let wrong = Bowl::all().find(|&bowl| {
        Attempt::new(Pack::Counting.puzzles().next().unwrap()).right_answer() != Some(bowl)
    });
    robot.tap(&id_of(wrong.unwrap()));
    robot.assert_shows("Not quite");
    for puzzle in Pack::ALL.into_iter().flat_map(Pack::puzzles) {
        let mut attempt = Attempt::new(puzzle);
        while let Some(bowl) = attempt.right_answer() {
            attempt.answer(bowl);
            while attempt.reply().is_some() {}
            robot.touch(&id_of(bowl));
            robot.until(Duration::from_millis(100), |robot| {
                robot.menu().is_some()
                    || !attempt.is_solved() && robot.game().turn() == Some(Side::South)
            });
            robot.wait(0.5);
        }
        assert_eq!(robot.menu(), Some("puzzle-done"), "{}", puzzle.id);
        if robot.offers("next-puzzle") {
            robot.touch("next-puzzle");
            robot.wait(0.5);
        }
    }
    let robot = robot.relaunch("");
    let stars = Vec::from_iter(
        Pack::ALL
            .into_iter()
            .flat_map(Pack::puzzles)
            .map(|puzzle| robot.get::<Progress>().puzzles[&puzzle.id]),
    );
    assert!(stars.len() >= 120 && stars[0] == 2 && stars[1..].iter().all(|&stars| stars == 3));
}

#[test]
fn a_hint_gives_its_reason_and_is_noted_in_the_record() {
    let mut robot = Robot::ready("--mode computer --position 1,0,0,0,2,0/18/1,0,0,0,9,1/16_S");
    robot.touch("hint");
    think(&mut robot);
    robot.assert_shows("This pit is best");
    assert!(robot.get::<Table>().record().hints_used);
    robot.tap("bowl-0");
    assert!(!robot.shows("This pit is best"));
}

#[test]
fn the_review_shows_the_solvers_value_on_every_pit() {
    let mut robot = Robot::ready(ENDING);
    play_out(&mut robot);
    robot.tap("review");
    think(&mut robot);
    robot.assert_shows("All values are exact");
    robot.tap("review-show");
    think(&mut robot);
    let game = robot.game().clone();
    let mut solver = Solver::new(Capture::Standard, Options::default());
    for pit in game.legal_pits() {
        let value = solver
            .value_after(game.position(), pit, &Limit::default())
            .unwrap();
        let shown = if value == 0 {
            "0".into()
        } else {
            format!("{value:+}").replace('-', "−")
        };
        assert!(
            inspect::texts(robot.world()).contains(&shown),
            "pit {pit} is worth {shown}"
        );
    }

    let (mover, value) = (
        game.turn().unwrap(),
        solver
            .solve(game.position(), &Limit::default())
            .unwrap()
            .value,
    );
    robot.tap("best-line");
    robot.until(Duration::from_millis(250), |robot| robot.game().is_over());
    assert_eq!(robot.game().position().lead(mover), value);
}

#[test]
fn try_again_punishes_the_mistake_and_praises_the_best_move() {
    let mut robot = Robot::ready(ENDING);
    play_out(&mut robot);
    let played = robot.game().clone();
    robot.tap("review");
    think(&mut robot);
    robot.tap("retry-0");
    let ply = robot.game().ply();
    robot.touch(&id_of(played.line()[ply].bowl()));
    let mut has_replied = false;
    while !robot.shows("Try another pit") {
        has_replied |= robot.game().moves()[ply..]
            .iter()
            .any(|reply| reply.side == Side::North);
        think(&mut robot);
    }
    assert!(has_replied);
    assert_eq!(
        robot.game().ply(),
        ply,
        "the board is set again, so the next tap is an answer"
    );
    let best = Solver::new(Capture::Standard, Options::default())
        .solve(robot.game().position(), &Limit::default());
    robot.touch(&id_of(Bowl::Pit(Side::South, best.unwrap().pit.unwrap())));
    think(&mut robot);
    robot.assert_shows("that is the best move");
}

#[test]
fn leaving_try_again_stays_at_the_mistake_that_was_set() {
    let mut robot = Robot::ready("--mode local --stones 3 --speed instant");
    play_out(&mut robot);
    robot.tap("review");
    think(&mut robot);
    robot.tap("retry-0");
    robot.assert_shows("1 of 3");
    let ply = robot.game().ply();
    robot.tap("retry-stop");
    assert_eq!(robot.game().ply(), ply);
}

#[test]
fn a_second_tap_is_asked_for_in_a_lesson_and_face_to_face() {
    for (flags, taps) in [("", "offer-lessons"), ("--mode local", "")] {
        let mut robot = Robot::ready(flags);
        let mut settings = robot.world().resource_mut::<Settings>();
        (settings.confirm_moves, settings.face_to_face) = (true, true);
        robot.tap(taps);
        let pit = robot.game().legal_pits().next().unwrap();
        robot.tap(&id_of(Bowl::Pit(Side::South, pit)));
        robot.assert_shows("again");
        assert_eq!(robot.moves(), "");
    }
}

#[test]
fn a_review_claims_nothing_until_it_is_done_and_marks_what_it_cannot_prove() {
    let mut robot = Robot::ready("--mode local --game oware --speed instant");
    robot.play(6);
    robot.tap("menu new-game start replace-yes menu main-menu past-games past-0");
    // The search waits behind this job, and so has got nowhere.
    let (release, held) = std::sync::mpsc::channel::<()>();
    robot
        .get::<JobRunner>()
        .0
        .worker
        .run(move |_| _ = held.recv());
    robot.tap("review");
    let claims = ["The game turned", "No move changed", "best moves"];
    assert!(robot.shows("Working it out: 0%") && claims.iter().all(|claim| !robot.shows(claim)));
    drop(release);
    think(&mut robot);
    robot.assert_shows("My estimate: ");
    robot.assert_shows(": ~");
    let side = ["retry-0", "retry-1"]
        .into_iter()
        .find(|id| robot.offers(id));
    robot.tap(side.unwrap());
    robot.assert_shows("My estimate: The marked pit cost");
}
