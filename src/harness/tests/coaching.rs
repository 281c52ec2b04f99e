//! Hints, the review and their reasons.

use std::time::Duration;

use super::*;
use crate::ai::solver::{Limit, Options, Solver};
use crate::game::core::jobs::JobRunner;
use crate::game::core::requests::{GameReviewed, OpenAnalysis};
use crate::game::core::table::Table;
use crate::game::modes::play::PLAY;
use crate::game::player::SavedGame;
use crate::harness::screens::{ENDING, LAST_MOVE, play_out, think};
use crate::rules::tests::random_game;
use crate::rules::{Bowl, Capture, Rules};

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

/// Frames of a tenth of a second until the table's moves are `moves`.
fn until_moves(robot: &mut Robot, moves: &str) {
    robot.until(Duration::from_millis(100), |robot| robot.moves() == moves);
}

#[test]
fn a_hints_line_is_shown_and_leaves_the_game_as_it_was_whatever_is_tapped() {
    // The line wins the game, which must not count.
    let mut robot = Robot::ready(LAST_MOVE);
    robot.tap("hint");
    think(&mut robot);
    let before = robot.get::<Table>().record().clone();
    let stored = |robot: &Robot| std::fs::read(robot.folder.path().join("current.ogn")).ok();
    let file = stored(&robot);
    let interruptions: [fn(&mut Robot); 7] = [
        |robot| until_moves(robot, "F"),
        |robot| robot.touch("bowl-5"),
        |robot| robot.touch("stop"),
        |robot| robot.key(KeyCode::Digit6),
        |robot| robot.key(KeyCode::Escape),
        |robot| {
            until_moves(robot, "F");
            robot.letter("z");
        },
        |robot| {
            until_moves(robot, "F");
            robot.touch("bowl-5");
            robot.letter("h");
        },
    ];
    for interrupt in interruptions {
        robot.wait(0.6);
        robot.touch("show-why");
        robot.wait(0.3);
        robot.assert_shows("Just showing");
        interrupt(&mut robot);
        robot.until(Duration::from_millis(100), |robot| {
            assert_eq!(robot.get::<SavedGame>().0.as_ref(), Some(&before));
            robot.get::<Table>().mode() == PLAY
        });
        robot.settle();
        assert_eq!(robot.get::<Table>().record(), &before);
        assert_eq!((robot.menu(), stored(&robot)), (None, file.clone()));
        assert!(robot.past_games().is_empty());
        robot.assert_shows("it wins the game");
        inspect::assert_picture_is_true(robot.world());
    }
    robot.tap("bowl-5");
    assert_eq!(robot.menu(), Some("result"));
}

#[test]
fn a_hint_says_when_pits_tie() {
    // South's lone stones can only creep along, in either order.
    let mut robot = Robot::ready("--mode computer --position 1,0,1,0,0,0/22/0,0,0,0,0,1/23_S");
    robot.tap("hint");
    think(&mut robot);
    robot.assert_shows("tie for best");
}

fn reviewed(flags: &str) -> Robot {
    let mut robot = Robot::ready(flags);
    play_out(&mut robot);
    robot.tap("review");
    think(&mut robot);
    robot
}

#[test]
fn the_review_shows_the_solvers_value_on_every_pit_from_the_reviewed_side() {
    let mut robot = reviewed(ENDING);
    robot.assert_shows("All values are exact");
    robot.tap("review-show");
    let mut solver = Solver::new(Capture::Standard, Options::default());
    for side in Side::BOTH {
        for ply in 0..4 {
            robot.tap(&format!("moves move-{ply}"));
            think(&mut robot);
            let game = robot.game().clone();
            for pit in game.legal_pits() {
                let value = solver.value_after(game.position(), pit, &Limit::default());
                let value = value.unwrap() * if game.turn() == Some(side) { 1 } else { -1 };
                let shown = format!("{value:+}").replace('-', "−").replace("+0", "0");
                let texts = inspect::texts(robot.world());
                let is_shown = |text: &String| text.trim_start_matches("Best ") == shown;
                assert!(texts.iter().any(is_shown), "no {shown} in {texts:?}");
            }
        }
        robot.tap("moves review-switch back");
    }
    while !robot.offers("best-line") {
        robot.tap("step-on");
        think(&mut robot);
    }
    let (mover, position) = (robot.game().turn().unwrap(), *robot.game().position());
    let value = solver.solve(&position, &Limit::default()).unwrap().value;
    robot.tap("best-line");
    robot.until(Duration::from_millis(250), |robot| robot.game().is_over());
    assert_eq!(robot.game().position().lead(mover), value);
}

