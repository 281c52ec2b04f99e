//! What makes a game between two players a contest: clocks, the pie rule and consent.

pub mod asking;
mod clocks;

use bevy::prelude::*;

use super::PLAY;
use crate::art::Icon;
use crate::game::board::BoardAnimation;
use crate::game::core::during;
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::hud::{Notes, status_room};
use crate::game::ui::{BODY, Element, TARGET, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((asking::plugin, clocks::plugin))
        .add_observer(swap.run_if(during(PLAY)));
}

#[derive(Event, Clone)]
struct Swap;

fn swap(_: On<Swap>, mut table: ResMut<Table>, mut notes: ResMut<Notes>) {
    if let Some(side) = table.record().may_swap() {
        let mut record = table.record().clone();
        record.swap_sides();
        notes.opening = Some(table.player(side).phrase("note-swapped"));
        table.replace_game(PLAY, record);
    }
}

/// The pie rule's sentence and button, for a bar that holds this many round ones. Playing a pit declines.
pub fn swap_offer(ui: &Ui, buttons: usize) -> Option<(Phrase, Element)> {
    let table = ui.get::<Table>();
    let side = (table.record().may_swap()).filter(|_| ui.get::<BoardAnimation>().is_still())?;
    let size = vec2(status_room(ui.layout, buttons).x.min(260.0), TARGET + 6.0);
    let button = ui.button("swap-sides", Swap).icon(Icon::Flip).on_table();
    Some((
        table.player(side).phrase("note-may-swap"),
        button.sized(size, BODY),
    ))
}
