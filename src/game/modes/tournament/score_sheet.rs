//! Entering or correcting one result, with the stones if they were counted.

use bevy::prelude::*;

use super::scoring::EnterResult;
use super::shown::{Shown, face, short_name};
use super::{CurrentTournament, PlayPairing};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::input::Typed;
use crate::game::ui::{
    BODY, COLUMN, Element, GAP, HEADING, Menu, Menus, OpenMenu, Ui, flow, row, stack,
};
use crate::tournament::{Bout, Score, ScoreError, Verdict};

pub const SHEET: Menu = Menu::page("score-sheet", view).taking_text();

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(select)
        .add_observer(type_digit.run_if(|menus: Res<Menus>| menus.shows(SHEET)));
}

#[derive(Event, Clone)]
pub struct OpenSheet(pub Bout);

#[derive(Event, Clone)]
struct Select(usize);

#[derive(Resource)]
struct Sheet {
    /// The pairing, and its result when the sheet was opened.
    bout: Bout,
    numbers: [Option<u16>; 2],
    selected: usize,
    /// The next digit starts a number afresh.
    replaces: bool,
    /// A number that was not typed follows the other, since stones usually add up.
    is_typed: [bool; 2],
}

fn open(open: On<OpenSheet>, shown: Res<Shown>, mut commands: Commands) {
    if shown.past.is_some() {
        return;
    }
    commands.insert_resource(Sheet {
        bout: open.0,
        numbers: open
            .0
            .verdict
            .and_then(Verdict::score)
            .map_or([None; 2], |score| score.map(Some)),
        selected: 0,
        replaces: true,
        is_typed: [false; 2],
    });
    commands.trigger(OpenMenu(SHEET));
}

fn select(select: On<Select>, mut sheet: ResMut<Sheet>) {
    (sheet.selected, sheet.replaces) = (select.0, true);
}

fn type_digit(typed: On<Typed>, current: Res<CurrentTournament>, mut sheet: ResMut<Sheet>) {
    let (own, other) = (sheet.selected, 1 - sheet.selected);
    let so_far = sheet.numbers[own];
    let number = match &*typed {
        Typed::Backspace => so_far.filter(|&it| it > 9).map(|it| it / 10),
        Typed::Text(text) | Typed::Whole(text) => {
            let Ok(digit @ 0..=9) = text.parse::<u16>() else {
                // As in "30-18".
                return (sheet.selected, sheet.replaces) = (other, true);
            };
            let before = so_far.filter(|&it| !sheet.replaces && it < 100);
            Some(10 * before.unwrap_or(0) + digit)
        }
    };
    (sheet.numbers[own], sheet.is_typed[own], sheet.replaces) = (number, true, false);
    if !sheet.is_typed[other] && !current.counts_games(&sheet.bout.pairing) {
        sheet.numbers[other] =
            number.and_then(|it| current.total(&sheet.bout.pairing).checked_sub(it));
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let (tournament, sheet) = (&ui.get::<Shown>().tournament, ui.get::<Sheet>());
    let (bout, pairing) = (sheet.bout, sheet.bout.pairing);
    let won = |seat: usize| {
        let label = Phrase::new("entrant-won").with("name", short_name(ui, pairing.players[seat]));
        ui.button(label, EnterResult::of(bout, Some(Verdict::win_for(seat))))
            .id(format!("won-{seat}"))
    };
    let verdicts = [
        won(0),
        ui.button("result-drawn", EnterResult::of(bout, Some(Verdict::Draw))),
        won(1),
    ];
    let score = sheet.numbers[0].zip(sheet.numbers[1]).map(Score::from);
    let total = tournament.total(&pairing);
    let is_too_many = sheet.numbers.iter().flatten().sum::<u16>() > total;
    let fault = score.and_then(|score| tournament.check_score(&pairing, score).err());
    let fault = fault.or(is_too_many.then_some(ScoreError::TooMany(total)));
    let words = Phrase::new(match fault {
        Some(ScoreError::TooMany(_)) => "score-too-many",
        Some(ScoreError::TooFew(_)) => "score-too-few",
        None if tournament.counts_games(&pairing) => "score-in-games",
        None => "score-in-stones",
    });
    let words = ui
        .text(words.count(total), BODY)
        .ink(ui.color(|p| if fault.is_some() { p.accent } else { p.muted }));
    let other = match bout.verdict {
        Some(_) => ui
            .button("clear-score", EnterResult::of(bout, None))
            .icon(Icon::Trash),
        None => ui
            .button("play-here", PlayPairing(pairing))
            .icon(Icon::Play)
            .enabled(bout.is_open),
    };
    let save = ui
        .button(
            "save-score",
            EnterResult::of(bout, score.map(Verdict::Score)),
        )
        .icon(Icon::Check);
    let pad = ui.number_pad(
        |digit| ui.button(Phrase::verbatim(digit), Typed::Text(digit.into())),
        [
            ui.button("key-delete", Typed::Backspace)
                .icon(Icon::Backspace),
            save.main(true).enabled(score.is_some() && fault.is_none()),
        ],
    );
    let fields = stack()
        .gap(8.0)
        .child(words)
        .children([0, 1].map(|seat| field(ui, seat)));
    let stones = match ui.layout.upright {
        true => stack().children([fields, pad]),
        false => row()
            .gap(GAP)
            .align(AlignItems::End)
            .children([fields.share(1.0), pad.share(1.25)]),
    };
    let verdicts = flow(verdicts.into_iter().chain([other]));
    ui.page("enter-score")
        .width(COLUMN * 1.25)
        .centred()
        .children([verdicts, stones])
        .build()
}

fn field(ui: &Ui, seat: usize) -> Element {
    let sheet = ui.get::<Sheet>();
    let (entrant, number) = (
        sheet.bout.pairing.players[seat],
        sheet.numbers[seat].map_or("–".into(), |it| it.to_string()),
    );
    let label = Phrase::new("spoken-value")
        .with("setting", short_name(ui, entrant))
        .with("value", number.clone());
    let button = ui
        .button(label, Select(seat))
        .id(format!("side-{seat}"))
        .selected(sheet.selected == seat);
    let parts = [
        face(ui, entrant, 40.0),
        ui.text(short_name(ui, entrant), BODY)
            .heavy()
            .ink(button.ink())
            .share(1.0),
        ui.line(number, HEADING, button.ink()).heavy(),
    ];
    button.shell(
        row()
            .gap(8.0)
            .pad(12.0, 4.0)
            .min_height(56.0)
            .children(parts),
        28.0,
    )
}
