//! What a curator makes their own: a title, a logo, colours, and pages to read.

mod file;
mod importing;
mod pages;
mod slideshow;
#[cfg(test)]
mod tests;
mod words;

use std::path::Path;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use file::pictures_named_in;
#[cfg(any(test, feature = "dev"))]
pub use importing::IMPORT;
pub use importing::import_button;
pub use pages::{about_button, logo, slide, title};
pub use slideshow::Slideshow;

use super::Kiosk;
use crate::art::Photo;
use crate::game::platform;
use crate::game::ui::BrandColors;
use crate::game::ui::images::UiImages;
use crate::rules::Variant;
use file::FILE;
use words::Words;

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Kiosk>().folders.pages().to_owned();
    load_exhibit(app.world_mut(), &folder);
    app.add_plugins((slideshow::plugin, importing::plugin));
}

/// What was sound in `exhibit.toml`.
#[derive(Resource, Default)]
pub struct Curation {
    title: Option<Words>,
    logo: Option<Shown>,
    brand_colors: Option<BrandColors>,
    pages: Vec<Page>,
    hides_maps: bool,
}

struct Page {
    heading: Option<Words>,
    text: Option<Words>,
    picture: Option<Shown>,
    credit: Option<Words>,
}

/// One of the folder's pictures.
#[derive(Clone, Copy)]
struct Shown {
    index: usize,
    size: Vec2,
}

impl Curation {
    /// The curator's pages come first, and then a map for each game.
    pub fn page_count(&self) -> usize {
        self.pages.len()
            + if self.hides_maps {
                0
            } else {
                Variant::ALL.len()
            }
    }
}

struct Reading {
    /// The folder has an `exhibit.toml`.
    is_found: bool,
    curation: Curation,
    photos: Vec<Photo>,
    /// Each fault names the line and the key of something that was left out.
    faults: Vec<String>,
}

fn read(folder: &Path) -> Reading {
    let mut reading = file::read(&mut |name, most_bytes| {
        platform::exhibit_file(folder, name, most_bytes + 1).map_err(|error| error.to_string())
    });
    for fault in &mut reading.faults {
        *fault = format!("{}: {fault}", folder.join(FILE).display());
    }
    reading
}

/// Returns a line that tells this exhibit from others, if the folder has one, and its faults.
pub fn describe(folder: &Path) -> (Option<String>, Vec<String>) {
    let Reading {
        is_found,
        curation,
        photos,
        faults,
    } = read(folder);
    let title = curation.title.as_ref().map_or("no title".into(), |title| {
        format!("“{}”", title.in_one_of([]))
    });
    let (path, pages, pictures) = (folder.join(FILE), curation.pages.len(), photos.len());
    let line = format!(
        "{}: {title}; pages: {pages}; pictures: {pictures}",
        path.display()
    );
    (is_found.then_some(line), faults)
}

/// Shows the exhibit in that folder, but for its faulty parts.
pub fn load_exhibit(world: &mut World, folder: &Path) {
    let Reading {
        curation,
        photos,
        faults,
        ..
    } = read(folder);
    faults.iter().for_each(|fault| warn!("{fault}"));
    world.resource_mut::<UiImages>().supply(photos);
    if let Some(brand_colors) = curation.brand_colors {
        world.insert_resource(brand_colors);
    }
    world.insert_resource(curation);
}
