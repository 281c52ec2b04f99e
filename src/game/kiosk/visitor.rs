//! What a visitor sees that a player at home does not.

use bevy::prelude::*;

use super::attract::Wake;
use super::comfort::COMFORT;
use super::take_home::TAKE_HOME;
use super::{Clock, Kiosk, exhibit, is_attracting, is_dark, is_for_staff, is_unattended};
use crate::ai::Level;
use crate::art::Icon;
use crate::coach::lesson::lessons;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::StartGame;
use crate::game::core::requests::StartLesson;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, set};
use crate::game::hud::{Screen, set_screen};
use crate::game::menus::{RULES, ShowTitle, TITLE};
use crate::game::modes::play::{GameMenus, RESULT};
use crate::game::ui::images::Art;
use crate::game::ui::{
    Action, BODY, Back, Button, Control, Effect, Element, Entrance, HEADING, Layers, Menu, Menus,
    OpenMenu, TARGET, Ui, column, row,
};
use crate::rules::{Rules, Variant};
use crate::setup::Opponent;

const LEAVE: Menu = Menu::new("leave", leave);
const LOGO: Vec2 = vec2(100.0, 50.0);

pub(super) fn plugin(app: &mut App) {
    set_screen(app, TITLE, Screen::Page(welcome));
    app.world_mut()
        .resource_mut::<Layers>()
        .over_menus
        .push(overlay);
    app.insert_resource(GameMenus {
        in_play: LEAVE,
        at_end: RESULT,
    })
    .add_observer(challenge)
    .add_observer(toggle_card);
}

/// Starts a game against the computer at this level.
#[derive(Event, Clone)]
struct Challenge(Level);

/// Opens one of the strip's cards in place of another, or closes it again.
#[derive(Event, Clone)]
struct ToggleCard(Menu);

fn toggle_card(card: On<ToggleCard>, mut menus: ResMut<Menus>) {
    let was_open = menus.shows(card.0);
    if menus.shows(COMFORT) || menus.shows(TAKE_HOME) {
        menus.close_top();
    }
    if !was_open {
        menus.open(card.0);
    }
}

/// The one screen between waking the exhibit and playing.
fn welcome(ui: &Ui) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let width = ui.card_room().x;
    let greeting = if config.welcome.is_empty() {
        exhibit::title(ui).unwrap_or("welcome".into())
    } else {
        Phrase::verbatim(&config.welcome)
    };
    let room = vec2(width, if ui.layout.upright { 110.0 } else { 52.0 });
    let greeting = heading(ui, greeting, exhibit::logo(ui, LOGO), room);
    let in_a_row = config.games.len().min(if ui.layout.upright {
        3
    } else {
        Variant::ALL.len()
    });
    let games = config.games.iter().map(|&game| {
        let choose =
            Edit::new(move |settings: &mut Settings| settings.setup.set_rules(Rules::of(game)));
        let button = ui
            .button(Phrase::of("game", game), choose)
            .selected(ui.settings.setup.game == game);
        button.wide((width + 8.0) / in_a_row as f32 - 8.0)
    });
    let tile = vec2((width - 16.0) / 3.0, 124.0);
    let levels = ["easy", "medium", "hard"]
        .into_iter()
        .zip(config.levels)
        .map(|(label, level)| {
            let button = ui.button(label, Challenge(level)).main(label == "easy");
            button.picture_tile(
                Art::Portrait(level.number()),
                Vec2::splat(78.0),
                tile,
                BODY + 4.0,
            )
        });
    let lesson = lessons()
        .iter()
        .position(|lesson| lesson.rules.variant() == ui.settings.setup.game);
    let others = [
        ui.button("with-a-friend", StartGame::Against(Opponent::Local))
            .icon(Icon::Friends),
        ui.button("short-lesson", StartLesson(lesson.unwrap_or(0)))
            .icon(Icon::Lesson),
    ];
    let others = Vec::from_iter(others.into_iter().chain(exhibit::about_button(ui)));
    let other = match ui.layout.upright {
        true => vec2(width, 56.0),
        false => vec2((width + 8.0) / others.len() as f32 - 8.0, 62.0).floor(),
    };
    row().key("welcome").enter(Entrance::Rise).child(
        ui.panel()
            .child(greeting)
            .children((config.games.len() > 1).then(|| ui.cells(games)))
            .child(row().gap(8.0).children(levels))
            .child(
                ui.cells(
                    others
                        .into_iter()
                        .map(|button| button.sized(other, BODY + 4.0)),
                ),
            ),
    )
}

fn challenge(challenge: On<Challenge>, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings.setup.level = challenge.0;
    commands.trigger(StartGame::Against(Opponent::Computer));
}

