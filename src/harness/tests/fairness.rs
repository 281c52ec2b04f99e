//! Fair and shuffled starts, handicaps, and the opponent that adapts.

use super::*;
use crate::harness::screens::play_out;
use crate::rules::{Rules, Start};

#[test]
fn the_page_says_what_perfect_play_would_bring_and_the_game_begins_so() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap("new-game more");
    robot.assert_shows("you win by 8");
    robot.tap("handicap-previous");
    robot.assert_shows("you win by 6");
    robot.tap("start-kind-next");
    robot.assert_shows("Rabbit wins by 2");
    robot.tap("handicap-next");
    robot.assert_shows("it is a draw");
    robot.tap("start-kind-next");
    assert!(!robot.shows("perfect play"));
    robot.tap("handicap-next handicap-next back start");
    robot.assert_shows("You have a head start of 4");
    for first in Side::BOTH {
        let start = *robot.game().start();
        assert_eq!((start.turn(), start.lead(Side::South)), (Some(first), 4));
        assert!(start.row(Side::South) == start.row(Side::North) && start.row(first) != [4; 6]);
        play_out(&mut robot);
        robot.assert_shows("does not count");
        robot.tap("rematch");
    }
}

#[test]
fn with_five_stones_owl_is_called_perfect_only_when_it_is_sure_to_start() {
    let mut robot = Robot::ready("--stones 5 --level 6");
    robot.tap("new-game");
    // The player, the computer, a toss.
    for is_perfect in [false, true, false] {
        assert_eq!(robot.shows("perfectly"), is_perfect);
        robot.tap("more starter-next back");
    }
}

#[test]
fn the_flag_starts_the_engines_position_and_such_a_game_counts() {
    let mut robot = Robot::ready("--mode computer --level 1 --start fair --seed 5 --speed instant");
    let wanted = Start::Fair.position(Rules::default(), Side::South, 5);
    assert_eq!(Ok(*robot.game().start()), wanted);
    robot.assert_shows("Fair start");
    play_out(&mut robot);
    assert_eq!(robot.tally(Level::CHICK).iter().sum::<u32>(), 1);
    robot.tap("main-menu new-game choose-game game-oware more");
    robot.assert_shows("Usual");
}

#[test]
fn the_opponent_adapts_to_each_result_once_and_across_a_restart() {
    let mut robot = Robot::ready("--stones 2 --speed instant");
    robot.tap("new-game adapting start");
    let mut moves = Vec::new();
    for restart in [false, true, false, false] {
        let adaptive_level = |robot: &Robot| match robot.get::<Table>().record().source {
            crate::record::Source::Adaptive(level) => level,
            ref other => panic!("{other:?}"),
        };
        let before = adaptive_level(&robot);
        play_out(&mut robot);
        let outcome = robot.game().position().lead(Side::South).cmp(&0);
        robot.tap("undo-end redo");
        if restart {
            robot = robot.relaunch("--stones 2 --speed instant");
        }
        robot.tap(if restart { "play" } else { "rematch" });
        assert!(adaptive_level(&robot).cmp(&before) == outcome || before == 0);
        moves.push(adaptive_level(&robot).abs_diff(before));
    }
    assert_eq!(moves[0], 1);
}
