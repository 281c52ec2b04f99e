//! Hollows scooped from a patted bank of sand, on a rippled beach at the water's edge.

use glam::{Vec2, Vec3, vec2};

use super::{clearance, shells};
use crate::art::geometry::BOARD_MARGIN;
use crate::art::geometry::BoardShape;
use crate::art::maths::*;
use crate::art::picture::{Frame, Picture, Spot};
use crate::art::relief::{self, Surface};
use crate::art::theme::{Palette, Theme};
use crate::sound::SoundSet;

pub const THEME: Theme = Theme {
    id: "sand",
    palette: Palette {
        table: bytes(0xe8cfa2),
        ink: bytes(0x33210f),
        panel: bytes(0x0f4252),
        raised: bytes(0x1a5a6b),
        on_panel: bytes(0xfffaf0),
        muted: bytes(0xbfe2e2),
        accent: bytes(0x8cf0dc),
        on_accent: bytes(0x08303a),
        glow: bytes(0x004a6a),
        warning: bytes(0xb93a24),
        on_warning: bytes(0xffffff),
        count: bytes(0x1f1206),
    },
    sounds: SoundSet::SAND,
    pieces_turn: false,
    paint_table: table,
    paint_board: |frame, shape| relief::paint(frame, 6.0, |spot| board(shape, spot)),
    paint_piece: shells::piece,
};

const DRY: Vec3 = rgb(0xefd7a9);
const DAMP: Vec3 = rgb(0xbb8f5c);
const WET_BAND: f32 = 52.0;
const HOLLOW_DEPTH: f32 = 25.0;
const BANK_HEIGHT: f32 = 15.0;

/// The brightness of single grains, a few of them dark or glinting.
#[inline]
fn grains(point: Vec2, pixel: f32) -> f32 {
    let grain = point * (1.0 / pixel.max(0.45));
    let luck = hash(split(grain.x + 0.25).0, split(grain.y + 0.25).0);
    let rare = luck * luck * luck * luck;
    1.0 + luck * (0.085 + 0.17 * rare * rare) * ramp(2.6, 0.4, pixel)
}

fn table(frame: &Frame) -> Picture {
    let mut picture = frame.paint(|Spot { at, pixel, .. }| (ripples(at) * grains(at, pixel), 1.0));

    // The sea takes a corner, and only as much of it as a board across the table leaves free.
    let half = frame.half();
    let tide = ((half.min_element() - 190.0) * 0.85).min(130.0);
    let seaward = if half.x > half.y {
        vec2(0.42, 0.91)
    } else {
        vec2(0.91, 0.42)
    };
    let size = ((tide + WET_BAND) / seaward / frame.pixel)
        .round()
        .max(Vec2::ONE);
    let corner = Frame {
        width: size.x as u32,
        height: size.y as u32,
        centre: half - size * frame.pixel * 0.5,
        ..*frame
    };
    let sea = corner.paint(|Spot { at, pixel, .. }| {
        let inland = (half - at).dot(seaward) - tide;
        if inland < WET_BAND {
            shore(at, inland, pixel)
        } else {
            (Vec3::ZERO, 0.0)
        }
    });
    picture.stamp(
        &sea,
        vec2(frame.size().x - size.x * 0.5, size.y * 0.5),
        [255; 4],
    );
    picture
}

/// Wind ripples rise gently to a crest and drop steeply behind it, and die out in places.
#[inline(always)]
fn ripples(at: Vec2) -> Vec3 {
    let swell = wave(at.x * 0.0021 + 0.3 * wave(at.y * 0.0027));
    let meander = wave(at.x * 0.0057 + at.y * 0.002) * wave(at.y * 0.0043 - at.x * 0.0013);
    let (ridge, past) = split(at.x * 0.019 - at.y * 0.05 - 0.33 * meander - 0.5 * swell);
    let strength = 0.62 + 0.38 * wave(at.x * 0.0052 + hash(ridge, 0));
    let lit = ramp(0.0, 0.6, past) * ramp(0.68, 0.58, past);
    let shade = ramp(0.56, 0.7, past) * ramp(1.0, 0.68, past);
    (DRY * (0.98 + 0.12 * lit * strength)).lerp(rgb(0xcda878), 0.62 * shade * strength)
}

