//! What a tournament's game allows, and the screen at its end.

use bevy::prelude::*;

use super::CurrentTournament;
use super::cards::name;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenTournament;
use crate::game::core::table::Table;
use crate::game::lifecycle::Policy;
use crate::game::lifecycle::result::{ResultScreen, result_menu};
use crate::game::ui::{Button, Element, Ui};
use crate::record::Record;
use crate::tournament::Tournament;

pub const POLICY: Policy = Policy {
    is_binding: true,
    may_change_level: false,
    way_out: |ui| Some(way_back(ui)),
    is_success,
    result: result_menu(view),
    ..Policy::USUAL
};

fn way_back<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("tournament", OpenTournament).icon(Icon::Trophy)
}

/// The tournament's score for the pairing is the one that this game gives it.
fn counts(tournament: &Tournament, game: &Record) -> bool {
    let pairing = tournament.pairing_of(game);
    pairing
        .is_some_and(|pairing| tournament.score(&pairing) == tournament.score_from(&pairing, game))
}

fn is_success(world: &World, game: &Record) -> Option<bool> {
    if !counts(world.resource::<CurrentTournament>(), game) {
        return None;
    }
    (Policy::USUAL.is_success)(world, game)
}

fn view(ui: &Ui, _: usize) -> Element {
    let (tournament, game) = (ui.get::<CurrentTournament>(), ui.get::<Table>().record());
    let mut screen = ResultScreen::usual(ui);
    let counts = counts(tournament, game);
    if !counts {
        screen.headline = "game-does-not-count".into();
        screen.standing = Some(entered_score(ui, game).unwrap_or("no-longer-in-tournament".into()));
    }
    if !counts || game.next_in_match().is_none() {
        screen.next_step = way_back(ui);
    }
    screen.view(ui)
}

fn entered_score(ui: &Ui, game: &Record) -> Option<Phrase> {
    let tournament = ui.get::<CurrentTournament>();
    let pairing = tournament.pairing_of(game)?;
    let [first_score, second_score] = tournament.score(&pairing)?;
    let [first, second] = pairing.players.map(|entrant| name(ui, entrant));
    Some(
        Phrase::new("entered-score-stands")
            .with("first", first)
            .with("second", second)
            .number("first-score", first_score)
            .number("second-score", second_score),
    )
}
