//! The tournament that the pages show, which is the current one or an earlier one.

use bevy::prelude::*;

use super::CurrentTournament;
use super::history::{PAST, PastTournaments};
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::table::title_of;
use crate::game::hud::picture_of;
use crate::game::ui::images::Art;
use crate::game::ui::{Element, Menus, Ui, picture};
use crate::tournament::{Entrant, Overview, System, Tournament};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>()
        .add_systems(Update, follow.in_set(FrameSystems::Scenery));
}

#[derive(Resource, Default)]
pub struct Shown {
    pub tournament: Tournament,
    pub overview: Overview,
    /// The place among the earlier tournaments, which cannot be changed.
    pub past: Option<usize>,
}

fn follow(
    current: Res<CurrentTournament>,
    earlier: Res<PastTournaments>,
    menus: Res<Menus>,
    mut shown: ResMut<Shown>,
) {
    let past = menus
        .all()
        .iter()
        .find(|menu| menu.id == PAST.id)
        .map(|menu| menu.item);
    if current.is_changed() || earlier.is_changed() || past != shown.past {
        let kept = past.and_then(|place| earlier.tournaments.get(place));
        let tournament = kept.map_or(&current.0, |kept| &kept.tournament).clone();
        *shown = Shown {
            overview: tournament.overview(),
            tournament,
            past,
        };
    }
}

pub fn name_of(entrant: &Entrant) -> Phrase {
    (entrant.level).map_or_else(|| Phrase::verbatim(&entrant.name), title_of)
}

/// An entrant's whole name. Another window may have taken them off the list under an open page.
pub fn name(ui: &Ui, entrant: usize) -> Phrase {
    ui.get::<Shown>()
        .tournament
        .entrants
        .get(entrant)
        .map_or(Phrase::verbatim(""), name_of)
}

/// A name that is short, and yet nobody else's.
pub fn short_name(ui: &Ui, entrant: usize) -> Phrase {
    let short = ui
        .get::<Shown>()
        .overview
        .short_names
        .get(entrant)
        .filter(|it| !it.is_empty());
    short.map_or_else(|| name(ui, entrant), Phrase::verbatim)
}

pub fn names(ui: &Ui, entrants: &[usize]) -> Phrase {
    Phrase::verbatim(Vec::from_iter(entrants.iter().map(|&it| ui.say(name(ui, it)))).join(", "))
}

pub fn face(ui: &Ui, entrant: usize, size: f32) -> Element {
    match ui.get::<Shown>().tournament.entrants.get(entrant) {
        Some(Entrant {
            level: Some(level), ..
        }) => picture(Art::portrait(*level), Vec2::splat(size), Color::WHITE),
        entrant => picture_of(ui, entrant.map(|it| it.picture), size),
    }
}

pub fn title_of_round(ui: &Ui, round: usize) -> Phrase {
    let format = ui.get::<Shown>().overview.format;
    match format.system == System::Knockout && round == format.rounds {
        true => "round-final".into(),
        false => Phrase::new("round-of")
            .count(round)
            .number("rounds", format.rounds),
    }
}

/// A number of points, with a half written as a fraction.
pub fn points(points: f32) -> String {
    match points {
        0.5 => "½".into(),
        points => points.to_string().replace(".5", "½"),
    }
}
