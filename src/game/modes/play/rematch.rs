//! Playing the same opponent again, or at another level.

use bevy::prelude::*;

use super::starting::name_computers;
use crate::ai::Level;
use crate::game::core::localization::Localization;
use crate::game::core::requests::StartGame;
use crate::game::core::settings::set;
use crate::game::core::table::Table;
use crate::game::lifecycle::{Policies, Rematch, luck};
use crate::record::{GameId, Record, Series, Source};
use crate::rules::Side;
use crate::setup::new_record;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextLevel>()
        .add_observer(rematch)
        .add_observer(set_level);
}

/// Changes the computer's level: at once, or after a finished game for the next one.
#[derive(Event, Clone)]
pub struct SetLevel(pub Level);

/// A level that was chosen after the game with this id had ended.
#[derive(Resource, Default)]
pub struct NextLevel(Option<(GameId, Level)>);

impl NextLevel {
    pub fn after(&self, finished: &Record) -> Option<Level> {
        let (id, level) = self.0?;
        (finished.id == Some(id)).then_some(level)
    }
}

fn rematch(rematch: On<Rematch>, mut commands: Commands) {
    if let Some(level) = rematch.level {
        commands.trigger(SetLevel(level));
    }
    commands.queue(|world: &mut World| {
        let next = next_game(world);
        world.trigger(StartGame::Given(next.into()));
    });
}

fn next_game(world: &World) -> Record {
    let last = world.resource::<Table>().record();
    let first = last.starter().other();
    let mut next = Record {
        source: Source::Casual,
        names: last.names.clone(),
        levels: last.levels,
        touch_move: last.touch_move,
        series: last.series.map(|series| Series::first_of(series.length)),
        options: last.options.afresh(),
        ..new_record(
            last.game.rules(),
            last.start,
            last.handicap,
            first,
            luck(world),
        )
    };
    if let Some(series) = last.next_in_match() {
        (next.id, next.series) = (last.id.map(GameId::sequel), Some(series));
        next.source = last.source.clone();
    }
    if let Some(level) = world.resource::<NextLevel>().after(last) {
        seat_computers(&mut next, level);
    }
    (world.resource::<Policies>().of(last).rematch)(world, last, next)
}

fn set_level(
    wanted: On<SetLevel>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
    mut next: ResMut<NextLevel>,
    mut commands: Commands,
) {
    let level = wanted.0;
    commands.trigger(set(|s| &mut s.setup.level)(level));
    if table.record().is_over() {
        next.0 = table.record().id.map(|id| (id, level));
    } else {
        table.edit(|record| {
            seat_computers(record, level);
            name_computers(record, &localization);
        });
    }
}

fn seat_computers(record: &mut Record, level: Level) {
    for side in Side::BOTH {
        record.levels[side] = record.levels[side].map(|_| level.number());
    }
}
