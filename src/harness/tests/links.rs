//! Games by link, between two devices that share nothing.

use super::*;
use crate::game::modes::link::Links;
use crate::game::platform::{FileOpened, LinkShared, ShareLink};
use crate::game::player::SavedGame;
use crate::harness::screens::contests::paste;
use crate::record::{EarlyEnd, LinkGame};
use crate::rules::Pit;
use crate::storage::Document;

const NEW: &str = "two-players by-link new-link";

#[derive(Resource)]
struct Sent(String);

fn device() -> Robot {
    Robot::ready("--stones 3 --speed instant")
}

fn share(robot: &mut Robot) -> String {
    robot
        .app
        .add_observer(|link: On<ShareLink>, mut commands: Commands| {
            commands.insert_resource(Sent(link.address.clone() + &link.query));
            commands.trigger(LinkShared {
                query: link.query.clone(),
            });
        });
    robot.tap("share");
    robot.get::<Sent>().0.clone()
}

fn open(robot: &mut Robot, link: &str) {
    paste(robot, link);
    while robot.game().ply() < robot.game().line().len() {
        robot.settle();
    }
}

fn take_turn(robot: &mut Robot) {
    while robot.game().turn() == Some(Side::South) {
        robot.play(1);
    }
}

fn altered(link: &str, alter: impl Fn(&mut LinkGame)) -> String {
    let mut link_game = LinkGame::try_from(LinkGame::find(link.as_bytes()).unwrap().1).unwrap();
    alter(&mut link_game);
    link_game.query()
}

#[test]
fn a_whole_game_goes_to_and_fro_and_leaves_the_game_in_play_alone() {
    let (mut mover, mut other) = (device(), device());
    other.tap("two-players start bowl-1");
    let in_play = other.get::<SavedGame>().0.clone();
    mover.tap(NEW);
    while !other.game().is_over() || !mover.game().is_over() {
        take_turn(&mut mover);
        let link = share(&mut mover);
        open(&mut other, &format!("Your move! {link}."));
        assert_eq!(other.game().position().mirrored(), *mover.game().position());
        std::mem::swap(&mut mover, &mut other);
    }
    for robot in [&mut mover, &mut other] {
        robot.settle();
        assert_eq!(robot.menu(), Some("link-ended"));
        assert!(robot.past_games()[0].game.is_over());
    }
    assert!(
        [mover, other]
            .iter()
            .any(|robot| robot.get::<SavedGame>().0 == in_play)
    );
}

#[test]
fn a_link_that_rewrites_or_is_damaged_is_refused_and_an_old_one_changes_nothing() {
    let (mut ama, mut kofi) = (device(), device());
    ama.tap(&format!("{NEW} bowl-1 undo bowl-0"));
    let first = share(&mut ama);
    assert!(!ama.offers("undo"), "what was sent stands");
    open(&mut kofi, &format!("https://example.org/mancala/{first}"));
    take_turn(&mut kofi);
    let answer = share(&mut kofi);
    assert!(answer.starts_with("https://example.org/mancala/?turn="));

    let rewritten = altered(&answer, |link_game| {
        link_game.game.seek(0);
        [1, 0]
            .into_iter()
            .for_each(|pit| _ = link_game.game.play(Pit::at(pit)));
    });
    let ahead = altered(&answer, |link_game| _ = link_game.game.play(Pit::at(5)));
    for (link, reason) in [
        (&*rewritten, "changes moves"),
        (&ahead, "makes your moves"),
        (&answer[..answer.len() - 3], "cut short"),
    ] {
        open(&mut ama, link);
        ama.assert_shows(reason);
        ama.tap("dismiss");
        assert_eq!(ama.moves(), "A");
    }
    open(&mut ama, &answer);
    let moves = ama.moves();
    open(&mut ama, &first);
    assert!(moves.len() > 1 && ama.moves() == moves);
    ama.assert_shows("older than the game");
}

#[test]
fn several_games_are_kept_and_a_resignation_reaches_the_other_side() {
    let (mut ama, mut kofi) = (device(), device());
    ama.tap(&format!("{NEW} bowl-0"));
    let link = share(&mut ama);
    ama.tap("menu by-link new-link bowl-1");
    let mut ama = ama.relaunch("");
    ama.tap("link-waits");
    ama.assert_shows("Not sent yet");
    ama.assert_shows("Their turn");
    ama.tap("link-0 menu link-remove answer-yes");
    assert_eq!(
        (ama.menu(), ama.get::<Links>().games.len()),
        (Some("by-link"), 1)
    );

    open(&mut kofi, &link);
    kofi.tap("menu resign answer-yes");
    kofi.rest();
    open(&mut ama, &share(&mut kofi));
    ama.rest();
    assert_eq!(
        ama.past_games()[0].early_end,
        Some(EarlyEnd::Resigned(Side::North))
    );
}

#[test]
fn a_second_window_cannot_send_another_move() {
    let mut first = device();
    first.tap(NEW);
    let mut second = first.beside("--speed instant");
    second.tap("link-waits link-0");
    first.tap("bowl-0");
    share(&mut first);
    second.tap("bowl-1");
    second.rest();
    assert_eq!(second.moves(), "A");
}

#[test]
fn links_of_format_1_open_whole() {
    let text = include_str!("../../../tests/data/formats/links-1.toml");
    let mut robot = Robot::ready("").with_fixture("links.toml", text);
    assert_eq!(robot.get::<Links>().to_text().unwrap(), text);
    robot.tap("link-waits link-0");
    robot.rest();
    assert_eq!(robot.moves(), "cf");
}

#[test]
fn a_move_is_not_sent_until_its_link_has_gone() {
    let mut robot = device();
    // Nothing answers, as when the share sheet is cancelled.
    robot.tap(&format!("{NEW} bowl-0 share"));
    assert!(robot.offers("undo") && robot.get::<Links>().games[0].is_unsent());
    share(&mut robot);
    assert!(!robot.get::<Links>().games[0].is_unsent());
}

#[test]
fn a_finished_game_is_stored_once_even_if_its_last_move_is_not_watched() {
    let mut robot = Robot::ready("--speed slow");
    let mut record = close_ending(Level::CHICK).record;
    while let Some(pit) = record.game.legal_pits().next() {
        record.game.play(pit).unwrap();
    }
    let link = LinkGame::begin(&record, default()).query();
    robot.world().trigger(FileOpened(link.clone().into()));
    robot.until(Duration::ZERO, |robot| !robot.game().line().is_empty());
    assert!(!robot.game().is_over());
    let mut robot = robot.relaunch("--speed instant");
    assert_eq!(robot.past_games().len(), 1);

    robot.tap(ADD_MIA);
    open(&mut robot, &link);
    let games = robot
        .files()
        .into_keys()
        .filter(|name| name.extension().is_some_and(|it| it == "ogn"));
    assert_eq!(games.count(), 1, "it stays with whoever played it");
}
