//! "Try again": a player's costliest mistakes, set once more.

use bevy::prelude::*;

use super::scene::{and_then, why_button};
use super::{REPLAY, Replay, ReplayCommand};
use crate::art::Icon;
use crate::coach::{Cost, Grade, Inaccuracy};
use crate::game::board::Celebrate;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::PlaySound;
use crate::game::core::table::Table;
use crate::game::explaining::{Demonstration, deed, inaccuracy_reason};
use crate::game::hud;
use crate::game::hud::{Badge, Scene};
use crate::game::platform::Awake;
use crate::game::ui::Ui;
use crate::rules::{Bowl, Move, Pit, Side};
use crate::sound::Sound;

#[derive(Clone)]
pub struct Retry {
    pub mistakes: Vec<Grade>,
    pub index: usize,
    pub phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The player is looking for the answer. This holds the last wrong one.
    Seeking(Option<Inaccuracy>),
    /// The answer waits for the position's values.
    Judging(Move),
    /// A wrong answer waits for its explanation.
    Explaining(Inaccuracy),
    /// A wrong answer is being played out.
    Punishing(Inaccuracy),
    Right {
        pit: Pit,
        exact: bool,
        tied: bool,
    },
}

impl Retry {
    pub fn mistake(&self) -> Grade {
        self.mistakes[self.index]
    }

    /// The last wrong answer, or else the move of the game.
    pub fn inaccuracy(&self) -> Option<Inaccuracy> {
        match self.phase {
            Phase::Seeking(Some(inaccuracy))
            | Phase::Explaining(inaccuracy)
            | Phase::Punishing(inaccuracy) => Some(inaccuracy),
            _ => self.mistake().inaccuracy(),
        }
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.phase, Phase::Seeking(_))
    }

    pub fn answer(&mut self, table: &mut Table, bowl: Bowl) {
        if self.is_seeking()
            && let Some(tried) = table.check(bowl)
        {
            self.phase = Phase::Judging(tried);
        }
    }
}

impl Replay {
    /// There are no mistakes to offer until the review is complete.
    pub(super) fn costliest_mistakes(&self, side: Side) -> Vec<Grade> {
        let review = self.complete_review();
        review.map_or(Vec::new(), |review| review.costliest_mistakes(side))
    }

    /// Sets the mistake at `index`; past the last, the review goes on from the one that was set.
    pub(super) fn retry(&mut self, table: &mut Table, mistakes: Vec<Grade>, index: usize) {
        let mistake = mistakes.get(index).copied();
        let mistake = mistake.or(self.retry.as_ref().map(Retry::mistake));
        self.side = mistake.map_or(self.side, |mistake| mistake.played.side);
        self.go_to(table, mistake.map_or(0, |mistake| mistake.ply));
        self.retry = (index < mistakes.len()).then_some(Retry {
            mistakes,
            index,
            phase: Phase::Seeking(None),
        });
    }

    /// What follows from an answer, or `None` until the values are settled.
    fn judge_answer(&self, table: &Table, mistake: Grade, tried: Pit) -> Option<Phase> {
        let values = self.analysis.as_ref()?.settled_values(table)?;
        let ((best_pit, best), value) = values.best().zip(values.of(tried))?;
        let best = if tried == mistake.best_pit {
            value
        } else {
            best
        };
        let cost = Cost::between(best, value);
        if cost.stones == 0 {
            let tied = values.best_pits().any(|pit| pit != tried);
            let (pit, exact) = (tried, cost.exact);
            return Some(Phase::Right { pit, exact, tied });
        }
        let (taken, best) = (tried, best_pit);
        let repeated = mistake
            .inaccuracy()
            .filter(|inaccuracy| inaccuracy.taken == tried);
        Some(Phase::Explaining(repeated.unwrap_or(Inaccuracy {
            taken,
            best,
            cost,
        })))
    }
}

