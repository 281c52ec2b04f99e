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
    Button, Element, Entrance, HEADING, Menu, Menus, OpenMenu, Ui, column, picture, row,
};
use crate::record::Record;
use crate::rules::{Game, Side};

pub const TITLE: Mode = Mode {
    announced: false,
    ..Mode::named("title")
};

const LEARN: Menu = Menu::new("learn", learn);
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    set_screen(app, TITLE, Screen::Page(view));
    app.init_resource::<Entries>()
        .init_resource::<ReturnTo>()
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
pub struct ReturnTo(pub Option<Menu>);

impl ReturnTo {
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
    /// The one large button, under the board.
    Main,
    /// On either side of the large button.
    Second,
    /// On the card that **Learn** opens.
    Learning,
    Right,
    /// What is waiting for the player. Only the last such button is shown.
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
    mut return_to: ResMut<ReturnTo>,
    settings: Res<Settings>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    return_to.0 = None;
    menus.close_all();
    table.start_game(
        TITLE,
        Record::new(Game::new(settings.setup.rules(), Side::South)),
    );
}

fn back_to_list(
    back: On<BackToList>,
    allowed: Res<Allowed>,
    return_to: Res<ReturnTo>,
    mut commands: Commands,
) {
    commands.trigger(ShowTitle);
    if allowed.browsing {
        commands.trigger(OpenMenu(return_to.0.unwrap_or(back.0)));
    }
}

fn view(ui: &Ui) -> Element {
    let [top, bottom] = bars(ui.layout);
    let tile = match ui.layout.upright {
        true => vec2(columns(ui.layout)[0].width(), 78.0),
        false => vec2((top.width() * 0.14).floor(), (top.height() - 2.0).min(72.0)),
    };
    let tiles = |slot| buttons_in(ui, slot).map(|button| button.on_table().tile(tile));
    let learn = ui.button("learn", OpenMenu(LEARN)).icon(Icon::Lesson);
    let offer = tiles(Slot::Offer).last();
    let offer = offer.map(|it| it.edge(ui.color(|p| p.accent), 3.0).enter(Entrance::Pop));
    let left = Vec::from_iter([learn.on_table().tile(tile)].into_iter().chain(offer));
    let settings = ui
        .button("settings", OpenMenu(SETTINGS))
        .icon(Icon::Settings);
    let right = Vec::from_iter(tiles(Slot::Right).chain([settings.on_table().tile(tile)]));
    let mut second = tiles(Slot::Second);
    let size = vec2(bottom.width().min(330.0), (bottom.height() - 4.0).min(72.0));
    let main = buttons_in(ui, Slot::Main).map(|it| it.on_table().main(true).sized(size, HEADING));

    let screen = row().key("title").enter(Entrance::Fade);
    if ui.layout.upright {
        let sides = columns(ui.layout)
            .into_iter()
            .zip([left, right])
            .map(|(area, tiles)| {
                let parts = [
                    column().gap(GAP).children(tiles),
                    row().children(second.next()),
                ];
                column().spread().place(area).children(parts)
            });
        let logo = row().place(top).child(logo(ui, top.size()));
        screen
            .children([logo, row().place(bottom).children(main)])
            .children(sides)
    } else {
        let width = 2.0 * tile.x + GAP;
        let [left, right] =
            [(left, JustifyContent::Start), (right, JustifyContent::End)].map(|(tiles, end)| {
                row()
                    .gap(GAP)
                    .width(width)
                    .style(|node| node.justify_content = end)
                    .children(tiles)
            });
        let logo = logo(ui, top.size() - Vec2::X * 2.0 * (width + GAP));
        let foot = row().gap(2.0 * GAP).place(bottom).children(second.next());
        screen.children([
            foot.children(main).children(second),
            row().spread().place(top).children([left, logo, right]),
        ])
    }
}

fn learn(ui: &Ui, _: usize) -> Element {
    let size = match ui.layout.upright {
        true => vec2(ui.card_room().x, 150.0),
        false => vec2((ui.card_room().x - 2.0 * GAP) / 3.0, 200.0),
    };
    let posters = buttons_in(ui, Slot::Learning).map(|button| button.poster(size));
    ui.card("learn", Vec::new()).child(ui.cells(posters))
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
