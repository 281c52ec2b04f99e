//! A newcomer's first game. The computer plays gently, and one line explains each rule the first time
//! that it comes up.

use bevy::prelude::*;

use crate::ai::Level;
use crate::game::board::Cue;
use crate::game::core::localization::Phrase;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::{Change, Table};
use crate::game::core::{Allowed, FrameSystems};
use crate::game::lifecycle::{GameStarted, Policy, Proposal, register_policy};
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::record::{Record, Source, SourceKind};
use crate::setup::{Opponent, Setup};

const OPPONENT: Level = Level::CHICK;

pub(super) fn plugin(app: &mut App) {
    let policy = Policy {
        propose,
        note: |ui| ui.get::<Teaching>().line.clone(),
        ..Policy::USUAL
    };
    register_policy(app, SourceKind::FirstGame, policy);
    app.init_resource::<Teaching>()
        .add_observer(start)
        .add_systems(Update, teach.in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
struct Teaching {
    /// The line stands through the computer's turn, so that there is time to read it.
    line: Option<Phrase>,
    told: Vec<&'static str>,
}

/// The game is for someone who has never played the computer, and has chosen nothing else.
fn propose(world: &World, usual: &Proposal) -> Option<Record> {
    let setup = &world.resource::<Settings>().setup;
    let untouched = Setup {
        opponent: setup.opponent,
        names: setup.names.clone(),
        seats: setup.seats.clone(),
        ..Setup::default()
    };
    let saved = world.resource::<SavedGame>().0.as_ref();
    let has_met_computer = world.resource::<Progress>().has_results()
        || saved.is_some_and(|record| !record.is_between_people());
    if !usual.is_quick_start
        || !world.resource::<Allowed>().settings
        || *setup != untouched
        || has_met_computer
    {
        return None;
    }
    Some(Record {
        source: Source::FirstGame,
        levels: Opponent::Computer.levels(OPPONENT),
        ..usual.record.clone()
    })
}

/// The opponent stays the same afterwards, until the player chooses another.
fn start(started: On<GameStarted>, mut teaching: ResMut<Teaching>, mut commands: Commands) {
    if started.0.source == Source::FirstGame {
        *teaching = default();
        commands.trigger(set(|s| &mut s.setup.level)(OPPONENT));
    }
}

fn teach(
    table: Res<Table>,
    mut teaching: ResMut<Teaching>,
    mut changes: MessageReader<Change>,
    mut cues: MessageReader<Cue>,
) {
    for change in changes.read() {
        match change {
            Change::Moved { played, .. } if !table.player(played.side).is_person() => {}
            Change::Edited => {}
            _ => teaching.line = None,
        }
    }
    // A replay of the game teaches nothing.
    let is_in_play = table.record().source == Source::FirstGame && table.mode().computer_moves;
    for cue in cues.read() {
        let id = match cue {
            Cue::ExtraTurn { .. } => "teach-again",
            Cue::Captured { .. } => "teach-capture",
            Cue::Sweeping => "teach-sweep",
            _ => continue,
        };
        if is_in_play && !teaching.told.contains(&id) {
            teaching.told.push(id);
            teaching.line = Some(id.into());
        }
    }
}