fn leave(ui: &Ui, _: usize) -> Element {
    let question = heading(ui, "leave-game".into(), None, vec2(ui.cell_width(), 80.0));
    let buttons = [
        ui.button("keep-playing", Back).icon(Icon::Play).main(true),
        ui.button("rules", OpenMenu(RULES)).icon(Icon::Rules),
        ui.button("leave", ShowTitle).icon(Icon::Exit),
    ];
    ui.panel()
        .child(question)
        .children(buttons.map(|button| button.sized(vec2(ui.cell_width(), 58.0), BODY + 4.0)))
}

/// A card's heading. In a window with no room for the strip, its buttons stand beside or above it.
fn heading(ui: &Ui, words: Phrase, logo: Option<Element>, room: Vec2) -> Element {
    let beside = logo.as_ref().map_or(0.0, |_| LOGO.x + 12.0);
    let text = |room: Vec2| {
        let text = ui.text(
            words,
            HEADING + 5.0,
            ui.color(|p| p.accent),
            room - Vec2::X * beside,
        );
        row().gap(12.0).children(logo).child(text.heavy())
    };
    if ui.layout.strip > 0.0 {
        return text(room);
    }
    let mut buttons =
        Vec::from_iter(([language_button(ui)].into_iter().chain(tools(ui))).map(Button::round));
    let group = |buttons| row().gap(6.0).children(buttons);
    if room.x <= ui.cell_width() {
        return column()
            .child(group(buttons))
            .child(text(room - Vec2::Y * (TARGET - 8.0)));
    }
    let right = buttons.split_off(buttons.len() / 2);
    let side = right.len() as f32 * (TARGET + 6.0);
    row()
        .spread()
        .width(room.x)
        .child(group(buttons))
        .child(text(room - Vec2::X * 2.0 * side))
        .child(group(right))
}

/// The buttons that follow the language's during a visit.
fn tools<'a>(ui: &'a Ui) -> Vec<Button<'a>> {
    if is_unattended(ui.get()) || is_for_staff(ui.get()) {
        return Vec::new();
    }
    let card = |menu: Menu, icon| ui.button(menu.id, ToggleCard(menu)).icon(icon);
    let has_address = !ui.get::<Kiosk>().config.address.is_empty();
    (mute_button(ui).into_iter())
        .chain([card(COMFORT, Icon::Letters)])
        .chain(has_address.then(|| card(TAKE_HOME, Icon::Code)))
        .collect()
}

fn language_button<'a>(ui: &'a Ui) -> Button<'a> {
    let (languages, language) = (
        &ui.get::<Kiosk>().config.languages,
        ui.get::<Localization>().language(),
    );
    let place = languages
        .iter()
        .position(|&other| other == language)
        .unwrap_or(0);
    let following = languages.get((place + 1) % languages.len()).copied();
    let name = Phrase::verbatim(language.own_name());
    // The attract screen's button shows a language, and a visitor who taps it wants that one.
    let button = match is_attracting(ui.get(), ui.get()) {
        true => ui.button(name, Wake),
        false => ui.button(name, set(|s| &mut s.language)(following)),
    };
    button.id("language").icon(Icon::Language)
}

fn mute_button<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    let muted = ui.settings.muted;
    let button = ui.button("mute", set(|s| &mut s.muted)(!muted));
    (ui.get::<Kiosk>().config.volume > 0)
        .then(|| button.icon(if muted { Icon::Mute } else { Icon::Sound }))
}

/// Over everything: the strip's buttons and, while attracting, what a touch wakes.
fn overlay(ui: &Ui) -> Vec<Element> {
    let (kiosk, size) = (ui.get::<Kiosk>(), ui.layout.size);
    let attracting = is_attracting(ui.get(), ui.get());
    let strip = (ui.layout.strip > 0.0).then(|| {
        row()
            .key("strip")
            .gap(8.0)
            .place(Rect::new(0.0, size.y, size.x, size.y + TARGET + 2.0))
            .child(language_button(ui).on_table().wide(170.0))
            .children(tools(ui).into_iter().map(|tool| tool.on_table().round()))
    });
    let dark = is_dark(ui.get(), ui.get());
    if !attracting && !dark {
        return Vec::from_iter(strip);
    }
    let whole = || row().place(ui.layout.whole_window());
    let wake = Control {
        main: true,
        ..Control::new(
            "wake",
            ui.say(kiosk.invitation()),
            Effect::Press(Action::new(Wake)),
        )
    };
    if dark {
        return vec![whole().fill(Color::BLACK, 0.0).control(wake)];
    }
    let dim = kiosk
        .config
        .is_dim_at(ui.get::<Clock>().now.time())
        .then(|| whole().fill(Color::BLACK.with_alpha(0.93), 0.0));
    [whole().control(wake)]
        .into_iter()
        .chain(strip)
        .chain(dim)
        .collect()
}
