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
    BODY, Button, Element, Entrance, Menu, Menus, OpenMenu, Ui, column, picture, pin, row,
};
use crate::record::Record;
use crate::rules::{Game, Side};

pub const TITLE: Mode = Mode {
    announced: false,
    ..Mode::named("title")
};

const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    set_screen(app, TITLE, Screen::Page(view));
    app.init_resource::<Entries>()
        .add_observer(show_title)
        .add_observer(back_to_list);
}

#[derive(Event, Clone)]
pub struct ShowTitle;

/// Goes to the title, and opens this list over it if lists are allowed.
#[derive(Event, Clone)]
pub struct BackToList(pub Menu);

/// Where a mode's button goes on the title screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// Large, under the board.
    Main,
    /// Beside those if there is room, and otherwise shared between the two sides.
    Second,
    Left,
    Right,
    /// An invitation in the middle of the board.
    Offer,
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

fn show_title(
    _: On<ShowTitle>,
    settings: Res<Settings>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    menus.close_all();
    table.deal(
        TITLE,
        Record::new(Game::new(settings.setup.rules(), Side::South)),
    );
}

fn back_to_list(back: On<BackToList>, allowed: Res<Allowed>, mut commands: Commands) {
    commands.trigger(ShowTitle);
    if allowed.browsing {
        commands.trigger(OpenMenu(back.0));
    }
}

fn view(ui: &Ui) -> Element {
    let [mut first, second, mut left, mut right, offers] = [
        Slot::Main,
        Slot::Second,
        Slot::Left,
        Slot::Right,
        Slot::Offer,
    ]
    .map(|wanted| {
        let entries = ui
            .get::<Entries>()
            .0
            .iter()
            .filter(|(slot, _)| *slot == wanted);
        Vec::from_iter(entries.filter_map(|(_, entry)| Some(entry(ui)?.on_table())))
    });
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
        first.extend(second);
        let size = vec2((top.width() * 0.12).max(84.0), top.height().min(72.0));
        let [left, right] =
            [left, right].map(|buttons| row().gap(GAP).children(tiles(buttons, size)));
        let logo = logo(ui, top.size() - Vec2::X * 4.0 * (size.x + GAP));
        screen = screen.child(row().spread().place(top).children([left, logo, right]));
    }
    let width = (bottom.width() + GAP) / first.len() as f32 - GAP;
    let size = vec2(width.min(250.0), (bottom.height() - 8.0).min(62.0));
    let buttons = first
        .into_iter()
        .map(|button| button.sized(size, BODY + 4.0));
    screen
        .child(row().gap(GAP).place(bottom).children(buttons))
        .children(offers.into_iter().map(|button| offer(ui, button)))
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

fn offer(ui: &Ui, button: Button) -> Element {
    let size = vec2(if ui.layout.upright { 168.0 } else { 290.0 }, 58.0);
    let offer = button.sized(size, BODY).edge(ui.color(|p| p.accent), 2.0);
    pin(ui.layout.centre, row().child(offer).enter(Entrance::Pop))
}
