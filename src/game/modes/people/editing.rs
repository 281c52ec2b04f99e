//! A player's name and picture, and adding a player.

use bevy::prelude::*;

use super::exporting::ExportPlayer;
use super::removing::REMOVE;
use super::{SwitchTo, is_full, newcomer};
use crate::art::Icon;
use crate::game::core::saving::Edit;
use crate::game::core::table::{NAME_CHARS, short_name};
use crate::game::hud::picture_of;
use crate::game::input::Typed;
use crate::game::menus::{avatar_choices, keyboard, name_after};
use crate::game::player::people::{People, Person};
use crate::game::ui::{Back, COLUMN, Element, Menu, Menus, OpenMenu, Ui, flow, row, stack};

pub const EDITOR: Menu = Menu::page("edit-player", editor);
const ADDER: Menu = Menu::page("add-player", editor);
const NAME: Menu = Menu::page("player-name", name).taking_text();

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Newcomer>()
        .add_observer(add)
        .add_observer(rename)
        .add_observer(change);
}

#[derive(Event, Clone)]
pub struct AddPlayer;

/// The player being added, who joins the others only with Done.
#[derive(Resource, Default)]
struct Newcomer(Person);

/// Changes the player who is being added, or else the current one.
#[derive(Event, Clone)]
enum Change {
    Name(String),
    Picture(u8),
}

impl Change {
    fn apply(&self, person: &mut Person) {
        match self {
            Self::Name(name) => person.name.clone_from(name),
            Self::Picture(number) => person.picture = Some(*number),
        }
    }
}

fn edited<'a>(menus: &Menus, newcomer: &'a Newcomer, people: &'a People) -> &'a Person {
    if menus.holds(ADDER) {
        &newcomer.0
    } else {
        people.current()
    }
}

fn add(_: On<AddPlayer>, people: Res<People>, mut commands: Commands) {
    if !is_full(&people, &mut commands) {
        commands.insert_resource(Newcomer(newcomer(&people)));
        commands.trigger(OpenMenu(ADDER));
        commands.trigger(OpenMenu(NAME));
    }
}

fn rename(
    typed: On<Typed>,
    menus: Res<Menus>,
    newcomer: Res<Newcomer>,
    people: Res<People>,
    mut commands: Commands,
) {
    if menus.shows(NAME) {
        let name = &edited(&menus, &newcomer, &people).name;
        commands.trigger(Change::Name(name_after(&typed, name, NAME_CHARS)));
    }
}

fn change(
    change: On<Change>,
    menus: Res<Menus>,
    people: Res<People>,
    mut newcomer: ResMut<Newcomer>,
    mut commands: Commands,
) {
    if menus.holds(ADDER) {
        return change.apply(&mut newcomer.0);
    }
    let (change, id) = (change.clone(), people.current().id.clone());
    commands.trigger(Edit::new(move |people: &mut People| {
        people
            .get_mut(&id)
            .into_iter()
            .for_each(|person| change.apply(person))
    }));
}

fn name(ui: &Ui, item: usize) -> Element {
    let person = edited(ui.get(), ui.get(), ui.get());
    keyboard(ui, "your-name".into(), &person.name, NAME_CHARS, item)
}

fn editor(ui: &Ui, _: usize) -> Element {
    let (person, is_new) = (
        edited(ui.get(), ui.get(), ui.get()),
        ui.get::<Menus>().holds(ADDER),
    );
    let name = ui.button(
        short_name(&person.name).unwrap_or("your-name".into()),
        OpenMenu(NAME),
    );
    let others = [
        ui.button("export-player", ExportPlayer).icon(Icon::Export),
        ui.button("remove-player", OpenMenu(REMOVE))
            .icon(Icon::Trash)
            .enabled(ui.get::<People>().players.len() > 1),
    ];
    let (title, done) = match is_new {
        true => ("add-player", ui.button("done", SwitchTo(person.clone()))),
        false => ("edit-player", ui.button("done", Back)),
    };
    let page = ui.page(title).width(COLUMN).centred();
    let face = picture_of(
        ui,
        person.picture,
        (ui.layout.size.y * 0.16).min(120.0).round(),
    );
    page.child(row().gap(16.0).children([
        face,
        name.id("your-name").icon(Icon::Pencil).pill().share(1.0),
    ]))
    .child(avatar_choices(ui, person.picture, Change::Picture))
    .children((!is_new).then(|| flow(others)))
    .foot(stack().child(done.icon(Icon::Check).hero().at_most(460.0)))
    .build()
}
