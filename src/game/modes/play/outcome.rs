//! The end of a game: its result is shown when the stones have settled.

use bevy::prelude::*;

use super::{PLAY, RESULT};
use crate::coach::journey;
use crate::game::board::{BoardAnimation, Celebrate};
use crate::game::core::requests::PlaySound;
use crate::game::core::table::{Table, winner};
use crate::game::core::{FrameSystems, during};
use crate::game::ui::Menus;
use crate::sound::Sound;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResultShown>().add_systems(
        Update,
        show.in_set(FrameSystems::Conclude).run_if(during(PLAY)),
    );
}

#[derive(Resource, Default)]
pub struct ResultShown(pub bool);

fn show(
    table: Res<Table>,
    animation: Res<BoardAnimation>,
    mut shown: ResMut<ResultShown>,
    mut menus: ResMut<Menus>,
    mut sounds: MessageWriter<PlaySound>,
    mut celebrations: MessageWriter<Celebrate>,
) {
    shown.0 &= table.record().is_over();
    if !table.record().is_over() || !animation.is_still() || menus.is_open() || shown.0 {
        return;
    }
    shown.0 = true;
    menus.open(RESULT);
    let record = table.record();
    let is_success = match journey::JourneyStage::of(record) {
        Some((_, challenge)) => Some(challenge.stars(record) > 0),
        None => winner(record).map(|winner| !winner.other().is_you()),
    };
    sounds.write(PlaySound(match is_success {
        None => Sound::Draw,
        Some(false) => Sound::Loss,
        Some(true) => {
            celebrations.write(Celebrate);
            Sound::Win
        }
    }));
}
