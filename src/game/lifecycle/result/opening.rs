//! Opens a finished game's result screen once the stones have settled.

use bevy::prelude::*;

use crate::game::board::BoardAnimation;
use crate::game::core::requests::PlaySound;
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::lifecycle::{GameFinished, Policies};
use crate::game::ui::Menus;
use crate::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DueResult>().add_observer(note_finish);
}

/// Shows the results of the games that end in this mode.
pub fn show_results_during(app: &mut App, mode: Mode) {
    let show = show.run_if(during(mode)).run_if(is_due);
    app.add_systems(Update, show.in_set(FrameSystems::Conclude));
}

/// [`Table::games_started`] for the game whose result has yet to be shown.
#[derive(Resource, Default)]
struct DueResult(Option<u64>);

fn note_finish(
    finished: On<GameFinished>,
    table: Res<Table>,
    menus: Res<Menus>,
    policies: Res<Policies>,
    mut due: ResMut<DueResult>,
) {
    if finished.0.id == table.record().id && !menus.holds(policies.of(&finished.0).result) {
        due.0 = Some(table.games_started());
    }
}

fn is_due(
    due: Res<DueResult>,
    table: Res<Table>,
    animation: Res<BoardAnimation>,
    menus: Res<Menus>,
) -> bool {
    due.0 == Some(table.games_started())
        && table.record().is_over()
        && animation.is_still()
        && !menus.is_open()
}

fn show(world: &mut World) {
    let record = world.resource::<Table>().record();
    let policy = *world.resource::<Policies>().of(record);
    let sound = match (policy.is_success)(world, record) {
        None => Sound::Draw,
        Some(false) => Sound::Loss,
        Some(true) => Sound::Win,
    };
    world.write_message(PlaySound(sound));
    world.resource_mut::<DueResult>().0 = None;
    world.resource_mut::<Menus>().open(policy.result);
}
