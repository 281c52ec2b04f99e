//! The computer's character at the table.

use super::*;
use crate::game::core::layout::Layout;

/// South's second pit captures, and then North must capture in reply.
const CAPTURES: &str = "--mode computer --level 4 --position 0,1,0,0,8,2/9/1,0,0,5,0,2/9_S";

impl Robot {
    /// The picture on North's plaque.
    fn face(&mut self) -> AssetId<Image> {
        let world = self.world();
        let mut plaques = world.query::<(&Name, &Children)>();
        let (_, parts) = plaques
            .iter(world)
            .find(|(name, _)| name.as_str() == "North")
            .unwrap();
        world.get::<ImageNode>(parts[0]).unwrap().image.id()
    }
}

#[test]
fn it_greets_follows_the_pointer_and_speaks_of_a_capture_clear_of_the_board() {
    let mut robot = Robot::ready(CAPTURES);
    robot.assert_shows("Watch my paws");
    let faces = ["bowl-1", "bowl-5"].map(|pit| {
        robot.hover(pit);
        robot.face()
    });
    assert_ne!(faces[0], faces[1]);
    robot.touch("bowl-1");
    while !robot.shows("how clever") {
        assert_eq!(robot.moves(), "B");
        robot.wait(0.1);
    }
    robot.assert_shows("You capture 6");
    assert!(!faces.contains(&robot.face()));
    let world = robot.world();
    let mut named = world.query::<(Entity, &Name)>();
    let (bubble, _) = named
        .iter(world)
        .find(|(_, name)| name.as_str() == "says-4-robbed")
        .unwrap();
    let layout = world.resource::<Layout>();
    assert!(inspect::area(world, bubble).max.y < layout.board().min.y * layout.scale);
    robot.settle();
    robot.assert_shows("A little trick");
}

#[test]
fn switched_off_it_is_still_and_silent_and_the_game_takes_as_long() {
    let lengths = ["", "characters"].map(|taps| {
        let mut robot = Robot::ready(CAPTURES);
        robot.tap(&format!("menu settings {taps} back resume"));
        let (began, face) = (robot.get::<Time<Virtual>>().elapsed(), robot.face());
        robot.touch("bowl-1");
        while robot.game().ply() < 2 {
            robot
                .get::<crate::game::core::jobs::JobRunner>()
                .0
                .worker
                .flush();
            robot.wait(0.1);
            assert!(taps.is_empty() || robot.face() == face && !robot.shows("clever"));
        }
        robot.get::<Time<Virtual>>().elapsed() - began
    });
    assert_eq!(lengths[0], lengths[1]);
}
