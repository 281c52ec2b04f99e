//! A page that loses its WebGL context must load again. The visit under way goes with it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::counts::{AlreadyCounted, CountedVisit};
use super::is_unattended;
use crate::game::core::FrameSystems;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::menus::{open_bookmark, present_bookmark};
use crate::game::platform::Presentation;
use crate::game::player::SavedGame;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Table>
        .or_else(resource_changed::<SavedGame>)
        .or_else(resource_changed::<CountedVisit>)
        .or_else(resource_changed::<Settings>);
    app.add_systems(
        Update,
        tell_page.run_if(has_changed).in_set(FrameSystems::Present),
    );
}

/// A visit is stored for one reload, so it has no version.
#[derive(Serialize, Deserialize)]
struct Visit {
    place: String,
    record: Option<String>,
    settings: Settings,
    counted: CountedVisit,
}

fn tell_page(world: &mut World) {
    let visit = (!is_unattended(world.resource())).then(|| Visit {
        place: present_bookmark(world),
        record: world
            .resource::<SavedGame>()
            .0
            .as_ref()
            .map(ToString::to_string),
        settings: world.resource::<Settings>().clone(),
        counted: *world.resource(),
    });
    let text = visit.and_then(|visit| toml::to_string(&visit).ok());
    world.resource_mut::<Presentation>().visit = text.unwrap_or_default();
}

pub fn resume_visit(world: &mut World, text: &str) {
    if let Ok(Visit {
        place,
        record,
        settings,
        counted,
    }) = toml::from_str(text)
    {
        world.insert_resource(AlreadyCounted);
        world.insert_resource(counted);
        world.insert_resource(settings);
        world.insert_resource(SavedGame(record.and_then(|record| record.parse().ok())));
        open_bookmark(world, &place);
    }
}
