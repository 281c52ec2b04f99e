//! A player's name and picture, and adding a player.

use bevy::prelude::*;

use super::exporting::ExportPlayer;
use super::removing::REMOVE;
use super::{SwitchTo, is_full, newcomer};
use crate::art::{AVATARS, Icon};
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Edit;
use crate::game::core::table::NAME_CHARS;
use crate::game::hud::picture_of;
use crate::game::input::Typed;
use crate::game::menus::{keyboard, name_after};
use crate::game::player::people::{People, Person};
use crate::game::ui::{Back, Element, Menu, Menus, OpenMenu, Ui, row};

pub const EDITOR: Menu = Menu::new("edit-player", editor);
const NAME: Menu = Menu::new("player-name", name).taking_text();

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add).add_observer(rename);
}

#[derive(Event, Clone)]
pub struct AddPlayer;

fn change(person: &Person, edit: impl Fn(&mut Person) + Send + Sync + 'static) -> Edit<People> {
    let id = person.id.clone();
    Edit::new(move |people: &mut People| people.get_mut(&id).into_iter().for_each(&edit))
}

fn add(_: On<AddPlayer>, people: Res<People>, mut commands: Commands) {
    if !is_full(&people, &mut commands) {
        commands.trigger(SwitchTo(newcomer(&people)));
        commands.trigger(OpenMenu(EDITOR));
        commands.trigger(OpenMenu(NAME));
    }
}

fn rename(typed: On<Typed>, menus: Res<Menus>, people: Res<People>, mut commands: Commands) {
    if menus.shows(NAME) {
        let name = name_after(&typed, &people.current().name, NAME_CHARS);
        commands.trigger(change(people.current(), move |person| {
            person.name.clone_from(&name)
        }));
    }
}

fn name(ui: &Ui, page: usize) -> Element {
    keyboard(
        ui,
        "your-name".into(),
        &ui.get::<People>().current().name,
        page,
    )
}

fn editor(ui: &Ui, _: usize) -> Element {
    let people = ui.get::<People>();
    let person = people.current();
    let across = if ui.layout.upright { 4.0 } else { 8.0 };
    let side = ((ui.card_room().x + 8.0) / across - 8.0).floor();
    let pictures = (0..).zip(AVATARS).map(|(number, id)| {
        let choose = change(person, move |person| person.picture = Some(number));
        let button = ui.button(Phrase::new(format!("picture-{id}")), choose);
        let body = row()
            .size(Vec2::splat(side))
            .child(picture_of(ui, Some(number), side - 12.0));
        button
            .selected(person.picture == Some(number))
            .shell(body, side / 2.0)
    });
    let label = if person.name.trim().is_empty() {
        "your-name".into()
    } else {
        people.name_of(person)
    };
    let buttons = [
        ui.button(label, OpenMenu(NAME))
            .id("your-name")
            .icon(Icon::Keyboard),
        ui.button("export-player", ExportPlayer).icon(Icon::Export),
        ui.button("remove-player", OpenMenu(REMOVE))
            .icon(Icon::Trash)
            .enabled(people.players.len() > 1),
        ui.button("done", Back).icon(Icon::Check).main(true),
    ];
    ui.card("edit-player", Vec::new())
        .child(ui.cells(pictures))
        .child(ui.cells(buttons.map(|button| button.wide(ui.cell_width()))))
}
