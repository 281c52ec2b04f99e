//! The themes, and what their painters share.

mod beans;
mod carton;
mod contrast;
mod glass;
mod sand;
mod shells;
mod wood;

use glam::{Vec2, vec2};

use super::geometry::{Hollow, from_screen};
use super::maths::{ramp, soft_min};
use super::picture::Spot;
use super::theme::Theme;
use crate::rules::{Bowl, Pit, Side};

pub static THEMES: [Theme; 4] = [wood::THEME, carton::THEME, sand::THEME, contrast::THEME];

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
    let pit = Pit::ALL[usize::from((along * 0.01 + 3.0) as u8).min(5)];
    Hollow::of(Bowl::Pit(side(south), pit))
}

/// The distance from the nearest rim, with the creases between hollows rounded over `width`.
#[inline]
fn clearance(point: Vec2, width: f32) -> f32 {
    let folded = point.abs();
    let column = usize::from((folded.x * 0.01 + 0.5) as u8).min(3);
    let rim_of = |bowl, point| Hollow::of(bowl).distance(point);
    let pit = |column: usize| Bowl::Pit(Side::South, Pit::ALL[column + 2]);
    let to_the_left = pit(column);
    let to_the_right = to_the_left.next();
    let row = |y| {
        let point = vec2(folded.x, y);
        soft_min(
            rim_of(to_the_left, point),
            rim_of(to_the_right, point),
            width,
        )
    };
    soft_min(
        row(-folded.y),
        row(folded.y),
        width * ramp(335.0, 290.0, folded.x).max(0.001),
    )
}

/// The offset from the nearest of the five places where four pits meet.
#[inline]
fn from_crossing(point: Vec2) -> Vec2 {
    let column = ((point.x * 0.01 + 2.5) as u8).min(4);
    point - vec2(f32::from(column) * 100.0 - 200.0, 0.0)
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
