//! Who takes part: names that are typed, pasted or dropped, and the computer's characters.

use bevy::prelude::*;

use super::cards::{entrants_page, name, share, shelf};
use super::terms::{TERMS, summary};
use super::{CurrentTournament, change};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenTournament, Toast};
use crate::game::core::saving::Disk;
use crate::game::core::table::title_of;
use crate::game::input::Typed;
use crate::game::menus::{keyboard, name_after};
use crate::game::platform::{FileChosen, FileOpened, Paste, start_of};
use crate::game::player::people::People;
use crate::game::ui::images::Art;
use crate::game::ui::{BODY, Back, Element, Menu, Menus, OpenMenu, SMALL, TARGET, Ui};
use crate::record::GameId;
use crate::tournament::{FEWEST_ENTRANTS, LONGEST_LIST, LONGEST_NAME, ListError, MOST_ENTRANTS};

pub const ENTRANTS: Menu = Menu::new("entrants", view).taking_files();
const NAME: Menu = Menu::new("entrant-name", name_card)
    .taking_text()
    .taking_files();
const CHARACTERS: Menu = Menu::new("entrant-characters", characters);

pub(super) fn plugin(app: &mut App) {
    let is_expected = |menus: Res<Menus>| menus.shows(ENTRANTS) || menus.shows(NAME);
    app.init_resource::<Draft>()
        .add_observer(type_name.run_if(is_expected))
        .add_observer(read_given.run_if(is_expected))
        .add_observer(read_chosen.run_if(is_expected))
        .add_observer(enter)
        .add_observer(begin)
        .add_systems(Update, take_draft.in_set(FrameSystems::Act));
}

/// The name being typed.
#[derive(Resource, Default)]
struct Draft(String);

#[derive(Event)]
struct Enter(Vec<u8>);

#[derive(Event, Clone)]
struct Begin;

/// A comma ends one name and starts the next.
fn type_name(typed: On<Typed>, mut draft: ResMut<Draft>, mut commands: Commands) {
    match &*typed {
        Typed::Text(text) if text == "," && draft.0.is_empty() => {}
        Typed::Text(text) if text == "," => {
            commands.trigger(Enter(std::mem::take(&mut draft.0).into()))
        }
        typed => draft.0 = name_after(typed, &draft.0, LONGEST_NAME),
    }
}

/// However the keyboard is left, the name is kept.
fn take_draft(menus: Res<Menus>, mut draft: ResMut<Draft>, mut commands: Commands) {
    if !draft.0.is_empty() && !menus.holds(NAME) {
        commands.trigger(Enter(std::mem::take(&mut draft.0).into()));
    }
}

fn read_given(file: On<FileOpened>, mut commands: Commands) {
    commands.trigger(Enter(file.0.clone()));
}

fn read_chosen(chosen: On<FileChosen>, disk: Res<Disk>) {
    if let Some(path) = chosen.0.clone() {
        disk.fetch(move |_| Some(Enter(start_of(&path, LONGEST_LIST + 1).unwrap_or_default())));
    }
}

fn enter(
    list: On<Enter>,
    current: Res<CurrentTournament>,
    people: Res<People>,
    mut commands: Commands,
) {
    let (list, people) = (list.0.clone(), people.clone());
    let picture_of = move |name: &str| {
        let mut players = people.players.iter();
        players.find(|person| person.name.trim() == name)?.picture
    };
    match current.0.clone().enter(&list, &picture_of) {
        _ if current.has_begun() => {}
        Ok(()) => commands.trigger(change(&current, move |it| _ = it.enter(&list, &picture_of))),
        Err(error) => commands.trigger(Toast(match error {
            ListError::NoNames => "list-no-names".into(),
            ListError::NotText => "list-not-text".into(),
            ListError::TooMany => Phrase::new("list-too-many").count(MOST_ENTRANTS),
            ListError::TooLong(name) => {
                (Phrase::new("list-too-long").with("text", name)).count(LONGEST_NAME)
            }
        })),
    }
}

