//! What an organiser does now and then: withdrawing a player, finishing, and starting afresh.

use bevy::prelude::*;

use super::export::export_buttons;
use super::history::{PastTournaments, history_button};
use super::shown::{Shown, face, name};
use super::terms::{boards_field, rounds_field};
use super::{CurrentTournament, change};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenTournament;
use crate::game::core::saving::{Disk, Edit};
use crate::game::ui::{BODY, COLUMN, Element, List, Menu, OpenMenu, PAGE_BODY, Ui};
use crate::tournament::Tournament;

pub const MORE: Menu = Menu::page("tournament-more", more);
pub const FINISH: Menu = Menu::dialog("finish", |ui, _| {
    let cup = ui.icon(Icon::Trophy, 48.0, ui.color(|p| p.accent));
    ui.confirmation(
        cup,
        "finish-question".into(),
        ui.button("answer-yes", Finish),
    )
});
const START_OVER: Menu = Menu::dialog("new-tournament", |ui, _| {
    ui.warning(
        "new-tournament-warning",
        ui.button("answer-yes", NewTournament),
    )
});
const WITHDRAWALS: Menu = Menu::page("withdrawals", withdrawals);

const LONGEST_ROUND: u16 = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish)
        .add_observer(start_afresh)
        .add_observer(clear);
}

#[derive(Event, Clone)]
struct Finish;

/// Keeps the tournament among the earlier ones, and sets up another with its entrants.
#[derive(Event, Clone)]
pub struct NewTournament;

fn finish(_: On<Finish>, current: Res<CurrentTournament>, mut commands: Commands) {
    commands.trigger(change(&current, Tournament::finish));
    commands.trigger(OpenTournament);
}

fn start_afresh(_: On<NewTournament>, current: Res<CurrentTournament>, disk: Res<Disk>) {
    let (seen, toast) = (current.0.clone(), disk.toaster());
    disk.fetch(move |saves| {
        // The file may hold results from another window, and it is cleared only once they are kept.
        let stored = saves
            .up_to_date::<CurrentTournament>()
            .map(|it| it.0)
            .filter(|it| it.id == seen.id);
        let (ended, today) = (stored.unwrap_or(seen), jiff::Zoned::now().date());
        let kept = ended.clone();
        saves.update(move |earlier: &mut PastTournaments| earlier.add(&kept, today));
        if !saves.is_all_saved() {
            toast("tournament-not-kept".into());
            return None;
        }
        Some(Kept(ended, today))
    });
}

#[derive(Event)]
struct Kept(Tournament, jiff::civil::Date);

fn clear(kept: On<Kept>, mut commands: Commands) {
    let (ended, today) = (kept.0.clone(), kept.1);
    commands.trigger(change(&ended, Tournament::reset));
    commands.trigger(Edit::new(move |earlier: &mut PastTournaments| {
        earlier.add(&ended, today)
    }));
    commands.trigger(OpenTournament);
}

fn more(ui: &Ui, _: usize) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    let timer = ui.cycler(
        "round-length",
        &Vec::from_iter(1..=LONGEST_ROUND),
        tournament.round_minutes(),
        |minutes| Phrase::new("in-minutes").count(minutes),
        |minutes| change(tournament, move |it| it.set_round_minutes(minutes)),
    );
    let reset = ui
        .button("timer-reset", change(tournament, Tournament::reset_timer))
        .icon(Icon::Rematch);
    let fields = [timer, reset.pill(), boards_field(ui)]
        .into_iter()
        .chain(rounds_field(ui));
    let withdrawals = ui
        .button("withdrawals", OpenMenu(WITHDRAWALS))
        .icon(Icon::Exit);
    let start_over = ui
        .button("new-tournament", OpenMenu(START_OVER))
        .icon(Icon::Plus);
    let buttons = [withdrawals]
        .into_iter()
        .chain(export_buttons(ui))
        .chain([start_over])
        .map(Element::from)
        .chain(history_button(ui));
    ui.page("more")
        .centred()
        .width(COLUMN * 1.25)
        .children([ui.fields(fields), ui.fields(buttons)])
        .build()
}

fn withdrawals(ui: &Ui, _: usize) -> Element {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let shape = List {
        above: 160.0,
        ..List::new(tournament.entrants.len(), ui.columns(270.0), 56.0)
    };
    let list = ui.list(PAGE_BODY, shape, |entrant| {
        let is_out = tournament.entrants[entrant].withdrawn;
        let toggle = change(tournament, move |it| {
            if is_out {
                it.bring_back(entrant)
            } else {
                it.withdraw(entrant)
            }
        });
        let button = ui
            .button(name(ui, entrant), toggle)
            .id(format!("entrant-{entrant}"))
            .selected(is_out);
        let button = button.enabled(!is_out || overview.may_return.contains(&entrant));
        let sign = is_out.then(|| ui.icon(Icon::Exit, 22.0, button.ink()));
        button.entry(Some(face(ui, entrant, 36.0)), sign)
    });
    ui.page("withdrawals")
        .children([ui.text("withdrawals-how", BODY), list])
        .build()
}
