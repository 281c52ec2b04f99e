//! A carved and varnished board with a walnut edge and inlaid stars, on woven cloth.

use glam::{Vec2, Vec3, vec2};

use super::{cast_shadow, from_crossing, glass};
use crate::art::geometry::BoardShape;
use crate::art::geometry::{from_screen, to_screen};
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
        raised: bytes(0x1d4c4f),
        on_panel: bytes(0xfff5e0),
        muted: bytes(0xa9c9c5),
        accent: bytes(0xffd071),
        on_accent: bytes(0x33200c),
        glow: bytes(0xfffadc),
        warning: bytes(0xb8322a),
        on_warning: bytes(0xffffff),
        count: bytes(0x1e0c03),
    },
    sounds: SoundSet::WOOD,
    pieces_turn: false,
    paint_table: table,
    paint_board: |frame, shape| relief::paint(frame, 7.0, |spot| board(shape, spot)),
    paint_piece: glass::stone,
};

const CORNER: f32 = 76.0;
const EDGE_BAND: f32 = 7.8;
const SIDE_SEEN: f32 = 5.5;
const BOWL_DEPTH: f32 = 29.0;
const BRASS: Vec3 = rgb(0xf5d284);

fn table(frame: &Frame) -> Picture {
    let to_unit = frame.half().recip();
    frame.paint(|Spot { at, pixel, .. }| {
        let from_lamp = (at * to_unit - vec2(-0.14, 0.2)).length_squared();
        let pool = 1.0 / (1.0 + 0.75 * from_lamp);
        let cloth = rgb(0x061a22).lerp(rgb(0x1e6362), pool * pool);

        // A damask of nested diamonds, woven in the same thread.
        let diamond = repeat(at.x, 84.0).abs() + repeat(at.y, 84.0).abs();
        let figure = inside(repeat(diamond, 14.0).abs() - 2.2, 1.0 + pixel);
        let thread = |across: f32, along: f32| {
            let number = split(across / pixel.max(0.7) + 0.25).0;
            wave(along * 0.035 + 9.0 * hash(number, 0)) * hash(number, 1)
        };
        let threads = thread(at.x, at.y) + thread(at.y, at.x);
        let weave = wave(at.x * 0.4) * wave(at.y * 0.4) * ramp(0.9, 0.4, pixel);
        (
            cloth * (0.97 + 0.1 * figure + 0.065 * threads + 0.13 * weave),
            1.0,
        )
    })
}

fn outline(shape: &BoardShape, point: Vec2) -> f32 {
    rounded_box(point, shape.half(), CORNER)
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

    let seasons = 0.45 * wave(radius * 0.021) + 0.3 * wave(radius * 0.047);
    let fibre = noise(at.x * 0.03, (across + height * 0.3) * 0.85);
    let (year, age) = split(radius * 0.19 + 0.9 * seasons + 0.09 * fibre);
    let late_wood = ramp(0.3, 0.95, age)
        * ramp(1.0, 0.9 - 0.1 * pixel.min(2.0), age)
        * (0.7 + 0.3 * hash(year, 3));
    let fine = ramp(1.5, 0.2, pixel);
    let streak = noise(at.x * 0.17, (across + height * 0.3 + waver) * 2.9) * fine;
    let pore = ramp(0.4, 0.85, streak);
    let darkness = 0.27 + 0.36 * late_wood + 0.12 * seasons + 0.09 * fibre + 0.09 * drift;
    (
        darkness + 0.06 * streak + pore * (0.05 + 0.3 * late_wood),
        pore,
    )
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
        (edge, rgb(0x96582a).lerp(rgb(0xfbe0a8), pale))
    };
    let (main_edge, main) = point(offset, 17.0);
    let (minor_edge, minor) = point(offset.rotate(Vec2::ONE.normalize()), 12.0);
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

/// What shows past the top: a sliver of the side that faces the player, and the shadow.
fn side(shape: &BoardShape, spot: Spot, shadow: f32) -> Surface {
    let raised = spot.at + from_screen(Vec2::Y * SIDE_SEEN, spot.upright);
    let cover = inside(outline(shape, raised), spot.pixel);
    let mut colour =
        rgb(0x5a3018).lerp(rgb(0x24120a), ramp(0.0, SIDE_SEEN, outline(shape, spot.at)));
    if cover > 0.0 {
        colour *= 1.0 + 0.25 * noise(raised.x * 0.04, raised.y * 0.9);
    }
    Surface {
        colour,
        height: -7.0,
        cover,
        shadow,
        ..Surface::MATT
    }
}

