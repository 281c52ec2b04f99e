//! A player's page, and the list of players.

use super::*;
use crate::game::platform::{CanInstall, StorageAtRisk};
use crate::game::player::people::{People, Person};

screens! {
    "player-new", "", |robot| robot.tap("player");
    "player", "--mode computer --level 4 --stones 2 --speed instant", |robot| {
        play_out(robot);
        journey::travel(robot);
        win_streak(robot);
        fill_class(robot);
        robot.tap("main-menu player");
        study(robot);
    };
    "home-named", "", fill_class;
    "players", "", |robot| { fill_class(robot); robot.tap("player players") };
    "saved-data", "", |robot| {
        robot.world().insert_resource(StorageAtRisk(true));
        robot.world().insert_resource(CanInstall(true));
        win_streak(robot);
        robot.settle();
        robot.tap("keep-saves");
    };
    "saved-data-make-room", "", |robot| robot.tap("player players saved-data make-room");
    "saved-data-restore", "", |robot| {
        robot.tap("player players");
        contests::paste(robot, "[files]\n'links.toml' = ''");
    };
    "player-edit", "", |robot| { fill_class(robot); robot.tap("player edit-player") };
    "player-remove", "", |robot| { fill_class(robot); robot.tap("player edit-player remove-player") };
}

pub fn fill_class(robot: &mut Robot) {
    let names = [
        "Maximilianne",
        "Ama",
        "Kofi",
        "Юля",
        "",
        "İlker",
        "Wolfgang-Max",
    ];
    let person = |(number, name): (u8, &&str)| Person {
        id: "1".repeat(number.into()),
        name: name.to_string(),
        picture: Some(number),
        setup: None,
    };
    robot.world().resource_mut::<People>().players =
        (0..14).zip(names.iter().cycle()).map(person).collect();
    robot.settle();
}
