//! Setting a tournament up: who takes part, and in what format.

use bevy::prelude::*;

use super::class_list::ReadList;
use super::history::history_button;
use super::shown::{Shown, face, name};
use super::terms::{self, summary};
use super::{CurrentTournament, change};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenTournament;
use crate::game::core::table::title_of;
use crate::game::input::Typed;
use crate::game::menus::{keyboard, name_after, opponent_card};
use crate::game::platform::{Paste, has_own_keyboard};
use crate::game::ui::{
    BODY, Back, Element, GAP, Menu, Menus, OpenMenu, TARGET, Ui, flow, grid, row, stack,
};
use crate::record::GameId;
use crate::tournament::{FEWEST_ENTRANTS, LONGEST_NAME, MOST_ENTRANTS};

pub const ENTRANTS: Menu = Menu::page("entrants", view).taking_files();
pub const NAME: Menu = Menu::page("entrant-name", name_page)
    .taking_text()
    .taking_files();
const CHARACTERS: Menu = Menu::page("entrant-characters", characters);

/// A phone's own text field is read only when it is left, so it has room for many names.
const LONGEST_FIELD: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    let is_expected = |menus: Res<Menus>| menus.shows(ENTRANTS) || menus.shows(NAME);
    app.init_resource::<Draft>()
        .add_plugins(terms::plugin)
        .add_observer(type_name.run_if(is_expected))
        .add_observer(begin)
        .add_systems(Update, take_draft.in_set(FrameSystems::Act));
}

/// The name being typed.
#[derive(Resource, Default)]
struct Draft(String);

#[derive(Event, Clone)]
struct Begin;

fn most_typed() -> usize {
    if has_own_keyboard() {
        LONGEST_FIELD
    } else {
        LONGEST_NAME
    }
}

/// A comma ends one name and starts the next.
fn type_name(typed: On<Typed>, mut draft: ResMut<Draft>, mut commands: Commands) {
    match &*typed {
        Typed::Text(text) if text == "," && draft.0.is_empty() => {}
        Typed::Text(text) if text == "," => {
            commands.trigger(ReadList::Typed(std::mem::take(&mut draft.0)))
        }
        Typed::Whole(_) => draft.0 = name_after(&typed, &draft.0, LONGEST_FIELD),
        typed => draft.0 = name_after(typed, &draft.0, most_typed()),
    }
}

/// However the keyboard is left, the name is kept.
fn take_draft(menus: Res<Menus>, mut draft: ResMut<Draft>, mut commands: Commands) {
    if !draft.0.is_empty() && !menus.holds(NAME) {
        commands.trigger(ReadList::Typed(std::mem::take(&mut draft.0)));
    }
}

fn begin(_: On<Begin>, current: Res<CurrentTournament>, mut commands: Commands) {
    let id = GameId::random();
    commands.trigger(change(&current, move |it| it.begin(id)));
    commands.trigger(OpenTournament);
}

pub fn view(ui: &Ui, item: usize) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    // Another window may have begun the tournament.
    if tournament.has_begun() {
        return super::hub::view(ui, item);
    }
    let adding = [
        ui.button("add-name", OpenMenu(NAME)).icon(Icon::Keyboard),
        ui.button("paste-list", Paste).icon(Icon::Paste),
        ui.button("opponent-computer", OpenMenu(CHARACTERS))
            .icon(Icon::Computer),
    ];
    let count = tournament.entrants.len();
    let wanted = Phrase::new("entrants-wanted")
        .number("least", FEWEST_ENTRANTS)
        .number("most", MOST_ENTRANTS);
    let is_beside = ui.columns(280.0) >= 3;
    let columns = ui.columns(if is_beside { 350.0 } else { 230.0 });
    let list = match count {
        0 => ui.empty_state(Icon::Trophy, wanted),
        _ => grid(columns)
            .gap(6.0)
            .children((0..count).map(|entrant| chip(ui, entrant))),
    };
    let heading = if count == 0 {
        "who-joins".into()
    } else {
        Phrase::new("entrants-count").count(count)
    };
    let who = ui.section(heading).children([flow(adding), list]);
    let how = ui
        .section("heading-format")
        .children(terms::fields(ui))
        .children(history_button(ui));
    let start = ui
        .button("start", Begin)
        .icon(Icon::Play)
        .enabled(tournament.can_begin());
    let page = ui.page("tournament");
    match is_beside {
        true => {
            let foot = row().gap(GAP).children([
                ui.text(summary(ui), BODY).share(1.0),
                start.hero().width(300.0),
            ]);
            let columns = row().gap(32.0).align(AlignItems::Stretch).grow();
            page.child(columns.children([who.share(3.0), how.share(2.0)]))
                .foot(foot)
        }
        // A long list of names would hide the format.
        false if count > 8 => page
            .children([how, ui.text(summary(ui), BODY), who])
            .foot(start.hero()),
        false => page
            .children([who, how, ui.text(summary(ui), BODY)])
            .foot(start.hero()),
    }
    .build()
}

fn chip(ui: &Ui, entrant: usize) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let leaver = tournament.entrants[entrant].clone();
    let label = Phrase::new("remove-entrant").with("name", name(ui, entrant));
    let button = ui.button(label, change(tournament, move |it| it.remove(&leaver)));
    let parts = [
        face(ui, entrant, 32.0),
        ui.text(name(ui, entrant), BODY).share(1.0),
        ui.icon(Icon::Close, 16.0, button.ink()),
    ];
    let body = row()
        .gap(8.0)
        .pad(10.0, 2.0)
        .min_height(TARGET)
        .children(parts);
    button
        .id(format!("entrant-{entrant}"))
        .shell(body, TARGET / 2.0)
}

fn name_page(ui: &Ui, item: usize) -> Element {
    let title = Phrase::new("name-numbered").count(ui.get::<Shown>().tournament.entrants.len() + 1);
    keyboard(ui, title, &ui.get::<Draft>().0, most_typed(), item)
}

fn characters(ui: &Ui, _: usize) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let cards = Level::ALL.map(|level| {
        let is_in = tournament.entrants.iter().any(|it| it.level == Some(level));
        let button = ui.button(
            title_of(level),
            change(tournament, move |it| it.set_character(level, !is_in)),
        );
        let button = button
            .selected(is_in)
            .enabled(is_in || tournament.admits(1).is_ok());
        opponent_card(ui, button, level, title_of(level), 90.0, Vec::new())
    });
    let done = ui.button("done", Back).icon(Icon::Check).main(true).pill();
    let cards = grid(ui.columns(104.0).clamp(2, 3)).grow().children(cards);
    ui.page("who-joins")
        .width(900.0)
        .child(cards)
        .foot(stack().child(done.at_most(460.0)))
        .build()
}