fn begin(_: On<Begin>, current: Res<CurrentTournament>, mut commands: Commands) {
    let id = GameId::random();
    commands.trigger(change(&current, move |it| it.begin(id)));
    commands.trigger(OpenTournament);
}

fn view(ui: &Ui, page: usize) -> Element {
    let (current, room) = (ui.get::<CurrentTournament>(), ui.card_room());
    let count = current.entrants.len();
    let tile = vec2(share(ui, if ui.layout.upright { 4 } else { 6 }), 68.0);
    let tiles = [
        ui.button("add-name", OpenMenu(NAME)).icon(Icon::Keyboard),
        ui.button("paste-list", Paste).icon(Icon::Paste),
        ui.button("opponent-computer", OpenMenu(CHARACTERS))
            .icon(Icon::Computer),
        ui.button("tournament-terms", OpenMenu(TERMS))
            .icon(Icon::Settings),
    ];
    let start = ui.button("start", Begin).icon(Icon::Play).main(true);
    let (start_size, foot) = match ui.layout.upright {
        true => (vec2(room.x, TARGET), 176.0),
        false => (vec2(2.0 * tile.x + 8.0, 54.0), 112.0),
    };
    let start = start
        .enabled(count >= FEWEST_ENTRANTS)
        .sized(start_size, BODY + 4.0);
    let (list, pager) = entrants_page(ui, page, room.y - foot, |entrant| {
        let leaver = current.entrants[entrant].clone();
        let remove = change(current, move |it| {
            it.entrants.retain(|other| *other != leaver)
        });
        let label = Phrase::new("remove-entrant").with("name", name(ui, entrant));
        (ui.button(label, remove), Icon::Close)
    });
    let muted = ui.color(|p| p.muted);
    let list = match count {
        0 => {
            let invitation = (Phrase::new("entrants-wanted").number("least", FEWEST_ENTRANTS))
                .number("most", MOST_ENTRANTS);
            shelf(room.y - foot).gap(12.0).pad(0.0, 16.0).children([
                ui.icon(Icon::Trophy, 48.0, ui.color(|p| p.accent)),
                ui.text(
                    invitation,
                    BODY,
                    ui.color(|p| p.on_panel),
                    vec2(room.x - 24.0, 80.0),
                ),
            ])
        }
        _ => list,
    };
    let line = vec2(room.x, if ui.layout.upright { 36.0 } else { 24.0 });
    ui.card("tournament", pager).children([
        list,
        shelf(line.y).child(ui.text(summary(ui), SMALL, muted, line)),
        ui.cells(tiles.map(|it| it.tile(tile)).into_iter().chain([start])),
    ])
}

fn name_card(ui: &Ui, page: usize) -> Element {
    let number = ui.get::<CurrentTournament>().entrants.len() + 1;
    keyboard(
        ui,
        Phrase::new("name-numbered").count(number),
        &ui.get::<Draft>().0,
        page,
    )
}

fn characters(ui: &Ui, _: usize) -> Element {
    let current = ui.get::<CurrentTournament>();
    let size = vec2(share(ui, if ui.layout.upright { 3 } else { 6 }), 96.0);
    let tiles = Level::ALL.map(|level| {
        let is_in = current.entrants.iter().any(|it| it.level == Some(level));
        let button = ui.button(title_of(level), change(current, move |it| it.toggle(level)));
        (button
            .selected(is_in)
            .enabled(is_in || current.entrants.len() < MOST_ENTRANTS))
        .picture_tile(
            Art::Portrait(level.number()),
            Vec2::splat(60.0),
            size,
            SMALL,
        )
    });
    let done = ui.button("done", Back).main(true).wide(ui.cell_width());
    ui.card("who-joins", Vec::new())
        .children([ui.cells(tiles), done])
}