fn board(shape: &BoardShape, spot: Spot) -> Surface {
    let Spot { at, pixel, .. } = spot;
    let edge = outline(shape, at);
    let cover = inside(edge, pixel);
    let shadow = if cover < 1.0 {
        cast_shadow(spot, 20.0, |point| outline(shape, point))
    } else {
        0.0
    };
    let side = (cover < 1.0).then(|| side(shape, spot, shadow));
    if let Some(side) = side.filter(|_| cover <= 0.0) {
        return side;
    }

    let hollow = shape.hollow_at(at);
    let rim = hollow.distance(at);
    let out = (1.0 + rim / hollow.radius).min(1.3);
    let wall = BOWL_DEPTH * (out * out * (0.52 + 0.48 * (out * out).powi(3)) - 1.0);
    let bowl = soft_min(wall, 0.0, 4.0) - 0.9 * ramp(3.2, -1.0, rim);
    let bullnose = if edge > -EDGE_BAND {
        7.0 * (dome(1.0 + edge / EDGE_BAND) - 1.0)
    } else {
        0.0
    };
    let height = bowl + bullnose;

    let (darkness, pore) = grain(at, height, pixel);
    let depth = -bowl / BOWL_DEPTH;
    // The grain is kept paler along the sides, where the counts are written.
    let darkest = 1.0 - 0.48 * ramp(-3.0, 5.0, shape.depth_in_strip(at));
    let mut colour = rgb(0xf0b263).lerp(rgb(0x93450f), soft_min(darkness, darkest, 0.25));
    // Oil and handling darken the bowls.
    let lit_wall = to_screen(at - hollow.spine(at), spot.upright).dot(vec2(0.015, -0.015));
    colour *= Vec3::ONE.lerp(
        rgb(0xc6a994) * (1.0 + 0.42 * lit_wall),
        ramp(0.2, -1.6, rim),
    );
    // Curl: bands across the grain that catch the light under the varnish.
    let curl = noise(at.x * 0.13 + at.y * 0.035, at.y * 0.022);
    colour *= (1.0 + 0.055 * curl) * Vec3::ONE.lerp(rgb(0xeee0d0), ramp(-34.0, -4.0, edge));
    colour *= 1.0 - 0.34 * bump(rim + 0.8, 3.4);
    let mut gloss = (0.17 + 0.6 * bump(rim, 3.0)) * (1.0 - 0.6 * pore) * (1.25 - darkness);

    if edge > -EDGE_BAND - 3.0 {
        let walnut = rgb(0x8a4f2a).lerp(rgb(0x351a0c), darkness.min(1.0));
        colour = colour.lerp(walnut, inside(-EDGE_BAND + 0.4 - edge, pixel));
        let off_string = (edge + EDGE_BAND - 0.2).abs();
        colour *= 1.0 - 0.6 * inside(off_string - 1.05, pixel);
        colour = colour.lerp(
            BRASS * (0.85 + 0.3 * wave(spot.screen.dot(vec2(0.004, -0.005)))),
            inside(off_string - 0.6, pixel),
        );
        gloss += 0.25 * ramp(-EDGE_BAND, -EDGE_BAND + 2.0, edge);
    }
    let offset = from_crossing(shape, at);
    if offset.length_squared() < 22.0 * 22.0 {
        let (inlaid, veneer) = star(offset, pixel);
        colour = colour.lerp(veneer * (1.15 - 0.5 * darkness), inlaid);
    }

    // The lamp is nearer the top left, and its broad reflection lies across the varnish there.
    let towards_lamp = spot.screen.dot(vec2(-0.0016, 0.0022));
    let sheen = bump(towards_lamp - 0.3, 0.42).powi(2) * (1.0 - ramp(0.0, 0.1, depth));
    Surface {
        colour: colour * (0.97 + 0.14 * towards_lamp) + rgb(0x4e463a) * sheen * (1.0 - darkness),
        height: height - 0.015 * pore,
        open: 1.0 - 0.42 * ramp(0.0, 0.3, depth),
        gloss,
        polish: 80.0,
        cover: side.map_or(1.0, |side| side.cover.max(cover)),
        shadow,
    }
}
