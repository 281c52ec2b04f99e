//! Home and the pages that it leads to say what they will do.

use super::*;
use crate::game::core::table::NAME_CHARS;
use crate::record::Source;

#[test]
fn play_starts_what_it_says_after_an_arrow_or_a_page() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap("harder");
    robot.assert_shows("Mancala (Kalah) against Rabbit");
    robot.tap("choose-game game-oware new-game more handicap-next touch-move back back");
    robot.assert_shows("Oware against Rabbit · You +");
    robot.assert_shows("Touch-move");
    robot.tap("play unknown-play");
    let record = robot.record();
    assert!(record.touch_move && record.handicap > 0);
    assert_eq!(
        (record.levels.north, record.game.rules().variant()),
        (Some(2), Variant::Oware)
    );
}

#[test]
fn a_newcomer_who_picks_the_usual_level_gets_it() {
    let mut robot = Robot::ready("");
    robot.tap("new-game level-2 start");
    assert_eq!(
        (robot.record().levels.north, &robot.record().source),
        (Some(2), &Source::Casual)
    );
}

#[test]
fn continue_names_its_game_and_stays_in_reach_when_another_opponent_is_chosen() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap("play bowl-2 menu main-menu");
    robot.assert_shows("You: 1, Chick: 0");
    assert!(!robot.offers("play"));
    robot.tap("harder");
    robot.assert_shows("against Rabbit");
    robot.tap("continue");
    assert_eq!(robot.moves(), "C");
}

#[test]
fn wins_earn_medals_and_read_as_words() {
    let mut robot = Robot::ready("--speed instant");
    let medals = [1, 2, 3].map(|_| {
        robot.beat(Level::FOX);
        robot
            .get::<Progress>()
            .results(Variant::Kalah, Level::FOX)
            .medals()
    });
    assert_eq!(medals, [2, 2, 3]);
    robot.tap("player");
    robot.assert_shows("Won 3 · Drawn 0 · Lost 0");
}

#[test]
fn two_players_shows_the_terms_that_are_on_and_a_link_says_that_it_has_none() {
    let mut robot = Robot::ready("");
    robot.tap("two-players");
    assert!(!robot.offers("drop-clocks") && !robot.offers("drop-pie-rule"));
    robot.tap("more preset-3 pie-rule back start menu main-menu two-players");
    robot.assert_shows("Clocks: 3 min + 2 s");
    robot.tap("by-link");
    robot.assert_shows("A game by link has no clocks");
    robot.tap("back drop-clocks start");
    let options = &robot.record().options;
    assert!(options.clocks.south.is_none() && options.pie.is_some());
}

#[test]
fn backing_out_of_a_new_player_adds_nobody() {
    let mut robot = Robot::ready("");
    robot.tap("player players add-player key-m back back");
    assert_eq!(robot.menu(), Some("players"));
    assert_eq!(robot.relaunch("").names(), [""]);
}

#[test]
fn a_name_field_stops_at_its_limit() {
    let mut robot = Robot::ready("");
    robot.tap("two-players name-0");
    (0..NAME_CHARS).for_each(|_| robot.letter("a"));
    robot.assert_shows("12 of 12 letters");
    assert!(!robot.offers("key-b") && robot.offers("key-delete"));
}

#[test]
fn a_stage_restarts_from_its_menu_and_is_named_among_the_past_games() {
    let mut robot = Robot::ready("--speed instant");
    robot.tap("journey stage-4 play-stage bowl-3");
    let source = robot.record().source.clone();
    robot.tap("menu stage-restart replace-yes");
    assert_eq!(
        (&robot.record().source, robot.moves().as_str()),
        (&source, "")
    );
    robot.tap("menu map");
    assert_eq!(robot.menu(), Some("journey"));
    robot.tap("back player past-games");
    robot.assert_shows("Journey, stage 4");
}

#[test]
fn a_reload_comes_back_to_a_page_and_back_leads_through_those_before_it() {
    let mut robot = Robot::ready("");
    robot.tap("learn puzzles pack-defend");
    let mut robot = robot.reload();
    robot.assert_shows("Defend");
    for page in [Some("packs"), Some("learn"), None] {
        robot.tap("back");
        assert_eq!(robot.menu(), page);
    }
}
