//! The sets of stones that the journey's chapters give.

use glam::{Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};

use super::glass;
use crate::art::maths::*;
use crate::art::picture::{Frame, Picture};
use crate::art::relief::{self, Surface};
use crate::art::theme::Theme;

/// The sets are in the order of the chapters that give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoneSet {
    Eggs,
    Berries,
    Jewels,
    Amber,
    Pebbles,
    Moon,
}

impl StoneSet {
    pub const ALL: [Self; 6] = [
        Self::Eggs,
        Self::Berries,
        Self::Jewels,
        Self::Amber,
        Self::Pebbles,
        Self::Moon,
    ];
}

const EGGS: [Vec3; 4] = [rgb(0xa8e0e6), rgb(0xfff4dc), rgb(0xf8c4cc), rgb(0xcfe8a8)];
const BERRIES: [Vec3; 4] = [rgb(0xd81c34), rgb(0x3c50b4), rgb(0x9ccc48), rgb(0xff9a28)];
const JEWELS: [Vec3; 4] = [rgb(0x10c878), rgb(0xf02864), rgb(0x28a8ff), rgb(0xffd028)];
const PEBBLES: [Vec3; 4] = [rgb(0x9aa8b4), rgb(0xd8906c), rgb(0xe8dcc4), rgb(0x5c7c80)];
const AMBERS: [[Vec3; 3]; 3] = [
    [rgb(0x6a2400), rgb(0xf08a10), rgb(0xffe080)],
    [rgb(0x8a5200), rgb(0xffc028), rgb(0xfff6b0)],
    [rgb(0x480c00), rgb(0xc84410), rgb(0xffb060)],
];
const MOONS: [[Vec3; 3]; 3] = [
    [rgb(0x5868a8), rgb(0xd4e0ff), rgb(0xffffff)],
    [rgb(0x101050), rgb(0x4c48c0), rgb(0xb0f0ff)],
    [rgb(0x7c5c9c), rgb(0xe8ccf4), rgb(0xd8fff4)],
];

impl Theme {
    /// The theme with other stones. High contrast keeps its own, which are made to be told apart.
    pub fn with_stones(&self, set: Option<StoneSet>) -> Self {
        let Some(set) = set.filter(|_| self.id != "contrast") else {
            return *self;
        };
        let paint_piece: fn(&Frame, usize) -> Picture = match set {
            StoneSet::Eggs => |frame, kind| turned(frame, kind, egg),
            StoneSet::Berries => |frame, kind| turned(frame, kind, berry),
            StoneSet::Jewels => |frame, kind| turned(frame, kind, jewel),
            StoneSet::Amber => |frame, kind| glass::of_colours(frame, kind % 6, AMBERS[kind % 3]),
            StoneSet::Pebbles => |frame, kind| turned(frame, kind, pebble),
            StoneSet::Moon => |frame, kind| glass::of_colours(frame, kind, MOONS[kind % 3]),
        };
        Self {
            paint_piece,
            pieces_turn: false,
            ..*self
        }
    }
}

fn turned(frame: &Frame, kind: usize, surface: fn(Vec2, f32, usize) -> Surface) -> Picture {
    let turn = Vec2::from_angle(kind as f32 * 1.13 + 0.5);
    relief::paint(frame, 0.25, |spot| {
        surface(turn.rotate(spot.at), spot.pixel, kind)
    })
}

/// A smooth body that reaches to a `radius` of 1.
fn body(colour: Vec3, radius: f32, pixel: f32, gloss: f32) -> Surface {
    Surface {
        colour: colour * (1.0 - 0.25 * ramp(0.8, 1.0, radius)),
        height: 0.75 * dome(radius),
        gloss,
        polish: 20.0 + 90.0 * gloss,
        cover: inside(radius - 1.0, pixel),
        ..Surface::MATT
    }
}

fn egg(point: Vec2, pixel: f32, kind: usize) -> Surface {
    let (offset, luck) = scatter(point + kind as f32 * 5.0, 0.3);
    let speck = inside(offset.length() - 0.075 * luck, pixel);
    let colour = EGGS[kind % EGGS.len()].lerp(rgb(0x6a4428), 0.8 * speck);
    body(
        colour,
        (point / vec2(1.14, 0.9 - 0.1 * point.x)).length(),
        pixel,
        0.3,
    )
}

fn berry(point: Vec2, pixel: f32, kind: usize) -> Surface {
    let from_eye = point - vec2(0.28, 0.1);
    let calyx = inside(
        from_eye.length() - 0.2 - 0.09 * (5.0 * from_eye.to_angle()).cos(),
        pixel,
    );
    let colour = BERRIES[kind % BERRIES.len()].lerp(rgb(0x28401c), calyx);
    let surface = body(colour, point.length(), pixel, 0.85 * (1.0 - calyx));
    Surface {
        height: surface.height - 0.16 * ramp(0.45, 0.0, from_eye.length()),
        ..surface
    }
}

fn jewel(point: Vec2, pixel: f32, kind: usize) -> Surface {
    let sides = [6, 8, 5][kind % 3];
    let facets = (0..sides).map(|side| {
        let facing = Vec2::from_angle(side as f32 * std::f32::consts::TAU / sides as f32);
        (point.dot(facing) / 0.92, side)
    });
    let (reach, side) = facets
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .unwrap_or_default();
    let colour = JEWELS[kind % JEWELS.len()];
    let colour = if reach < 0.5 {
        colour.lerp(Vec3::ONE, 0.18)
    } else {
        colour * (1.0 - 0.22 * (side % 2) as f32)
    };
    Surface {
        colour,
        height: 0.8 * (1.0 - reach).clamp(0.0, 0.5),
        ..body(colour, reach, pixel, 1.0)
    }
}

fn pebble(point: Vec2, pixel: f32, kind: usize) -> Surface {
    let waver = 0.1 * noise(point.x * 1.6 + kind as f32 * 3.0, point.y * 1.6);
    let vein =
        inside((point.x + waver - 0.2).abs() - 0.06, pixel + 0.02) * f32::from(kind % 3 != 1);
    let colour = (PEBBLES[kind % PEBBLES.len()] * (1.0 + 0.12 * mottle(point, 0.1)))
        .lerp(rgb(0xfffaf0), 0.85 * vein);
    body(
        colour,
        (point / vec2(1.1, 0.9)).length() + 0.5 * waver,
        pixel,
        0.2,
    )
}
