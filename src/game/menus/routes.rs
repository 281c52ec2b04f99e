//! Tells a page where the player is, so that the browser's Back and reload do what is expected.

use bevy::prelude::*;

use super::{ShowTitle, TITLE};
use crate::game::core::FrameSystems;
use crate::game::core::table::Table;
use crate::game::platform::{BackPressed, Presentation};
use crate::game::ui::{Back, Menus};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<Table>.or_else(resource_changed::<Menus>);
    app.init_resource::<Bookmarks>()
        .add_observer(|_: On<BackPressed>, mut commands: Commands| commands.trigger(Back))
        .add_systems(
            Update,
            tell_page.run_if(has_moved).in_set(FrameSystems::Present),
        );
}

struct Kind {
    name: &'static str,
    describe: fn(&World) -> Option<String>,
    reopen: fn(&str, &mut World),
}

#[derive(Resource, Default)]
struct Bookmarks(Vec<Kind>);

/// Registers a kind of place for reloads. `describe` gives the player's place while they are in such a
/// place, and `reopen` goes there from the title after a reload.
pub fn add_bookmark(
    app: &mut App,
    name: &'static str,
    describe: fn(&World) -> Option<String>,
    reopen: fn(&str, &mut World),
) {
    app.world_mut().resource_mut::<Bookmarks>().0.push(Kind {
        name,
        describe,
        reopen,
    });
}

/// Goes to a bookmarked place. An unknown bookmark leads to the title.
pub fn open_bookmark(world: &mut World, bookmark: &str) {
    world.trigger(ShowTitle);
    let (name, place) = bookmark.split_once(' ').unwrap_or_default();
    let kinds = &world.resource::<Bookmarks>().0;
    if let Some(reopen) = kinds
        .iter()
        .find(|kind| kind.name == name)
        .map(|kind| kind.reopen)
    {
        reopen(place, world);
    }
}

/// The bookmark of the player's present place. Empty at the title.
pub fn present_bookmark(world: &World) -> String {
    let mut kinds = world.resource::<Bookmarks>().0.iter();
    let found = kinds.find_map(|kind| Some(format!("{} {}", kind.name, (kind.describe)(world)?)));
    found.unwrap_or_default()
}

fn tell_page(world: &mut World) {
    let bookmark = present_bookmark(world);
    let is_away = world.resource::<Table>().mode() != TITLE;
    let depth = usize::from(is_away) + world.resource::<Menus>().depth();
    let mut presentation = world.resource_mut::<Presentation>();
    (presentation.bookmark, presentation.depth) = (bookmark, depth);
}
