//! Home, the pages and a game in play.

use super::*;

screens! {
    "home", "", |_| {};
    "home-chosen", "", |robot| robot.tap("play bowl-2 menu main-menu harder harder harder new-game more handicap-next two-games touch-move starter-next back back");
    "home-continue", "", |robot| robot.tap("play bowl-2 menu main-menu");
    "learn", "", |robot| robot.tap("learn");
    "first-game-teaches", "", |robot| robot.tap("play bowl-2");
    "opponents", "", |robot| { win_streak(robot); robot.tap("new-game") };
    "two-players", "", |robot| { long_names(robot); robot.tap("two-players") };
    "opponents-adapting", "", |robot| robot.tap("new-game adapting");
    "opening", "", |robot| {
        long_names(robot);
        robot.tap("two-players more start-kind-next handicap-previous");
    };
    "character-greets", "--mode computer --level 5", |robot| hold(robot, "bowl-5");
    "character-captures", "--mode computer --level 5 --first north --position 1,1,0,0,9,2/9/1,0,0,0,0,2/9_N", |_| {};
    "games", "", |robot| robot.tap("new-game choose-game");
    "games-chosen", "", |robot| robot.tap("new-game choose-game game-toguz");
    "games-unknown", "", |robot| robot.tap("new-game choose-game game-toguz start");
    "first-game", "", |robot| robot.tap("play");
    "board-toguz", "--mode local --game toguz --position 1,0,4,2,13,X,0,25,8/49/X,9,1,2,2,6,0,11,18/11_S", |robot| hold(robot, "bowl-8");
    "board-bestemshe", "--mode local --game bestemshe --position 1,4,9,0,7/12/5,2,3,1,0/6_S", |_| {};
    "board-crowded", "--mode local --stones 8 --position 9,11,13,15,7,8/3/4,5,6,1,2,10/2_S", |_| {};
    "name", "", |robot| robot.tap("two-players name-0 key-m key-i key-a");
    "full-bowls", "--mode local --position 30,1,0,0,0,1/0/9,0,1,0,0,0/30_N", |_| {};
    "must-feed", "--mode local --game oware --position 1,0,2,0,0,3/20/0,0,0,0,0,0/22_S", |robot| robot.tap("bowl-0");
    "face-to-face", "--stones 6", |robot| {
        long_names(robot);
        robot.tap("two-players face-to-face start bowl-1");
    };
    "pause", "--mode computer --level 5", |robot| robot.tap("menu");
    "rules-kalah", "", |robot| robot.tap("new-game more touch-move rules");
    "rules-oware", "--mode local --game oware", |robot| robot.tap("menu rules");
    "rules-avalanche", "--mode local --game avalanche", |robot| robot.tap("menu rules");
    "rules-mangala", "--mode local --game mangala", |robot| robot.tap("menu rules");
    "rules-toguz", "--mode local --game toguz", |robot| robot.tap("menu rules");
    "settings", "", |robot| robot.tap("settings");
    "about", "", |robot| robot.tap("settings about");
    "replace", "", |robot| { long_names(robot); robot.tap("two-players start bowl-1 menu main-menu new-game start") };
    "delete-game", "--mode local", |robot| robot.tap("bowl-0 menu resign-or-draw resigns-0 answer-yes main-menu player past-games past-0 menu delete-game");
    "toast", "--continue", |_| {};
    "toast-longest", "--mode local", |robot| {
        let file = || "games/00012-2026-03-09.ogn".to_owned();
        let notice = Phrase::new("notice-restored").with("file", file());
        robot.world().trigger(Toast(notice.with("kept", file() + ".damaged-2")));
    };
}
