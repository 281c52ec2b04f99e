//! What a player has achieved, and what they most often miss.

use bevy::prelude::*;

use super::editing::EDITOR;
use super::list::PLAYERS;
use super::studying::Studying;
use crate::ai::Level;
use crate::art::Icon;
use crate::coach::puzzle::Pack;
use crate::game::core::localization::Phrase;
use crate::game::core::table::title_of;
use crate::game::hud::picture_of;
use crate::game::menus::{Slot, buttons_in};
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Element, Menu, OpenMenu, SMALL, TARGET, Ui, Voice, column, picture, row,
};

pub const PAGE: Menu = Menu::new("player", view);

const GAP: f32 = 8.0;

fn view(ui: &Ui, _: usize) -> Element {
    let (people, width) = (ui.get::<People>(), ui.card_room().x);
    let face = row().size(Vec2::splat(TARGET)).child(picture_of(
        ui,
        people.current().picture,
        TARGET - 4.0,
    ));
    let face = ui
        .button("edit-player", OpenMenu(EDITOR))
        .id("picture")
        .shell(face, TARGET / 2.0);
    let own = [
        ui.button("edit-player", OpenMenu(EDITOR))
            .icon(Icon::Pencil),
        ui.button("players", OpenMenu(PLAYERS)).icon(Icon::Friends),
    ];
    let buttons = Vec::from_iter(buttons_in(ui, Slot::Personal).chain(own));
    let across = if ui.layout.upright { 2 } else { buttons.len() };
    let each = ((width + GAP) / across as f32 - GAP).floor();
    let room = vec2(width, if ui.layout.upright { 64.0 } else { 38.0 });
    let advice = ui.text(advice(ui), BODY, ui.color(|p| p.on_panel), room);
    ui.card(people.name_of(people.current()), vec![face])
        .child(ui.cells(feats(ui)))
        .child(results(ui))
        .child(row().size(room).child(advice))
        .child(
            ui.cells(
                buttons
                    .into_iter()
                    .map(|button| button.sized(vec2(each, TARGET), SMALL)),
            ),
        )
}

fn feats(ui: &Ui) -> [Element; 4] {
    let progress = ui.get::<Progress>();
    let puzzles = Pack::ALL.into_iter().flat_map(Pack::puzzles);
    let puzzle_stars: usize = puzzles
        .map(|puzzle| usize::from(progress.puzzle_stars(puzzle)))
        .sum();
    let days = progress.daily.run(jiff::Zoned::now().date());
    let across = if ui.layout.upright { 2.0 } else { 4.0 };
    let size = vec2(
        (ui.card_room().x + GAP) / across - GAP,
        if ui.layout.upright { 70.0 } else { 62.0 },
    )
    .floor();
    let feats = [
        (Icon::Flag, progress.journey_stars(), "feat-journey"),
        (Icon::Star, puzzle_stars, "feat-puzzles"),
        (Icon::Calendar, days as usize, "feat-daily"),
        (Icon::Sparkle, progress.best_run.into(), "feat-run"),
    ];
    feats.map(|(icon, number, label)| {
        let (number, accent) = (Phrase::verbatim(number.to_string()), ui.color(|p| p.accent));
        let figure = ui.text(number.clone(), BODY + 4.0, accent, vec2(80.0, 27.0));
        let words = ui.text(
            label,
            SMALL,
            ui.color(|p| p.on_panel),
            size - vec2(8.0, 33.0),
        );
        let tile = column().size(size).fill(ui.color(|p| p.raised), 16.0);
        tile.children([
            row()
                .gap(6.0)
                .children([ui.icon(icon, 22.0, accent), figure.heavy()]),
            words,
        ])
        .voice(ui.value_of(label, number))
    })
}

/// Wins, draws and losses against each character.
fn results(ui: &Ui) -> Element {
    let width = ui.card_room().x;
    let (across, height, face) = if ui.layout.upright {
        (3.0, 72.0, 48.0)
    } else {
        (6.0, 66.0, 44.0)
    };
    let size = vec2((width + GAP) / across - GAP, height).floor();
    let tiles = Level::ALL.map(|level| {
        let [wins, draws, losses] = ui.get::<Progress>().tally(level);
        let has_met = [wins, draws, losses] != [0; 3];
        let portrait = picture(
            Art::Portrait(level.number()),
            Vec2::splat(face),
            Color::WHITE,
        );
        let figures = Phrase::verbatim(format!("{wins} · {draws} · {losses}"));
        let figures = ui.text(figures, SMALL, ui.color(|p| p.on_panel), size.with_y(20.0));
        let spoken = Phrase::new("results")
            .number("helped", 0)
            .number("wins", wins);
        let spoken = ui.list([
            title_of(level),
            spoken.number("draws", draws).number("losses", losses),
        ]);
        column()
            .size(size)
            .children([portrait, figures.heavy()])
            .fade(if has_met { 0.0 } else { 0.55 })
            .voice(Voice::Says(ui.say(spoken)))
    });
    let key = ui.text(
        "results-key",
        SMALL,
        ui.color(|p| p.muted),
        vec2(width, 18.0),
    );
    column().children([ui.cells(tiles), key.voice(Voice::Hidden)])
}

fn advice(ui: &Ui) -> Phrase {
    match ui.get::<Progress>().studies.most_missed() {
        _ if ui.get::<Studying>().is_busy() => "studying".into(),
        Some((weakness, times)) => Phrase::new("most-missed")
            .with("what", Phrase::of("missed", weakness))
            .count(times),
        None => "nothing-missed".into(),
    }
}