/// The last of a wave, and the wet sand that it has smoothed.
fn shore(at: Vec2, inland: f32, pixel: f32) -> (Vec3, f32) {
    let (lobes, froth) = (mottle(at, 70.0), mottle(at, 9.0));
    let depth = -inland + 16.0 * lobes + 2.2 * froth;
    let wet = ramp(WET_BAND - 10.0, 20.0, inland - 8.0 * lobes);
    let bed = rgb(0xdcc093) * grains(at, pixel);
    let net = bump(mottle(at + froth * 3.0, 19.0), 0.16);
    let water = bed.lerp(rgb(0x52cbd0), 0.25 + 0.72 * ramp(0.0, 60.0, depth)) + 0.09 * net;
    let lace = ramp(9.0, 3.0, depth + 5.0 * mottle(at, 3.1)).max(net * ramp(42.0, 6.0, depth));
    let sea = water.lerp(rgb(0xfcfefa), 0.92 * lace);
    let shaded = bed * (1.0 - 0.16 * bump(depth, 5.0));
    (shaded.lerp(sea, inside(-depth, pixel + 0.4)), wet)
}

fn board(shape: &BoardShape, Spot { at, pixel, .. }: Spot) -> Surface {
    let (drift, clods) = (mottle(at, 31.0), mottle(at, 6.5));
    let crumbs = mottle(at, 1.9) * ramp(2.2, 0.7, pixel);
    let edge = rounded_box(at, shape.half(), 70.0);
    let bank = ramp(21.0, -7.0, edge + 3.5 * drift + 1.1 * clods);

    let hollow = shape.hollow_at(at);
    let rim = hollow.distance(at) + 1.3 * drift + 0.6 * clods;
    let out = (1.0 + rim / hollow.radius).clamp(0.0, 1.3);
    let scoop = soft_min(
        HOLLOW_DEPTH * (out * out * (0.6 + 0.4 * out) - 1.0),
        0.0,
        4.5,
    );
    let depth = -scoop / HOLLOW_DEPTH;
    // What was dug out lies round the rim.
    let clear = if (-10.0..38.0).contains(&rim) {
        clearance(shape, at, 9.0)
    } else {
        rim
    };
    let heap = ramp(-7.0, 1.5, clear) * ramp(16.0, 1.0, clear + 2.5 * drift);

    // Fingers dragged through each hollow, every time at another slant.
    let from_centre = at - hollow.centre;
    let slant = hash(hollow.centre.x as i32, hollow.centre.y as i32);
    let across = from_centre.x
        + from_centre.y * (slant + from_centre.y * 0.012) * ramp(1.0, 0.0, hollow.reach);
    let furrows = 0.45 * wave(across * 0.068 + 0.12 * drift) * ramp(0.1, 0.6, depth);

    // The sand is patted smooth along the sides, where the counts are written.
    let patted = ramp(-1.0, 5.0, shape.depth_in_strip(at)) * ramp(-3.0, -9.0, edge);
    let loose = (heap * (1.0 - 0.65 * patted)).max(4.0 * bank * (1.0 - bank));
    let (offset, luck) = scatter(at, 6.0);
    let crumb =
        ramp(1.5, 0.4, offset.length() + 0.7 * crumbs) * ramp(0.93, 1.0, luck + 0.45 * loose);
    let rough = clods * (0.12 + 0.5 * loose)
        + crumbs * (0.06 + 0.2 * loose)
        + 0.55 * crumb * (1.0 - 0.8 * patted);

    let damp = (0.3 + 0.1 * drift) * bank - 0.22 * heap + 0.72 * ramp(0.0, 0.6, depth);
    Surface {
        colour: DRY.lerp(DAMP, damp) * grains(at, pixel),
        height: BANK_HEIGHT * bank + scoop + 4.2 * heap + furrows + rough + 0.9 * drift,
        open: 1.0 - 0.2 * depth + 0.3 * (1.0 - bank) * ramp(30.0, 15.0, edge),
        cover: ramp(BOARD_MARGIN - 2.0, 17.0, edge),
        ..Surface::MATT
    }
}
