//! The game in play: people's moves, undo and redo.

mod autosave;
mod conditions;
pub mod hints;
mod more;
mod new_game;
mod opening;
mod outcome;
mod pause;
mod rematch;
mod result;
mod scene;
mod starting;
mod teaching;
mod two_players;

use bevy::prelude::*;
pub use pause::GameMenus;
pub use result::RESULT;
pub use starting::Begin;
use two_players::asking::{Ask, Offer};

use crate::game::core::table::{Player, Table};
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::hud::{Screen, set_screen};
use crate::game::input::Intent;
use crate::game::ui::Menus;
use crate::record::Record;
use crate::rules::IllegalMove;

pub const PLAY: Mode = Mode {
    computer_moves: true,
    ..Mode::named("play")
};

pub(super) fn plugin(app: &mut App) {
    set_screen(app, PLAY, Screen::Table(scene::scene));
    app.add_plugins((
        starting::plugin,
        rematch::plugin,
        autosave::plugin,
        two_players::plugin,
        pause::plugin,
        outcome::plugin,
        hints::plugin,
        teaching::plugin,
    ))
    .add_systems(
        Update,
        answer_intents
            .in_set(FrameSystems::Act)
            .run_if(during(PLAY)),
    );
}

/// Where undo goes: the last position in which a person was to move.
pub fn undo_target(record: &Record) -> Option<usize> {
    (0..record.game.ply())
        .rev()
        .find(|&ply| is_stop(record, ply))
        .filter(|_| !record.touch_move && !is_final(record))
}

/// An early end stands. So does a tournament's result, and there the computer takes nothing back.
fn is_final(record: &Record) -> bool {
    let is_past_asking = record.is_over() || !record.is_between_people();
    record.early_end.is_some() || record.options.pairing.is_some() && is_past_asking
}

/// Undoes the last move, or a change of sides that followed it.
fn take_back(table: &mut Table) {
    let Some(ply) = undo_target(table.record()) else {
        return;
    };
    table.edit(|record| record.undo_used = true);
    if table.record().has_just_swapped() {
        let mut record = table.record().clone();
        record.undo_swap();
        table.replace_game(PLAY, record);
    } else {
        table.seek(ply);
    }
}

pub fn redo_target(record: &Record) -> Option<usize> {
    let end = record.game.line().len();
    let mut later = record.game.ply() + 1..=end;
    // In a contest it would play the other side's move for them.
    (later.find(|&ply| ply == end || is_stop(record, ply))).filter(|_| record.is_casual())
}

fn is_stop(record: &Record, ply: usize) -> bool {
    let mover = Player::new(record, record.game.line()[ply].side);
    mover.is_person() || !mover.other().is_person()
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    mut table: ResMut<Table>,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    for intent in intents.read() {
        match *intent {
            Intent::Pick(bowl) if table.record().is_over() => {
                table.refuse(bowl, Some(IllegalMove::GameOver))
            }
            Intent::Pick(bowl) => match table.mover().filter(|mover| !mover.is_person()) {
                Some(Player { side, .. }) => table.refuse(bowl, Some(IllegalMove::WrongSide(side))),
                None => _ = table.pick(bowl),
            },
            Intent::Undo => match undo_target(table.record()) {
                Some(ply) if !table.record().is_casual() => {
                    commands.trigger(Ask(Offer::Undo, table.game().line()[ply].side))
                }
                Some(_) => {
                    menus.close_all();
                    take_back(&mut table);
                }
                None => {}
            },
            Intent::Redo => {
                if let Some(ply) = redo_target(table.record()) {
                    table.seek(ply);
                }
            }
            _ => {}
        }
    }
}
