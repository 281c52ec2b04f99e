//! What a visitor sees that a player at home does not.

use bevy::prelude::*;

use super::attract::Wake;
use super::{Kiosk, is_attracting};
use crate::ai::Level;
use crate::art::Icon;
use crate::coach::lessons;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::StartGame;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, set};
use crate::game::core::setup::Opponent;
use crate::game::hud::{Screen, set_screen};
use crate::game::menus::{RULES, ShowTitle, TITLE};
use crate::game::modes::lessons::StartLesson;
use crate::game::modes::play::{GameMenus, RESULT};
use crate::game::ui::images::Art;
use crate::game::ui::{
    Action, BODY, Back, Control, Effect, Element, Entrance, HEADING, Layers, Menu, OpenMenu,
    TARGET, Ui, row,
};
use crate::rules::Rules;

const LEAVE: Menu = Menu::new("leave", leave);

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
    .add_observer(challenge);
}

/// Starts a game against the computer at this level.
#[derive(Event, Clone)]
struct Challenge(Level);

/// The one screen between waking the exhibit and playing.
fn welcome(ui: &Ui) -> Element {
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
        let choose =
            Edit::new(move |settings: &mut Settings| settings.setup.set_rules(Rules::of(game)));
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
    row().key("welcome").enter(Entrance::Rise).child(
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

fn challenge(challenge: On<Challenge>, mut settings: ResMut<Settings>, mut commands: Commands) {
    settings.setup.level = challenge.0;
    commands.trigger(StartGame::Against(Opponent::Computer));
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
        ui.button("keep-playing", Back).icon(Icon::Play).main(true),
        ui.button("rules", OpenMenu(RULES)).icon(Icon::Rules),
        ui.button("leave", ShowTitle).icon(Icon::Exit),
    ];
    ui.panel()
        .child(question)
        .children(buttons.map(|button| button.sized(vec2(ui.cell_width(), 58.0), BODY + 4.0)))
}

/// Over everything: the language and sound buttons and, while attracting, what a touch wakes.
fn overlay(ui: &Ui) -> Vec<Element> {
    let kiosk = ui.get::<Kiosk>();
    let attracting = is_attracting(ui.get(), ui.get());
    let (languages, language) = (&kiosk.config.languages, ui.get::<Localization>().language());
    let place = languages
        .iter()
        .position(|&other| other == language)
        .unwrap_or(0);
    let following = languages.get((place + 1) % languages.len()).copied();
    let name = Phrase::verbatim(language.own_name());
    // The attract screen's button shows a language, and a visitor who taps it wants that one.
    let switch = match attracting {
        true => ui.button(
            name,
            Wake {
                language: Some(language),
            },
        ),
        false => ui.button(name, set(|s| &mut s.language)(following)),
    };
    let muted = ui.settings.muted;
    let mute = ui.button("mute", set(|s| &mut s.muted)(!muted));
    let mute = mute
        .icon(if muted { Icon::Mute } else { Icon::Sound })
        .on_table()
        .round();
    let language = switch.id("language").icon(Icon::Language);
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
            Effect::Press(Action::new(Wake::default())),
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
