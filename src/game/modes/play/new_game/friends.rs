//! The Two players page. Each is a player of this device, or a guest with a name and a picture.

use bevy::prelude::*;

use super::games::game_button;
use super::options::{head_start, options_button};
use super::{agree, as_set_up, set_up, start_button};
use crate::art::{Icon, Illustration};
use crate::game::core::localization::Phrase;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::{NAME_CHARS, Player};
use crate::game::hud::picture_of;
use crate::game::input::Typed;
use crate::game::menus::{
    Slot, add_entry, avatar_choices, entries_in, keyboard, name_after, name_of_match,
    name_of_time_control, person_tile,
};
use crate::game::player::people::People;
use crate::game::ui::{
    Back, COLUMN, Element, Menu, Menus, OpenMenu, Ui, flow, grid, picture, row, stack,
};
use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::setup::{Opponent, SeatChoice, Terms};

pub const TWO_PLAYERS: Menu = Menu::page("two-players", view);
/// The item's lowest bit is the side, in both of these.
const NAME: Menu = Menu::page("name", name_page).taking_text();
const WHO: Menu = Menu::page("who-sits", who_page);

pub(super) fn plugin(app: &mut App) {
    add_entry(app, Slot::TwoPlayers, |ui| Some(home_card(ui)));
    app.add_observer(edit_name).add_observer(seat);
}

#[derive(Event, Clone)]
struct Seat(Side, SeatChoice);

fn side_of(item: usize) -> Side {
    Side::BOTH[item % 2]
}

