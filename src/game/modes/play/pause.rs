//! The menu of the game in play.

use bevy::prelude::*;

use super::{
    Menu, NEW_GAME, RESULT, RULES, SETTINGS, back, export_button, go_home, link_tools, opener,
};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::play;
use crate::game::table::{Table, title_of};
use crate::game::ui::{Element, Ui};
use crate::game::words::Phrase;
use crate::record::Record;
use crate::rules::Side;

pub const PAUSE: Menu = Menu::new("pause", view);

/// `suffix` keeps the far player's button apart from the near player's.
pub fn pause_button(ui: &Ui, suffix: &str) -> Element {
    ui.button("menu", back)
        .id(format!("menu{suffix}"))
        .icon(Icon::Menu)
        .on_table()
        .round()
}

fn record(world: &World) -> &Record {
    world.resource::<Table>().record()
}

fn view(ui: &Ui, _: usize) -> Element {
    let table = ui.get::<Table>();
    let first = match table.game().is_over() {
        true => ui.button("show-result", opener(RESULT)).icon(Icon::Trophy),
        false => ui.button("resume", back).icon(Icon::Play),
    };
    let buttons = [
        first.main(true),
        ui.button("new-game", opener(NEW_GAME)).icon(Icon::Plus),
        ui.button("rules", opener(RULES)).icon(Icon::Rules),
        ui.button("settings", opener(SETTINGS)).icon(Icon::Settings),
        export_button(ui, record),
        ui.button("main-menu", go_home).icon(Icon::Home),
    ];
    let level = Side::BOTH
        .into_iter()
        .find_map(|side| table.player(side).level())
        .map(|level| {
            let name = |level: Level| {
                let perfect = |side| {
                    table.player(side).is_person() || level.is_perfect_as(table.game(), side)
                };
                let id = if Side::BOTH.into_iter().all(perfect) {
                    "level-perfect"
                } else {
                    "level-numbered"
                };
                Phrase::new(id)
                    .with("name", title_of(level))
                    .number("level", level.number())
            };
            ui.cycler("level", &Level::ALL, level, name, play::set_level)
        });
    let cells = buttons.map(|button| button.wide(ui.cell_width()));
    ui.card("paused", link_tools(ui, record))
        .child(ui.cells(cells.into_iter().chain(level)))
}
