//! The journey's map, and the ends of its games.

use super::*;
use crate::coach::journey::stages;
use crate::rules::Game;

screens! {
    "journey", "", |robot| robot.tap("journey");
    "journey-later", "", |robot| { travel(robot); robot.tap("journey") };
    "journey-closed", "", |robot| robot.tap("journey chapter-next chapter-next chapter-next chapter-next chapter-next stage-42");
    "stage-pause", "", |robot| robot.tap("journey stage-4 play-stage menu");
    "stage", "", |robot| robot.tap("journey stage-4 play-stage bowl-3");
    "stage-done", "", |robot| end_stage(robot, "two-stones");
    "stage-missed", "", |robot| end_stage(robot, "three-captures");
    "chapter-end", "", |robot| { end_stage(robot, &stages()[6].id); robot.tap("go-on") };
    "chapter-welcome", "", |robot| { end_stage(robot, &stages()[6].id); robot.tap("go-on go-on") };
}

/// Takes the player some way into the fourth chapter.
pub fn travel(robot: &mut Robot) {
    let won = stages()[..25]
        .iter()
        .map(|stage| format!("{} = {}\n", stage.id, 1 + stage.index % 3));
    let saved = format!("best-run = 12\n[stages]\n{}", String::from_iter(won));
    let progress: Progress = toml::from_str(&saved).expect("it is well formed");
    robot
        .world()
        .trigger(Edit::new(move |it: &mut Progress| it.clone_from(&progress)));
}

/// Wins a stage, after a hint.
pub fn end_stage(robot: &mut Robot, id: &str) {
    let stage = stages().iter().find(|stage| stage.id == id);
    let mut record = stage
        .and_then(|stage| stage.record())
        .expect("it is a game");
    let last = "0,0,0,0,0,1/14/0,2,0,3,0,0/4 S"
        .parse()
        .expect("it is well formed");
    record.game = Game::from_position(record.game.rules(), last).expect("it can be played");
    record.hints_used = true;
    robot.begin(record);
    robot.tap("bowl-5");
}
