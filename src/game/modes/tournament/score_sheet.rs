//! Entering the score of a game that was played on a real board, or correcting any score.

use bevy::prelude::*;

use super::cards::{face, name};
use super::{CurrentTournament, PlayPairing, change};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::input::Typed;
use crate::game::ui::{
    BODY, Back, Element, HEADING, Menu, Menus, OpenMenu, SMALL, TARGET, Ui, row,
};
use crate::tournament::{Pairing, Score};

const SHEET: Menu = Menu::new("score-sheet", view).taking_text();

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(select)
        .add_observer(save)
        .add_observer(type_digit.run_if(|menus: Res<Menus>| menus.shows(SHEET)));
}

#[derive(Event, Clone)]
pub struct OpenSheet(pub Pairing);

#[derive(Event, Clone)]
struct Select(usize);

/// `None` takes the score back.
#[derive(Event, Clone)]
struct Save(Option<Score>);

#[derive(Resource)]
struct Sheet {
    pairing: Pairing,
    numbers: [Option<u16>; 2],
    selected: usize,
    /// The next digit starts a number afresh.
    replaces: bool,
    /// A number that was not typed follows the other, since stones usually add up.
    is_typed: [bool; 2],
}

fn open(open: On<OpenSheet>, current: Res<CurrentTournament>, mut commands: Commands) {
    commands.insert_resource(Sheet {
        pairing: open.0,
        numbers: current
            .score(&open.0)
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
    if !sheet.is_typed[other] && !current.counts_games(&sheet.pairing) {
        sheet.numbers[other] = number.and_then(|it| current.total(&sheet.pairing).checked_sub(it));
    }
}

fn save(
    save: On<Save>,
    sheet: Res<Sheet>,
    current: Res<CurrentTournament>,
    mut commands: Commands,
) {
    let (key, score) = (sheet.pairing.key(), save.0);
    commands.trigger(change(&current, move |it| match score {
        Some(score) => _ = it.results.insert(key.clone(), score),
        None => _ = it.results.remove(&key),
    }));
    commands.trigger(Back);
}

fn view(ui: &Ui, _: usize) -> Element {
    let (current, sheet) = (ui.get::<CurrentTournament>(), ui.get::<Sheet>());
    let (pairing, total) = (sheet.pairing, current.total(&sheet.pairing));
    let fields = [0, 1].map(|place| {
        let number = sheet.numbers[place].map_or("–".into(), |it| it.to_string());
        let entrant = pairing.players[place];
        let label = Phrase::new("spoken-value").with("setting", name(ui, entrant));
        let button = ui.button(label.with("value", number.clone()), Select(place));
        let button = button
            .id(format!("side-{place}"))
            .selected(sheet.selected == place);
        let room = vec2(ui.cell_width() - 140.0, 56.0);
        let parts = [
            face(ui, entrant, 48.0),
            ui.name(name(ui, entrant), BODY + 4.0, button.ink(), room)
                .heavy(),
            row()
                .width(64.0)
                .child(ui.line(number, HEADING, button.ink()).heavy()),
        ];
        let body = row()
            .spread()
            .pad(8.0, 0.0)
            .size(vec2(ui.cell_width(), 64.0));
        button.shell(body.children(parts), 32.0)
    });
    let digits = "1234567890".chars().map(|digit| {
        let key = ui.button(Phrase::verbatim(digit), Typed::Text(digit.into()));
        key.id(format!("digit-{digit}"))
            .sized(Vec2::splat(TARGET), BODY + 4.0)
    });
    let delete = ui
        .button("key-delete", Typed::Backspace)
        .icon(Icon::Backspace)
        .round();
    let score = sheet.numbers[0].zip(sheet.numbers[1]).map(Score::from);
    let is_too_many = sheet.numbers.iter().flatten().sum::<u16>() > total;
    let words = Phrase::new(match is_too_many {
        true => "score-too-many",
        false if current.counts_games(&pairing) => "score-in-games",
        false => "score-in-stones",
    });
    let color = ui.color(|p| if is_too_many { p.accent } else { p.muted });
    let other = match current.score(&pairing) {
        Some(_) => ui.button("clear-score", Save(None)).icon(Icon::Trash),
        None => (ui
            .button("play-here", PlayPairing(pairing))
            .icon(Icon::Play))
        .enabled(current.is_open(&pairing)),
    };
    let save = ui
        .button("save-score", Save(score))
        .icon(Icon::Check)
        .main(true);
    let buttons = [other, save.enabled(score.is_some() && !is_too_many)];
    let line = ui.card_room().with_y(40.0);
    ui.card("enter-score", Vec::new()).children([
        ui.cells(fields),
        ui.cells(digits.chain([delete])),
        row()
            .size(line)
            .child(ui.text(words.count(total), SMALL, color, line)),
        ui.cells(buttons.map(|it| it.wide(ui.cell_width()))),
    ])
}
