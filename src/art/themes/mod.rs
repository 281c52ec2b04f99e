//! The themes, and what their painters share.

mod contrast;
mod glass;
mod wood;

use glam::{Vec2, vec2};

use super::geometry::{Hollow, from_screen};
use super::maths::ramp;
use super::picture::Spot;
use super::theme::Theme;
use crate::rules::{Bowl, Pit, Side};

pub static THEMES: [Theme; 4] = [
    wood::THEME,
    Theme {
        id: "carton",
        sounds: crate::sound::SoundSet::CARTON,
        ..wood::THEME
    },
    Theme {
        id: "sand",
        sounds: crate::sound::SoundSet::SAND,
        ..wood::THEME
    },
    contrast::THEME,
];

/// Between the last pits and the stores, equally far from both rims.
const STORES_BEGIN: f32 = 304.5;

/// The hollow that a point of the board belongs to.
#[inline]
fn hollow_at(point: Vec2) -> Hollow {
    let side = |south| if south { Side::South } else { Side::North };
    if point.x.abs() > STORES_BEGIN {
        return Hollow::of(Bowl::Store(side(point.x > 0.0)));
    }
    let south = point.y < 0.0;
    let along = if south { point.x } else { -point.x };
    let pit = Pit::ALL[((along * 0.01 + 3.0) as usize).min(5)];
    Hollow::of(Bowl::Pit(side(south), pit))
}

/// The offset from the nearest of the five places where four pits meet.
#[inline]
fn from_crossing(point: Vec2) -> Vec2 {
    let column = ((point.x * 0.01 + 2.5) as usize).min(4);
    point - vec2(column as f32 * 100.0 - 200.0, 0.0)
}

/// The shadow on the table of something `tall`, given the distance from its outline. It reaches
/// 1.75 times as far as the thing is tall.
#[inline]
fn cast_shadow(spot: Spot, tall: f32, outline: impl Fn(Vec2) -> f32) -> f32 {
    let fall = from_screen(vec2(0.3, -0.5) * tall, spot.upright);
    let soft = ramp(1.15 * tall, -0.7 * tall, outline(spot.at - fall));
    let contact = ramp(0.3 * tall, -0.1 * tall, outline(spot.at - fall * 0.2));
    // Never quite zero, which would mean that the subject has no shadow.
    (1.0 - (1.0 - 0.85 * soft) * (1.0 - 0.7 * contact)).max(f32::EPSILON)
}
