//! The title screen, set round the board.

use bevy::prelude::*;

use super::frame::{bars, columns};
use crate::art::Icon;
use crate::game::menus;
use crate::game::pictures::Art;
use crate::game::play::{self, Opponent, SavedGame};
use crate::game::progress::Progress;

use crate::game::teach;
use crate::game::ui::{BODY, Button, Element, Entrance, Ui, column, picture, pin, row};

const GAP: f32 = 8.0;

pub fn view(ui: &Ui) -> Element {
    let resumable = ui.get::<SavedGame>().is_unfinished();
    let open = |label, icon, menu| ui.button(label, menus::opener(menu)).icon(icon).on_table();
    let start = |label, icon, opponent| {
        ui.button(label, move |world| play::begin_against(world, opponent))
            .icon(icon)
            .on_table()
    };
    let resume = resumable.then(|| {
        ui.button("continue", play::resume)
            .icon(Icon::Redo)
            .main(true)
            .on_table()
    });
    let mut first: Vec<_> = resume
        .into_iter()
        .chain([start("play", Icon::Play, Opponent::Computer).main(!resumable)])
        .collect();
    let mut left = vec![
        open("learn", Icon::Lesson, menus::LESSONS),
        open("puzzles", Icon::Puzzle, menus::PACKS),
    ];
    let mut right = vec![
        ui.button("past-games", menus::open_past_games)
            .icon(Icon::History)
            .on_table(),
        open("settings", Icon::Settings, menus::SETTINGS),
    ];
    let (friend, more) = (
        start("two-players", Icon::Friends, Opponent::Local),
        open("new-game", Icon::Plus, menus::NEW_GAME),
    );

    let [top, bottom] = bars(ui.layout);
    let tiles = |buttons: Vec<Button>, size: Vec2| {
        Vec::from_iter(buttons.into_iter().map(|button| button.tile(size)))
    };
    let mut screen = row();
    if ui.layout.upright {
        left.push(friend);
        right.push(more);
        for (area, buttons) in columns(ui.layout).into_iter().zip([left, right]) {
            let stack = column()
                .gap(GAP + 4.0)
                .place(area)
                .style(|node| node.justify_content = JustifyContent::End);
            screen = screen.child(stack.children(tiles(buttons, vec2(area.width(), 78.0))));
        }
        screen = screen.child(row().place(top).child(logo(ui, top.size())));
    } else {
        first.extend([friend, more]);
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
        .children(offer_lessons(ui))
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

/// Until a lesson or a game against the computer has been finished.
fn offer_lessons(ui: &Ui) -> Option<Element> {
    let size = vec2(if ui.layout.upright { 168.0 } else { 290.0 }, 58.0);
    ui.get::<Progress>().is_newcomer().then(|| {
        let button = ui.button("offer-lessons", |world| teach::begin_lesson(world, 0));
        let offer = button.icon(Icon::Sparkle).on_table().sized(size, BODY);
        pin(
            ui.layout.centre,
            row()
                .child(offer.edge(ui.color(|p| p.accent), 2.0))
                .enter(Entrance::Pop),
        )
    })
}
