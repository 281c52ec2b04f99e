//! Fits the network that orders moves.
//!
//! The network learns two things from its own play: a board's lead, and the size of the proof that a
//! side gets some number of stones.

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::examples::{self, Example};
use crate::ai::solver::Stopped;
use crate::ai::solver::board::Board;
use crate::ai::solver::endgame::Endgame;
use crate::ai::solver::foresight::Foresight;
use crate::ai::solver::instructions::{Instructions, with_best_instructions};
use crate::ai::solver::model::{COUNTS, HIDDEN, INPUTS, LEAD, Model, STONE, Weights, input};
use crate::ai::solver::table::Table;
use crate::rules::Capture;

const ENDGAME_STONES: u8 = 18;
const FIRST_RATE: f32 = 0.002;
/// Each round adds this many examples of each kind, and learns from this many of the latest.
const NEW_EXAMPLES: usize = 40_000;
const STEPS: usize = 300_000;
const REMEMBERED_ROUNDS: usize = 25;
/// Fixed-point units of the hidden sums; the outputs' weights make up the rest of [`STONE`].
const HIDDEN_SCALE: f32 = 128.0;

type Vector = [f32; HIDDEN];

struct Network {
    inputs: Vec<Vector>,
    lead: Vector,
    /// A cost's weights are its own plus those shared by all needs, so that rare needs learn too.
    costs: Vec<Vector>,
    shared_costs: [Vector; 2],
}

/// The fitted weights, as the solver reads them.
pub fn fit(capture: Capture, rounds: u32) -> Result<Vec<u8>, Stopped> {
    let mut endgame = Endgame::new(capture, 1 << 29, 1);
    while endgame.stones() < ENDGAME_STONES {
        endgame.grow(1, &|| false)?;
    }
    let (endgame, table) = (&endgame.layers(), &mut Table::new(1 << 20));
    while table.can_double() {
        table.double(|| false)?;
    }
    let random = &mut Random::seed_from_u64(1);
    let mut network = Network::new(random);
    let (mut leads, mut costs) = (Vec::new(), Vec::new());
    for round in 0..rounds {
        let model = &network.quantised();
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        let wanted = (round as usize + 1) * NEW_EXAMPLES;
        let errors = with_best_instructions!(|instructions| {
            let foresight = Foresight {
                capture,
                endgame,
                model,
                instructions,
            };
            while leads.len() < wanted {
                examples::from_game(foresight, random, &mut leads);
            }
            while costs.len() < wanted {
                examples::from_proof(foresight, table, random, &mut costs);
            }
            let oldest =
                wanted - (wanted / 3).clamp(NEW_EXAMPLES, REMEMBERED_ROUNDS * NEW_EXAMPLES);
            let mut pick = |step: usize| {
                let pool = if step.is_multiple_of(2) {
                    &leads
                } else {
                    &costs
                };
                pool[random.random_range(oldest..pool.len())]
            };
            let lesson: Vec<Example> = (0..STEPS).map(&mut pick).collect();
            instructions.run(
                #[inline(always)]
                || network.learn(&lesson, rate),
            )
        });
        if (round + 1) % 20 == 0 {
            eprintln!(
                "round {}: mean errors of lead and log size {errors:.3?}",
                round + 1
            );
        }
    }
    let weights = network
        .quantised()
        .0
        .into_iter()
        .flat_map(|vector| vector.0);
    Ok(weights.flat_map(i16::to_le_bytes).collect())
}

#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> f32 {
    // Eight separate sums make one vector.
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}

impl Network {
    fn new(random: &mut Random) -> Self {
        let mut vector =
            |size: f32| -> Vector { std::array::from_fn(|_| random.random_range(-size..size)) };
        let mut inputs = Vec::new();
        // Neighbouring counts start alike, which helps the rare ones.
        for _ in 0..12 {
            let slope = vector(0.04);
            for count in 0..COUNTS {
                let noise = vector(0.1);
                inputs.push(std::array::from_fn(|unit| {
                    noise[unit] + slope[unit] * (count as f32 - 3.0)
                }));
            }
        }
        Self {
            inputs,
            lead: vector(0.15),
            costs: vec![[0.0; HIDDEN]; LEAD],
            shared_costs: [vector(0.1), vector(0.1)],
        }
    }

    /// Gradient descent on the Huber loss. Returns the mean errors of leads and of sizes.
    #[inline(always)]
    fn learn(&mut self, examples: &[Example], rate: f32) -> [f32; 2] {
        let mut errors = [0.0; 2];
        for &Example {
            board,
            output,
            target,
        } in examples
        {
            let units = self.units(board);
            let weights = self.output(output);
            let error = target - dot(&units, &weights);
            errors[usize::from(output != LEAD)] += 2.0 * error.abs() / examples.len() as f32;
            let step = rate * error.clamp(-2.0, 2.0) * if output == LEAD { 1.0 } else { 3.0 };
            let mut changes = [0.0; HIDDEN];
            for unit in 0..HIDDEN {
                changes[unit] = if units[unit] > 0.0 {
                    step * weights[unit]
                } else {
                    0.0
                };
            }
            let adjust = |weights: &mut Vector| {
                for (weight, unit) in weights.iter_mut().zip(&units) {
                    *weight += 0.06 * step * unit;
                }
            };
            if output == LEAD {
                adjust(&mut self.lead);
            } else {
                adjust(&mut self.costs[output]);
                adjust(&mut self.shared_costs[output % 2]);
            }
            for pit in 0..12 {
                for (weight, change) in self.inputs[input(board, pit)].iter_mut().zip(&changes) {
                    *weight += change;
                }
            }
        }
        errors
    }

    #[inline(always)]
    fn units(&self, board: Board) -> Vector {
        let mut units = [0.0f32; HIDDEN];
        for pit in 0..12 {
            for (unit, weight) in units.iter_mut().zip(&self.inputs[input(board, pit)]) {
                *unit += weight;
            }
        }
        for unit in &mut units {
            *unit = unit.max(0.0);
        }
        units
    }

    #[inline(always)]
    fn output(&self, output: usize) -> Vector {
        let Some(own) = self.costs.get(output) else {
            return self.lead;
        };
        let mut weights = self.shared_costs[output % 2];
        for (weight, own) in weights.iter_mut().zip(own) {
            *weight += own;
        }
        weights
    }

    fn quantised(&self) -> Model {
        Model(std::array::from_fn(|row| {
            let (vector, scale) = match row.checked_sub(INPUTS) {
                None => (self.inputs[row], HIDDEN_SCALE),
                Some(output) => (self.output(output), STONE as f32 / HIDDEN_SCALE),
            };
            Weights(vector.map(|weight| (weight * scale).round() as i16))
        }))
    }
}
