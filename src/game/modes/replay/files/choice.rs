//! Asking which game a record is, when it can be read in several ways.

use bevy::prelude::*;

use super::{describe_error, open_record};
use crate::game::core::localization::Phrase;
use crate::game::ui::{BODY, Element, Menu, Menus, Ui};
use crate::record::{ErrorKind, RecordError};

const CHOICE: Menu = Menu::new("record-choice", view);

/// The card has room for this many readings. The likeliest come first.
const MOST_SHOWN: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(choose);
}

/// Offers the candidates of this error to the player.
#[derive(Event, Resource, Clone)]
pub struct AskWhichGame(pub RecordError);

/// Opens the candidate with this index.
#[derive(Event, Clone)]
struct Choose(usize);

fn ask(question: On<AskWhichGame>, mut menus: ResMut<Menus>, mut commands: Commands) {
    commands.insert_resource(question.clone());
    if !menus.shows(CHOICE) {
        menus.open(CHOICE);
    }
}

fn choose(choice: On<Choose>, question: Res<AskWhichGame>, mut commands: Commands) {
    if let Some(candidate) = question.0.candidates.get(choice.0) {
        open_record(candidate.clone(), &mut commands);
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let error = &ui.get::<AskWhichGame>().0;
    let words = match error.kind {
        ErrorKind::Ambiguous => "record-several-readings".into(),
        _ => describe_error(error),
    };
    let room = vec2(
        ui.card_room().x,
        if ui.layout.upright { 150.0 } else { 84.0 },
    );
    let candidates = error.candidates.iter().take(MOST_SHOWN).enumerate();
    let buttons = candidates.map(|(index, candidate)| {
        ui.button(
            Phrase::of("game", candidate.game.rules().variant()),
            Choose(index),
        )
        .id(format!("reading-{index}"))
        .caption(Phrase::verbatim(candidate.first_moves()))
        .wide(ui.cell_width())
    });
    ui.card("record-which-game", Vec::new())
        .child(ui.text(words, BODY, ui.color(|p| p.on_panel), room))
        .child(ui.cells(buttons))
}
