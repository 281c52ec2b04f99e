//! Dried beans and painted wooden beads.

use glam::{Vec2, Vec3, vec2};

use crate::art::maths::*;
use crate::art::picture::{Frame, Picture};
use crate::art::relief::{self, Surface};

/// Each bean's skin and speckles.
const BEANS: [(Vec3, Vec3); 6] = [
    (rgb(0x9c2226), rgb(0x921e22)),
    (rgb(0xfff5dc), rgb(0xf7e9c8)),
    (rgb(0xf0d0a8), rgb(0x9a3038)),
    (rgb(0x34303e), rgb(0x2a2632)),
    (rgb(0xb0502a), rgb(0xa84a26)),
    (rgb(0xb488c0), rgb(0x35203c)),
];
const BEADS: [Vec3; 6] = [
    rgb(0x2468e8),
    rgb(0xffd21e),
    rgb(0xee3030),
    rgb(0x1aa84e),
    rgb(0xf651a8),
    rgb(0xff8214),
];

/// Beans and beads take turns.
pub fn piece(frame: &Frame, kind: usize) -> Picture {
    let turn = Vec2::from_angle(kind as f32 * 1.13 + 0.5);
    relief::paint(frame, 0.25, |spot| {
        let point = turn.rotate(spot.at);
        if kind.is_multiple_of(2) {
            bean(point, spot.pixel, kind / 2)
        } else {
            bead(point, spot.pixel, kind / 2)
        }
    })
}

fn bean(point: Vec2, pixel: f32, variety: usize) -> Surface {
    let (skin, speckles) = BEANS[variety];
    let straightened = vec2(
        point.x,
        point.y + 0.16 * bump(point.x, 1.0) * (1.0 + point.y) - 0.1,
    );
    let radius = (straightened / vec2(1.16, 0.84)).length();
    let marks = noise(point.x * 2.4 + 9.0, straightened.y * 7.0) + 0.5 * mottle(point, 0.13);
    let eye = ((point - vec2(0.0, 0.5)) / vec2(0.22, 0.09)).length();
    let colour = skin
        .lerp(speckles, ramp(0.1, 0.55, marks))
        .lerp(speckles * 0.45, ramp(1.7, 1.1, eye))
        .lerp(rgb(0xfff8e8), ramp(1.0, 0.7, eye));
    Surface {
        colour: colour * (1.0 - 0.3 * ramp(0.8, 1.0, radius)),
        height: 0.66 * dome(radius),
        gloss: 0.55,
        polish: 60.0,
        cover: inside((radius - 1.0) * 0.9, pixel),
        ..Surface::MATT
    }
}

fn bead(point: Vec2, pixel: f32, paint: usize) -> Surface {
    let radius = point.length();
    let from_hole = point.distance(vec2(0.06, 0.0));
    let stripe = inside((from_hole - 0.68).abs() - 0.065, pixel) * (paint % 2) as f32;
    let colour = BEADS[paint]
        .lerp(rgb(0xfffaf0), stripe)
        .lerp(rgb(0xe2b880), inside(from_hole - 0.29, pixel))
        .lerp(rgb(0x24140c), inside(from_hole - 0.23, pixel));
    Surface {
        colour: colour * (1.0 - 0.3 * ramp(0.8, 1.0, radius)),
        height: 0.8 * dome(radius / 0.98) - 0.3 * ramp(0.42, 0.1, from_hole),
        gloss: 0.8 * ramp(0.25, 0.42, from_hole),
        polish: 90.0,
        cover: inside(radius - 0.98, pixel),
        ..Surface::MATT
    }
}
