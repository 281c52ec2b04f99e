//! Glass stones, lit through as well as from above.

use glam::{Vec2, Vec3, vec2};

use crate::art::maths::*;
use crate::art::picture::{Frame, Picture, Spot};

/// Each glass in its depths, in its body and where light gathers in it.
const GLASSES: [[Vec3; 3]; 6] = [
    [rgb(0x4a0214), rgb(0xd41238), rgb(0xff8a78)],
    [rgb(0x04185e), rgb(0x1464e6), rgb(0x7fe0ff)],
    [rgb(0x8a4200), rgb(0xfbb414), rgb(0xfff6a0)],
    [rgb(0x013528), rgb(0x08a668), rgb(0x9dffc4)],
    [rgb(0x290a58), rgb(0x8a38dc), rgb(0xf2a8ff)],
    [rgb(0x587488), rgb(0xcfe2ec), rgb(0xfffdf4)],
];

/// The first six kinds are clear with bubbles; the others hold a twist of white glass.
pub fn stone(frame: &Frame, kind: usize) -> Picture {
    of_colours(frame, kind, GLASSES[kind % GLASSES.len()])
}

pub fn of_colours(frame: &Frame, kind: usize, [deep, body, bright]: [Vec3; 3]) -> Picture {
    let turn = Vec2::from_angle(kind as f32 * 2.1);
    frame.paint(|Spot { at, pixel, .. }| {
        // Poured glass is never quite round.
        let point = at + turn * at.dot(turn) * 0.035;
        let radius = point.length();
        let cover = inside(radius - 1.02, pixel);
        if cover <= 0.0 {
            return (deep, 0.0);
        }
        let bulge = dome(radius / 1.02);
        let away = point.dot(vec2(0.66, -0.75));
        let mut colour = deep.lerp(body, ramp(0.05, 0.85, bulge) * ramp(-1.35, 0.35, away));

        // The curved top magnifies the middle of what lies within.
        let within = turn.rotate(point) / (0.75 + 0.5 * bulge);
        let inclusion = if kind < GLASSES.len() {
            bubbles(within + kind as f32 * 7.0, pixel)
        } else {
            twist(within, pixel)
        };
        let pale = bright.lerp(Vec3::ONE, 0.45);
        colour = colour.lerp(
            pale,
            inclusion * ramp(0.1, 0.75, bulge) * (0.7 + 0.25 * away),
        );

        let focus = ramp(0.72, 0.0, point.distance(vec2(0.33, -0.4)));
        let crescent = bump(radius - 0.8, 0.2) * ramp(0.3, 0.85, away);
        colour += body * 0.4 * focus + bright * (0.42 * focus * focus + 0.4 * crescent);
        (colour.lerp(Vec3::ONE, reflections(point, pixel)), cover)
    })
}

fn bubbles(point: Vec2, pixel: f32) -> f32 {
    let (offset, luck) = scatter(point, 0.42);
    let size = 0.065 * luck;
    let bubble = inside(offset.length() - size, pixel) * ramp(0.2, 0.4, luck);
    bubble * (0.4 + 0.5 * ramp(0.3 * size, size + 0.001, offset.length()))
}

fn twist(point: Vec2, pixel: f32) -> f32 {
    let wound = Vec2::from_angle(2.9 * point.length()).rotate(point);
    let width = 0.2 * dome(point.length() / 1.1);
    let ribbon = inside(wound.y.abs() - width, 2.5 * pixel + 0.02);
    let thread = inside((wound.y.abs() - width - 0.12).abs() - 0.018, 2.5 * pixel);
    ribbon * (0.2 + 0.7 * ramp(-0.2, 0.2, wound.y * wound.x.signum())) + 0.3 * thread
}

/// The lamp, its haze, and the room along the rim.
fn reflections(point: Vec2, pixel: f32) -> f32 {
    let from_lamp = vec2(0.707, 0.707).rotate(vec2(-1.0, 1.0) * (point - vec2(-0.36, 0.42)));
    let bent = vec2(
        from_lamp.x * 0.62,
        from_lamp.y + 0.6 * from_lamp.x * from_lamp.x,
    );
    let lamp = inside(bent.length() - 0.145, pixel + 0.025);
    let haze = 0.13 * ramp(0.6, 0.0, from_lamp.length()).powi(2);
    let glint = 0.7 * inside(point.distance(vec2(0.06, 0.68)) - 0.05, pixel + 0.02);
    let room = 0.16 * bump(point.length() - 0.9, 0.09) * ramp(0.1, 0.9, point.y - point.x * 0.6);
    (lamp * 0.96 + haze + glint + room).min(1.0)
}
