//! The buttons that take a game away.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::platform::{self, SHARING};
use crate::game::ui::{Button, Element, Ui};
use crate::record::Record;

type Source = fn(&World) -> &Record;

pub fn export_button<'a>(ui: &'a Ui, record: Source) -> Button<'a> {
    let export = move |world: &mut World| platform::export(world, record(world).clone());
    ui.button("export", export).icon(Icon::Export)
}

/// For a card's header: a button that copies a link to the game, where there are links.
pub fn link_tools(ui: &Ui, record: Source) -> Vec<Element> {
    Vec::from_iter(SHARING.map(|sharing| {
        let copy = move |world: &mut World| (sharing.copy_link)(record(world));
        ui.button("copy-link", copy).icon(Icon::Link).round()
    }))
}
