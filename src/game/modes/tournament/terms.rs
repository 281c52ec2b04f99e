//! What is played, how, and in how long.

use bevy::prelude::*;
use clap::ValueEnum;

use super::shown::Shown;
use super::{CurrentTournament, change};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::input::Typed;
use crate::game::menus::{
    keyboard, name_after, name_of_game, name_of_match, name_of_time_control, time_control_fields,
};
use crate::game::ui::{COLUMN, Element, Menu, Menus, OpenMenu, Ui, flow};
use crate::record::Series;
use crate::rules::Variant;
use crate::tournament::{Format, System};

const TERMS: Menu = Menu::page("tournament-terms", view);
const TITLE: Menu = Menu::page("tournament-title", |ui, item| {
    keyboard(
        ui,
        "tournament-title".into(),
        &ui.get::<Shown>().tournament.title,
        TITLE_CHARS,
        item,
    )
})
.taking_text();

const TITLE_CHARS: usize = 24;
const MINUTES: [u16; 13] = [0, 20, 30, 40, 45, 50, 60, 75, 90, 120, 180, 240, 360];
const MORE_BOARDS: [u8; 7] = [20, 24, 32, 48, 64, 96, 128];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rename.run_if(|menus: Res<Menus>| menus.shows(TITLE)));
}

fn rename(typed: On<Typed>, current: Res<CurrentTournament>, mut commands: Commands) {
    let title = name_after(&typed, &current.title, TITLE_CHARS);
    commands.trigger(change(&current, move |it| it.title.clone_from(&title)));
}

/// The format, with the games that each will play and the time that it takes.
pub fn summary(ui: &Ui) -> Phrase {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let (games, is_ready) = (&overview.estimate.games_each, tournament.can_begin());
    let each = match games.start() == games.end() {
        true => Phrase::new("games-each").count(*games.end()),
        false => Phrase::new("games-each-between")
            .number("least", *games.start())
            .number("most", *games.end()),
    };
    let time = if overview.estimate.fits {
        "takes-about"
    } else {
        "takes-too-long"
    };
    let parts = [
        Some(name_of_game(tournament.rules())),
        tournament
            .clock
            .clock()
            .map(|_| name_of_time_control(tournament.clock)),
        is_ready.then(|| Phrase::new("rounds-count").count(overview.format.rounds)),
        is_ready.then_some(each),
        is_ready.then(|| Phrase::new(time).count(overview.estimate.minutes)),
    ];
    ui.joined(parts.into_iter().flatten())
}

pub fn boards_field(ui: &Ui) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let name = |boards: u8| {
        if boards == 0 {
            "boards-none".into()
        } else {
            Phrase::verbatim(boards.to_string())
        }
    };
    let choices = Vec::from_iter((0..=16).chain(MORE_BOARDS));
    ui.cycler("boards", &choices, tournament.boards, name, |boards| {
        change(tournament, move |it| it.boards = boards)
    })
}

/// The choices on the page of entrants.
pub fn fields(ui: &Ui) -> impl Iterator<Item = Element> {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let name = |minutes| {
        if minutes == 0 {
            "no-limit".into()
        } else {
            Phrase::new("in-minutes").count(minutes)
        }
    };
    let time = ui.cycler(
        "time-available",
        &MINUTES,
        tournament.minutes,
        name,
        |minutes| change(tournament, move |it| it.minutes = minutes),
    );
    let allowed = System::value_variants()
        .iter()
        .copied()
        .filter(|&system| tournament.allows(system));
    let systems = Vec::from_iter([None].into_iter().chain(allowed.map(Some)));
    let chosen = Some(overview.format.system).filter(|_| !tournament.follows_proposal());
    let name = |system: Option<System>| match system {
        Some(system) => Phrase::of("system", system),
        None => Phrase::new("system-proposed")
            .with("system", Phrase::of("system", tournament.proposal().system)),
    };
    let system = ui.cycler("system", &systems, chosen, name, |system| {
        change(tournament, move |it| match system {
            Some(system) => it.choose_format(it.format_for(system)),
            None => it.follow_proposal(),
        })
    });
    let title = Some(Phrase::verbatim(&tournament.title)).filter(|_| !tournament.title.is_empty());
    let others = [
        ui.button("tournament-terms", OpenMenu(TERMS))
            .icon(Icon::Settings),
        ui.button(title.unwrap_or(TITLE.id.into()), OpenMenu(TITLE))
            .id(TITLE.id)
            .icon(Icon::Pencil),
    ];
    [boards_field(ui), time, system]
        .into_iter()
        .chain(rounds_field(ui))
        .chain([flow(others)])
}

/// Only a Swiss has a choice of rounds.
pub fn rounds_field(ui: &Ui) -> Option<Element> {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let choices = Vec::from_iter(tournament.swiss_round_choices());
    let choose = |rounds| {
        change(tournament, move |it| {
            it.choose_format(Format {
                system: System::Swiss,
                rounds,
            })
        })
    };
    let name = |rounds: usize| Phrase::verbatim(rounds.to_string());
    (overview.format.system == System::Swiss && !choices.is_empty())
        .then(|| ui.cycler("rounds", &choices, overview.format.rounds, name, choose))
}

fn view(ui: &Ui, _: usize) -> Element {
    let current = &ui.get::<Shown>().tournament;
    let lengths = Vec::from_iter([None].into_iter().chain(Series::LENGTHS.map(Some)));
    let cells = [
        ui.cycler(
            "match-length",
            &lengths,
            current.match_length,
            |length| length.map_or("single-game".into(), name_of_match),
            |length| change(current, move |it| it.match_length = length),
        ),
        ui.cycler(
            "choose-game",
            &Variant::ALL,
            current.game,
            |game| Phrase::of("game", game),
            |game| change(current, move |it| (it.game, it.stones) = (game, None)),
        ),
        ui.cycler(
            "stones",
            &Vec::from_iter(current.game.facts().stones.clone()),
            current.rules().stones(),
            |stones| Phrase::verbatim(stones.to_string()),
            |stones| change(current, move |it| it.stones = Some(stones)),
        ),
    ];
    let labels = ["minutes-each".into(), "increment-each".into()];
    let clock = time_control_fields(ui, labels, current.clock, |clock| {
        change(current, move |it| it.clock = clock)
    });
    ui.page("tournament-terms")
        .width(COLUMN * 1.25)
        .child(ui.fields(cells.into_iter().chain(clock)))
        .build()
}
