//! White shapes that the game tints and lays over any theme.

use glam::{Vec2, Vec3, vec2};

use super::geometry::Hollow;
use super::maths::{inside, ramp};
use super::picture::{Frame, Picture};
use crate::rules::{Bowl, Pit, Side};

/// A piece's shadow picture reaches this many stone radii from its middle.
pub const SHADOW_SPAN: f32 = 1.6;
/// Board units between a bowl's rim and the edge of its ring's picture.
pub const RING_MARGIN: f32 = 14.0;

pub fn piece_shadow(size: u32) -> Picture {
    Frame::square(SHADOW_SPAN, size).paint(|spot| {
        let radius = spot.at.length();
        let alpha = 0.65 * ramp(1.2, 0.6, radius) + 0.35 * ramp(SHADOW_SPAN - 0.05, 0.6, radius);
        (Vec3::ONE, alpha)
    })
}

/// A crisp ring with a soft glow, along the rim of a pit or a store.
pub fn bowl_ring(store: bool, pixels_per_unit: f32, upright: bool) -> Picture {
    let bowl = if store {
        Bowl::Store(Side::South)
    } else {
        Bowl::Pit(Side::South, Pit::ALL[0])
    };
    let hollow = Hollow {
        centre: Vec2::ZERO,
        ..Hollow::of(bowl)
    };
    let half = vec2(0.0, hollow.reach) + hollow.radius + RING_MARGIN;
    Frame::spanning(half, pixels_per_unit, upright).paint(|spot| {
        let off_line = (hollow.distance(spot.at) - 0.5).abs();
        let glow = 0.42 * ramp(RING_MARGIN - 1.0, 0.0, off_line).powi(3);
        (Vec3::ONE, inside(off_line - 1.9, spot.pixel).max(glow))
    })
}
