//! The list of games by link.

use bevy::prelude::*;

use super::games::{Linked, Links};
use super::{Begin, Show};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Disk;
use crate::game::core::table::{Player, score_line};
use crate::game::hud::avatar;
use crate::game::platform::Paste;
use crate::game::ui::{COLUMN, Element, Menu, OpenMenu, Ui, flow};
use crate::rules::Side;
use crate::setup::Opponent;

pub const LIST: Menu = Menu::page("by-link", view);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenMenu>, disk: Res<Disk>| {
        if open.0.id == LIST.id {
            disk.refresh::<Links>();
        }
    });
}

fn view(ui: &Ui, _: usize) -> Element {
    let games = &ui.get::<Links>().games;
    let body = match games.is_empty() {
        true => ui.empty_state(Icon::Link, "by-link-how"),
        false => ui.fields(
            games
                .iter()
                .enumerate()
                .map(|(index, game)| entry(ui, index, game)),
        ),
    };
    let terms = ui
        .settings
        .setup
        .terms
        .get(&Opponent::Local)
        .copied()
        .unwrap_or_default();
    let has_clocks = Side::BOTH
        .iter()
        .any(|&side| terms.clocks[side].clock().is_some());
    let loses_terms = has_clocks || terms.pie || terms.touch_move || terms.match_length().is_some();
    let buttons = [
        ui.button("paste-link", Paste).icon(Icon::Paste),
        ui.button("new-game", Begin)
            .id("new-link")
            .icon(Icon::Plus)
            .main(true),
    ];
    let page = ui.page("by-link").width(COLUMN * 1.25).child(body);
    let note = loses_terms.then(|| ui.caption("link-has-no-terms").centred());
    note.into_iter()
        .fold(page, |page, note| page.foot(note))
        .foot(flow(buttons))
        .build()
}

fn entry(ui: &Ui, index: usize, game: &Linked) -> Element {
    let record = game.record(ui.get());
    let state = match game.link.turn() {
        _ if game.is_unsent() => "link-unsent".into(),
        _ if game.is_my_turn() => "link-your-turn".into(),
        Some(_) => "link-their-turn".into(),
        None => Phrase::verdict(&record),
    };
    let details = ui.joined([Phrase::of("game", record.game.rules().variant()), state]);
    let button = ui
        .button(score_line(&record), Show(game.link.id))
        .id(format!("link-{index}"));
    let due = (game.is_my_turn() || game.is_unsent())
        .then(|| ui.icon(Icon::Play, 22.0, ui.color(|p| p.accent)));
    button.caption(details).entry(
        Some(avatar(ui, Player::new(&record, Side::North), 46.0)),
        due,
    )
}
