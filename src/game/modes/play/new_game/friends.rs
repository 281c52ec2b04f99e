//! Who the two people are: players of this device, or guests with a name and a picture.

use bevy::prelude::*;

use super::{as_set_up, set_up};
use crate::art::{AVATARS, Icon};
use crate::game::core::localization::Phrase;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::{NAME_CHARS, Player};
use crate::game::hud::picture_of;
use crate::game::input::Typed;
use crate::game::menus::{Slot, buttons_in, keyboard, name_after};
use crate::game::player::people::People;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Back, Element, Menu, Menus, OpenMenu, SMALL, TARGET, Ui, column, picture, row,
};
use crate::rules::Side;
use crate::setup::SeatChoice;

/// The page's lowest bit is the side.
const NAME: Menu = Menu::new("name", name_card).taking_text();
const WHO: [Menu; 2] = [
    Menu::new("who-near", |ui, page| who_card(ui, Side::South, page)),
    Menu::new("who-far", |ui, page| who_card(ui, Side::North, page)),
];
const PLAYERS_PER_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_name).add_observer(seat);
}

#[derive(Event, Clone)]
struct Seat(Side, SeatChoice);

fn side_of(page: usize) -> Side {
    Side::BOTH[page % 2]
}

/// Whoever types a name is a guest.
fn edit_name(typed: On<Typed>, menus: Res<Menus>, settings: Res<Settings>, mut commands: Commands) {
    let Some(menu) = menus.top().filter(|_| menus.shows(NAME)) else {
        return;
    };
    let side = side_of(menu.page);
    let name = name_after(&typed, &settings.setup.names[side], NAME_CHARS);
    commands.trigger(set_up(move |setup| {
        setup.names[side].clone_from(&name);
        setup.seats[side].player = None;
    }));
}

/// Choosing the player who sits opposite changes seats with them.
fn seat(seat: On<Seat>, mut commands: Commands) {
    let Seat(side, seat_choice) = seat.clone();
    commands.trigger(set_up(move |setup| {
        let former = std::mem::replace(&mut setup.seats[side], seat_choice.clone());
        if seat_choice.player.is_some() && setup.seats[side.other()].player == seat_choice.player {
            setup.seats[side.other()] = former;
            std::mem::swap(&mut setup.names.south, &mut setup.names.north);
        }
    }));
    commands.trigger(Back);
}

pub fn view(ui: &Ui) -> Element {
    let record = as_set_up(ui);
    let fields = Side::BOTH.map(|side| {
        let (player, number) = (Player::new(&record, side), side as usize);
        let who = ui
            .button("who-sits", OpenMenu(WHO[number]))
            .id(format!("who-{number}"));
        let face = picture_of(ui, player.picture(), TARGET - 4.0);
        let name = ui.button(player.name(), OpenMenu(NAME.at(number)));
        let name = name.id(format!("name-{number}")).icon(Icon::Keyboard);
        let parts = [
            who.shell(row().size(Vec2::splat(TARGET)).child(face), TARGET / 2.0),
            name.wide(ui.cell_width() - TARGET - 6.0),
        ];
        ui.field(Phrase::of("seat", side), parts)
    });
    let facing = ui.switch(
        "face-to-face",
        ui.settings.face_to_face,
        set(|s| &mut s.face_to_face),
    );
    let half = vec2(ui.cell_width() / 2.0 - 4.0, 50.0);
    let others = buttons_in(ui, Slot::Friends).map(|button| button.sized(half, BODY));
    column().child(ui.cells(fields.into_iter().chain([facing]).chain(others)))
}

fn name_card(ui: &Ui, page: usize) -> Element {
    let side = side_of(page);
    keyboard(
        ui,
        Phrase::of("seat", side),
        &ui.settings.setup.names[side],
        page,
    )
}

fn who_card(ui: &Ui, side: Side, page: usize) -> Element {
    let (people, seated) = (ui.get::<People>(), &ui.settings.setup.seats[side]);
    // The first player is nobody in particular until they have a name or a picture.
    let known = people.players.iter().enumerate();
    let known = Vec::from_iter(known.filter(|(_, it)| it.picture.is_some() || !it.name.is_empty()));
    let pages = known.len().div_ceil(PLAYERS_PER_PAGE);
    let width = |across: f32| (ui.card_room().x + 8.0) / across - 8.0;
    let size = vec2(width(if ui.layout.upright { 3.0 } else { 6.0 }), 96.0);
    let shown = known
        .iter()
        .skip(page * PLAYERS_PER_PAGE)
        .take(PLAYERS_PER_PAGE);
    let players = shown.map(|&(index, person)| {
        let seat_choice = SeatChoice {
            player: Some(person.id.clone()),
            picture: None,
        };
        let button = ui.button(people.name_of(person), Seat(side, seat_choice.clone()));
        let button = button
            .id(format!("player-{index}"))
            .selected(*seated == seat_choice);
        let name = ui.text(
            people.name_of(person),
            SMALL,
            button.ink(),
            vec2(size.x - 4.0, 30.0),
        );
        let parts = [picture_of(ui, person.picture, 58.0), name.heavy()];
        button.shell(column().size(size).gap(2.0).children(parts), 18.0)
    });
    let disc = width(if ui.layout.upright { 4.0 } else { 8.0 });
    let guests = (0..).zip(AVATARS).map(|(number, name)| {
        let seat_choice = SeatChoice {
            player: None,
            picture: Some(number),
        };
        let button = ui.button(
            Phrase::new(format!("picture-{name}")),
            Seat(side, seat_choice.clone()),
        );
        let face = picture(Art::Avatar(number), Vec2::splat(disc - 10.0), Color::WHITE);
        (button.selected(*seated == seat_choice))
            .shell(row().size(Vec2::splat(disc)).child(face), disc)
    });
    let room = vec2(ui.card_room().x, 24.0);
    ui.card("who-sits", ui.pager(page, pages)).children([
        ui.cells(players),
        ui.text("as-guest", BODY, ui.color(|p| p.muted), room),
        ui.cells(guests),
    ])
}
