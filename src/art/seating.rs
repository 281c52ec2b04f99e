//! The fixed places of stones that must be counted by eye.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::geometry::Hollow;

/// How many stones a round pit shows side by side.
pub const CROWD: usize = INNER_RING + OUTER_RING;
const INNER_RING: usize = 5;
const OUTER_RING: usize = 10;

/// Where a crowd lies in a round or oval pit: in two rings, each stone tucked a little under its neighbours.
pub fn crowd_seats(pit: Hollow, stone_radius: f32) -> impl Iterator<Item = Vec2> + Clone {
    let ring = move |seats: usize, share: f32, turn: f32| {
        (0..seats).map(move |seat| {
            let angle = (seat as f32 + turn) / seats as f32 * TAU;
            let floor = pit.half_size() - stone_radius - 0.9;
            pit.centre + Vec2::from_angle(angle + pit.centre.x) * floor * share
        })
    };
    ring(INNER_RING, 0.483, 0.0).chain(ring(OUTER_RING, 1.0, 0.5))
}

/// Where the ball with `index` others before it lies among `count` in a long pit, and in which layer.
///
/// Pairs fill the pit from its owner's end. An odd ball lies alone beyond them, and no pair ever
/// covers it, so odd and even show at a glance.
pub fn paired_seat(pit: Hollow, ball_radius: f32, index: usize, count: usize) -> (Vec2, u8) {
    let (step, floor) = (2.0 * ball_radius + 0.1, pit.radius - ball_radius - 0.5);
    let first_row = pit.reach + (floor * floor - step * step / 4.0).sqrt();
    let lone_gap = step * 0.9;
    let rows = ((first_row + pit.reach + floor - lone_gap) / step) as usize + 1;
    let at = |across: f32, down: f32| {
        pit.centre + vec2(across, first_row - down) * pit.centre.y.signum()
    };

    let pair = index / 2;
    if index + 1 == count && index.is_multiple_of(2) {
        return (
            at(
                0.0,
                (pair.min(rows) as f32 * step - step + lone_gap).max(0.0),
            ),
            0,
        );
    }
    // Every other layer has one row fewer, and lies in the dips of the one below.
    let (tier, place) = (pair / (2 * rows - 1), pair % (2 * rows - 1));
    let (layer, row) = match place.checked_sub(rows) {
        None => (2 * tier, place as f32),
        Some(row) => (2 * tier + 1, row as f32 + 0.5),
    };
    (
        at(((index % 2) as f32 - 0.5) * step, row * step),
        layer as u8,
    )
}
