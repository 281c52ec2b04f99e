//! The end of a game, or of a match.

mod highlight;
mod stage;

use bevy::prelude::*;

use super::rematch::Rematch;
use super::starting::first_game;
use super::two_players::running_score;
use super::undo_target;
use crate::ai::Level;
use crate::art::Icon;
use crate::coach::journey::JourneyStage;
use crate::game::core::Allowed;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenReplay, OpenTournament};
use crate::game::core::table::{Table, title_of, winner};
use crate::game::hud::ending::{self, Ending, ribbon_room};
use crate::game::hud::{character, describe_ending, is_face_to_face};
use crate::game::input::Intent;
use crate::game::menus::ShowTitle;
use crate::game::player::progress::Progress;
use crate::game::ui::{BODY, Button, CloseMenus, Element, Menu, SMALL, TARGET, Ui};
use crate::record::Record;
use crate::rules::{BySide, Side};

pub const RESULT: Menu = Menu::new("result", view).passing_intents().bare();

fn view(ui: &Ui, _: usize) -> Element {
    let record = ui.get::<Table>().record();
    if let Some((stage, challenge)) = JourneyStage::of(record) {
        return stage::view(ui, stage, challenge);
    }
    let face_to_face = is_face_to_face(ui);
    let undo = undo_target(record).map(|_| ui.button("undo", Intent::Undo));
    let undo = undo.map(|button| button.id("undo-end").icon(Icon::Undo));
    let others = [
        Some(ui.button("main-menu", ShowTitle).icon(Icon::Home)),
        undo.or_else(|| face_to_face.then(|| see_board(ui))),
        (ui.get::<Allowed>().browsing).then(|| review_button(ui, record)),
    ];
    let ending = Ending {
        headline: Phrase::verdict(record),
        ribbon: ribbon(ui, ribbon_room(ui, face_to_face)),
        next_step: next_step(ui, record),
        others: others.into_iter().flatten().collect(),
        corner: Some(see_board(ui)),
        face_to_face,
    };
    ending::view(ui, ending)
}

fn ribbon(ui: &Ui, mut room: Vec2) -> Vec<Element> {
    let table = ui.get::<Table>();
    let line = room.with_y(if ui.layout.upright { 76.0 } else { TARGET });
    let last = suggestion(ui, table).map(|button| button.sized(line, BODY));
    let last = last.or_else(|| farewell(ui, line));
    room.y -= last.as_ref().map_or(0.0, |_| line.y + 4.0);
    let news = running_score(ui.get(), table.record()).filter(|_| table.record().series.is_none());
    let best = highlight::best_moment(table.record()).filter(|_| !is_face_to_face(ui));
    let best = best.map(|words| {
        let share = room.with_y((room.y * 0.36).floor());
        room.y -= share.y + 4.0;
        ui.text(words, BODY + 4.0, ui.color(|p| p.accent), share)
            .heavy()
    });
    let remarks = Vec::from_iter(remarks(table).chain(news).map(|remark| ui.say(remark)));
    let remarks = Phrase::verbatim(remarks.join(" "));
    let remarks = ui.text(remarks, SMALL, ui.color(|p| p.on_panel), room);
    Vec::from_iter(best.into_iter().chain([remarks]).chain(last))
}

/// The character's last word.
fn farewell(ui: &Ui, room: Vec2) -> Option<Element> {
    let has_won = !winner(ui.get::<Table>().record())?.is_person();
    let words = character::line(ui, if has_won { "won" } else { "beaten" })?;
    let bubble = character::bubble(ui, words, room);
    Some(bubble.style(|node| node.border_radius = BorderRadius::all(px(16))))
}

fn remarks(table: &Table) -> impl Iterator<Item = Phrase> {
    let record = table.record();
    let help = match (record.hints_used, record.undo_used) {
        (true, true) => Some("used-both"),
        (true, false) => Some("used-hints"),
        (false, true) => Some("used-undo"),
        (false, false) => None,
    };
    let ending = record
        .game
        .ending()
        .map(|ending| describe_ending(table, ending));
    let you = Side::BOTH
        .into_iter()
        .map(|side| table.player(side))
        .find(|player| player.is_you());
    let counting = you.and_then(|you| match record.counts_against.and_then(Level::new) {
        // The player chose neither head start.
        None if record.adaptive_level.is_some() || first_game::is(&record.game) => None,
        None => Some("counts-not".into()),
        level if level == you.other().level() => None,
        Some(level) => Some(Phrase::new("counts-against").with("name", title_of(level))),
    });
    Phrase::early_ending(record)
        .into_iter()
        .chain(match_news(record).or(ending))
        .chain(help.map(Phrase::new))
        .chain(counting)
}

/// How the match stands, or how the numbers above came about.
fn match_news(record: &Record) -> Option<Phrase> {
    let (series, score) = (record.series?, record.score());
    let phrase = match (record.next_in_match(), series.adds_stones()) {
        (Some(_), true) => return Some("match-half".into()),
        (Some(next), false) => {
            let standing = Phrase::new("match-standing").count(series.length);
            return Some(with_score(standing, next.earlier));
        }
        (None, true) => "match-total",
        (None, false) => "match-games-won",
    };
    Some(with_score(Phrase::new(phrase), score))
}

/// North's on the left, like the stores.
fn with_score(phrase: Phrase, score: BySide<u8>) -> Phrase {
    phrase
        .number("left", score.north)
        .number("right", score.south)
}

/// Another level, after three straight wins or losses.
fn suggestion<'a>(ui: &'a Ui<'a>, table: &Table) -> Option<Button<'a>> {
    let record = table.record();
    let offered = record.next_in_match().is_none()
        && record.adaptive_level.is_none()
        && ui.get::<Allowed>().settings;
    let level = record
        .counts_against
        .and_then(Level::new)
        .filter(|_| offered)?;
    let next = ui
        .get::<Progress>()
        .suggested_level(table.game().rules().variant(), level)?;
    let label = Phrase::new(if next > level {
        "suggest-harder"
    } else {
        "suggest-easier"
    })
    .with("name", title_of(next));
    let accept = Rematch { level: Some(next) };
    Some(
        ui.button(label, accept)
            .id("suggestion")
            .icon(Icon::Sparkle),
    )
}

fn next_step<'a>(ui: &'a Ui, record: &Record) -> Button<'a> {
    let again = Rematch { level: None };
    let button = match record.next_in_match() {
        Some(next) if next.number == 2 => ui.button("second-game", again),
        Some(next) => ui.button(Phrase::new("later-game").count(next.number), again),
        None if record.options.pairing.is_some() => {
            return ui.button("tournament", OpenTournament).icon(Icon::Trophy);
        }
        None => ui.button("rematch", again),
    };
    button.icon(Icon::Rematch)
}

fn review_button<'a>(ui: &'a Ui, record: &Record) -> Button<'a> {
    ui.button("review", OpenReplay::review_of(record.clone()))
        .icon(Icon::Review)
}

fn see_board<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("see-board", CloseMenus).icon(Icon::Watch)
}
