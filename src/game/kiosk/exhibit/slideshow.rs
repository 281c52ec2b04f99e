//! Whose turn it is on the attract screen: each language's, and now and then a page's.

use bevy::prelude::*;

use super::Curation;
use super::pages::reading_time;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Localization;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::kiosk::{EndVisit, Kiosk, is_attracting};
use crate::game::ui::Menus;

/// Seconds for which each language has its turn.
const LANGUAGE_TIME: f32 = 8.0;
/// The turns of play between two slides.
const TURNS_OF_PLAY: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slideshow>()
        .add_observer(start_again)
        .add_systems(
            Update,
            take_turns
                .in_set(FrameSystems::Act)
                .run_if(|table: Res<Table>, menus: Res<Menus>| is_attracting(&table, &menus)),
        );
}

#[derive(Resource, Default)]
pub struct Slideshow {
    /// Seconds since this turn or slide began.
    age: f32,
    turns: usize,
    slides: usize,
    /// The page that is shown now.
    pub slide: Option<usize>,
}

impl Slideshow {
    /// The exhibit's title has the first part of each turn, and the invitation the rest.
    pub fn is_titles_turn(&self) -> bool {
        self.age < LANGUAGE_TIME * 0.45
    }
}

/// The pages go on where they were, or a busy exhibit would show only its first.
fn start_again(_: On<EndVisit>, mut slideshow: ResMut<Slideshow>) {
    *slideshow = Slideshow {
        slides: slideshow.slides,
        ..default()
    };
}

fn take_turns(
    time: Res<Time<Real>>,
    kiosk: Res<Kiosk>,
    curation: Res<Curation>,
    localization: Res<Localization>,
    mut slideshow: ResMut<Slideshow>,
    settings: ResMut<Settings>,
) {
    let pages = curation.page_count();
    slideshow.age += time.delta_secs();
    match slideshow.slide {
        Some(page) if slideshow.age >= reading_time(&curation, &kiosk, &localization, page) => {
            (slideshow.age, slideshow.slide, slideshow.slides) = (0.0, None, slideshow.slides + 1);
        }
        None if slideshow.age >= LANGUAGE_TIME => {
            (slideshow.age, slideshow.turns) = (0.0, slideshow.turns + 1);
            let is_due = slideshow.turns.is_multiple_of(TURNS_OF_PLAY);
            slideshow.slide = slideshow.slides.checked_rem(pages).filter(|_| is_due);
        }
        _ => {}
    }
    // Each round shows a page in the next language, so that every page gets every language.
    let turn = slideshow
        .slide
        .map_or(slideshow.turns, |page| page + slideshow.slides / pages);
    let languages = &kiosk.config.languages;
    settings
        .map_unchanged(|settings| &mut settings.language)
        .set_if_neq(languages.get(turn % languages.len()).copied());
}
