//! The page that a tournament is run from, and at its end the podium.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;

use super::entering::NAME;
use super::export::export_buttons;
use super::history::delete_button;
use super::organising::{FINISH, MORE, NewTournament};
use super::rounds::ROUNDS;
use super::shown::{Shown, title_of_round};
use super::standings::{STANDINGS, leaders, podium};
use super::{CurrentTournament, boards, change};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::PlaySound;
use crate::game::menus::name_of_game;
use crate::game::platform::Awake;
use crate::game::ui::{
    BODY, Button, Element, GAP, HEADING, LARGE, Menu, Menus, OpenMenu, Ui, Voice, flow, row, stack,
};
use crate::sound::Sound;
use crate::tournament::Tournament;

pub const HUB: Menu = Menu::page("tournament", view);

const STANDINGS_WIDTH: f32 = 270.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Cheer>, mut sounds: MessageWriter<PlaySound>| {
        _ = sounds.write(PlaySound(Sound::Win))
    })
    .add_observer(toggle_timer)
    .add_systems(Update, follow_timer.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone)]
struct Cheer;

#[derive(Event, Clone)]
struct ToggleTimer;

fn toggle_timer(_: On<ToggleTimer>, current: Res<CurrentTournament>, mut commands: Commands) {
    let (now, is_running) = (Timestamp::now(), current.is_timer_running());
    commands.trigger(change(&current, move |it| {
        if is_running {
            it.pause_timer(now)
        } else {
            it.start_timer(now)
        }
    }));
}

/// Keeps the timer's face moving, and sounds once when the time is up.
fn follow_timer(
    current: Res<CurrentTournament>,
    menus: Res<Menus>,
    mut awake: ResMut<Awake>,
    mut sounds: MessageWriter<PlaySound>,
    mut had_time: Local<bool>,
) {
    let is_watched = current.is_timer_running() && menus.holds(HUB);
    let has_time = is_watched && current.time_left(Timestamp::now()) > Duration::ZERO;
    if has_time {
        awake.tick();
    }
    if std::mem::replace(&mut *had_time, has_time) && is_watched && !has_time {
        sounds.write(PlaySound(Sound::Draw));
    }
}

pub fn view(ui: &Ui, item: usize) -> Element {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    match (tournament.has_begun(), overview.is_over) {
        // Another window may have started afresh.
        (false, _) => super::entering::view(ui, item),
        (true, true) => winners(ui),
        (true, false) => round(ui),
    }
}

fn title(ui: &Ui, words: Phrase) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let details = [
        (!tournament.title.is_empty()).then(|| Phrase::verbatim(&tournament.title)),
        Some(name_of_game(tournament.rules())),
        Some(Phrase::new("entrants-count").count(tournament.entrants.len())),
    ];
    let details = ui
        .text(ui.joined(details.into_iter().flatten()), BODY)
        .ink(ui.color(|p| p.muted));
    let words = ui
        .text(words, if ui.is_roomy() { LARGE } else { HEADING })
        .heavy();
    stack()
        .gap(0.0)
        .child(words)
        .children(ui.is_roomy().then_some(details))
}

fn lists<'a>(ui: &'a Ui) -> [Button<'a>; 2] {
    let round = ui.get::<Shown>().overview.round;
    [
        ui.button("pairings", OpenMenu(ROUNDS.at(round)))
            .icon(Icon::Friends),
        ui.button("standings", OpenMenu(STANDINGS))
            .icon(Icon::Chart),
    ]
}

fn timer(ui: &Ui) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let seconds = tournament
        .time_left(Timestamp::now())
        .as_millis()
        .div_ceil(1000);
    let ink = ui.color(|p| if seconds == 0 { p.accent } else { p.on_panel });
    let size = if ui.is_roomy() { 46.0 } else { LARGE } / ui.enlargement();
    let face = ui
        .line(format!("{}:{:02}", seconds / 60, seconds % 60), size, ink)
        .heavy();
    let (label, icon) = match tournament.is_timer_running() {
        true => ("timer-pause", Icon::Pause),
        false => ("timer-start", Icon::Play),
    };
    let face = row()
        .style(|node| node.min_width = px(size * 2.9))
        .child(face)
        .voice(Voice::Quiet);
    row().gap(6.0).children([
        face,
        ui.button(label, ToggleTimer).id("timer").icon(icon).round(),
    ])
}

fn round(ui: &Ui) -> Element {
    let overview = &ui.get::<Shown>().overview;
    let add = ui.button("add-late", OpenMenu(NAME)).icon(Icon::Plus);
    let finish = ui.button("finish", OpenMenu(FINISH)).icon(Icon::Flag);
    let more = ui.button("more", OpenMenu(MORE)).icon(Icon::More).round();
    let page = ui.page_headed(title(ui, title_of_round(ui, overview.round)));
    let how = ui
        .text("tap-the-winner", BODY)
        .heavy()
        .ink(ui.color(|p| p.accent));
    if !ui.is_roomy() {
        let buttons = flow(lists(ui).into_iter().chain([add, finish]));
        let top = row().spread().children([how.share(1.0), timer(ui)]);
        let page = page
            .tools([more])
            .children([top, boards::view(ui, ui.columns(290.0))]);
        let page = page.children(boards::waiting(ui)).child(buttons);
        return boards::call(ui)
            .into_iter()
            .fold(page, |page, call| page.foot(call))
            .build();
    }
    let least = 235.0 * ui.enlargement();
    let columns = ((ui.page_width() - STANDINGS_WIDTH) / (least + GAP)) as usize;
    let room = stack()
        .gap(8.0)
        .pad(4.0, 4.0)
        .children([how, boards::view(ui, columns)]);
    let queue = boards::call(ui)
        .into_iter()
        .chain(boards::waiting(ui).map(|it| it.share(1.0)));
    let queue =
        Some(row().gap(GAP).at_start().children(queue)).filter(|it| !it.children.is_empty());
    let room = stack()
        .share(1.0)
        .child(ui.scroller("boards", room))
        .children(queue);
    let side = ui
        .card()
        .width(STANDINGS_WIDTH)
        .gap(6.0)
        .child(leaders(ui).grow())
        .children(lists(ui));
    let page = page.tools([timer(ui), add.pill(), finish.pill(), more]);
    page.child(
        row()
            .gap(GAP)
            .align(AlignItems::Stretch)
            .grow()
            .children([room, side]),
    )
    .build()
}

fn winners(ui: &Ui) -> Element {
    let Shown {
        tournament,
        overview,
        past,
    } = ui.get();
    let exports = export_buttons(ui);
    let resume = ui
        .button("resume-tournament", change(tournament, Tournament::resume))
        .icon(Icon::Undo);
    let next = match past {
        Some(_) => vec![delete_button(ui)],
        None => Vec::from_iter(
            (overview.can_resume.then_some(resume).into_iter())
                .chain([ui.button("new-tournament", NewTournament).icon(Icon::Plus)]),
        ),
    };
    let podium = podium(ui).grow().key("podium");
    let podium = if past.is_none() {
        podium.on_appear(Cheer)
    } else {
        podium
    };
    let buttons = flow(lists(ui).into_iter().chain(exports).chain(next));
    ui.page_headed(title(ui, "tournament-over".into()))
        .children([podium, buttons])
        .build()
        .children(past.is_none().then(|| ui.confetti()))
}
