//! What stands round a game by link, its menu and its end.

use bevy::prelude::*;

use super::games::Links;
use super::list::LIST;
use super::{Resign, Share, Shown, is_catching_up, may_undo};
use crate::art::Icon;
use crate::game::board::BoardAnimation;
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Edit;
use crate::game::core::table::Table;
use crate::game::hud::ending::{self, Ending};
use crate::game::hud::{
    Notes, Scene, avatar, describe_ending, menu_button, shown_turn, status, status_room,
};
use crate::game::input::Intent;
use crate::game::lifecycle::result::{is_success, review_button, see_board};
use crate::game::menus::{BackToList, RULES, SETTINGS, ShowHome};
use crate::game::platform::Paste;
use crate::game::ui::{Back, Button, Element, HEADING, Menu, OpenMenu, TARGET, Ui};
use crate::rules::Side;

pub const MENU: Menu = Menu::dialog("link-menu", menu);
pub const ENDED: Menu = Menu::page("link-ended", ended);
const RESIGN: Menu = Menu::dialog("link-resign", |ui, _| {
    confirm(ui, "link-resign-warning", ui.button("answer-yes", Resign))
});
const REMOVE: Menu = Menu::dialog("link-remove", |ui, _| {
    let id = ui.get::<Shown>().game.link.id;
    let remove = Edit::new(move |links: &mut Links| links.remove(id));
    confirm(ui, "link-remove-warning", ui.button("answer-yes", remove))
});

pub fn scene(ui: &Ui) -> Scene {
    let (table, notes, game) = (
        ui.get::<Table>(),
        ui.get::<Notes>(),
        &ui.get::<Shown>().game,
    );
    let is_settled = ui.get::<BoardAnimation>().is_still() && !is_catching_up(table);
    let is_waiting = is_settled && !game.is_my_turn();
    let awaits_answer = is_waiting && !game.is_unsent() && game.link.turn().is_some();
    let tool = match awaits_answer {
        true => ui.button("paste-link", Paste).icon(Icon::Paste),
        false => ui
            .button("undo", Intent::Undo)
            .icon(Icon::Undo)
            .enabled(may_undo(game)),
    };
    let size = vec2(status_room(ui.layout, 1).x.min(280.0), TARGET + 6.0);
    Scene {
        tools: vec![tool.on_table().round()],
        corner: vec![menu_button(ui)],
        status: Some(match is_waiting {
            true => share_button(ui).on_table().sized(size, HEADING),
            false => status(ui, shown_turn(ui), 1),
        }),
        note: next_step_note(ui)
            .filter(|_| is_waiting)
            .or(notes.note.clone()),
        inviting: game.is_my_turn() && !is_catching_up(table),
        shows_owners: true,
        previews: ui.settings.previews,
        hide_counts: !ui.settings.counts,
        ..default()
    }
}

/// What must happen before the game can go on.
fn next_step_note(ui: &Ui) -> Option<Phrase> {
    let game = &ui.get::<Shown>().game;
    let id = match game.is_unsent() {
        true => "link-send",
        false => game.link.turn().map(|_| "link-await")?,
    };
    Some(ui.get::<Table>().player(Side::North).phrase(id))
}

fn share_button<'a>(ui: &'a Ui) -> Button<'a> {
    let is_unsent = ui.get::<Shown>().game.is_unsent();
    let button = ui.button(if is_unsent { "share" } else { "share-again" }, Share);
    button.id("share").icon(Icon::Link).main(is_unsent)
}

fn list_button<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("by-link", BackToList(LIST)).icon(Icon::List)
}

fn menu(ui: &Ui, _: usize) -> Element {
    let game = &ui.get::<Shown>().game;
    let buttons = [
        ui.button("resume", Back).icon(Icon::Play).main(true),
        list_button(ui),
        ui.button("rules", OpenMenu(RULES)).icon(Icon::Rules),
        ui.button("settings", OpenMenu(SETTINGS))
            .icon(Icon::Settings),
        match game.link.turn() {
            Some(_) => {
                (ui.button("resign", OpenMenu(RESIGN)).icon(Icon::Flag)).enabled(game.is_my_turn())
            }
            None => review_button(ui, ui.get::<Table>().record()),
        },
        ui.button("link-remove", OpenMenu(REMOVE)).icon(Icon::Trash),
        ui.button("main-menu", ShowHome).icon(Icon::Home),
    ];
    ui.titled_dialog("menu", Vec::new())
        .child(ui.choices(buttons))
}

fn confirm(ui: &Ui, warning: &'static str, yes: Button) -> Element {
    let other = ui.get::<Table>().player(Side::North);
    ui.confirmation(avatar(ui, other, 56.0), other.phrase(warning), yes)
}

fn ended(ui: &Ui, _: usize) -> Element {
    let table = ui.get::<Table>();
    let cause = table.game().ending().map(|it| describe_ending(table, it));
    let remarks = [
        Phrase::early_ending(table.record()).or(cause),
        next_step_note(ui),
    ];
    let (next_step, other) = match ui.get::<Shown>().game.is_unsent() {
        true => (share_button(ui), list_button(ui)),
        false => (list_button(ui), share_button(ui)),
    };
    let ending = Ending {
        headline: Phrase::verdict(table.record()),
        is_success: is_success(ui),
        reward: None,
        highlight: None,
        remarks: remarks.into_iter().flatten().collect(),
        next_step,
        others: vec![
            other,
            review_button(ui, ui.get::<Table>().record()),
            see_board(ui),
        ],
        face_to_face: false,
    };
    ending::view(ui, ending)
}
