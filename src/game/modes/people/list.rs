//! Who is playing?

use bevy::prelude::*;

use super::SwitchTo;
use super::backup::SAVED_DATA;
use super::editing::AddPlayer;
use crate::art::Icon;
use crate::game::hud::picture_of;
use crate::game::platform::ChooseFile;
use crate::game::player::people::People;
use crate::game::ui::{Element, Menu, OpenMenu, SMALL, Ui, column};

pub const PLAYERS: Menu = Menu::new("players", view).taking_files();

const PER_PAGE: usize = 12;

fn view(ui: &Ui, page: usize) -> Element {
    let people = ui.get::<People>();
    let pages = people.players.len().div_ceil(PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let across = if ui.layout.upright { 3.0 } else { 6.0 };
    let size = vec2((ui.card_room().x + 8.0) / across - 8.0, 96.0);
    let shown = people
        .players
        .iter()
        .enumerate()
        .skip(page * PER_PAGE)
        .take(PER_PAGE);
    let tiles = shown.map(|(index, person)| {
        let name = people.name_of(person);
        let button = ui
            .button(name.clone(), SwitchTo(person.clone()))
            .id(format!("player-{index}"));
        let button = button.selected(person.id == people.current().id);
        let name = ui.text(name, SMALL, button.ink(), vec2(size.x - 4.0, 30.0));
        let parts = [picture_of(ui, person.picture, 58.0), name.heavy()];
        button.shell(column().size(size).gap(2.0).children(parts), 18.0)
    });
    let buttons = [
        ui.button("add-player", AddPlayer).icon(Icon::Plus),
        ui.button("import-player", ChooseFile).icon(Icon::Folder),
        ui.button("saved-data", OpenMenu(SAVED_DATA))
            .icon(Icon::Export),
    ];
    let third = vec2((ui.card_room().x + 8.0) / 3.0 - 8.0, 66.0);
    let buttons = buttons.map(|button| {
        if ui.layout.upright {
            button.tile(third)
        } else {
            button.sized(third.with_y(50.0), SMALL)
        }
    });
    ui.card("who-plays", ui.pager(page, pages))
        .child(ui.cells(tiles))
        .child(ui.cells(buttons))
}
