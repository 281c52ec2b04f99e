//! In a newcomer's first game, one line explains each rule the first time that it comes up.

use bevy::prelude::*;

use super::PLAY;
use super::starting::first_game;
use crate::game::board::Cue;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Say;
use crate::game::core::table::{Change, Table};
use crate::game::core::{FrameSystems, during};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Teaching>().add_systems(
        Update,
        teach.in_set(FrameSystems::Follow).run_if(during(PLAY)),
    );
}

#[derive(Resource, Default)]
pub struct Teaching {
    /// It stands through the computer's turn, so that there is time to read it.
    pub line: Option<Phrase>,
    told: Vec<&'static str>,
}

fn teach(
    table: Res<Table>,
    mut teaching: ResMut<Teaching>,
    mut changes: MessageReader<Change>,
    mut cues: MessageReader<Cue>,
    mut commands: Commands,
) {
    for change in changes.read() {
        match change {
            Change::Moved { played, .. } if !table.player(played.side).is_person() => {}
            Change::Edited => {}
            _ => teaching.line = None,
        }
    }
    for cue in cues.read() {
        let id = match cue {
            Cue::ExtraTurn(_) => "teach-again",
            Cue::Captured { .. } => "teach-capture",
            Cue::Sweeping => "teach-sweep",
            _ => continue,
        };
        if first_game::is(table.game()) && !teaching.told.contains(&id) {
            teaching.told.push(id);
            teaching.line = Some(id.into());
            commands.trigger(Say(id.into()));
        }
    }
}
