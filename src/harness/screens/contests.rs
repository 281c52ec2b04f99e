//! Two people at the table, a tournament, and games by link.

use super::*;
use crate::game::modes::link::Links;
use crate::game::platform::{FileOpened, LinkShared, ShareLink};
use crate::record::{LinkGame, Record};
use crate::rules::BySide;

const TIMED: &str = "two-players more preset-3 pie-rule back";
const TOURNAMENT: &str = "tournament";
const CLASS: &str =
    "Maximilianne Okonkwo\nAma\nKofi\nЮля\nİlker\nWolfgang-Max\nMia\nTom\nZoë\nNoor\nLi";

screens! {
    "who-sits", "", |robot| { people::fill_class(robot); robot.tap("two-players who-0") };
    "two-players-terms", "", |robot| { robot.tap(TIMED); robot.tap("more two-games touch-move back") };
    "clocks", "", |robot| { long_names(robot); robot.tap("two-players more preset-15 minutes-north-next") };
    "pie-offer", "", |robot| { long_names(robot); robot.tap(TIMED); robot.tap("start bowl-0") };
    "pie-face-to-face", "", |robot| { long_names(robot); robot.tap(TIMED); robot.tap("face-to-face start bowl-0") };
    "pause-friend", "--mode local", |robot| robot.tap("menu");
    "resign-or-draw", "", |robot| { long_names(robot); robot.tap("two-players start menu resign-or-draw") };
    "ask-draw", "", |robot| { long_names(robot); robot.tap("two-players face-to-face start menu resign-or-draw offers-draw-0") };
    "result-face-to-face", "--stones 2 --speed instant", |robot| {
        long_names(robot);
        robot.tap("two-players face-to-face start");
        play_out(robot);
    };
    "tournament-empty", "", |robot| robot.tap(TOURNAMENT);
    "tournament-entrants", "", |robot| enter(robot, CLASS);
    "tournament-terms", "", |robot| { enter(robot, CLASS); robot.tap("tournament-terms match-length-next minutes-each-next") };
    "tournament-characters", "", |robot| { enter(robot, CLASS); robot.tap("opponent-computer level-4") };
    "tournament-next", "", |robot| { enter(robot, CLASS); robot.tap("start") };
    "tournament-list", "", |robot| { robot.tap(TOURNAMENT); paste(robot, "Nr;Name;Vorname\n1;Müller;Zoë\n2;Okonkwo;Maximilianne\n3;Weiß;Mia") };
    "tournament-lesson", "", lesson;
    "tournament-boards", "", |robot| { lesson(robot); robot.tap("start win-2-1 draw-4") };
    "tournament-finish", "", |robot| { half_way(robot); robot.tap("finish") };
    "tournament-bracket", "", |robot| { enter(robot, CLASS); robot.tap("system-previous start win-here-0 draw-here win-here-1 pairings") };
    "tournament-history", "", |robot| { half_way(robot); robot.tap("more new-tournament answer-yes past-tournaments") };
    "home-tournament", "", |robot| { enter(robot, CLASS); robot.tap("start back") };
    "tournament-score", "", |robot| { enter(robot, CLASS); robot.tap("start enter-score digit-3 digit-0") };
    "tournament-pairings", "", |robot| { half_way(robot); robot.tap("pairings") };
    "tournament-standings", "", |robot| { half_way(robot); robot.tap("standings") };
    "tournament-more", "", |robot| { half_way(robot); robot.tap("more") };
    "tournament-withdrawals", "", |robot| { half_way(robot); robot.tap("more withdrawals entrant-0") };
    "tournament-start-over", "", |robot| { half_way(robot); robot.tap("more new-tournament") };
    "tournament-podium", "", |robot| {
        enter(robot, "Maximilianne Okonkwo, Ama, Wolfgang-Max, Юля");
        robot.tap("system-previous start");
        score(robot, 3);
    };
    "tournament-overruled", "--speed instant", |robot| {
        enter(robot, "Ama, Maximilianne Okonkwo, Wolfgang-Max");
        robot.tap("start play-here");
        robot.settle();
        robot.tap("bowl-0 menu tournament enter-score digit-2 save-score back continue menu resign-or-draw resigns-1 answer-yes");
    };
    "link-none", "", |robot| robot.tap("two-players by-link");
    "link-share", "", |robot| { long_names(robot); robot.tap("two-players by-link new-link bowl-0") };
    "link-waiting", "", |robot| { long_names(robot); confirm_shares(robot); robot.tap("two-players by-link new-link bowl-0 share") };
    "link-menu", "", |robot| { receive(robot, 1); robot.tap("menu") };
    "link-list", "", |robot| { receive(robot, 7); robot.tap("menu by-link") };
    "link-remove", "", |robot| { receive(robot, 1); robot.tap("menu link-remove") };
    "link-ended", "", |robot| { receive(robot, 1); robot.tap("menu resign answer-yes") };
}

/// Answers every request to share a link as if the link had been sent.
pub fn confirm_shares(robot: &mut Robot) {
    robot
        .app
        .add_observer(|link: On<ShareLink>, mut commands: Commands| {
            commands.trigger(LinkShared {
                query: link.query.clone(),
            });
        });
}

pub fn paste(robot: &mut Robot, text: &str) {
    robot.world().trigger(FileOpened(text.into()));
    for _ in 0..3 {
        robot.settle();
    }
}

/// Opens a new tournament's page, and pastes a list into it.
pub fn enter(robot: &mut Robot, list: &str) {
    robot.tap(TOURNAMENT);
    paste(robot, list);
    robot.tap("list-add");
}

/// A class of 24 at six boards.
fn lesson(robot: &mut Robot) {
    let more =
        "Amelia Priya Sofia Liam Mei Omar Elif Jack Hana Diego Ben Aisha Luca".replace(' ', "\n");
    enter(robot, &format!("{CLASS}\n{more}"));
    robot.tap(&("boards-next ".repeat(6) + &"time-available-next ".repeat(4)));
}

/// Whoever starts wins the next pairings.
fn score(robot: &mut Robot, pairings: usize) {
    (0..pairings).for_each(|_| robot.tap("enter-score digit-3 digit-0 save-score"));
}

fn half_way(robot: &mut Robot) {
    enter(robot, CLASS);
    robot.tap("start enter-score digit-2 digit-4 save-score");
    score(robot, 2);
}

fn receive(robot: &mut Robot, games: usize) {
    let text = "[South \"Maximilianne\"][North \"Wolfgang-Max\"] A";
    let record: Record = text.parse().expect("it is a record");
    while robot.get::<Links>().games.len() < games {
        paste(
            robot,
            &LinkGame::begin(&record, BySide { south: 1, north: 2 }).query(),
        );
    }
}
