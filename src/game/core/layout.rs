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

/// The width wanted beside an upright board, and the least that will do.
const COLUMN: [f32; 2] = [92.0, 82.0];
/// The share of the room that is left free for wandering in.
const WANDER: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>()
        .insert_resource(Layout::new(SMALLEST, 1.0, Framing::default()))
        .add_systems(Update, follow_window.in_set(FrameSystems::Motion));
}

/// Which part of the window the game uses. By default, all of it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// In an upright window, only the lower part is used.
    pub low: bool,
    /// Points kept free along the bottom, unless the buttons would have to shrink for them.
    pub strip: f32,
    /// Everything is a little smaller, and off centre by this much, from −1 to 1.
    pub wander: Option<Vec2>,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The whole window.
    pub window: Vec2,
    /// The part in use: its top left corner, from which all places are measured, and its size.
    pub origin: Vec2,
    pub size: Vec2,
    /// The [`Framing::strip`] below it, or zero.
    pub strip: f32,
    /// Logical pixels in a point.
    pub scale: f32,
    pub pixels_per_point: f32,
    /// The room is taller than wide, so the board stands on end.
    pub upright: bool,
    /// Points in a board unit.
    pub unit: f32,
    /// Where the middle of the board is.
    pub centre: Vec2,
}

impl Layout {
    /// `window` is in logical pixels.
    pub fn new(window: Vec2, scale_factor: f32, framing: Framing) -> Self {
        let window = window.max(Vec2::ONE);
        // The board lies across the foot of the window, or stands there if the window is too narrow.
        let low_height = if window.x >= SMALLEST.x {
            window.x * 0.9
        } else {
            (SMALLEST.x + framing.strip) / (1.0 - WANDER) + 1.0
        };
        let lowered = if framing.low {
            window.with_y(window.y.min(low_height))
        } else {
            window
        };
        let used = lowered * (1.0 - framing.wander.map_or(0.0, |_| WANDER));
        let upright = used.y > used.x;
        let turned = |size: Vec2| if upright { size.yx() } else { size };
        // Judged as if wandering, so that a visitor does not see the strip come and go.
        let has_room = (lowered * (1.0 - WANDER)).cmpge(turned(SMALLEST) + Vec2::Y * framing.strip);
        let strip = if has_room.all() { framing.strip } else { 0.0 };
        let fitting = |least: Vec2| (used / (turned(least) + Vec2::Y * strip)).min_element();
        // Steps, because every text size costs a glyph atlas.
        let magnified = (fitting(COMFORTABLE) * 8.0).floor() / 8.0;
        let shrunk = (fitting(SMALLEST) * 32.0).floor().clamp(1.0, 32.0) / 32.0;
        let scale = if magnified > 1.0 { magnified } else { shrunk };
        let size = (used / scale - Vec2::Y * strip).max(Vec2::ONE);
        let room = turned(size);
        let free = if upright {
            // In a very tall window the columns give way, so that the board still fills most of it.
            let width = (room.x * 0.28).clamp(room.y - 2.0 * COLUMN[0], room.y - 2.0 * COLUMN[1]);
            vec2(room.x - 2.0 * BAR[1].max(room.x * 0.085), width)
        } else {
            vec2(room.x * 0.94, room.y - 2.0 * BAR[0])
        };
        let sway = (lowered - used) * (1.0 + framing.wander.unwrap_or_default()) / 2.0;
        Self {
            window: window / scale,
            origin: (window - lowered + sway).round() / scale,
            size,
            strip,
            scale,
            pixels_per_point: scale * scale_factor,
            upright,
            unit: (free / (2.0 * BOARD_HALF)).min_element().max(0.01),
            centre: size / 2.0,
        }
    }

    pub fn whole_window(self) -> Rect {
        Rect::from_corners(-self.origin, self.window - self.origin)
    }

    /// A place on the board, in points.
    pub fn to_points(self, place: Vec2) -> Vec2 {
        self.centre + to_screen(place, self.upright) * vec2(1.0, -1.0) * self.unit
    }

    /// A place on the board, for a sprite.
    pub fn to_world(self, place: Vec2) -> Vec2 {
        (self.to_points(place) - self.whole_window().center()) * vec2(1.0, -1.0) * self.scale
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
    framing: Res<Framing>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor(), *framing)) {
        ui_scale
            .reborrow()
            .map_unchanged(|scale| &mut scale.0)
            .set_if_neq(layout.scale);
    }
}
