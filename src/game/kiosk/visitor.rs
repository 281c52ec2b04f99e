//! What a visitor sees that a player at home does not.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Kiosk, attract, is_attracting};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::menus::{self, Menu, opener};
use crate::game::pictures::Art;
use crate::game::play::{self, Opponent};
use crate::game::settings::Settings;
use crate::game::teach;
use crate::game::ui::{BODY, Control, Effect, Element, HEADING, TARGET, Ui, row};
use crate::game::words::{Phrase, Words};
use crate::rules::Rules;

pub const LEAVE: Menu = Menu::new("leave", leave);

/// The one screen between waking the exhibit and playing.
pub fn welcome(ui: &Ui) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let width = ui.card_room().x;
    let greeting = if config.welcome.is_empty() {
        "welcome".into()
    } else {
        Phrase::verbatim(&config.welcome)
    };
    let greeting = ui.text(
        greeting,
        HEADING + 5.0,
        ui.color(|p| p.accent),
        vec2(width, if ui.layout.upright { 110.0 } else { 52.0 }),
    );
    let games = config.games.iter().map(|&game| {
        let choose = move |world: &mut World| {
            world
                .resource_mut::<Settings>()
                .setup
                .set_rules(Rules::of(game))
        };
        let button = ui
            .button(Phrase::of("game", game), choose)
            .selected(ui.settings.setup.game == game);
        button.wide((width + 8.0) / config.games.len() as f32 - 8.0)
    });
    let tile = vec2((width - 16.0) / 3.0, 124.0);
    let levels = ["easy", "medium", "hard"]
        .into_iter()
        .zip(config.levels)
        .map(|(label, level)| {
            let button = ui
                .button(label, move |world| start(world, Opponent::Computer, level))
                .main(label == "easy");
            button.picture_tile(
                Art::Portrait(level.number()),
                Vec2::splat(78.0),
                tile,
                BODY + 4.0,
            )
        });
    let others = [
        ui.button("with-a-friend", |world| {
            start(world, Opponent::Local, Level::CHICK)
        })
        .icon(Icon::Friends),
        ui.button("short-lesson", teach::begin_short_lesson)
            .icon(Icon::Lesson),
    ];
    row().child(
        ui.panel()
            .child(greeting.heavy())
            .children((config.games.len() > 1).then(|| row().gap(8.0).children(games)))
            .child(row().gap(8.0).children(levels))
            .child(
                ui.cells(
                    others.map(|button| button.sized(vec2(ui.cell_width(), 62.0), BODY + 4.0)),
                ),
            ),
    )
}

fn start(world: &mut World, opponent: Opponent, level: Level) {
    let setup = &mut world.resource_mut::<Settings>().into_inner().setup;
    (setup.opponent, setup.level) = (opponent, level);
    play::begin_as_set_up(world);
}

fn leave(ui: &Ui, _: usize) -> Element {
    let question = ui
        .text(
            "leave-game",
            HEADING + 5.0,
            ui.color(|p| p.accent),
            vec2(ui.cell_width(), 80.0),
        )
        .heavy();
    let buttons = [
        ui.button("keep-playing", menus::back)
            .icon(Icon::Play)
            .main(true),
        ui.button("rules", opener(menus::RULES)).icon(Icon::Rules),
        ui.button("leave", menus::go_home).icon(Icon::Exit),
    ];
    ui.panel()
        .child(question)
        .children(buttons.map(|button| button.sized(vec2(ui.cell_width(), 58.0), BODY + 4.0)))
}

/// Over everything: the language and sound buttons and, while attracting, what a touch wakes.
pub fn overlay(ui: &Ui) -> Vec<Element> {
    let Some(kiosk) = ui.world.get_resource::<Kiosk>() else {
        return Vec::new();
    };
    let attracting = is_attracting(ui.get(), ui.get());
    let (languages, language) = (&kiosk.config.languages, ui.get::<Words>().language());
    let place = languages
        .iter()
        .position(|&other| other == language)
        .unwrap_or(0);
    let following = languages.get((place + 1) % languages.len()).copied();
    let switch = move |world: &mut World| {
        if attracting {
            attract::wake(world);
        }
        // The attract screen's button shows a language, and a visitor who taps it wants that one.
        world.resource_mut::<Settings>().language = if attracting {
            Some(language)
        } else {
            following
        };
    };
    let muted = ui.settings.muted;
    let mute = ui.button("mute", move |world| {
        world.resource_mut::<Settings>().muted = !muted
    });
    let mute = mute
        .icon(if muted { Icon::Mute } else { Icon::Sound })
        .on_table()
        .round();
    let language = ui
        .button(Phrase::verbatim(language.own_name()), switch)
        .id("language")
        .icon(Icon::Language);
    let strip = Rect::new(
        0.0,
        ui.layout.size.y,
        ui.layout.size.x,
        ui.layout.size.y + TARGET + 2.0,
    );
    let strip = row()
        .key("strip")
        .gap(8.0)
        .place(strip)
        .child(language.on_table().wide(170.0));
    let strip = strip.children((!attracting && kiosk.config.volume > 0).then_some(mute));
    if !attracting {
        return vec![strip];
    }
    let whole = || row().place(ui.layout.whole_window());
    let wake = Control {
        main: true,
        ..Control::new(
            "wake",
            ui.say("touch-to-play"),
            Effect::Press(Arc::new(attract::wake)),
        )
    };
    let dim = kiosk
        .config
        .is_dim_at(jiff::Zoned::now().time())
        .then(|| whole().fill(Color::BLACK.with_alpha(0.93), 0.0));
    [whole().control(wake), strip]
        .into_iter()
        .chain(dim)
        .collect()
}