pub fn proceed(
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
    mut sounds: MessageWriter<PlaySound>,
    mut celebrations: MessageWriter<Celebrate>,
    mut awake: ResMut<Awake>,
) {
    let Some(retry) = &replay.retry else {
        return;
    };
    let phase = match retry.phase {
        Phase::Judging(tried) => {
            let Some(phase) = replay.judge_answer(&table, retry.mistake(), tried.pit) else {
                return;
            };
            if matches!(phase, Phase::Right { .. }) {
                replay.try_move(&mut table, tried.bowl());
                sounds.write(PlaySound(Sound::Correct));
                celebrations.write(Celebrate);
            }
            phase
        }
        Phase::Explaining(inaccuracy) => {
            let Some(why) = replay.explanation(&table) else {
                return;
            };
            // The line of a gain that was missed would give the answer away.
            let allowed = why.reason.as_ref().filter(|reason| !reason.missed);
            replay.demonstration = Some(match allowed {
                Some(reason) => Demonstration::of(reason, &mut table, REPLAY),
                None => Demonstration::begin(&mut table, REPLAY, &why.sequel),
            });
            Phase::Punishing(inaccuracy)
        }
        Phase::Punishing(inaccuracy) if replay.demonstration.is_none() => {
            Phase::Seeking(Some(inaccuracy))
        }
        _ => return,
    };
    if let Some(retry) = &mut replay.retry {
        retry.phase = phase;
        awake.request_redraw();
    }
}

pub fn note(replay: &Replay, table: &Table, retry: &Retry) -> Phrase {
    let (variant, why) = (table.game().rules().variant(), replay.explanation(table));
    let costing = |id, cost: Cost| {
        let reason = why.map(|why| inaccuracy_reason(why, variant));
        let exact = cost.exact && why.is_none_or(|why| why.exact);
        and_then(Phrase::new(id).count(cost.stones), reason).proven(exact)
    };
    match retry.phase {
        Phase::Seeking(None) => costing("retry-seek", retry.mistake().told_cost()),
        Phase::Seeking(Some(inaccuracy)) | Phase::Punishing(inaccuracy) => {
            costing("retry-wrong", inaccuracy.cost)
        }
        Phase::Judging(_) | Phase::Explaining(_) => "thinking".into(),
        Phase::Right { pit, exact, tied } => {
            let reason = why.and_then(|why| why.reason.as_ref());
            let gained = reason.filter(|reason| reason.line[0].pit == pit);
            let gained = gained.map(|it| Phrase::new("why-it").with("deed", deed(it, variant)));
            let praise = if tied { "retry-tied" } else { "retry-right" };
            and_then(praise.into(), gained).proven(exact)
        }
    }
}

pub fn scene(ui: &Ui, replay: &Replay, retry: &Retry) -> Scene {
    let go = |label, icon, index: usize| {
        ui.button(label, ReplayCommand::Retry(retry.mistakes.clone(), index))
            .icon(icon)
            .on_table()
    };
    let (table, phase) = (ui.get::<Table>(), retry.phase);
    let (seeking, right) = (retry.is_seeking(), matches!(phase, Phase::Right { .. }));
    let place = Phrase::new("retry-place")
        .number("number", retry.index + 1)
        .count(retry.mistakes.len());
    let task = match phase {
        Phase::Seeking(None) => "retry-find".into(),
        Phase::Right { .. } => "retry-found".into(),
        _ => "retry-another".into(),
    };
    let side = retry.mistake().played.side;
    let marked = retry.inaccuracy().filter(|_| seeking);
    let marked = marked.map(|inaccuracy| Bowl::Pit(side, inaccuracy.taken));
    let first = match right {
        true => go("retry-again", Icon::Rematch, retry.index),
        false => why_button(ui).enabled(replay.reason_to_show(table).is_some()),
    };
    Scene {
        tools: vec![
            first.round(),
            go("next", Icon::Next, retry.index + 1)
                .main(right)
                .round()
                .key(format!("next-{}", retry.index)),
        ],
        corner: vec![go("retry-stop", Icon::Close, retry.mistakes.len()).round()],
        status: Some(hud::captioned_status(ui, task, Some(place), 2)),
        note: Some(note(replay, table, retry)),
        badges: marked.map(Badge::warning).into_iter().collect(),
        subject: marked,
        inviting: seeking,
        ..default()
    }
}
