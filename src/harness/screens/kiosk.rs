//! The kiosk.

use jiff::ToSpan;

use super::*;
use crate::game::kiosk::Clock;

screens! {
    "kiosk-attract", "--kiosk", |_| {};
    "kiosk-welcome", "--kiosk", |robot| robot.tap("wake");
    "kiosk-games", "--kiosk", |robot| {
        robot.world().resource_mut::<Kiosk>().config.games = crate::rules::Variant::ALL.into();
        give_address(robot);
        robot.tap("wake game-bestemshe");
    };
    "kiosk-play", "--kiosk", |robot| robot.tap("wake with-a-friend bowl-1");
    "kiosk-low", "--kiosk", |robot| {
        open_panel(robot);
        robot.tap("layout-previous back-to-exhibit wake easy");
    };
    "kiosk-leave", "--kiosk", |robot| { give_address(robot); robot.tap("wake easy menu") };
    "kiosk-still-playing", "--kiosk --idle 2", |robot| robot.tap("wake easy");
    "kiosk-comfort", "--kiosk", |robot| robot.tap("wake comfort volume-quieter");
    "kiosk-take-home", "--kiosk", |robot| { give_address(robot); robot.tap("wake take-home") };
    "kiosk-no-touch", "--kiosk", |robot| robot.world().resource_mut::<Kiosk>().config.touch = false;
    "kiosk-pin", "--kiosk", |robot| { hold_corner(robot); robot.tap("digit-1 digit-2") };
    "kiosk-panel", "--kiosk", open_panel;
    "kiosk-panel-games", "--kiosk", |robot| { open_panel(robot); robot.tap("operator-games games-toguz") };
    "kiosk-panel-languages", "--kiosk", |robot| { open_panel(robot); robot.tap("operator-languages languages-tr") };
    "kiosk-panel-themes", "--kiosk", |robot| { open_panel(robot); robot.tap("operator-themes") };
    "kiosk-panel-times", "--kiosk", |robot| { open_panel(robot); robot.tap("operator-times") };
    "kiosk-panel-hours", "--kiosk", |robot| { open_panel(robot); robot.tap("operator-hours open-all-day day-monday") };
    "kiosk-counts-none", "--kiosk", |robot| { open_panel(robot); open_counts(robot) };
    "kiosk-counts-week", "--kiosk", |robot| counts_of_a_year(robot, "");
    "kiosk-counts-month", "--kiosk", |robot| counts_of_a_year(robot, "period count-finished");
    "kiosk-counts-hours", "--kiosk", |robot| counts_of_a_year(robot, "period period busy-hours");
    "kiosk-counts-languages", "--kiosk", |robot| counts_of_a_year(robot, "period period operator-languages");
}

fn give_address(robot: &mut Robot) {
    let config = &mut robot.world().resource_mut::<Kiosk>().into_inner().config;
    config.address = "https://museum.example.org/visit/games/mancala?from=gallery-4".into();
}

/// The counts' page over a made-up year, after these taps.
fn counts_of_a_year(robot: &mut Robot, taps: &str) {
    let today = robot.get::<Clock>().now.date();
    let days = (0..365).map(|back: i32| {
        let (date, busy) = (today - back.days(), 2 + back * 5 % 7 + back % 3);
        let hours = Vec::from_iter((0..24).map(|hour: i32| (5 - (hour - 14).abs()).max(0) * busy));
        let [visits, begun, finished, lessons, en, fr, de] = [25, 31, 14, 6, 14, 8, 3].map(|share| share * busy);
        format!(
            "[days.{date}]\nvisits = {visits}\nbegun = {begun}\nfinished = {finished}\n\
             lessons = {lessons}\nhours = {hours:?}\nlanguages = {{ en = {en}, fr = {fr}, de = {de} }}\n"
        )
    });
    let ledger = robot.folder.path().join("kiosk-ledger.toml");
    std::fs::write(ledger, String::from_iter(days)).expect("the folder can be written");
    open_panel(robot);
    open_counts(robot);
    robot.tap(taps);
}
