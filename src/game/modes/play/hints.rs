//! The best pit, and why.

use bevy::prelude::*;

use crate::coach::{Hint, Reason};
use crate::game::FrameSystems;
use crate::game::input::Intent;
use crate::game::table::{Activity, Table, during};
use crate::game::thinker::{Question, Thinker};
use crate::game::words::Phrase;
use crate::jobs::FindHint;
use crate::rules::Pit;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>().add_systems(
        Update,
        (
            hear_request
                .in_set(FrameSystems::Act)
                .run_if(during(Activity::Play)),
            // After the opponent has set its thinking going, so that the hint displaces that.
            find_hint
                .after(FrameSystems::Follow)
                .before(FrameSystems::Scenery),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Hints {
    /// The revision of the table for which a hint was asked.
    asked: Option<u64>,
    question: Option<Question<Hint>>,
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

fn find_hint(table: Res<Table>, mut thinker: ResMut<Thinker>, mut hints: ResMut<Hints>) {
    if hints.asked != Some(table.revision()) {
        *hints = Hints::default();
        return;
    }
    let question = hints
        .question
        .get_or_insert_with(|| thinker.ask(FindHint(table.game().clone())));
    hints.hint = question.answer().or(hints.hint);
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
