//! The places on shared pages that the modes fill.

use bevy::prelude::*;

use crate::game::ui::{Element, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// Home's scene: the opponent at the table, over the buttons that start a game.
    Stage,
    /// Home's three cards.
    Journey,
    Puzzle,
    TwoPlayers,
    /// A tile at the foot of Home.
    Tool,
    /// A button at the top of Home.
    Header,
    /// A button on Home for something that is waiting for the player.
    Offer,
    /// A poster on the Learn page.
    Learning,
    /// A button on the player's own page.
    Personal,
    /// A button on the Two players page.
    Friends,
    /// A button at the foot of the settings.
    Settings,
}

/// A part of a page, while there is a reason to show it.
type Entry = fn(&Ui) -> Option<Element>;

#[derive(Resource, Default)]
pub struct Entries(Vec<(Slot, Entry)>);

pub fn add_entry(app: &mut App, slot: Slot, entry: Entry) {
    app.world_mut()
        .resource_mut::<Entries>()
        .0
        .push((slot, entry));
}

pub fn entries_in(ui: &Ui, wanted: Slot) -> impl Iterator<Item = Element> {
    let entries = ui
        .get::<Entries>()
        .0
        .iter()
        .filter(move |(slot, _)| *slot == wanted);
    entries.filter_map(|(_, entry)| entry(ui))
}
