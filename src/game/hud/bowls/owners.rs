//! Whose store is whose, and whose turn it is.

use bevy::prelude::*;

use super::Board;
use crate::game::core::table::Table;
use crate::game::hud::plaque::color_of;
use crate::game::ui::{Element, Entrance, row};
use crate::rules::{Bowl, Side};

impl Board<'_> {
    /// A ring round a store in its owner's colour. The mover's is the bright one.
    pub(super) fn store_ring(&self, side: Side, is_mover: bool) -> Element {
        let color = color_of(self.ui, self.ui.get::<Table>().player(side));
        self.ring(
            Bowl::Store(side),
            color.with_alpha(if is_mover { 1.0 } else { 0.3 }),
            "owned",
            None,
        )
    }

    /// The answer to a tap out of turn: the face of whoever is to move, over the middle of their row.
    pub(super) fn whose_turn(&self, mover: Side, number: u32) -> Element {
        let (size, width) = (self.text_size(84.0, 52.0), self.shape.width);
        let row_middle = width
            .row(mover)
            .map(|pit| self.shape.hollow(pit).centre)
            .sum::<Vec2>()
            / width.pits().count() as f32;
        let disc = row()
            .pad(3.0, 3.0)
            .fill(self.ui.color(|p| p.accent), size)
            .shadow();
        let disc = self.facing(mover, disc.child(self.face(mover, size)));
        self.pin(
            row_middle,
            disc.key("whose-turn").enter_on(Entrance::Pop, number),
        )
    }
}
