//! What the tournament's cards share: an entrant's name and picture, and pages of tiles.

use bevy::prelude::*;

use super::CurrentTournament;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::table::title_of;
use crate::game::hud::picture_of;
use crate::game::ui::images::Art;
use crate::game::ui::{BODY, Button, Element, TARGET, Ui, column, picture, row};
use crate::tournament::Entrant;

pub const GAP: f32 = 8.0;

pub fn name_of(entrant: &Entrant) -> Phrase {
    (entrant.level).map_or_else(|| Phrase::verbatim(&entrant.name), title_of)
}

pub fn name(ui: &Ui, entrant: usize) -> Phrase {
    name_of(&ui.get::<CurrentTournament>().entrants[entrant])
}

pub fn face(ui: &Ui, entrant: usize, size: f32) -> Element {
    let entrant = &ui.get::<CurrentTournament>().entrants[entrant];
    match entrant.level {
        Some(level) => picture(
            Art::Portrait(level.number()),
            Vec2::splat(size),
            Color::WHITE,
        ),
        None => picture_of(ui, Some(entrant.picture), size),
    }
}

/// The width of each of this many that stand side by side on a card.
pub fn share(ui: &Ui, across: usize) -> f32 {
    (ui.card_room().x + GAP) / across as f32 - GAP
}

/// A column whose children start at the top, so that the buttons under it stay where they are from page to page.
pub fn shelf(height: f32) -> Element {
    (column().height(height)).style(|node| node.justify_content = JustifyContent::Start)
}

/// One page of the entrants, each a button with a sign, and the tools that turn the pages.
pub fn entrants_page<'a>(
    ui: &'a Ui,
    page: usize,
    height: f32,
    button: impl Fn(usize) -> (Button<'a>, Icon),
) -> (Element, Vec<Element>) {
    let across = if ui.layout.upright { 2 } else { 3 };
    let (count, width) = (
        ui.get::<CurrentTournament>().entrants.len(),
        share(ui, across),
    );
    let per_page = across * ((height + GAP) / (TARGET + GAP)) as usize;
    let pages = count.div_ceil(per_page);
    let page = page.min(pages.saturating_sub(1));
    let chips = (page * per_page..count).take(per_page).map(|entrant| {
        let (button, sign) = button(entrant);
        let name = ui.name(
            name(ui, entrant),
            BODY,
            button.ink(),
            vec2(width - 66.0, TARGET - 4.0),
        );
        let parts = [
            face(ui, entrant, 34.0),
            name.heavy(),
            ui.icon(sign, 14.0, button.ink()),
        ];
        let body = row().spread().pad(7.0, 0.0).size(vec2(width, TARGET));
        (button.id(format!("entrant-{entrant}"))).shell(body.children(parts), TARGET / 2.0)
    });
    (shelf(height).child(ui.cells(chips)), ui.pager(page, pages))
}
