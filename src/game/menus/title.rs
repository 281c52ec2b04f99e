//! The title screen, set round the board.

use bevy::prelude::*;

use super::SETTINGS;
use crate::art::Icon;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::core::{Allowed, Mode};
use crate::game::hud::{Screen, bars, columns, set_screen};
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Button, Element, Entrance, Menu, Menus, OpenMenu, TARGET, Ui, column, picture, pin, row,
};
use crate::record::Record;
use crate::rules::{Bowl, Game, Side};

pub const TITLE: Mode = Mode {
    announced: false,
    ..Mode::named("title")
};

const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    set_screen(app, TITLE, Screen::Page(view));
    app.init_resource::<Entries>()
        .init_resource::<Detour>()
        .add_observer(show_title)
        .add_observer(back_to_list);
}

#[derive(Event, Clone)]
pub struct ShowTitle;

/// Goes to the title, and opens this list over it if lists are allowed.
#[derive(Event, Clone)]
pub struct BackToList(pub Menu);

/// A lesson or a puzzle was reached from this card, and leads back to it in place of its own list.
#[derive(Resource, Default)]
pub struct Detour(pub Option<Menu>);

impl Detour {
    /// The way back, for the card at a lesson's or a puzzle's end.
    pub fn way_back<'a>(ui: &'a Ui) -> Option<Button<'a>> {
        let menu = ui.get::<Self>().0?;
        Some(
            ui.button("go-on", BackToList(menu))
                .icon(Icon::Next)
                .main(true),
        )
    }
}

/// Where a mode's button goes on the title screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// Large, under the board.
    Main,
    /// Smaller, beside those if there is room, and otherwise shared between the two sides.
    Second,
    Left,
    Right,
    /// An invitation on the board.
    Offer,
    /// On the player's own page.
    Personal,
    /// Among the choices for a game between two people.
    Friends,
}

/// A button, while there is a reason to show it.
type Entry = for<'a> fn(&'a Ui<'a>) -> Option<Button<'a>>;

#[derive(Resource, Default)]
struct Entries(Vec<(Slot, Entry)>);

pub fn add_to_title(app: &mut App, slot: Slot, entry: Entry) {
    app.world_mut()
        .resource_mut::<Entries>()
        .0
        .push((slot, entry));
}

pub fn buttons_in<'a>(ui: &'a Ui<'a>, wanted: Slot) -> impl Iterator<Item = Button<'a>> {
    let entries = ui
        .get::<Entries>()
        .0
        .iter()
        .filter(move |(slot, _)| *slot == wanted);
    entries.filter_map(|(_, entry)| entry(ui))
}

fn show_title(
    _: On<ShowTitle>,
    mut detour: ResMut<Detour>,
    settings: Res<Settings>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    detour.0 = None;
    menus.close_all();
    table.deal(
        TITLE,
        Record::new(Game::new(settings.setup.rules(), Side::South)),
    );
}

fn back_to_list(
    back: On<BackToList>,
    allowed: Res<Allowed>,
    detour: Res<Detour>,
    mut commands: Commands,
) {
    commands.trigger(ShowTitle);
    if allowed.browsing {
        commands.trigger(OpenMenu(detour.0.unwrap_or(back.0)));
    }
}

fn view(ui: &Ui) -> Element {
    let [first, second, mut left, mut right, offers] = [
        Slot::Main,
        Slot::Second,
        Slot::Left,
        Slot::Right,
        Slot::Offer,
    ]
    .map(|slot| Vec::from_iter(buttons_in(ui, slot).map(Button::on_table)));
    right.push(
        ui.button("settings", OpenMenu(SETTINGS))
            .icon(Icon::Settings)
            .on_table(),
    );

    let [top, bottom] = bars(ui.layout);
    let tiles = |buttons: Vec<Button>, size: Vec2| {
        Vec::from_iter(buttons.into_iter().map(|button| button.tile(size)))
    };
    let mut screen = row().key("title").enter(Entrance::Fade);
    let height = (bottom.height() - 8.0).min(62.0);
    let mut beside = Vec::new();
    if ui.layout.upright {
        for button in second {
            if left.len() <= right.len() {
                &mut left
            } else {
                &mut right
            }
            .push(button);
        }
        for (area, buttons) in columns(ui.layout).into_iter().zip([left, right]) {
            let stack = column()
                .gap(GAP + 4.0)
                .place(area)
                .style(|node| node.justify_content = JustifyContent::End);
            screen = screen.child(stack.children(tiles(buttons, vec2(area.width(), 78.0))));
        }
        screen = screen.child(row().place(top).child(logo(ui, top.size())));
    } else {
        beside = tiles(second, vec2(beside_width(bottom), height));
        let size = vec2((top.width() * 0.12).max(84.0), top.height().min(72.0));
        let [left, right] =
            [left, right].map(|buttons| row().gap(GAP).children(tiles(buttons, size)));
        let logo = logo(ui, top.size() - Vec2::X * 4.0 * (size.x + GAP));
        screen = screen.child(row().spread().place(top).children([left, logo, right]));
    }
    let left_over = bottom.width() - beside.len() as f32 * (beside_width(bottom) + GAP);
    let width = (left_over + GAP) / first.len() as f32 - GAP;
    let size = vec2(width.min(250.0), height);
    let buttons = first
        .into_iter()
        .map(|button| button.sized(size, BODY + 4.0));
    screen
        .child(
            row()
                .gap(GAP)
                .place(bottom)
                .children(buttons)
                .children(beside),
        )
        .children(offers.into_iter().last().map(|button| offer(ui, button)))
}

fn beside_width(bar: Rect) -> f32 {
    (bar.width() * 0.16).floor()
}

fn logo(ui: &Ui, room: Vec2) -> Element {
    let emblem = (room.x * 0.17).min(room.y * 0.8);
    let name = ui
        .text(
            "title",
            58.0,
            ui.color(|p| p.ink),
            room - Vec2::X * (emblem + 12.0),
        )
        .heavy();
    row().gap(10.0).children([
        picture(Art::Emblem, Vec2::splat(emblem), Color::WHITE),
        name,
    ])
}

/// Where there are no stones: on the near store of an upright board, or else on the near rim.
fn offer(ui: &Ui, button: Button) -> Element {
    let board = ui.layout.board();
    let (size, y) = if ui.layout.upright {
        let store = ui.get::<Table>().shape().hollow(Bowl::Store(Side::South));
        (vec2(168.0, 58.0), ui.layout.to_points(store.centre).y)
    } else {
        (vec2(290.0, TARGET), board.max.y - TARGET / 2.0)
    };
    let offer = button.sized(size, BODY).edge(ui.color(|p| p.accent), 2.0);
    pin(
        board.center().with_y(y),
        row().child(offer).enter(Entrance::Pop),
    )
}
