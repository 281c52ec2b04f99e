//! The cards that are open over the board, and the way back through them.

use bevy::prelude::*;

use super::{Action, Element, Entrance, Ui, row};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .add_observer(|open: On<OpenMenu>, mut menus: ResMut<Menus>| menus.open(open.0))
        .add_observer(|_: On<CloseMenus>, mut menus: ResMut<Menus>| menus.close_all())
        .add_observer(turn_page)
        .add_observer(act_from_afar)
        .add_observer(go_back);
}

#[derive(Event, Clone)]
pub struct OpenMenu(pub Menu);

#[derive(Event, Clone)]
pub struct CloseMenus;

/// Turns the top menu to this page.
#[derive(Event, Clone)]
pub struct TurnPage(pub usize);

/// Closes the top menu. With none open, it becomes [`BackAtTable`].
#[derive(Event, Clone)]
pub struct Back;

/// An action of the far player's. A card that the action opens faces that player.
#[derive(Event, Clone)]
pub struct FromAfar(pub Action);

/// Back was pressed with no menu open. The mode observes this.
#[derive(Event)]
pub struct BackAtTable;

#[derive(Clone, Copy)]
pub struct Menu {
    pub id: &'static str,
    /// Which page, tab or item the menu shows.
    pub page: usize,
    view: fn(&Ui, usize) -> Element,
    /// Keys type text, in place of their usual meanings.
    pub takes_text: bool,
    /// A file that is opened is for this card, and is no record.
    pub takes_files: bool,
    /// The keys for undo, redo and hints still reach the table.
    pub passes_intents: bool,
    /// There is nothing more to do at the table, so Back goes to the mode.
    is_final: bool,
    /// The menu stands round the board, with no veil.
    pub is_bare: bool,
    /// Whether the menu is upside down, for the far player. `None` faces the same way as the card under
    /// it.
    turned: Option<bool>,
}

impl Menu {
    pub const fn new(id: &'static str, view: fn(&Ui, usize) -> Element) -> Self {
        Self {
            id,
            page: 0,
            view,
            takes_text: false,
            takes_files: false,
            passes_intents: false,
            is_final: false,
            is_bare: false,
            turned: None,
        }
    }

    pub const fn taking_text(self) -> Self {
        Self {
            takes_text: true,
            ..self
        }
    }

    pub const fn taking_files(self) -> Self {
        Self {
            takes_files: true,
            ..self
        }
    }

    pub const fn passing_intents(self) -> Self {
        Self {
            passes_intents: true,
            ..self
        }
    }

    pub const fn final_card(self) -> Self {
        Self {
            is_final: true,
            ..self
        }
    }

    pub const fn bare(self) -> Self {
        Self {
            is_bare: true,
            turned: Some(false),
            ..self
        }
    }

    pub const fn turned(self, turned: bool) -> Self {
        Self {
            turned: Some(turned),
            ..self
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

    pub fn shows(&self, menu: Menu) -> bool {
        self.top().is_some_and(|top| top.id == menu.id)
    }

    /// Whether `menu` is open, perhaps under others.
    pub fn holds(&self, menu: Menu) -> bool {
        self.0.iter().any(|open| open.id == menu.id)
    }

    pub fn is_turned(&self) -> bool {
        self.0.iter().rev().find_map(|menu| menu.turned) == Some(true)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn open(&mut self, menu: Menu) {
        self.0.push(menu);
    }

    /// Closes the top menu, and says whether there was one.
    pub fn close_top(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }
}

fn turn_page(turn: On<TurnPage>, mut menus: ResMut<Menus>) {
    if let Some(menu) = menus.0.last_mut() {
        menu.page = turn.0;
    }
}

fn act_from_afar(from_afar: On<FromAfar>, mut commands: Commands) {
    let action = from_afar.0.clone();
    commands.queue(move |world: &mut World| {
        let depth = world.resource::<Menus>().depth();
        action.trigger(world);
        if let Some(opened) = world.resource_mut::<Menus>().0.get_mut(depth) {
            opened.turned.get_or_insert(true);
        }
    });
}

fn go_back(_: On<Back>, mut menus: ResMut<Menus>, mut commands: Commands) {
    if menus.top().is_some_and(|top| top.is_final) || !menus.close_top() {
        commands.trigger(BackAtTable);
    }
}

/// A veil over the table and the top menu's card, or nothing.
pub fn layers(ui: &Ui) -> Vec<Element> {
    let Some(menu) = ui.get::<Menus>().top() else {
        return Vec::new();
    };
    let card = (menu.view)(ui, menu.page).turned(ui.get::<Menus>().is_turned());
    let card = row().child(card).key(menu.id);
    if menu.is_bare {
        return vec![card.enter(Entrance::Fade)];
    }
    let veil = row()
        .place(ui.layout.whole_window())
        .fill(Color::BLACK.with_alpha(0.6), 0.0);
    let veil = row().child(veil).key("veil").enter(Entrance::Fade);
    vec![veil, card.enter(Entrance::Rise)]
}
