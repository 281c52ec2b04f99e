//! What makes a game between two players a contest: clocks, the pie rule, consent and a running score.

pub mod asking;
mod clocks;
pub mod terms;

use bevy::prelude::*;

use super::PLAY;
use crate::art::Icon;
use crate::game::board::BoardAnimation;
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Edit;
use crate::game::core::table::{Player, Table};
use crate::game::core::{FrameSystems, during};
use crate::game::hud::{Notes, status_room};
use crate::game::player::SavedGame;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::ui::{BODY, Element, TARGET, Ui};
use crate::record::Record;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((asking::plugin, clocks::plugin))
        .add_observer(swap.run_if(during(PLAY)))
        .add_systems(
            Update,
            count_head_to_head
                .run_if(resource_changed::<SavedGame>)
                .in_set(FrameSystems::Conclude),
        );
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

fn count_head_to_head(
    saved: Res<SavedGame>,
    head_to_head: Res<HeadToHead>,
    mut commands: Commands,
) {
    if let Some(record) = saved.0.clone().filter(|record| head_to_head.lacks(record)) {
        commands.trigger(Edit::new(move |all: &mut HeadToHead| all.count(&record)));
    }
}

/// The games that the two have won against each other.
pub fn running_score(head_to_head: &HeadToHead, record: &Record) -> Option<Phrase> {
    let wins = head_to_head.wins(record)?;
    let name = |side| Player::new(record, side).name();
    Some(
        Phrase::new("running-score")
            .with("south", name(Side::South))
            .with("north", name(Side::North))
            .number("south-score", wins.south)
            .number("north-score", wins.north),
    )
}
