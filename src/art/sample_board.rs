//! A theme's table, board and pieces put together in one picture.

use glam::{Vec2, vec2};

use super::geometry::{Hollow, STONE_RADIUS, to_screen};
use super::overlays::{SHADOW_SPAN, piece_shadow};
use super::picture::{Frame, Picture};
use super::theme::{PIECE_KINDS, PIECE_SPAN, Theme};
use crate::rules::Bowl;

const COUNTS: [usize; Bowl::COUNT] = [5, 3, 4, 0, 7, 2, 8, 1, 0, 2, 3, 4, 6, 11];
const UNTINTED: [u8; 4] = [255; 4];

/// Where the pieces of a bowl lie: on a sunflower's spiral, drawn out along a store.
fn heap(hollow: Hollow, count: usize) -> impl Iterator<Item = Vec2> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    (0..count).map(move |index| {
        let turn = Vec2::from_angle(index as f32 * GOLDEN_ANGLE + hollow.centre.x);
        let offset = turn * (index as f32 + 0.5).sqrt() * STONE_RADIUS * 1.17;
        hollow.centre + offset * vec2(1.0 - hollow.reach / 400.0, 1.0 + hollow.reach / 90.0)
    })
}

impl Theme {
    pub(super) fn sample_board(&self, frame: &Frame) -> Picture {
        let middle = frame.size() * 0.5;
        let mut picture = self.table(frame.width, frame.height);
        picture.stamp(&(self.paint_board)(frame), middle, UNTINTED);

        let stone = STONE_RADIUS / frame.pixel.x;
        let places: Vec<Vec2> = Bowl::all()
            .flat_map(|bowl| heap(Hollow::of(bowl), COUNTS[bowl.index()]))
            .map(|place| to_screen(place, frame.upright) - frame.centre)
            .map(|place| middle + place / frame.pixel * vec2(1.0, -1.0))
            .collect();
        let shadow = piece_shadow((2.0 * SHADOW_SPAN * stone) as u32);
        for &place in &places {
            picture.stamp(&shadow, place + vec2(0.24, 0.32) * stone, [10, 4, 2, 190]);
        }
        let pieces: [Picture; PIECE_KINDS] =
            std::array::from_fn(|kind| self.piece(kind, (2.0 * PIECE_SPAN * stone) as u32));
        for (&place, piece) in places.iter().zip(pieces.iter().cycle()) {
            picture.stamp(piece, place, UNTINTED);
        }
        picture
    }

    /// The whole board as a window of this size would show it, with one pit ringed.
    #[cfg(feature = "dev")]
    pub fn preview(&self, width: u32, height: u32) -> Picture {
        let mut frame = Frame::across(960.0, width, height);
        frame.upright = height > width;
        let mut picture = self.sample_board(&frame);
        let ring = super::bowl_ring(false, 1.0 / frame.pixel.x, frame.upright);
        let pit = Hollow::of(Bowl::Pit(
            crate::rules::Side::South,
            crate::rules::Pit::ALL[2],
        ));
        let place = to_screen(pit.centre, frame.upright) / frame.pixel * vec2(1.0, -1.0);
        let [red, green, blue] = self.palette.glow;
        picture.stamp(&ring, frame.size() * 0.5 + place, [red, green, blue, 255]);
        picture
    }
}
