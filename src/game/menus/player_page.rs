//! The frame of a player's page, whose tabs belong to different modes.

use bevy::prelude::*;

use crate::game::hud::picture_of;
use crate::game::player::people::People;
use crate::game::ui::{COLUMN, HEADING, LARGE, Menu, Menus, Page, SwitchMenu, TARGET, Ui, row};

/// Each tab's label and page.
#[derive(Resource, Default)]
pub struct Tabs(Vec<(&'static str, Menu)>);

pub fn add_player_tab(app: &mut App, label: &'static str, page: Menu) {
    super::add_route(app, page);
    app.world_mut().resource_mut::<Tabs>().0.push((label, page));
}

pub fn player_page<'a>(ui: &'a Ui) -> Page<'a> {
    let people = ui.get::<People>();
    let size = if ui.is_roomy() { LARGE } else { HEADING };
    let name = ui.text(people.name_of(people.current()), size).heavy();
    let face = (!ui.layout.upright).then(|| picture_of(ui, people.current().picture, TARGET));
    let tabs = ui.get::<Tabs>().0.iter().map(|&(label, page)| {
        ui.button(label, SwitchMenu(page))
            .selected(ui.get::<Menus>().holds(page))
    });
    let title = row().at_start().gap(10.0).children(face).child(name);
    match ui.is_roomy() {
        true => ui
            .page_headed(title)
            .tools([ui.tabs(tabs).width(COLUMN * 0.65)]),
        false => ui.page_headed(title).top(ui.tabs(tabs)),
    }
}
