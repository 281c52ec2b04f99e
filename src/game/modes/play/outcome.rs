//! The end of a game: it is kept and counted at once, and shown when the stones have settled.

use bevy::prelude::*;

use super::{PLAY, RESULT};
use crate::game::board::{Celebrate, Stage};
use crate::game::core::progress::Progress;
use crate::game::core::requests::PlaySound;
use crate::game::core::saving::{Disk, Edit, SavedGame};
use crate::game::core::table::{Table, winner};
use crate::game::core::{FrameSystems, during};
use crate::game::ui::Menus;
use crate::rules::Game;
use crate::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    let saved = app.world().resource::<SavedGame>().0.as_ref();
    let outcome = saved.map_or_else(Outcome::default, |record| Outcome::of(&record.game));
    app.insert_resource(outcome).add_systems(
        Update,
        (keep, show)
            .chain()
            .in_set(FrameSystems::Conclude)
            .run_if(during(PLAY)),
    );
}

#[derive(Resource, Default)]
pub struct Outcome {
    /// A game counts once, however often its end is undone and played again.
    counted: bool,
    kept: bool,
    pub shown: bool,
}

impl Outcome {
    /// A saved game may have reached its end before.
    pub fn of(game: &Game) -> Self {
        let counted = game
            .positions()
            .last()
            .is_some_and(|last| last.turn().is_none());
        Self {
            counted,
            kept: game.is_over(),
            shown: false,
        }
    }
}

fn keep(mut commands: Commands, table: Res<Table>, disk: Res<Disk>, mut outcome: ResMut<Outcome>) {
    if !table.game().is_over() {
        (outcome.kept, outcome.shown) = (false, false);
        return;
    }
    if !std::mem::replace(&mut outcome.kept, true) {
        let record = table.record().clone();
        disk.write(move |saves| saves.archive(&record));
    }
    if !std::mem::replace(&mut outcome.counted, true)
        && let Some((side, level)) = table.challenger()
    {
        let (game, result) = (
            table.game().rules().variant(),
            table.game().position().lead(side).cmp(&0),
        );
        commands.trigger(Edit::new(move |progress: &mut Progress| {
            progress.count(game, level, result)
        }));
    }
}

fn show(
    table: Res<Table>,
    stage: Res<Stage>,
    mut outcome: ResMut<Outcome>,
    mut menus: ResMut<Menus>,
    mut sounds: MessageWriter<PlaySound>,
    mut celebrations: MessageWriter<Celebrate>,
) {
    if !table.game().is_over() || !stage.is_still() || menus.is_open() || outcome.shown {
        return;
    }
    outcome.shown = true;
    menus.open(RESULT);
    sounds.write(PlaySound(match winner(table.record()) {
        None => Sound::Draw,
        Some(winner) if winner.other().is_you() => Sound::Loss,
        Some(_) => {
            celebrations.write(Celebrate);
            Sound::Win
        }
    }));
}
