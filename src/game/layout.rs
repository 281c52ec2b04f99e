//! Where the board and the bars round it go in a window of any shape.
//!
//! Lengths are in points: interface units, which grow with the window so that the window is always
//! at least 640×360 of them, either way up.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::FrameSystems;
use crate::art::geometry::{BOARD_HALF, to_screen};

/// The least room that every screen fits in.
const SMALLEST: Vec2 = vec2(640.0, 360.0);
/// A larger window magnifies the interface until it has about this much room.
const COMFORTABLE: Vec2 = vec2(800.0, 520.0);
/// The least height of the bars above and below the board, lying and upright.
const BAR: [f32; 2] = [82.0, 63.0];

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(SMALLEST, 1.0))
        .add_systems(Update, follow_window.in_set(FrameSystems::Motion));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window, in points.
    pub size: Vec2,
    /// Logical pixels in a point.
    pub scale: f32,
    pub pixels_per_point: f32,
    /// The window is taller than wide, so the board stands on end.
    pub upright: bool,
    /// Points in a board unit.
    pub unit: f32,
    /// Where the middle of the board is, in points from the top left.
    pub centre: Vec2,
}

impl Layout {
    /// `window` is in logical pixels.
    pub fn new(window: Vec2, scale_factor: f32) -> Self {
        let window = window.max(Vec2::ONE);
        let upright = window.y > window.x;
        let lying = if upright { window.yx() } else { window };
        // Steps, because every text size costs a glyph atlas.
        let magnified = ((lying / COMFORTABLE).min_element() * 8.0).floor() / 8.0;
        let shrunk = ((lying / SMALLEST).min_element() * 32.0)
            .floor()
            .clamp(1.0, 32.0)
            / 32.0;
        let scale = if magnified > 1.0 { magnified } else { shrunk };
        let room = lying / scale;
        let free = if upright {
            vec2(room.x - 2.0 * BAR[1].max(room.x * 0.085), room.y * 0.5)
        } else {
            vec2(room.x * 0.94, room.y - 2.0 * BAR[0])
        };
        let unit = (free / (2.0 * BOARD_HALF)).min_element().max(0.01);
        let size = window / scale;
        Self {
            size,
            scale,
            pixels_per_point: scale * scale_factor,
            upright,
            unit,
            centre: size / 2.0,
        }
    }

    /// A place on the board, in points from the window's top left.
    pub fn to_points(self, place: Vec2) -> Vec2 {
        self.centre + to_screen(place, self.upright) * vec2(1.0, -1.0) * self.unit
    }

    /// A place on the board, for a sprite.
    pub fn to_world(self, place: Vec2) -> Vec2 {
        (self.to_points(place) - self.size / 2.0) * vec2(1.0, -1.0) * self.scale
    }

    /// A board unit's length for a sprite.
    pub fn world_unit(self) -> f32 {
        self.unit * self.scale
    }

    /// The size on screen of something measured in board units.
    pub fn extent(self, size: Vec2) -> Vec2 {
        to_screen(size, self.upright).abs() * self.unit
    }

    pub fn board(self) -> Rect {
        Rect::from_center_half_size(self.centre, self.extent(BOARD_HALF))
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        ui_scale.0 = layout.scale;
    }
}
