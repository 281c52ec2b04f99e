//! Colours, noise and distance functions: the small vocabulary of the painters.

use glam::{Vec2, Vec3, vec2, vec3};

/// The light given off by `0xRRGGBB`. A gamma of 2 is close to sRGB's and much quicker to undo.
pub const fn rgb(hex: u32) -> Vec3 {
    light_of(bytes(hex))
}

pub const fn light_of([red, green, blue]: [u8; 3]) -> Vec3 {
    const fn channel(byte: u8) -> f32 {
        let value = byte as f32 / 255.0;
        value * value
    }
    vec3(channel(red), channel(green), channel(blue))
}

pub const fn bytes(hex: u32) -> [u8; 3] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

#[inline]
pub fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// Eases from 0 at `from` to 1 at `to`. Either may be the greater.
#[inline]
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// 1 at zero, easing to 0 at `±width`.
#[inline]
pub fn bump(value: f32, width: f32) -> f32 {
    ramp(width, 0.0, value.abs())
}

/// How much of a pixel lies inside a shape whose edge is `distance` away (negative inside).
#[inline]
pub fn inside(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

/// The lesser of two values, with the crease rounded over `width`.
#[inline]
pub fn soft_min(a: f32, b: f32, width: f32) -> f32 {
    let overlap = (width - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap * (0.25 / width)
}

/// The height of a unit sphere at `radius` from its axis.
#[inline]
pub fn dome(radius: f32) -> f32 {
    (1.0 - radius * radius).max(0.0).sqrt()
}

/// Distance from a rounded rectangle about the origin, negative inside.
#[inline]
pub fn rounded_box(point: Vec2, half: Vec2, corner: f32) -> f32 {
    let beyond = point.abs() - half + corner;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - corner
}

/// Whole and fractional parts, without `f32::floor`, which is a library call on plain x86-64.
/// An exact whole number may come as the one before it and a fraction of 1.
#[inline]
pub fn split(value: f32) -> (i32, f32) {
    // Floats of this size are whole numbers, so the sum is rounded and its bits count in ones.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = (value - 0.5) + ROUNDER;
    let whole = rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
    (whole, value - (rounded - ROUNDER))
}

/// The offset from the nearest multiple of `period`.
#[inline]
pub fn repeat(value: f32, period: f32) -> f32 {
    (split(value * (1.0 / period) + 0.5).1 - 0.5) * period
}

/// A smooth wave of period 1 between -1 and 1, at its crest on whole numbers.
#[inline]
pub fn wave(phase: f32) -> f32 {
    2.0 * bump(repeat(phase, 1.0), 0.5) - 1.0
}

/// A fixed random number between -1 and 1 for each pair of integers.
#[inline]
pub const fn hash(x: i32, y: i32) -> f32 {
    let seed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (seed ^ (seed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed as i32 as f32 * (1.0 / i32::MAX as f32)
}

const PERIOD: usize = 128;
/// [`hash`] at the corners of the noise's cells. The last row and column repeat the first.
static LATTICE: [[f32; PERIOD + 1]; PERIOD + 1] = {
    let mut lattice = [[0.0; PERIOD + 1]; PERIOD + 1];
    let mut index = 0;
    while index < (PERIOD + 1) * (PERIOD + 1) {
        let (column, row) = (index % (PERIOD + 1), index / (PERIOD + 1));
        lattice[row][column] = hash((column % PERIOD) as i32, (row % PERIOD) as i32);
        index += 1;
    }
    lattice
};

/// Smooth noise between -1 and 1 with features about 1 apart.
#[inline]
pub fn noise(x: f32, y: f32) -> f32 {
    let ((column, u), (row, v)) = (split(x), split(y));
    let (u, v) = (u * u * (3.0 - 2.0 * u), v * v * (3.0 - 2.0 * v));
    let (column, row) = (column as usize % PERIOD, row as usize % PERIOD);
    let along = |row: &[f32; PERIOD + 1]| mix(row[column], row[column + 1], u);
    mix(along(&LATTICE[row]), along(&LATTICE[row + 1]), v)
}

/// [`noise`] with features `size` apart, turned so that its grid does not line up with the screen.
#[inline]
pub fn mottle(point: Vec2, size: f32) -> f32 {
    let turned = (vec2(0.8, 0.6) * (1.0 / size)).rotate(point);
    noise(turned.x + size, turned.y)
}

/// Scatters a point in each square of side `pitch`, in its middle half. Gives the offset from the
/// point of this square, and a random number between -1 and 1 that belongs to it.
#[inline]
pub fn scatter(point: Vec2, pitch: f32) -> (Vec2, f32) {
    let cell = point * (1.0 / pitch);
    let ((column, u), (row, v)) = (split(cell.x), split(cell.y));
    let jitter = vec2(hash(column + 71, row), hash(column, row + 37)) * 0.25;
    (
        (vec2(u, v) - 0.5 - jitter) * pitch,
        hash(column + 13, row + 5),
    )
}
