//! Hints, the replay and the review.

use super::*;
use crate::ai::{Brain, Cancel};
use crate::record::Record;
use crate::rules::{Game, Rules, Side, Variant};

screens! {
    "preview", CAPTURE, |robot| hold(robot, "bowl-2");
    "preview-capture", CAPTURE, |robot| robot.hover("bowl-2");
    "preview-again", "--mode local", |robot| robot.hover("bowl-2");
    "hint", CAPTURE, hint;
    "hint-line", CAPTURE, |robot| { hint(robot); robot.wait(0.6); robot.touch("show-why") };
    "replay", ENDING, |robot| { play_out(robot); robot.tap("main-menu player past-games past-0 step-on step-on") };
    "replay-menu", ENDING, |robot| { review(robot); robot.tap("review-show menu") };
    "review-summary", ENDING, review;
    "review", ENDING, |robot| { review(robot); robot.tap("review-show"); think(robot) };
    "review-toguz", "", |robot| { review_long_game(robot); robot.tap("mistake-next mistake-next mistake-next"); think(robot) };
    "review-moves", "", |robot| { review_long_game(robot); robot.tap("moves") };
    "try-again", ENDING, |robot| { review(robot); robot.tap("retry-0"); think(robot) };
}

fn hint(robot: &mut Robot) {
    robot.world().resource_mut::<Settings>().warnings = true;
    robot.tap("hint");
    robot.until(Duration::ZERO, |robot| robot.get::<Hints>().pit().is_some());
}

/// The first game of Toguz Kumalak between two Monkeys to last 200 moves.
fn review_long_game(robot: &mut Robot) {
    let play = |seed| {
        let (mut game, mut brain) = (
            Game::new(Rules::of(Variant::Toguz), Side::South),
            Brain::default(),
        );
        while !game.is_over() {
            game.play(
                brain
                    .choose(&game, Level::MONKEY, seed, &Cancel::default())?
                    .pit,
            )
            .ok()?;
        }
        (game.ply() >= 200).then_some(game)
    };
    let game = (0..5000).find_map(play).expect("some games are long");
    robot.drop_file(&Record::new(game).to_string());
    // The screens need only some values, and full estimates of 200 moves are slow.
    let searches = &robot.get::<JobRunner>().0.worker;
    searches.run(|brain| brain.node_cap = Some(10_000));
    robot.tap("review");
    think(robot);
    robot.tap("back");
}
