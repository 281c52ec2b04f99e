//! What a tournament's game allows, and the screen at its end.

use bevy::prelude::*;

use super::shown::short_name;
use super::{CurrentTournament, PastTournaments};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenTournament;
use crate::game::core::table::Table;
use crate::game::lifecycle::Policy;
use crate::game::lifecycle::result::{ResultScreen, result_menu};
use crate::game::ui::{Button, Element, Ui};
use crate::record::{Record, Source};
use crate::tournament::{Tournament, Verdict};

pub const POLICY: Policy = Policy {
    is_binding: true,
    may_change_level: false,
    ways_out: |ui| vec![way_back(ui)],
    occasion,
    is_success,
    result: result_menu(view),
    ..Policy::USUAL
};

fn way_back<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("tournament", OpenTournament).icon(Icon::Trophy)
}

fn occasion(world: &World, game: &Record) -> Option<Phrase> {
    let Source::Tournament(tag) = &game.source else {
        return None;
    };
    let earlier = world
        .resource::<PastTournaments>()
        .tournaments
        .iter()
        .map(|it| &it.tournament);
    let mut all = earlier.chain([&world.resource::<CurrentTournament>().0]);
    let titled = all.find(|it| it.has_begun() && tag.starts_with(&it.id) && !it.title.is_empty());
    Some(titled.map_or("tournament".into(), |it| Phrase::verbatim(&it.title)))
}

/// The tournament's score for the pairing is the one that this game gives it.
fn counts(tournament: &Tournament, game: &Record) -> bool {
    let pairing = tournament.pairing_of(game);
    pairing.is_some_and(|pairing| {
        tournament.verdict(&pairing) == tournament.score_from(&pairing, game).map(Verdict::Score)
    })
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
    let verdict = tournament.verdict(&pairing)?;
    let [first, second] = pairing.players.map(|entrant| short_name(ui, entrant));
    let [first_score, second_score] = match (verdict.score(), verdict.winning_seat()) {
        (Some(score), _) => score.map(|stones| stones.to_string()),
        (None, Some(winner)) => [0, 1].map(|seat| u8::from(seat == winner).to_string()),
        (None, None) => ["½", "½"].map(String::from),
    };
    Some(
        Phrase::new("entered-score-stands")
            .with("first", first)
            .with("second", second)
            .with("first-score", first_score)
            .with("second-score", second_score),
    )
}
