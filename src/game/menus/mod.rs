//! The cards that open over the board, and the way back through them.

#[path = "../modes/play/names.rs"]
mod names;
#[path = "../modes/play/new_game.rs"]
mod new_game;
#[path = "../modes/replay/past_games.rs"]
mod past_games;
#[path = "../modes/play/pause.rs"]
mod pause;
mod reading;
#[path = "../modes/play/result.rs"]
mod result;
mod settings;
mod sharing;

use bevy::prelude::*;

use names::NAME;
pub use new_game::NEW_GAME;
pub use past_games::open_past_games;
pub use pause::{PAUSE, pause_button};
pub use reading::{ABOUT, RULES};
pub use result::RESULT;
pub use settings::SETTINGS;
pub use sharing::{export_button, link_tools};

use super::settings::Settings;
use super::table::{Activity, Table};
pub use super::teach::{LESSONS, PACKS};
use super::ui::{Element, Entrance, Ui, row};
use super::{kiosk, study};
use crate::record::Record;
use crate::rules::{Game, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .init_resource::<past_games::PastGames>();
}

#[derive(Clone, Copy)]
pub struct Menu {
    pub id: &'static str,
    /// Which page, tab or item it shows.
    pub page: usize,
    view: fn(&Ui, usize) -> Element,
    /// Takes typed text, in place of the keys' usual meanings.
    pub typed: Option<fn(&mut World, &str)>,
}

impl Menu {
    pub const fn new(id: &'static str, view: fn(&Ui, usize) -> Element) -> Self {
        Self {
            id,
            page: 0,
            view,
            typed: None,
        }
    }

    pub const fn at(self, page: usize) -> Self {
        Self { page, ..self }
    }
}

/// The open menus. Only the last is shown.
#[derive(Resource, Default)]
pub struct Menus(Vec<Menu>);

impl Menus {
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn top(&self) -> Option<Menu> {
        self.0.last().copied()
    }

    pub fn open(&mut self, menu: Menu) {
        self.0.push(menu);
    }

    /// Says whether there was one.
    pub fn close_top(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

/// What a button does that opens `menu`.
pub fn opener(menu: Menu) -> impl Fn(&mut World) + Send + Sync {
    move |world| world.resource_mut::<Menus>().open(menu)
}

/// What a button does that turns the top menu to `page`.
pub fn turner(page: usize) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(menu) = world.resource_mut::<Menus>().0.last_mut() {
            menu.page = page;
        }
    }
}

/// Closes the top menu. With none open, it opens the activity's own, or leaves a lesson or puzzle.
pub fn back(world: &mut World) {
    if world.resource_mut::<Menus>().close_top() {
        return;
    }
    let in_kiosk = kiosk::is_on(world);
    let table = world.resource::<Table>();
    match table.activity() {
        Activity::Title | Activity::Attract => {}
        Activity::Play if in_kiosk && table.game().is_over() => opener(RESULT)(world),
        Activity::Play if in_kiosk => opener(kiosk::LEAVE)(world),
        Activity::Play => opener(PAUSE)(world),
        Activity::Study => opener(study::MENU)(world),
        Activity::Lesson => go_home_to(world, LESSONS),
        Activity::Puzzle => go_home_to(world, PACKS),
    }
}

pub fn go_home(world: &mut World) {
    let rules = world.resource::<Settings>().setup.rules();
    world.resource_mut::<Menus>().close_all();
    world
        .resource_mut::<Table>()
        .deal(Activity::Title, Record::new(Game::new(rules, Side::South)));
}

/// A kiosk's visitors have no lists to return to.
pub fn go_home_to(world: &mut World, menu: Menu) {
    go_home(world);
    if !kiosk::is_on(world) {
        opener(menu)(world);
    }
}

/// A veil over the table and the top menu's card, or nothing.
pub fn layers(ui: &Ui) -> Vec<Element> {
    let Some(menu) = ui.get::<Menus>().top() else {
        return Vec::new();
    };
    let veil = row()
        .place(ui.layout.whole_window())
        .fill(Color::BLACK.with_alpha(0.6), 0.0);
    let veil = row().child(veil).key("veil").enter(Entrance::Fade);
    vec![
        veil,
        row()
            .child((menu.view)(ui, menu.page))
            .key(menu.id)
            .enter(Entrance::Rise),
    ]
}
