//! The board's shape, shared by every theme.
//!
//! Board units: neighbouring pits are 100 apart, the origin is the centre, x runs towards South's
//! store and y towards North.

use glam::{Vec2, vec2};

use crate::rules::{Bowl, Side};

pub const BOARD_HALF: Vec2 = vec2(440.0, 150.0);
/// Room round the board in its picture, for its shadow.
pub const BOARD_MARGIN: f32 = 36.0;
pub const PIT_RADIUS: f32 = 45.0;
pub const STONE_RADIUS: f32 = 11.0;
/// Counts are written within this distance of [`count_centre`].
pub const COUNT_RADIUS: f32 = 18.0;

const PIT_PITCH: f32 = 100.0;
const ROW_Y: f32 = 54.0;
const STORE_X: f32 = 362.0;
const STORE_RADIUS: f32 = 48.0;
const COUNT_Y: f32 = 122.0;

/// A bowl's outline: all points within `radius` of an upright segment. For a pit that is a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hollow {
    pub centre: Vec2,
    pub radius: f32,
    /// Half the length of the segment.
    pub reach: f32,
}

impl Hollow {
    pub fn of(bowl: Bowl) -> Self {
        let half_turn = half_turn(bowl.side());
        match bowl {
            Bowl::Pit(_, pit) => Self {
                centre: vec2((pit.index() as f32 - 2.5) * PIT_PITCH, -ROW_Y) * half_turn,
                radius: PIT_RADIUS,
                reach: 0.0,
            },
            Bowl::Store(_) => Self {
                centre: vec2(STORE_X, 0.0) * half_turn,
                radius: STORE_RADIUS,
                reach: ROW_Y + PIT_RADIUS - STORE_RADIUS,
            },
        }
    }

    /// The point of the centre segment nearest to `point`.
    pub fn spine(&self, point: Vec2) -> Vec2 {
        self.centre + Vec2::Y * (point.y - self.centre.y).clamp(-self.reach, self.reach)
    }

    /// Distance from the rim, negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        point.distance(self.spine(point)) - self.radius
    }
}

/// Where a bowl's count is written: on the board's edge, on its owner's side.
pub fn count_centre(bowl: Bowl) -> Vec2 {
    vec2(Hollow::of(bowl).centre.x, -COUNT_Y * half_turn(bowl.side()))
}

/// North's half of the board is South's turned by 180°.
pub fn half_turn(side: Side) -> f32 {
    match side {
        Side::South => 1.0,
        Side::North => -1.0,
    }
}

/// Board units to screen directions (y up). Upright, South's store is at the bottom.
pub fn to_screen(point: Vec2, upright: bool) -> Vec2 {
    if upright { -point.perp() } else { point }
}

/// The inverse of [`to_screen`].
pub fn from_screen(point: Vec2, upright: bool) -> Vec2 {
    if upright { point.perp() } else { point }
}
