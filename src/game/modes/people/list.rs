//! Who is playing?

use super::SwitchTo;
use super::backup::SAVED_DATA;
use super::editing::AddPlayer;
use crate::art::Icon;
use crate::game::menus::person_tile;
use crate::game::platform::ChooseFile;
use crate::game::player::people::People;
use crate::game::ui::{Element, Menu, OpenMenu, Ui, flow, grid};

pub const PLAYERS: Menu = Menu::page("players", view).taking_files();

fn view(ui: &Ui, _: usize) -> Element {
    let people = ui.get::<People>();
    let tiles = people.players.iter().enumerate().map(|(index, person)| {
        let name = people.name_of(person);
        let button = ui
            .button(name.clone(), SwitchTo(person.clone()))
            .id(format!("player-{index}"));
        person_tile(
            ui,
            button.selected(person.id == people.current().id),
            name,
            person.picture,
        )
    });
    let others = [
        ui.button("import-player", ChooseFile).icon(Icon::Folder),
        ui.button("saved-data", OpenMenu(SAVED_DATA))
            .icon(Icon::Export),
    ];
    let add = ui.button("add-player", AddPlayer).icon(Icon::Plus).pill();
    let tiles = grid(ui.columns(135.0).clamp(2, 6)).children(tiles);
    let page = ui.page("who-plays").child(tiles);
    match ui.is_roomy() {
        true => page.foot(flow([add].into_iter().chain(others.map(Element::from)))),
        false => page.child(flow(others)).foot(add),
    }
    .build()
}
