//! The three medals that each opponent has in each game.

use crate::art::Motif;
use crate::game::ui::{Element, Ui, row};

/// Each medal, and the message that says what earns it.
pub const MEDALS: [(Motif, &str); 3] = [
    (Motif::Bronze, "medal-bronze"),
    (Motif::Silver, "medal-silver"),
    (Motif::Gold, "medal-gold"),
];

/// The earned medals, and a hollow for each of the others.
pub fn medals(ui: &Ui, earned: usize, size: f32) -> Element {
    let medals = MEDALS.iter().enumerate();
    row().children(medals.map(|(index, &(medal, _))| {
        ui.motif(
            if index < earned {
                medal
            } else {
                Motif::NoMedal
            },
            size,
        )
    }))
}
