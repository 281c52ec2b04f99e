//! Cowries, cockles and sea-worn pebbles.

use glam::{Vec2, Vec3, vec2};

use crate::art::maths::*;
use crate::art::picture::{Frame, Picture};
use crate::art::relief::{self, Surface};

const IVORY: Vec3 = rgb(0xfffaec);
/// Each pebble's colour, and how clearly a vein of quartz shows in it.
const PEBBLES: [(Vec3, f32); 6] = [
    (rgb(0x4e5f74), 0.9),
    (rgb(0xc4583a), 0.0),
    (rgb(0x4fc0b4), 0.0),
    (rgb(0x3c3b44), 0.8),
    (rgb(0x5b94cc), 0.0),
    (rgb(0x6f9068), 0.5),
];

/// Shells and pebbles take turns.
pub fn piece(frame: &Frame, kind: usize) -> Picture {
    let turn = Vec2::from_angle(kind as f32 * 1.27 + 0.6);
    relief::paint(frame, 0.25, |spot| {
        let point = turn.rotate(spot.at);
        match kind {
            2 => cockle(point, spot.pixel, rgb(0xff8f7c)),
            8 => cockle(point, spot.pixel, rgb(0xd29ad8)),
            4 => cowrie_back(point, spot.pixel),
            _ if kind.is_multiple_of(2) => cowrie(point, spot.pixel),
            _ => pebble(point, spot.pixel, kind / 2),
        }
    })
}

/// A function whose value is 1 on a cowrie's outline.
fn egg(point: Vec2) -> f32 {
    (point / vec2(1.15, 0.84 - 0.14 * point.x)).length()
}

fn cowrie_back(point: Vec2, pixel: f32) -> Surface {
    let radius = egg(point);
    let (offset, luck) = scatter(point / (0.7 + 0.3 * dome(radius)), 0.34);
    let fleck = ramp(0.1 + 0.02 * luck, 0.04, offset.length());
    let mantle = rgb(0xa85a24).lerp(IVORY, fleck);
    Surface {
        colour: mantle.lerp(IVORY, ramp(0.5, 0.9, radius)),
        height: 0.7 * dome(radius),
        gloss: 0.8,
        polish: 120.0,
        cover: inside((radius - 1.0) * 0.9, pixel),
        ..Surface::MATT
    }
}

/// A cowrie lying on its back, to show its toothed mouth.
fn cowrie(point: Vec2, pixel: f32) -> Surface {
    let radius = egg(point);
    let off_mouth = (point.y - 0.07 * wave(point.x * 0.36 + 0.1)).abs();
    let teeth = wave(point.x * 5.6) * ramp(1.0, 0.7, point.x.abs());
    let gape =
        (0.062 + 0.016 * teeth + 0.05 * bump(point.x + 0.6, 0.45)) * ramp(1.3, 0.8, point.x.abs());
    let colour = IVORY
        .lerp(rgb(0xf2cf8a), ramp(0.55, 1.05, radius))
        .lerp(
            rgb(0xc99a5e),
            bump(off_mouth, 0.4) * ramp(0.0, 1.0, teeth) * 0.7,
        )
        .lerp(rgb(0x7a4826), inside(off_mouth - gape, pixel));
    Surface {
        colour,
        height: 0.58 * dome(radius) - 0.13 * bump(off_mouth, 0.3),
        gloss: 0.45 * ramp(0.1, 0.2, off_mouth),
        polish: 110.0,
        cover: inside((radius - 1.0) * 0.9, pixel),
        ..Surface::MATT
    }
}

fn cockle(point: Vec2, pixel: f32, blush: Vec3) -> Surface {
    let from_hinge = point - vec2(-1.02, 0.0);
    let ribs = wave(from_hinge.to_angle() * 4.6) * ramp(0.1, 0.8, from_hinge.length());
    let round = (point / vec2(1.0, 1.08)).length() - 0.028 * ribs;
    let fan = 1.0 + (from_hinge.y.abs() * 0.62 - from_hinge.x * 0.78) - 0.08;
    let radius = -soft_min(-round, -fan, 0.2);
    let ears = rounded_box(point - vec2(-0.78, 0.0), vec2(0.22, 0.42), 0.08);
    let bands = 0.62 + 0.3 * wave(from_hinge.length() * 1.7) - 0.18 * ribs;
    Surface {
        colour: IVORY.lerp(blush, bands.min(1.0)),
        height: 0.45 * dome(radius) + 0.022 * ribs,
        gloss: 0.2,
        polish: 40.0,
        cover: inside((radius - 1.0).min(ears), pixel),
        ..Surface::MATT
    }
}

fn pebble(point: Vec2, pixel: f32, variety: usize) -> Surface {
    let (stone, quartz) = PEBBLES[variety];
    let seed = variety as f32 * 5.3;
    let worn = 1.0 + 0.12 * noise(point.x * 0.8 + seed, point.y * 0.8);
    let radius = (point / vec2(1.06, 0.9)).length() * worn;
    let height = 0.62 * dome(radius);
    let grit = mottle(point + seed, 0.07) * ramp(0.16, 0.04, pixel);
    let cloud = mottle(point + seed, 0.45);
    let layer = point.x * 0.8 + point.y * 0.4 + height * 0.7 - 0.55 + 0.04 * cloud;
    let vein = inside(layer.abs() - 0.06, pixel + 0.02)
        + 0.6 * inside((layer + 0.26).abs() - 0.012, pixel + 0.02);
    Surface {
        colour: (stone * (1.0 + 0.16 * cloud + 0.16 * grit)).lerp(IVORY * 0.85, vein * quartz),
        height: height + 0.002 * grit,
        gloss: 0.22,
        polish: 28.0,
        cover: inside(radius - 1.0, pixel),
        ..Surface::MATT
    }
}
