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
use crate::game::ui::{BODY, Element, Menu, OpenMenu, SMALL, Ui, column, row};
use crate::rules::Side;

pub const LIST: Menu = Menu::new("by-link", view);
const PER_PAGE: usize = 6;
const ROW: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenMenu>, disk: Res<Disk>| {
        if open.0.id == LIST.id {
            disk.refresh::<Links>();
        }
    });
}

fn view(ui: &Ui, page: usize) -> Element {
    let games = &ui.get::<Links>().games;
    let pages = games.len().div_ceil(PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let shown = games
        .iter()
        .enumerate()
        .skip(page * PER_PAGE)
        .take(PER_PAGE);
    let body = match games.is_empty() {
        true => column().gap(12.0).pad(0.0, 12.0).children([
            ui.icon(Icon::Link, 48.0, ui.color(|p| p.accent)),
            ui.text(
                "by-link-how",
                BODY,
                ui.color(|p| p.on_panel),
                vec2(ui.card_room().x - 24.0, 120.0),
            ),
        ]),
        false => ui.cells(shown.map(|(index, game)| entry(ui, index, game))),
    };
    let buttons = [
        ui.button("paste-link", Paste).icon(Icon::Paste),
        ui.button("new-game", Begin)
            .id("new-link")
            .icon(Icon::Plus)
            .main(true),
    ];
    ui.card("by-link", ui.pager(page, pages))
        .children([body, ui.cells(buttons.map(|it| it.wide(ui.cell_width())))])
}

fn entry(ui: &Ui, index: usize, game: &Linked) -> Element {
    let record = game.record(ui.get());
    let state = match game.link.turn() {
        _ if game.is_unsent() => "link-unsent".into(),
        _ if game.is_my_turn() => "link-your-turn".into(),
        Some(_) => "link-their-turn".into(),
        None => Phrase::verdict(&record),
    };
    let details = ui.list([Phrase::of("game", record.game.rules().variant()), state]);
    let label = ui.list([score_line(&record), details.clone()]);
    let button = ui
        .button(label, Show(game.link.id))
        .id(format!("link-{index}"));
    let room = vec2(ui.cell_width() - 68.0, 28.0);
    let is_due = game.is_my_turn() || game.is_unsent();
    let lines = column().width(room.x).children([
        ui.text(score_line(&record), BODY, button.ink(), room)
            .heavy(),
        ui.text(
            details,
            SMALL,
            ui.color(|p| if is_due { p.on_panel } else { p.muted }),
            room,
        ),
    ]);
    let parts = [avatar(ui, Player::new(&record, Side::North), 46.0), lines];
    button.shell(
        row()
            .gap(6.0)
            .size(vec2(ui.cell_width(), ROW))
            .children(parts),
        18.0,
    )
}
