//! A visit is counted under its language as it begins, and moved when the language changes, so
//! the languages add up to the visits however it ends.

use bevy::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Counts, Day, Days};
use crate::game::core::localization::{Language, Localization};
use crate::game::core::table::Table;
use crate::game::kiosk::{Clock, Kiosk, is_for_staff, is_unattended};
use crate::game::ui::Menus;

/// Where the ledger has the visit that is under way.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
pub struct CountedVisit {
    under: Option<(Date, Language)>,
}

pub(super) fn count(
    mut visit: ResMut<CountedVisit>,
    counts: Res<Counts>,
    kiosk: Res<Kiosk>,
    clock: Res<Clock>,
    table: Res<Table>,
    menus: Res<Menus>,
    localization: Res<Localization>,
) {
    let language = localization.language();
    match visit.under {
        Some(_) if is_unattended(&table) => visit.under = None,
        None if !is_unattended(&table) => {
            let mut day = one_visit_in(language);
            day.visits = 1;
            day.hours.get_or_insert_default()[clock.now.hour() as usize] = 1;
            counts.add(&kiosk, clock.now.date(), day);
            visit.under = Some((clock.now.date(), language));
        }
        Some((date, before)) if before != language && !is_for_staff(&menus) => {
            counts.run(&kiosk, move |backlog, _| {
                backlog.remove_languages(&Days([(date, one_visit_in(before))].into()));
            });
            counts.add(&kiosk, date, one_visit_in(language));
            visit.under = Some((date, language));
        }
        _ => {}
    }
}

fn one_visit_in(language: Language) -> Day {
    Day {
        languages: [(language.code().into(), 1)].into(),
        ..default()
    }
}
