//! The screen at the end of a game, or of a match.

mod highlight;
mod opening;

use bevy::prelude::*;
pub use opening::show_results_during;

use super::{Policies, Rematch};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::Allowed;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenReplay;
use crate::game::core::table::{Table, title_of, winner};
use crate::game::hud::ending::{self, Ending, ribbon_room};
use crate::game::hud::{character, describe_ending, is_face_to_face};
use crate::game::input::Intent;
use crate::game::menus::ShowHome;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::progress::Progress;
use crate::game::ui::{BODY, Button, CloseMenus, Element, HEADING, Menu, SMALL, TARGET, Ui};
use crate::record::Record;
use crate::rules::BySide;

pub const RESULT: Menu = result_menu(|ui, _| ResultScreen::usual(ui).view(ui));

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(opening::plugin);
}

/// A result screen of a source's own. It has the same id as [`RESULT`].
pub const fn result_menu(view: fn(&Ui, usize) -> Element) -> Menu {
    Menu::bare("result", view).passing_intents()
}

/// The parts of the usual result screen that a source may replace.
pub struct ResultScreen<'a> {
    pub headline: Phrase,
    /// A sentence on what the game counts for.
    pub standing: Option<Phrase>,
    pub next_step: Button<'a>,
}

impl<'a> ResultScreen<'a> {
    pub fn usual(ui: &'a Ui) -> Self {
        let table = ui.get::<Table>();
        Self {
            headline: Phrase::verdict(table.record()),
            standing: standing(table),
            next_step: next_step(ui, table.record()),
        }
    }

    pub fn view(self, ui: &'a Ui) -> Element {
        let record = ui.get::<Table>().record();
        let face_to_face = is_face_to_face(ui);
        let undo = ui.get::<Policies>().of(record).undo_target(record);
        let undo = undo.map(|_| {
            ui.button("undo", Intent::Undo)
                .id("undo-end")
                .icon(Icon::Undo)
        });
        let others = [
            Some(ui.button("main-menu", ShowHome).icon(Icon::Home)),
            undo.or_else(|| face_to_face.then(|| see_board(ui))),
            (ui.get::<Allowed>().browsing).then(|| review_button(ui, record)),
        ];
        let ending = Ending {
            headline: self.headline,
            ribbon: ribbon(ui, ribbon_room(ui, face_to_face), self.standing),
            next_step: self.next_step,
            others: others.into_iter().flatten().collect(),
            corner: Some(see_board(ui)),
            face_to_face,
        };
        ending::view(ui, ending)
    }
}

fn ribbon(ui: &Ui, mut room: Vec2, standing: Option<Phrase>) -> Vec<Element> {
    let table = ui.get::<Table>();
    let line = room.with_y(if ui.layout.upright { 76.0 } else { TARGET });
    let last = suggestion(ui, table).map(|button| button.sized(line, BODY));
    let last = last.or_else(|| farewell(ui, line));
    room.y -= last.as_ref().map_or(0.0, |_| line.y + 4.0);
    let head_to_head = ui.get::<HeadToHead>().running_score(table.record());
    let head_to_head = head_to_head.filter(|_| table.record().series.is_none());
    let best = highlight::best_moment(table.record()).filter(|_| !is_face_to_face(ui));
    let best = best.map(|words| {
        let share = room.with_y((room.y * 0.36).floor());
        room.y -= share.y + 4.0;
        ui.fitted(words, HEADING, ui.color(|p| p.accent), share)
            .heavy()
    });
    let remarks = remarks(table).chain(standing).chain(head_to_head);
    let remarks = Vec::from_iter(remarks.map(|remark| ui.say(remark)));
    let remarks = Phrase::verbatim(remarks.join(" "));
    let remarks = ui.fitted(remarks, SMALL, ui.color(|p| p.on_panel), room);
    Vec::from_iter(best.into_iter().chain([remarks]).chain(last))
}

/// The character's last word.
pub fn farewell(ui: &Ui, room: Vec2) -> Option<Element> {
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
    Phrase::early_ending(record)
        .into_iter()
        .chain(match_standing(record).or(ending))
        .chain(help.map(Phrase::new))
}

/// Says so if a game against the computer does not count against the level that finished it.
fn standing(table: &Table) -> Option<Phrase> {
    let computer = table.player(table.record().challenger()?).other();
    match table.record().counts_against.and_then(Level::new) {
        None => Some("counts-not".into()),
        level if level == computer.level() => None,
        Some(level) => Some(Phrase::new("counts-against").with("name", title_of(level))),
    }
}

/// How the match stands, or how the numbers above came about.
fn match_standing(record: &Record) -> Option<Phrase> {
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

/// The near player's score comes first.
fn with_score(phrase: Phrase, score: BySide<u8>) -> Phrase {
    phrase
        .number("left", score.south)
        .number("right", score.north)
}

/// Another level, after three straight wins or losses.
fn suggestion<'a>(ui: &'a Ui<'a>, table: &Table) -> Option<Button<'a>> {
    let record = table.record();
    let offered = record.next_in_match().is_none()
        && ui.get::<Policies>().of(record).may_change_level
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
        None => ui.button("rematch", again),
    };
    button.icon(Icon::Rematch)
}

pub fn review_button<'a>(ui: &'a Ui, record: &Record) -> Button<'a> {
    ui.button("review", OpenReplay::review_of(record.clone()))
        .icon(Icon::Review)
}

pub fn see_board<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("see-board", CloseMenus).icon(Icon::Watch)
}
