//! A theme's table, board and pieces put together in one picture.

use glam::{Vec2, vec2};

use super::geometry::{BoardShape, Hollow, to_screen};
use super::overlays::{SHADOW_SPAN, piece_shadow};
use super::picture::{Frame, Picture};
use super::seating::paired_seat;
use super::theme::{PIECE_KINDS, PIECE_SPAN, Theme};
use crate::rules::Bowl;

/// The stones in each bowl of a game of Kalah.
pub const MID_GAME: [u8; 14] = [5, 3, 4, 0, 7, 2, 8, 1, 0, 2, 3, 4, 6, 11];
pub const UNTINTED: [u8; 4] = [255; 4];

/// Where the pieces of a bowl lie: on a sunflower's spiral, drawn out along a store.
fn heap(hollow: Hollow, count: usize, stone_radius: f32) -> impl Iterator<Item = Vec2> {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let spacing = vec2(1.0 - hollow.reach / 400.0, 1.0 + hollow.reach / 90.0) * stone_radius * 1.17;
    // When there are too many pieces, they lie closer and overlap.
    let spacing = spacing.min((hollow.half_size() - stone_radius) / (count as f32).sqrt());
    (0..count).map(move |index| {
        let turn = Vec2::from_angle(index as f32 * GOLDEN_ANGLE + hollow.centre.x);
        hollow.centre + turn * (index as f32 + 0.5).sqrt() * spacing
    })
}

fn places(shape: &BoardShape, bowl: Bowl, count: usize) -> Vec<Vec2> {
    let (hollow, radius) = (shape.hollow(bowl), shape.stone_radius);
    match bowl {
        Bowl::Pit(..) if shape.has_long_pits() => (0..count)
            .map(|index| paired_seat(hollow, radius, index, count).0)
            .collect(),
        _ => heap(hollow, count, radius).collect(),
    }
}

impl Theme {
    pub(super) fn sample_board(&self, frame: &Frame, shape: &BoardShape, counts: &[u8]) -> Picture {
        let mut picture = self.table(frame.width, frame.height);
        picture.stamp(
            &self.laid_board(frame, shape, counts),
            frame.size() * 0.5,
            UNTINTED,
        );
        picture
    }

    /// The board with its pieces and its shadow, on nothing.
    pub(super) fn laid_board(&self, frame: &Frame, shape: &BoardShape, counts: &[u8]) -> Picture {
        let (middle, mut picture) = (frame.size() * 0.5, (self.paint_board)(frame, shape));
        let stone = shape.stone_radius / frame.pixel.x;
        let places: Vec<Vec2> = shape
            .width
            .bowls()
            .zip(counts)
            .flat_map(|(bowl, &count)| places(shape, bowl, count.into()))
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
        let mut picture = self.sample_board(&frame, &BoardShape::default(), &MID_GAME);
        let pit = BoardShape::default().hollow_at(vec2(-50.0, -50.0));
        let ring = super::bowl_ring(
            pit.radius,
            2.0 * (pit.half_size() + super::RING_MARGIN) / frame.pixel,
        );
        let place = to_screen(pit.centre, frame.upright) / frame.pixel * vec2(1.0, -1.0);
        let [red, green, blue] = self.palette.glow;
        picture.stamp(&ring, frame.size() * 0.5 + place, [red, green, blue, 255]);
        picture
    }
}
