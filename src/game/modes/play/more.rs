//! The choices for a new game that most people never need.

use bevy::prelude::*;

use super::new_game::set_up;
use super::opening::OPENING;
use super::two_players;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, set};
use crate::game::menus::{RULES_AS_SET_UP, name_of_match};
use crate::game::ui::{BODY, Element, Menu, OpenMenu, Ui};
use crate::record::Series;
use crate::rules::{Capture, Variant};
use crate::setup::{Opponent, Terms};

pub const MORE: Menu = Menu::new("more", view);

fn view(ui: &Ui, _: usize) -> Element {
    let rules_page = ui
        .button("rules", OpenMenu(RULES_AS_SET_UP))
        .icon(Icon::Rules)
        .round();
    let opening = ui.button("opening", OpenMenu(OPENING)).icon(Icon::Flag);
    let two_players =
        (ui.settings.setup.opponent == Opponent::Local).then(|| two_players::terms::cells(ui));
    ui.card("more", vec![rules_page])
        .child(ui.cells(rules(ui).chain([opening.sized(vec2(ui.cell_width(), 50.0), BODY)])))
        .child(
            ui.cells(
                terms(ui)
                    .into_iter()
                    .chain(two_players.into_iter().flatten()),
            ),
        )
}

/// Only what this game leaves open.
fn rules(ui: &Ui) -> impl Iterator<Item = Element> {
    let setup = &ui.settings.setup;
    let stones: Vec<_> = setup.game.facts().stones.clone().collect();
    let stones = (stones.len() > 1).then(|| {
        ui.cycler(
            "stones",
            &stones,
            setup.rules().stones(),
            |stones| Phrase::verbatim(stones.to_string()),
            set(|s| &mut s.setup.stones),
        )
    });
    let capture = (setup.game == Variant::Kalah).then(|| {
        ui.cycler(
            "capture",
            &Capture::ALL,
            setup.capture,
            |rule| Phrase::of("capture", rule),
            set(|s| &mut s.setup.capture),
        )
    });
    stones.into_iter().chain(capture).chain(match_length(ui))
}

fn match_length(ui: &Ui) -> Option<Element> {
    let terms = ui.settings.setup.terms();
    let choose = |length| agree(ui, terms.with_match(Some(length)));
    Some(ui.cycler(
        "match-length",
        &Series::LENGTHS,
        terms.match_length()?,
        name_of_match,
        choose,
    ))
}

fn terms(ui: &Ui) -> [Element; 2] {
    let setup = &ui.settings.setup;
    let (terms, usual) = (setup.terms(), setup.game.facts().match_games);
    let length = terms.match_length();
    let label = match Series::first_of(length.unwrap_or(usual)).adds_stones() {
        true => "two-games",
        false => "longer-match",
    };
    [
        ui.switch(label, length.is_some(), |on| {
            agree(ui, terms.with_match(on.then_some(usual)))
        }),
        ui.switch("touch-move", terms.touch_move, |touch_move| {
            agree(
                ui,
                Terms {
                    touch_move,
                    ..terms
                },
            )
        }),
    ]
}

pub fn agree(ui: &Ui, terms: Terms) -> Edit<Settings> {
    let opponent = ui.settings.setup.opponent;
    set_up(move |setup| _ = setup.terms.insert(opponent, terms))
}
