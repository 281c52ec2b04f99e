//! What a visitor sees that a player at home does not.

use bevy::prelude::*;

use super::attract::Wake;
use super::comfort::COMFORT;
use super::take_home::TAKE_HOME;
use super::{Clock, Kiosk, exhibit, is_attracting, is_dark, is_for_staff, is_unattended};
use crate::ai::Level;
use crate::art::{Icon, Illustration};
use crate::coach::lesson::lessons;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::StartGame;
use crate::game::core::requests::StartLesson;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, set};
use crate::game::hud::{Screen, set_screen};
use crate::game::menus::{AT_HOME, RULES, ShowHome, opponent_card};
use crate::game::modes::play::{GameMenus, RESULT};
use crate::game::ui::{
    Action, Back, Button, Control, Effect, Element, HEADING, LARGE, Layers, Menu, Menus, OpenMenu,
    PAGE_BODY, TARGET, Ui, flow, grid, row, stack,
};
use crate::rules::Rules;
use crate::setup::Opponent;

const LEAVE: Menu = Menu::dialog("leave", leave);
const LOGO: Vec2 = vec2(110.0, 56.0);

pub(super) fn plugin(app: &mut App) {
    set_screen(app, AT_HOME, Screen::Page(welcome));
    app.world_mut()
        .resource_mut::<Layers>()
        .over_menus
        .push(overlay);
    app.insert_resource(GameMenus {
        in_play: LEAVE,
        at_end: RESULT,
    })
    .add_observer(challenge)
    .add_observer(toggle_dialog);
}

/// Starts a game against the computer at this level.
#[derive(Event, Clone)]
struct Challenge(Level);

/// Opens one of the strip's dialogs in place of another, or closes it again.
#[derive(Event, Clone)]
struct ToggleDialog(Menu);

fn toggle_dialog(dialog: On<ToggleDialog>, mut menus: ResMut<Menus>) {
    let was_open = menus.shows(dialog.0);
    if menus.shows(COMFORT) || menus.shows(TAKE_HOME) {
        menus.close_top();
    }
    if !was_open {
        menus.open(dialog.0);
    }
}

/// The one screen between waking the exhibit and playing.
fn welcome(ui: &Ui) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let greeting = if config.welcome.is_empty() {
        exhibit::title(ui).unwrap_or("welcome".into())
    } else {
        Phrase::verbatim(&config.welcome)
    };
    let greeting = heading(ui, greeting, exhibit::logo(ui, LOGO));
    let games = config.games.iter().map(|&game| {
        let choose =
            Edit::new(move |settings: &mut Settings| settings.setup.set_rules(Rules::of(game)));
        let button = ui
            .button(Phrase::of("game", game), choose)
            .selected(ui.settings.setup.game == game);
        button.art(Illustration::Game(game))
    });
    let levels = ["easy", "medium", "hard"]
        .into_iter()
        .zip(config.levels)
        .map(|(label, level)| {
            let button = ui.button(label, Challenge(level)).main(label == "easy");
            opponent_card(ui, button, level, label.into(), 72.0, Vec::new())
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
    let others = others.into_iter().chain(exhibit::about_button(ui));
    let height = if ui.is_roomy() { 72.0 } else { TARGET };
    let others = flow(others.map(|button| button.pill().min_height(height)));
    let levels = grid(3)
        .gap(8.0)
        .grow()
        .children(levels)
        .style(|node| node.max_height = px(ui.layout.size.x * 0.62));
    let body = stack()
        .at_middle()
        .at_most(1100.0)
        .pad(ui.margin(), ui.margin() * 0.6)
        .child(greeting);
    let body = body
        .children((config.games.len() > 1).then(|| ui.cells(195.0, games).gap(8.0)))
        .children([levels, others]);
    stack()
        .size(ui.layout.size)
        .child(ui.scroller(PAGE_BODY, body))
}

fn challenge(challenge: On<Challenge>, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings.setup.level = challenge.0;
    commands.trigger(StartGame::Against(Opponent::Computer));
}

fn leave(ui: &Ui, _: usize) -> Element {
    let question = heading(ui, "leave-game".into(), None);
    let buttons = [
        ui.button("keep-playing", Back).icon(Icon::Play).main(true),
        ui.button("rules", OpenMenu(RULES)).icon(Icon::Rules),
        ui.button("leave", ShowHome).icon(Icon::Exit),
    ];
    ui.dialog()
        .at_most(480.0)
        .child(question)
        .children(buttons.map(|button| button.pill().min_height(54.0)))
}

/// A heading. In a window with no room for the strip, the strip's buttons stand beside or above it.
fn heading(ui: &Ui, words: Phrase, logo: Option<Element>) -> Element {
    let words = ui
        .text(words, if ui.is_roomy() { LARGE } else { HEADING })
        .heavy()
        .centred();
    let title = row()
        .gap(12.0)
        .children(logo)
        .child(words.ink(ui.color(|p| p.accent)));
    if ui.layout.strip > 0.0 {
        return title;
    }
    let buttons = [language_button(ui)]
        .into_iter()
        .chain(tools(ui))
        .map(Button::round);
    let buttons = row().gap(6.0).children(buttons);
    match ui.layout.upright {
        true => stack().children([buttons, title]),
        false => row().gap(8.0).children([title.share(1.0), buttons]),
    }
}

/// The buttons that follow the language's during a visit.
fn tools<'a>(ui: &'a Ui) -> Vec<Button<'a>> {
    if is_unattended(ui.get()) || is_for_staff(ui.get()) {
        return Vec::new();
    }
    let opener = |menu: Menu, icon| ui.button(menu.id, ToggleDialog(menu)).icon(icon);
    let has_address = !ui.get::<Kiosk>().config.address.is_empty();
    (mute_button(ui).into_iter())
        .chain([opener(COMFORT, Icon::Letters)])
        .chain(has_address.then(|| opener(TAKE_HOME, Icon::Code)))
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
