//! Whose row and store are whose, and whose turn it is.

use bevy::prelude::*;

use super::Board;
use crate::art::geometry::half_turn;
use crate::game::core::table::Table;
use crate::game::hud::plaque::{avatar, color_of};
use crate::game::ui::{Element, Entrance, row};
use crate::rules::{Bowl, Side};

impl Board<'_> {
    fn color(&self, side: Side) -> Color {
        color_of(self.ui, self.ui.get::<Table>().player(side))
    }

    /// A band in its owner's colour along a row and on to its store. The mover's is the bold one.
    pub(super) fn band(&self, side: Side, is_mover: bool) -> Element {
        let unit = self.ui.layout.unit;
        let store = self.shape.count_centre(Bowl::Store(Side::South)).x + 24.0;
        let (start, thickness) = (-self.shape.row_half(), if is_mover { 9.0 } else { 4.0 });
        let size = self.ui.layout.extent(vec2(store - start, thickness / unit));
        let band = row().size(size).fill(self.color(side), thickness / 2.0);
        let band = if is_mover {
            band.edge(self.ui.color(|p| p.ink), 1.5)
                .shadow()
                .key(format!("turn-{side}"))
        } else {
            band.key(format!("row-{side}"))
        };
        let place = vec2((start + store) / 2.0, -self.shape.half().y - 5.5 / unit);
        self.pin(place * half_turn(side), band.enter(Entrance::Pop))
    }

    /// A ring round a store in its owner's colour, and their picture at its far end.
    pub(super) fn store_marks(&self, side: Side) -> [Element; 2] {
        let store = Bowl::Store(side);
        let size = (44.0 * self.ui.layout.unit).round();
        let picture = avatar(self.ui, self.ui.get::<Table>().player(side), size);
        let place = self.shape.count_centre(store) * vec2(1.0, -0.96);
        let place = place.with_x(self.shape.hollow(store).centre.x);
        // The computer's pale ring would look lit.
        let is_persons = self.ui.get::<Table>().player(side).is_person();
        let color = self
            .color(side)
            .with_alpha(if is_persons { 1.0 } else { 0.25 });
        [
            self.ring(store, color, "owned", None),
            self.pin(
                place,
                self.facing(side, picture).key(format!("owner-{side}")),
            ),
        ]
    }
}
