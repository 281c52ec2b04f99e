//! A carved and varnished board with a walnut edge and inlaid stars, on woven cloth.

use glam::{Vec2, Vec3, vec2};

use super::{cast_shadow, from_crossing, glass, hollow_at};
use crate::art::geometry::BOARD_HALF;
use crate::art::maths::*;
use crate::art::picture::{Frame, Picture, Spot};
use crate::art::relief::{self, Surface};
use crate::art::theme::{Palette, Theme};
use crate::sound::SoundSet;

pub const THEME: Theme = Theme {
    id: "wood",
    palette: Palette {
        table: bytes(0x14454a),
        ink: bytes(0xfff5e0),
        panel: bytes(0x0c2529),
        raised: bytes(0x1d464b),
        on_panel: bytes(0xfff5e0),
        muted: bytes(0xa9c9c5),
        accent: bytes(0xffd071),
        on_accent: bytes(0x33200c),
        glow: bytes(0xfff6cf),
        warning: bytes(0xb8322a),
        on_warning: bytes(0xffffff),
        count: bytes(0x2a1306),
    },
    sounds: SoundSet::WOOD,
    pieces_turn: false,
    paint_table: table,
    paint_board: |frame| relief::paint(frame, 5.0, board),
    paint_piece: glass::stone,
};

const CORNER: f32 = 76.0;
const EDGE_BAND: f32 = 8.5;
const BOWL_DEPTH: f32 = 25.0;
const BRASS: Vec3 = rgb(0xf3d389);

fn table(frame: &Frame) -> Picture {
    let to_unit = frame.half().recip();
    frame.paint(|Spot { at, pixel, .. }| {
        let from_lamp = (at * to_unit - vec2(-0.14, 0.2)).length_squared();
        let pool = 1.0 / (1.0 + 0.75 * from_lamp);
        let cloth = rgb(0x061a22).lerp(rgb(0x1e6362), pool * pool);

        // A damask of nested diamonds, woven in the same thread.
        let diamond = repeat(at.x, 84.0).abs() + repeat(at.y, 84.0).abs();
        let figure = inside(repeat(diamond, 14.0).abs() - 2.2, 1.0 + pixel);
        let threads = noise(at.x * 0.07, at.y * 0.8) + noise(at.x * 0.8, at.y * 0.07);
        let weave = wave(at.x * 0.4) * wave(at.y * 0.4) * ramp(0.9, 0.4, pixel);
        (
            cloth * (0.97 + 0.1 * figure + 0.065 * threads + 0.13 * weave),
            1.0,
        )
    })
}

fn outline(point: Vec2) -> f32 {
    rounded_box(point, BOARD_HALF, CORNER)
}

/// How dark the timber is, from 0 to 1, and how deep its pores are. The board is cut from a log
/// lying along it, so carving into it bends the rings.
#[inline]
fn grain(at: Vec2, height: f32, pixel: f32) -> (f32, f32) {
    let drift = noise(at.x * 0.004 + 3.3, at.y * 0.011);
    let waver = noise(at.x * 0.022, at.y * 0.06);
    let across = at.y + 14.0 + 13.0 * drift;
    let above_pith = 74.0 + at.x * 0.085 + height * 0.8;
    let radius = vec2(across, above_pith).length() + 1.3 * waver;

    let seasons = noise(radius * 0.07, 0.0);
    let fibre = noise(at.x * 0.03, (across + height * 0.3) * 0.85);
    let (year, age) = split(radius * 0.19 + 0.9 * seasons + 0.09 * fibre);
    let late_wood = ramp(0.25, 0.88, age) * ramp(1.0, 0.86, age) * (0.7 + 0.3 * hash(year, 3));
    let fine = ramp(1.2, 0.3, pixel);
    let pore = ramp(0.35, 0.9, noise(at.x * 0.2, (across + height * 0.3) * 1.9)) * fine;
    let darkness = 0.27 + 0.36 * late_wood + 0.12 * seasons + 0.09 * fibre + 0.09 * drift;
    (darkness + pore * (0.1 + 0.3 * late_wood), pore)
}