#[test]
fn next_and_previous_visit_the_reviewed_players_mistakes_and_a_reason_can_be_shown() {
    let mut robot = reviewed("--mode local --stones 2 --speed instant");
    robot.tap("review-show menu replay-start");
    let (game, limit) = (robot.game().clone(), Limit::default());
    let mut solver = Solver::new(Capture::Standard, Options::default());
    let mistakes = (1..game.line().len()).filter(|&ply| {
        let (position, played) = (&game.positions()[ply], game.line()[ply]);
        let best = solver.solve(position, &limit).unwrap().value;
        let taken = solver.value_after(position, played.pit, &limit).unwrap();
        played.side == Side::South && (best - taken >= 4 || best.signum() != taken.signum())
    });
    let (mistakes, mut shown) = (Vec::from_iter(mistakes), 0);
    for &ply in &mistakes {
        robot.tap("mistake-next");
        think(&mut robot);
        assert_eq!(robot.game().ply(), ply);
        let number = crate::coach::move_numbers(&game).nth(ply).unwrap();
        robot.assert_shows(&format!("Move {number}, Player 1"));
        if !robot.offers("show-why") {
            robot.assert_shows("The loss comes late");
            continue;
        }
        let (before, moves) = (robot.game().clone(), robot.moves());
        robot.touch("show-why");
        robot.until(Duration::from_millis(100), |robot| robot.game().ply() > ply);
        until_moves(&mut robot, &moves);
        robot.settle();
        assert_eq!(robot.game(), &before);
        shown += 1;
    }
    assert!(shown > 0 && !robot.offers("mistake-next"));
    robot.tap("mistake-previous");
    assert_eq!(robot.game().ply(), mistakes[mistakes.len() - 2]);
}

#[test]
fn a_review_is_announced_once_and_analyse_hands_on_the_move_shown() {
    #[derive(Resource, Default)]
    struct Heard(Vec<GameReviewed>, Option<Game>);
    let mut robot = Robot::ready(ENDING);
    let world = robot.world();
    world.init_resource::<Heard>();
    world.add_observer(|it: On<GameReviewed>, mut heard: ResMut<Heard>| heard.0.push(it.clone()));
    world.add_observer(|it: On<OpenAnalysis>, mut heard: ResMut<Heard>| {
        heard.1 = Some((*it.0).clone());
    });
    play_out(&mut robot);
    let mut played = robot.game().clone();
    robot.tap("review");
    think(&mut robot);
    let share = robot.get::<Heard>().0[0].best_moves.south.unwrap();
    robot.assert_shows(&format!("Player 1: {share}% best moves"));
    robot.tap("review-show moves review review-show moves move-2");
    think(&mut robot);
    robot.tap("menu replay-analyse");
    let Heard(reviews, analysed) = robot.get::<Heard>();
    assert_eq!((reviews.len(), &reviews[0].record.game), (1, &played));
    played.seek(2);
    assert_eq!(analysed.as_ref(), Some(&played));
}

#[test]
fn the_move_list_reaches_the_end_of_a_long_game() {
    let mut robot = Robot::ready("--speed instant --window 360x640");
    let game = random_game(Rules::of(Variant::Toguz), 1);
    robot.drop_file(&Record::new(game.clone()).to_string());
    robot.tap("review back moves");
    assert!(
        !robot.offers(&format!("move-{}", game.ply() - 1)),
        "only the moves in view are made"
    );
    robot.key(KeyCode::End);
    robot.settle();
    let last = game.ply() - 1;
    robot.tap(&format!("move-{last}"));
    assert!(last > 64 && robot.game().moves() == &game.moves()[..last]);
}

#[test]
fn try_again_punishes_the_mistake_and_praises_the_best_move() {
    let mut robot = reviewed(ENDING);
    robot.tap("retry-0");
    think(&mut robot);
    let (ply, moves) = (robot.game().ply(), robot.moves());
    robot.touch(&id_of(robot.game().line()[ply].bowl()));
    think(&mut robot);
    robot.until(Duration::from_millis(100), |robot| {
        let shown = &robot.game().moves()[ply..];
        shown.iter().any(|reply| reply.side == Side::North)
    });
    robot.assert_shows("That pit costs");
    assert!(
        ["The best pit ", ". It ", "comes late"]
            .iter()
            .any(|reason| robot.shows(reason))
    );
    until_moves(&mut robot, &moves);
    robot.settle();
    robot.assert_shows("Try another pit");
    let best = Solver::new(Capture::Standard, Options::default())
        .solve(robot.game().position(), &Limit::default());
    robot.touch(&id_of(Bowl::Pit(Side::South, best.unwrap().pit.unwrap())));
    think(&mut robot);
    robot.assert_shows("the best move!");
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
fn a_review_claims_nothing_until_it_is_done_and_marks_what_it_cannot_prove() {
    let mut robot = Robot::ready("--mode local --game oware --speed instant");
    robot.play(6);
    robot.tap("menu new-game start replace-yes menu main-menu player past-games past-0");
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
    robot.assert_shows(": about ");
    let side = ["retry-0", "retry-1"]
        .into_iter()
        .find(|id| robot.offers(id));
    robot.tap(side.unwrap());
    robot.assert_shows("My estimate: The marked pit cost");
}
