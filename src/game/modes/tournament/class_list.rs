//! A list of names is shown, with a tick for each row and column, before anybody is added.

use bevy::prelude::*;

use super::entering::{ENTRANTS, NAME};
use super::{CurrentTournament, change};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Disk;
use crate::game::platform::{FileChosen, FileOpened, start_of};
use crate::game::player::people::People;
use crate::game::ui::{
    BODY, Back, Element, List, Menu, Menus, OpenMenu, PAGE_BODY, Ui, flow, stack,
};
use crate::tournament::{ClassList, LONGEST_LIST, ListError, Refusal};

const PREVIEW: Menu = Menu::page("class-list", view).taking_files();

/// A column's button shows this many letters of its first ticked cell.
const SAMPLE_CHARS: usize = 14;

pub(super) fn plugin(app: &mut App) {
    let is_expected = |menus: Res<Menus>| {
        [ENTRANTS, NAME, PREVIEW]
            .into_iter()
            .any(|it| menus.shows(it))
    };
    let pass_on = |file: On<FileOpened>, mut commands: Commands| {
        commands.trigger(ReadList::Given(file.0.clone()))
    };
    app.add_observer(pass_on.run_if(is_expected))
        .add_observer(read_chosen.run_if(is_expected))
        .add_observer(read)
        .add_observer(toggle)
        .add_observer(enter);
}

#[derive(Event)]
pub enum ReadList {
    Given(Vec<u8>),
    /// A single typed name needs no preview.
    Typed(String),
}

#[derive(Resource)]
struct Preview(ClassList);

#[derive(Event, Clone)]
enum Toggle {
    Row(usize),
    Column(usize),
    Layout,
}

/// Adds these names, or with `None` the ticked ones.
#[derive(Event, Clone)]
struct Enter(Option<Vec<String>>);

fn read_chosen(chosen: On<FileChosen>, disk: Res<Disk>) {
    if let Some(path) = chosen.0.clone() {
        disk.fetch(move |_| {
            Some(ReadList::Given(
                start_of(&path, LONGEST_LIST + 1).unwrap_or_default(),
            ))
        });
    }
}

fn read(read: On<ReadList>, menus: Res<Menus>, mut commands: Commands) {
    let (bytes, is_typed) = match &*read {
        ReadList::Given(bytes) => (&bytes[..], false),
        ReadList::Typed(text) => (text.as_bytes(), true),
    };
    match ClassList::parse(bytes) {
        Ok(list) if is_typed && !list.can_toggle_layout() && list.names().len() == 1 => {
            commands.trigger(Enter(Some(list.names())))
        }
        Ok(list) => {
            commands.insert_resource(Preview(list));
            if !menus.shows(PREVIEW) {
                commands.trigger(OpenMenu(PREVIEW));
            }
        }
        Err(error) => commands.trigger(Toast(match error {
            ListError::NoNames => "list-no-names".into(),
            ListError::NotUtf8 { line } => Phrase::new("import-not-utf8").count(line),
            ListError::NotText => "list-not-text".into(),
            ListError::TooLong => Phrase::new("list-too-long").count(LONGEST_LIST / 1000),
        })),
    }
}

fn toggle(toggle: On<Toggle>, mut preview: ResMut<Preview>) {
    match *toggle {
        Toggle::Row(row) => preview.0.toggle_row(row),
        Toggle::Column(column) => preview.0.toggle_column(column),
        Toggle::Layout => preview.0.toggle_layout(),
    }
}

fn describe(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::TooMany(most) => Phrase::new("list-too-many").count(most),
        Refusal::NoPlaceInBracket => "late-no-place".into(),
        Refusal::Over => "late-over".into(),
    }
}

fn enter(
    enter: On<Enter>,
    preview: Option<Res<Preview>>,
    current: Res<CurrentTournament>,
    people: Res<People>,
    mut commands: Commands,
) {
    let names = enter
        .0
        .clone()
        .or(preview.map(|it| it.0.names()))
        .unwrap_or_default();
    if let Err(refusal) = current.admits(names.len()) {
        return commands.trigger(Toast(describe(refusal)));
    }
    let people = people.clone();
    let picture_of = move |name: &str| {
        people
            .players
            .iter()
            .find(|it| it.name.trim() == name)?
            .picture
    };
    commands.trigger(change(&current, move |it| {
        _ = it.enter(&names, &picture_of)
    }));
    if enter.0.is_none() {
        commands.trigger(Back);
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let list = &ui.get::<Preview>().0;
    let mark = |is_ticked| if is_ticked { Icon::Check } else { Icon::Close };
    let sample = list
        .rows
        .iter()
        .find(|row| row.is_ticked)
        .or(list.rows.first());
    let columns = list.columns.iter().enumerate().map(|(index, &is_ticked)| {
        let cell = sample.map_or("", |row| &row.cells[index]);
        let button = ui.button(
            Phrase::new("list-column").count(index + 1),
            Toggle::Column(index),
        );
        let button = button.caption(Phrase::verbatim(String::from_iter(
            cell.chars().take(SAMPLE_CHARS),
        )));
        button
            .id(format!("column-{index}"))
            .icon(mark(is_ticked))
            .selected(is_ticked)
            .pill()
    });
    let layout = ui.switch("list-name-per-cell", list.is_name_per_cell, |_| {
        Toggle::Layout
    });
    let choices = columns.filter(|_| list.columns.len() > 1).chain(
        list.can_toggle_layout()
            .then(|| layout.style(|node| node.width = percent(100))),
    );
    let above = 120.0 + 70.0 * list.columns.len() as f32;
    let shape = List {
        above,
        ..List::new(list.rows.len(), ui.columns(270.0), 56.0)
    };
    let rows = ui.list(PAGE_BODY, shape, |index| {
        let row = &list.rows[index];
        let button = ui
            .button(Phrase::verbatim(list.name_in(row)), Toggle::Row(index))
            .id(format!("row-{index}"));
        let sign = ui.icon(
            mark(row.is_ticked),
            22.0,
            ui.color(|p| if row.is_ticked { p.accent } else { p.muted }),
        );
        let mut entry = button
            .entry(Some(sign), None)
            .fade(if row.is_ticked { 0.0 } else { 0.45 });
        entry
            .control
            .iter_mut()
            .for_each(|control| control.selected = Some(row.is_ticked));
        entry
    });
    let count = list.names().len();
    let add = ui
        .button(Phrase::new("list-add").count(count), Enter(None))
        .icon(Icon::Plus)
        .enabled(count > 0);
    let page = ui
        .page("list-check")
        .children([ui.text("list-how", BODY), flow(choices), rows]);
    page.foot(stack().child(add.hero().at_most(460.0))).build()
}
