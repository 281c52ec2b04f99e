//! Which stone rests where.

use bevy::math::{Vec2, Vec3, vec2};
use rand::{Rng, RngExt};

use crate::art::geometry::{Hollow, STONE_RADIUS};
use crate::rules::{Bowl, MAX_STONES};

/// Stones keep this far from a bowl's rim, where the wall is steep.
const WALL: f32 = 3.0;
/// Each layer lies this much higher than the one below, and this much further from the rim.
const LAYER_STEP: f32 = 4.0;
/// Higher layers than this get no narrower, so that any number of stones finds room.
const NARROWING_LAYERS: u8 = 2;
/// The spacing of the places that are tried.
const GRID: f32 = 2.0;

const TOUCHING: f32 = 2.0 * STONE_RADIUS;

pub type StoneId = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Resting {
    pub stone: StoneId,
    pub at: Vec2,
    pub layer: u8,
}

impl Resting {
    pub fn pose(&self) -> Vec3 {
        self.at.extend(f32::from(self.layer) * LAYER_STEP)
    }
}

/// The stones of each bowl in the order they landed, and those that are not in this game.
#[derive(Clone, Debug)]
pub struct Piles {
    bowls: [Vec<Resting>; Bowl::COUNT],
    pub bag: Vec<StoneId>,
}

impl Default for Piles {
    fn default() -> Self {
        Self {
            bowls: Default::default(),
            bag: (0..MAX_STONES.into()).collect(),
        }
    }
}

impl Piles {
    pub fn of(&self, bowl: Bowl) -> &[Resting] {
        &self.bowls[bowl.index()]
    }

    /// Takes the stones that landed last, leaving `keep`.
    pub fn take(&mut self, bowl: Bowl, keep: usize) -> Vec<StoneId> {
        let pile = &mut self.bowls[bowl.index()];
        pile.drain(keep.min(pile.len())..)
            .map(|resting| resting.stone)
            .collect()
    }

    /// Lays a stone in the lowest layer that has room, without moving any other.
    pub fn put(&mut self, bowl: Bowl, stone: StoneId, rng: &mut impl Rng) -> Resting {
        let hollow = Hollow::of(bowl);
        let pile = &mut self.bowls[bowl.index()];
        let scatter = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
        let aim = hollow.centre + scatter * rng.random_range(3.0..10.0);
        let mut layer = pile.last().map_or(0, |top| top.layer);
        let at = loop {
            match free_place(hollow, pile, layer, aim) {
                Some(at) => break at,
                None => layer += 1,
            }
        };
        let resting = Resting { stone, at, layer };
        pile.push(resting);
        resting
    }
}

/// How far from the bowl's spine a stone's centre may be in `layer`.
pub fn floor_radius(hollow: Hollow, layer: u8) -> f32 {
    hollow.radius - STONE_RADIUS - WALL - f32::from(layer.min(NARROWING_LAYERS)) * LAYER_STEP
}

fn free_place(hollow: Hollow, pile: &[Resting], layer: u8, aim: Vec2) -> Option<Vec2> {
    let neighbours = &pile[pile.partition_point(|resting| resting.layer < layer)..];
    let radius = floor_radius(hollow, layer);
    let (columns, rows) = (
        (radius / GRID) as i32,
        ((radius + hollow.reach) / GRID) as i32,
    );
    // A long bowl's floor is level along its length, so stones spread that way more readily.
    let slope = vec2(1.0, hollow.radius / (hollow.radius + hollow.reach));
    let mut best = (f32::INFINITY, None);
    for row in -rows..=rows {
        let mut column = -columns;
        while column <= columns {
            let at = hollow.centre + vec2(column as f32, row as f32) * GRID;
            let cost = ((at - aim) * slope).length_squared();
            column += 1;
            if cost >= best.0 || at.distance_squared(hollow.spine(at)) > radius * radius {
                continue;
            }
            match neighbours
                .iter()
                .find(|other| other.at.distance_squared(at) < TOUCHING * TOUCHING)
            {
                // Skips the places that the same stone is in the way of.
                Some(other) => {
                    let edge =
                        other.at.x + (TOUCHING * TOUCHING - (other.at.y - at.y).powi(2)).sqrt();
                    column = column.max(((edge - hollow.centre.x) / GRID) as i32);
                }
                None => best = (cost, Some(at)),
            }
        }
    }
    best.1
}
