//! A replay's place, to come back to after a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{REPLAY, Replay, ReplayCommand};
use crate::game::core::requests::OpenReplay;
use crate::game::core::table::Table;
use crate::game::menus::add_bookmark;
use crate::record::Record;
use crate::rules::Side;

pub(super) fn plugin(app: &mut App) {
    add_bookmark(app, "replay", describe, reopen);
}

#[derive(Serialize, Deserialize)]
struct Place {
    record: String,
    ply: usize,
    reviewing: bool,
    side: Option<Side>,
}

fn describe(world: &World) -> Option<String> {
    let table = world.resource::<Table>();
    let replay = world
        .get_resource::<Replay>()
        .filter(|_| table.mode() == REPLAY)?;
    let place = Place {
        record: replay.record.to_string(),
        ply: replay.ply(table),
        reviewing: replay.analysis.is_some(),
        side: Some(replay.side),
    };
    toml::to_string(&place).ok()
}

fn reopen(text: &str, world: &mut World) {
    if let Ok(place) = toml::from_str::<Place>(text)
        && let Ok(record) = place.record.parse::<Record>()
    {
        world.trigger(OpenReplay {
            review: place.reviewing,
            ..OpenReplay::of(record)
        });
        world.flush();
        if let Some(side) = place.side {
            world.resource_mut::<Replay>().side = side;
        }
        world.trigger(ReplayCommand::GoTo(place.ply));
    }
}
