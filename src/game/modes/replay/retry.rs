//! "Try again": a player's costliest mistakes, set once more.

use bevy::prelude::*;

use super::{BEAT, Order, Replay};
use crate::art::Icon;
use crate::coach::{Cost, Grade};
use crate::game::board::Celebrate;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::PlaySound;
use crate::game::core::table::Table;
use crate::game::hud;
use crate::game::hud::{Badge, Scene};
use crate::game::ui::Ui;
use crate::rules::{Bowl, Move, Side};
use crate::sound::Sound;

/// Seconds for which the reply to a wrong answer stays on the board.
pub const LOOKING: f32 = 1.2;

#[derive(Clone)]
pub struct Retry {
    pub mistakes: Vec<Grade>,
    pub index: usize,
    pub phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// With the cost of the last wrong answer.
    Seeking(Option<Cost>),
    /// The answer waits for the position's values.
    Judging(Move),
    Right {
        exact: bool,
    },
    /// Best play runs on to the end of the other side's next turn.
    Punishing {
        cost: Cost,
        replied: bool,
    },
}

impl Retry {
    pub fn mistake(&self) -> Grade {
        self.mistakes[self.index]
    }

    pub fn answer(&mut self, table: &mut Table, bowl: Bowl) {
        if matches!(self.phase, Phase::Seeking(_))
            && let Some(tried) = table.check(bowl)
        {
            self.phase = Phase::Judging(tried);
        }
    }
}

impl Replay {
    /// None until the review is complete.
    pub(super) fn mistakes(&self, side: Side) -> Vec<Grade> {
        let analysis = self
            .analysis
            .as_ref()
            .filter(|analysis| analysis.is_complete());
        analysis
            .map(|analysis| analysis.review.costliest_mistakes(side))
            .unwrap_or_default()
    }

    /// Sets the mistake at `index`; past the last, the review goes on from the one that was set.
    pub(super) fn retry(&mut self, table: &mut Table, mistakes: Vec<Grade>, index: usize) {
        let ply = mistakes
            .get(index)
            .copied()
            .or(self.retry.as_ref().map(Retry::mistake))
            .map_or(0, |mistake| mistake.ply);
        self.go_to(table, ply);
        self.retry = (index < mistakes.len()).then_some(Retry {
            mistakes,
            index,
            phase: Phase::Seeking(None),
        });
    }
}

pub fn proceed(
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
    mut sounds: MessageWriter<PlaySound>,
    mut celebrations: MessageWriter<Celebrate>,
) {
    let Some(retry) = &replay.retry else {
        return;
    };
    let (learner, ply) = (retry.mistake().played.side, retry.mistake().ply);
    let phase = match retry.phase {
        Phase::Judging(tried) => {
            let values = replay
                .analysis
                .as_ref()
                .and_then(|analysis| analysis.settled_values(&table));
            let Some(((_, best), value)) =
                values.and_then(|values| values.best().zip(values.of(tried.pit)))
            else {
                return;
            };
            let best = if tried.pit == retry.mistake().best_pit {
                value
            } else {
                best
            };
            replay.try_move(&mut table, tried.bowl());
            let cost = Cost::between(best, value);
            if cost.stones == 0 {
                sounds.write(PlaySound(Sound::Correct));
                celebrations.write(Celebrate);
                Phase::Right { exact: cost.exact }
            } else {
                Phase::Punishing {
                    cost,
                    replied: false,
                }
            }
        }
        Phase::Punishing { cost, replied } if replay.rested >= BEAT => match table.game().turn() {
            Some(side) if side != learner || !replied => {
                let played = replay.play_best(&mut table);
                Phase::Punishing {
                    cost,
                    replied: replied || played && side != learner,
                }
            }
            _ if replay.rested < LOOKING => return,
            _ => {
                let retry = replay.retry.take();
                replay.go_to(&mut table, ply);
                replay.retry = retry;
                Phase::Seeking(Some(cost))
            }
        },
        _ => return,
    };
    if let Some(retry) = &mut replay.retry {
        retry.phase = phase;
    }
}

pub fn scene(ui: &Ui, retry: &Retry) -> Scene {
    let go = |label, icon, index: usize| {
        ui.button(label, Order::Retry(retry.mistakes.clone(), index))
            .icon(icon)
            .on_table()
    };
    let (mistake, phase) = (retry.mistake(), retry.phase);
    let seeking = matches!(phase, Phase::Seeking(_));
    let costing = |id, cost: Cost| Phrase::new(id).count(cost.stones).proven(cost.exact);
    let place = Phrase::new("retry-place")
        .number("number", retry.index + 1)
        .count(retry.mistakes.len());
    let played = Badge::warning(mistake.played.bowl());
    Scene {
        tools: vec![
            go("retry-again", Icon::Rematch, retry.index)
                .enabled(!seeking)
                .round(),
            go("next", Icon::Next, retry.index + 1)
                .main(matches!(phase, Phase::Right { .. }))
                .round()
                .key(format!("next-{}", retry.index)),
        ],
        corner: vec![go("retry-stop", Icon::Close, retry.mistakes.len()).round()],
        status: Some(hud::status(ui, place, 2)),
        note: Some(match phase {
            Phase::Seeking(None) => costing("retry-seek", mistake.told_cost()),
            Phase::Seeking(Some(cost)) => costing("retry-wrong", cost),
            Phase::Judging(_) => "thinking".into(),
            Phase::Right { exact } => Phrase::new("retry-right").proven(exact),
            Phase::Punishing { cost, .. } => costing("retry-punishing", cost),
        }),
        badges: seeking.then_some(played).into_iter().collect(),
        subject: (phase == Phase::Seeking(None)).then_some(mistake.played.bowl()),
        inviting: seeking,
        ..default()
    }
}
