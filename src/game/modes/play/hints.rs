//! The best pit and why, and the showing of its line.

use bevy::prelude::*;

use super::PLAY;
use crate::coach::{Hint, HintReason};
use crate::game::board::BoardAnimation;
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::localization::Phrase;
use crate::game::core::requests::ContinueGame;
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::explaining::{Demonstration, deed};
use crate::game::hud::{Screen, set_screen};
use crate::game::input::Intent;
use crate::game::menus::add_bookmark;
use crate::game::platform::Awake;
use crate::game::player::SavedGame;
use crate::game::ui::BackAtTable;
use crate::jobs::FindHint;
use crate::rules::{Bowl, Lead, Move, Pit, Variant};

/// A hint's line is on the table. The mode is not [`PLAY`], so nothing is saved, counted or answered.
pub const HINT_LINE: Mode = Mode {
    seats_character: true,
    ..Mode::named("hint-line")
};

pub(super) fn plugin(app: &mut App) {
    set_screen(app, HINT_LINE, Screen::Table(super::scene::hint_line));
    add_bookmark(app, "hint", bookmark, reopen);
    app.init_resource::<Hints>()
        .add_observer(stop_line.run_if(during(HINT_LINE)))
        .add_systems(
            Update,
            (
                hear_request.in_set(FrameSystems::Act).run_if(during(PLAY)),
                // After the intents are answered, so that a tap which ends the line is no move.
                show_line
                    .in_set(FrameSystems::Reply)
                    .run_if(during(HINT_LINE)),
                // After the opponent has set its search going, so that the hint displaces that.
                find_hint
                    .in_set(FrameSystems::Conclude)
                    .run_if(not(during(HINT_LINE))),
            ),
        );
}

#[derive(Resource, Default)]
pub struct Hints {
    /// The revision of the table for which a hint was asked.
    asked: Option<u64>,
    job: Option<JobHandle<Hint>>,
    hint: Option<Hint>,
    pub(super) demonstration: Option<Demonstration>,
}

impl Hints {
    pub fn pit(&self) -> Option<Pit> {
        self.hint.as_ref().map(|hint| hint.pit)
    }

    /// The pits that are as good as the one hinted.
    pub(super) fn ties(&self) -> impl Iterator<Item = Pit> {
        self.hint.iter().flat_map(|hint| hint.ties.iter().copied())
    }

    /// The worse pit that the note calls marked.
    pub(super) fn rival(&self) -> Option<Bowl> {
        match &self.hint.as_ref()?.reason {
            HintReason::Beats(reason) if !reason.missed => {
                reason.line.first().copied().map(Move::bowl)
            }
            _ => None,
        }
    }

    pub(super) fn note(&self, variant: Variant) -> Option<Phrase> {
        let told = self.hint.as_ref().map(|hint| describe(hint, variant));
        self.asked.map(|_| told.unwrap_or("thinking".into()))
    }
}

pub fn may_have_hint(table: &Table) -> bool {
    let record = table.record();
    let mover = table.person_to_move().filter(|_| !record.touch_move);
    mover.is_some_and(|mover| record.options.hints.includes(mover.side))
}

/// Asking again for a hint that is there shows its line.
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
    if !wanted || !may_have_hint(&table) {
        return;
    }
    if hints.asked != Some(table.revision()) {
        table.edit(|record| record.hints_used = true);
        *hints = Hints {
            asked: Some(table.revision()),
            ..default()
        };
    } else if let Some(hint) = &hints.hint {
        hints.demonstration = Some(match &hint.reason {
            HintReason::Beats(reason) => Demonstration::of(reason, &mut table, HINT_LINE),
            _ => Demonstration::begin(&mut table, HINT_LINE, &hint.line),
        });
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
    if let Some(hint) = job.poll() {
        hints.hint = Some(hint);
    }
}

fn show_line(
    mut intents: MessageReader<Intent>,
    time: Res<Time<Real>>,
    animation: Res<BoardAnimation>,
    mut table: ResMut<Table>,
    mut hints: ResMut<Hints>,
    mut awake: ResMut<Awake>,
) {
    awake.request_redraw();
    let ended = hints.demonstration.take_if(|demonstration| {
        intents.read().for_each(|&it| demonstration.hear(it));
        demonstration.advance(&mut table, &animation, time.delta_secs())
    });
    if let Some(demonstration) = ended {
        demonstration.end(&mut table);
        hints.asked = Some(table.revision());
    }
}

fn stop_line(_: On<BackAtTable>, mut hints: ResMut<Hints>) {
    hints.demonstration.iter_mut().for_each(Demonstration::stop);
}

fn bookmark(world: &World) -> Option<String> {
    let table = world.resource::<Table>();
    let id = table.record().id.filter(|_| table.mode() == HINT_LINE)?;
    Some(id.to_string())
}

fn reopen(place: &str, world: &mut World) {
    if place.parse().ok() == world.resource::<SavedGame>().id() {
        world.trigger(ContinueGame);
    }
}

fn describe(hint: &Hint, variant: Variant) -> Phrase {
    let reason = match hint.reason {
        HintReason::Wins { by } => Phrase::new("reason-wins").count(by),
        HintReason::Captures { stones } => Phrase::new("reason-captures").count(stones),
        HintReason::Tuzdyk => {
            Phrase::new("reason-gains").with("deed", Phrase::new("deed-makes-tuzdyk"))
        }
        HintReason::GoesAgain => "reason-again".into(),
        HintReason::OnlyMove => "reason-only".into(),
        HintReason::Saves { stones } => Phrase::new("reason-saves").count(stones),
        HintReason::Protects { stones, .. } => Phrase::new("reason-protects").count(stones),
        HintReason::Stores { stones } => Phrase::new("reason-stores").count(stones),
        HintReason::Beats(ref reason) => {
            let id = if reason.missed {
                "reason-gains"
            } else {
                "reason-avoids"
            };
            Phrase::new(id).with("deed", deed(reason, variant))
        }
        HintReason::LeadsTo { lead } => outlook(lead, hint.exact),
        HintReason::Late { lead } => {
            Phrase::new("reason-late").with("outlook", outlook(lead, hint.exact))
        }
    };
    let id = match (hint.exact, hint.ties.is_empty()) {
        (true, true) => "hint-exact",
        (true, false) => "hint-tied",
        (false, true) => "hint-estimated",
        (false, false) => "hint-tied-estimated",
    };
    Phrase::new(id).with("reason", reason)
}

fn outlook(lead: Lead, exact: bool) -> Phrase {
    let id = ["reason-behind", "reason-level", "reason-ahead"][(lead.signum() + 1) as usize];
    Phrase::new(id)
        .count(lead.unsigned_abs())
        .with("sure", if exact { "yes" } else { "no" }.to_owned())
}
