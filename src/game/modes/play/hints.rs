//! The best pit, and why.

use bevy::prelude::*;

use super::PLAY;
use crate::coach::{Hint, Reason};
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, during};
use crate::game::input::Intent;
use crate::jobs::FindHint;
use crate::rules::Pit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>().add_systems(
        Update,
        (
            hear_request.in_set(FrameSystems::Act).run_if(during(PLAY)),
            // After the opponent has set its search going, so that the hint displaces that.
            find_hint.in_set(FrameSystems::Conclude),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Hints {
    /// The revision of the table for which a hint was asked.
    asked: Option<u64>,
    job: Option<JobHandle<Hint>>,
    hint: Option<Hint>,
}

impl Hints {
    pub fn pit(&self) -> Option<Pit> {
        self.hint.map(|hint| hint.pit)
    }

    pub fn note(&self) -> Option<Phrase> {
        self.asked
            .map(|_| self.hint.map_or("thinking".into(), describe))
    }
}

fn hear_request(
    mut intents: MessageReader<Intent>,
    mut table: ResMut<Table>,
    mut hints: ResMut<Hints>,
) {
    let wanted = intents
        .read()
        .filter(|intent| **intent == Intent::Hint)
        .count()
        > 0;
    let allowed = !table.record().touch_move && table.person_to_move().is_some();
    if wanted && allowed && hints.asked != Some(table.revision()) {
        table.edit(|record| record.hints_used = true);
        *hints = Hints {
            asked: Some(table.revision()),
            ..default()
        };
    }
}

fn find_hint(table: Res<Table>, mut jobs: ResMut<JobRunner>, mut hints: ResMut<Hints>) {
    if hints.asked != Some(table.revision()) {
        *hints = Hints::default();
        return;
    }
    let job = hints
        .job
        .get_or_insert_with(|| jobs.spawn(FindHint(table.game().clone())));
    hints.hint = job.poll().or(hints.hint);
}

fn describe(hint: Hint) -> Phrase {
    let reason = match hint.reason {
        Reason::Wins { by } => Phrase::new("reason-wins").count(by),
        Reason::Captures { stones } => Phrase::new("reason-captures").count(stones),
        Reason::GoesAgain => "reason-again".into(),
        Reason::OnlyMove => "reason-only".into(),
        Reason::Saves { stones } => Phrase::new("reason-saves").count(stones),
        Reason::Protects { stones, .. } => Phrase::new("reason-protects").count(stones),
        Reason::Stores { stones } => Phrase::new("reason-stores").count(stones),
        Reason::LeadsTo { lead } => {
            let id =
                ["reason-behind", "reason-level", "reason-ahead"][(lead.signum() + 1) as usize];
            Phrase::new(id)
                .count(lead.unsigned_abs())
                .with("sure", if hint.exact { "yes" } else { "no" }.to_owned())
        }
    };
    Phrase::new(if hint.exact {
        "hint-exact"
    } else {
        "hint-estimated"
    })
    .with("reason", reason)
}
