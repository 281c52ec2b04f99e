//! Playing the same opponent again, or at another level.

use bevy::prelude::*;

use super::starting::name_computers;
use crate::ai::Level;
use crate::coach::journey::JourneyStage;
use crate::game::core::localization::Localization;
use crate::game::core::requests::StartGame;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::settings::set;
use crate::game::core::table::Table;
use crate::game::player::progress::Progress;
use crate::record::{GameId, GameOptions, Record, Series};
use crate::rules::Side;
use crate::setup::{adapted, new_record};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rematch).add_observer(set_level);
}

/// The same players and rules, with the other side starting: a match's next game if one is due.
#[derive(Event, Clone)]
pub struct Rematch {
    /// In place of the computer's level.
    pub level: Option<Level>,
}

/// Changes the level of the computer's sides in the game on the table.
#[derive(Event, Clone)]
pub struct SetLevel(pub Level);

fn rematch(
    rematch: On<Rematch>,
    table: Res<Table>,
    seed: Res<RngSeed>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let last = table.record();
    if let Some(attempt) = JourneyStage::of(last).and_then(|(stage, _)| stage.record()) {
        return commands.trigger(StartGame::Given(attempt.into()));
    }
    let first = last.starter().other();
    let (rules, luck) = (
        last.game.rules(),
        seed.nth(Stream::CoinToss, table.games_started()),
    );
    let next = last.next_in_match();
    let mut record = Record {
        id: next.and(last.id).map(GameId::sequel),
        names: last.names.clone(),
        levels: last.levels,
        touch_move: last.touch_move,
        series: next.or(last.series.map(|series| Series::first_of(series.length))),
        adaptive_level: last.adaptive_level,
        options: GameOptions {
            pairing: next.and(last.options.pairing.clone()),
            ..last.options.afresh()
        },
        ..new_record(rules, last.start, last.handicap, first, luck)
    };
    if last.adaptive_level.is_some() && next.is_none() {
        record = adapted(
            record,
            progress.adaptive.adaptive_level(rules.variant()),
            luck,
        );
    }
    commands.trigger(StartGame::Given(record.into()));
    if let Some(level) = rematch.level {
        commands.trigger(SetLevel(level));
    }
}

fn set_level(
    wanted: On<SetLevel>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    let level = wanted.0;
    commands.trigger(set(|s| &mut s.setup.level)(level));
    table.edit(|record| {
        for side in Side::BOTH {
            record.levels[side] = record.levels[side].map(|_| level.number());
        }
        name_computers(record, &localization);
    });
}