/// Whoever types a name is a guest.
fn edit_name(typed: On<Typed>, menus: Res<Menus>, settings: Res<Settings>, mut commands: Commands) {
    let Some(menu) = menus.top().filter(|_| menus.shows(NAME)) else {
        return;
    };
    let side = side_of(menu.item);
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

fn home_card(ui: &Ui) -> Element {
    let faces = [0, 5].map(|number| {
        picture(
            Illustration::Avatar(number),
            Vec2::splat(48.0),
            Color::WHITE,
        )
    });
    let [near, far] = faces.map(|face| row().pad(2.0, 2.0).fill(Color::WHITE, 26.0).child(face));
    let [near, far] = [(near, 0.0), (far, 40.0)]
        .map(|(face, left)| face.place(Rect::new(left, 0.0, left + 52.0, 52.0)));
    let faces = row().child(row().size(vec2(92.0, 52.0)).children([near, far]));
    let button = ui.button("two-players", OpenMenu(TWO_PLAYERS));
    match ui.layout.upright {
        true => button.poster(0.0, Some(faces.style(|node| node.margin.top = px(4)))),
        false => {
            let card = button.caption("two-players-are").banner(0.0, None);
            card.child(faces.style(|node| node.margin.right = px(14)))
        }
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let record = as_set_up(ui);
    let seats = grid(2)
        .grow()
        .children(Side::BOTH.map(|side| seat_card(ui, &record, side)))
        .style(|node| node.max_height = px(if ui.is_roomy() { 320 } else { 250 }));
    let facing = ui.switch(
        "face-to-face",
        ui.settings.face_to_face,
        set(|s| &mut s.face_to_face),
    );
    let others = [game_button(ui), options_button(ui)]
        .into_iter()
        .chain(entries_in(ui, Slot::Friends));
    let start = start_button(ui, "start", Opponent::Local).hero();
    let page = ui
        .page("two-players")
        .width(COLUMN * 1.25)
        .centred()
        .child(seats)
        .children(terms_in_force(ui));
    let page = page.children([ui.fields([facing, head_start(ui, &record)]), flow(others)]);
    page.foot(stack().child(start.at_most(460.0))).build()
}

fn seat_card(ui: &Ui, record: &Record, side: Side) -> Element {
    let (player, number) = (Player::new(record, side), side as usize);
    let size = (ui.layout.size.min_element() * 0.24)
        .clamp(72.0, 150.0)
        .round();
    let who = ui
        .button("who-sits", OpenMenu(WHO.at(number)))
        .id(format!("who-{number}"));
    let face = row()
        .size(Vec2::splat(size))
        .child(picture_of(ui, player.picture(), size - 8.0));
    let name = ui
        .button(player.name(), OpenMenu(NAME.at(number)))
        .id(format!("name-{number}"));
    let name = if ui.layout.upright {
        name.pill().pad(2.0, 4.0)
    } else {
        name.icon(Icon::Pencil).pill()
    };
    let parts = [
        row().child(who.shell(face, size / 2.0)),
        ui.caption(Phrase::of("seat", side)).centred(),
        name,
    ];
    ui.card()
        .pad(6.0, 12.0)
        .gap(6.0)
        .at_middle()
        .children(parts)
}

/// A button for each folded term that is on, which turns it off.
fn terms_in_force(ui: &Ui) -> Option<Element> {
    let terms = ui.settings.setup.terms();
    let BySide { south, north } = terms.clocks;
    let times = ui.joined(
        [south]
            .into_iter()
            .chain((south != north).then_some(north))
            .map(name_of_time_control),
    );
    let clocks = Phrase::new("spoken-value")
        .with("setting", Phrase::new("clocks"))
        .with("value", times);
    let has_clocks = south.clock().or(north.clock()).is_some();
    let all = [
        has_clocks.then(|| {
            (
                "clocks",
                clocks,
                Terms {
                    clocks: default(),
                    ..terms
                },
            )
        }),
        terms
            .match_length()
            .map(|length| ("match", name_of_match(length), terms.with_match(None))),
        terms.pie.then(|| {
            (
                "pie-rule",
                "pie-rule".into(),
                Terms {
                    pie: false,
                    ..terms
                },
            )
        }),
        terms.touch_move.then(|| {
            (
                "touch-move",
                "touch-move".into(),
                Terms {
                    touch_move: false,
                    ..terms
                },
            )
        }),
    ];
    let buttons = all.into_iter().flatten().map(|(id, name, without)| {
        let button = ui
            .button(name, agree(ui, without))
            .id(format!("drop-{id}"))
            .caption("tap-to-turn-off");
        button
            .icon(Icon::Close)
            .pill()
            .edge(ui.color(|p| p.accent), 2.0)
    });
    Some(flow(buttons).key("terms")).filter(|terms| !terms.children.is_empty())
}

fn name_page(ui: &Ui, item: usize) -> Element {
    let side = side_of(item);
    keyboard(
        ui,
        Phrase::of("seat", side),
        &ui.settings.setup.names[side],
        NAME_CHARS,
        item,
    )
}

fn who_page(ui: &Ui, item: usize) -> Element {
    let side = side_of(item);
    let (people, seated) = (ui.get::<People>(), &ui.settings.setup.seats[side]);
    // The first player is nobody in particular until they have a name or a picture.
    let known = people
        .players
        .iter()
        .enumerate()
        .filter(|(_, it)| it.picture.is_some() || !it.name.is_empty());
    let players = known.map(|(index, person)| {
        let choice = SeatChoice {
            player: Some(person.id.clone()),
            picture: None,
        };
        let button = ui.button(people.name_of(person), Seat(side, choice.clone()));
        let button = button
            .id(format!("player-{index}"))
            .selected(*seated == choice);
        person_tile(ui, button, people.name_of(person), person.picture)
    });
    let as_guest = |number| {
        Seat(
            side,
            SeatChoice {
                player: None,
                picture: Some(number),
            },
        )
    };
    let guests = avatar_choices(
        ui,
        seated.picture.filter(|_| seated.player.is_none()),
        as_guest,
    );
    let players = grid(ui.columns(135.0).clamp(2, 5)).children(players);
    ui.page("who-sits")
        .width(COLUMN * 1.25)
        .children([players, ui.section("as-guest").child(guests)])
        .build()
}