/// An eight-pointed star of pale and dark veneers: how much of the pixel it covers, and its colour.
fn star(offset: Vec2, pixel: f32) -> (f32, Vec3) {
    let point = |offset: Vec2, length: f32| {
        let (long, short) = (offset.abs().max_element(), offset.abs().min_element());
        let edge = (long - length) * 0.27 + short * 0.96;
        let upright = if offset.x.abs() > offset.y.abs() {
            1.0
        } else {
            -1.0
        };
        let pale = inside(short * upright * (offset.x * offset.y).signum(), pixel);
        (edge, rgb(0x57301a).lerp(rgb(0xfae6bb), pale))
    };
    let (main_edge, main) = point(offset, 19.0);
    let (minor_edge, minor) = point(offset.rotate(Vec2::ONE.normalize()), 13.0);
    let colour = (minor * 0.8).lerp(main, inside(main_edge, pixel));
    let joint = inside(
        main_edge.abs().min(main_edge.min(minor_edge).abs()) - 0.12,
        pixel,
    );
    (
        inside(main_edge.min(minor_edge), pixel),
        colour * (1.0 - 0.7 * joint),
    )
}

fn board(spot: Spot) -> Surface {
    let Spot { at, pixel, .. } = spot;
    let edge = outline(at);
    let cover = inside(edge, pixel);
    let shadow = if cover < 1.0 {
        cast_shadow(spot, 20.0, outline)
    } else {
        0.0
    };
    if cover <= 0.0 {
        return Surface {
            height: -7.0,
            cover,
            shadow,
            ..Surface::MATT
        };
    }

    let hollow = hollow_at(at);
    let rim = hollow.distance(at);
    let out = (1.0 + rim / hollow.radius).min(1.3);
    let wall = BOWL_DEPTH * (out * out * (0.55 + 0.45 * out * out) - 1.0);
    let bowl = soft_min(wall, 0.0, 5.0);
    let bullnose = 7.0 * (dome((1.0 + edge / EDGE_BAND).max(0.0)) - 1.0);
    let height = bowl + bullnose;

    let (darkness, pore) = grain(at, height, pixel);
    let depth = -bowl / BOWL_DEPTH;
    let mut colour = rgb(0xeab46e).lerp(rgb(0x8f4a1c), darkness.min(1.0));
    // Oil and handling darken the bowls.
    colour *= Vec3::ONE.lerp(rgb(0xcdb29c), ramp(0.0, 0.3, depth));
    let mut gloss = 0.2 * (1.0 - 0.6 * pore) * (1.25 - darkness);

    if edge > -EDGE_BAND - 3.0 {
        let walnut = rgb(0x8a4f2a).lerp(rgb(0x351a0c), darkness.min(1.0));
        colour = colour.lerp(walnut, inside(-EDGE_BAND + 0.4 - edge, pixel));
        let off_string = (edge + EDGE_BAND - 0.2).abs();
        colour *= 1.0 - 0.6 * inside(off_string - 1.05, pixel);
        colour = colour.lerp(BRASS, inside(off_string - 0.6, pixel));
        gloss += 0.25 * ramp(-EDGE_BAND, -EDGE_BAND + 2.0, edge);
    }
    let offset = from_crossing(at);
    if offset.length_squared() < 22.0 * 22.0 {
        let (inlaid, veneer) = star(offset, pixel);
        colour = colour.lerp(veneer * (1.15 - 0.5 * darkness), inlaid);
    }

    // The lamp is nearer the top left, and its broad reflection lies across the varnish there.
    let towards_lamp = spot.screen.dot(vec2(-0.0016, 0.0022));
    let sheen = bump(towards_lamp - 0.25, 0.6) * (1.0 - ramp(0.0, 0.1, depth));
    Surface {
        colour: colour * (0.97 + 0.12 * towards_lamp) + 0.03 * sheen * (1.0 - darkness),
        height: height - 0.03 * pore,
        open: 1.0 - 0.4 * ramp(0.0, 0.5, depth),
        gloss,
        polish: 55.0,
        cover,
        shadow,
    }
}
