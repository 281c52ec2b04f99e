//! Tells a page where the player is, so that the browser's Back and reload do what is expected.

use bevy::prelude::*;

use super::{AT_HOME, ShowHome};
use crate::game::core::FrameSystems;
use crate::game::core::table::Table;
use crate::game::platform::{BackPressed, Presentation};
use crate::game::ui::{Back, Menu, Menus, OpenMenu};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<Table>.or_else(resource_changed::<Menus>);
    app.init_resource::<Bookmarks>()
        .add_observer(|_: On<BackPressed>, mut commands: Commands| commands.trigger(Back))
        .add_systems(
            Update,
            tell_page.run_if(has_moved).in_set(FrameSystems::Present),
        );
    app.init_resource::<Routes>();
    add_bookmark(app, "pages", describe_pages, reopen_pages);
}

struct Kind {
    name: &'static str,
    describe: fn(&World) -> Option<String>,
    reopen: fn(&str, &mut World),
}

#[derive(Resource, Default)]
struct Bookmarks(Vec<Kind>);

/// The pages that need nothing but their id and their item to be opened.
#[derive(Resource, Default)]
struct Routes(Vec<Menu>);

/// Has a reload come back to this page, and to the pages that Back leads through from it.
pub fn add_route(app: &mut App, page: Menu) {
    app.world_mut().resource_mut::<Routes>().0.push(page);
}

fn describe_pages(world: &World) -> Option<String> {
    let routes = &world.resource::<Routes>().0;
    let open = world.resource::<Menus>().all().iter();
    let routed = open.take_while(|menu| routes.iter().any(|route| route.id == menu.id));
    let steps = Vec::from_iter(routed.map(|menu| format!("{}:{}", menu.id, menu.item)));
    (world.resource::<Table>().mode() == AT_HOME && !steps.is_empty()).then(|| steps.join(" "))
}

fn reopen_pages(steps: &str, world: &mut World) {
    for (id, item) in steps.split(' ').filter_map(|step| step.split_once(':')) {
        if let Some(page) = world
            .resource::<Routes>()
            .0
            .iter()
            .find(|page| page.id == id)
        {
            world.trigger(OpenMenu(page.at(item.parse().unwrap_or(0))));
        }
    }
}

/// Registers a kind of place for reloads. `describe` gives the player's place while they are in such a
/// place, and `reopen` goes there from Home after a reload.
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

/// Goes to a bookmarked place. An unknown bookmark leads home.
pub fn open_bookmark(world: &mut World, bookmark: &str) {
    world.trigger(ShowHome);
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

/// The bookmark of the player's present place. Empty at home.
pub fn present_bookmark(world: &World) -> String {
    let mut kinds = world.resource::<Bookmarks>().0.iter();
    let found = kinds.find_map(|kind| Some(format!("{} {}", kind.name, (kind.describe)(world)?)));
    found.unwrap_or_default()
}

fn tell_page(world: &mut World) {
    let bookmark = present_bookmark(world);
    let is_away = world.resource::<Table>().mode() != AT_HOME;
    let depth = usize::from(is_away) + world.resource::<Menus>().depth();
    let mut presentation = world.resource_mut::<Presentation>();
    (presentation.bookmark, presentation.depth) = (bookmark, depth);
}
