//! What the move-ordering network learns from.

use std::cell::RefCell;
use std::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::ai::solver::board::{Board, Row};
use crate::ai::solver::certain::Certain;
use crate::ai::solver::foresight::Foresight;
use crate::ai::solver::instructions::Instructions;
use crate::ai::solver::model::{LEAD, STONE, cost_output};
use crate::ai::solver::search::Search;
use crate::ai::solver::table::Table;

const LOOK_AHEAD: u8 = 2;
/// The proof of a random position is cut short after two to one of these powers of nodes.
const PROOF_LENGTHS: Range<u32> = 11..18;

/// What one output should be for a board.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub output: usize,
    pub target: f32,
}

fn random_start(random: &mut Random) -> Board {
    let row = Row::new([[3, 4, 4, 4, 4, 5, 5, 6][random.random_range(0..8)]; 6]);
    Board {
        own: row,
        other: row,
    }
}

/// The positions of a game that, like a line of a proof, mixes good moves with arbitrary ones.
pub fn from_game(
    foresight: Foresight<impl Instructions>,
    random: &mut Random,
    examples: &mut Vec<Example>,
) {
    let mut board = random_start(random);
    let mut carelessness = [0.1, random.random_range(0.2..1.0)];
    carelessness.shuffle(random);
    while foresight.endgame.exact_share(board).is_none() {
        let target = foresight.lead(board, LOOK_AHEAD) as f32 / STONE as f32;
        examples.push(Example {
            board,
            output: LEAD,
            target,
        });
        let steps = board
            .own
            .filled_pits()
            .map(|pit| board.play(pit, foresight.capture));
        let step = if random.random_bool(carelessness[0]) {
            steps.choose(random)
        } else {
            steps.max_by_key(|step| {
                step.lead_before(foresight.lead(step.board, 0)) + i32::from(step.gain) * STONE / 2
            })
        };
        let Some(step) = step else { break };
        board = step.board;
        if !step.again {
            carelessness.reverse();
        }
    }
}

/// A sample of the steps in the proof of a random position.
pub fn from_proof(
    foresight: Foresight<impl Instructions>,
    table: &mut Table,
    random: &mut Random,
    examples: &mut Vec<Example>,
) {
    let Foresight {
        capture,
        endgame,
        model,
        instructions,
    } = foresight;
    let mut root = random_start(random);
    let stones = random.random_range(30..root.stones());
    while root.stones() > stones
        && let Some(pit) = root.own.filled_pits().choose(random)
    {
        root = root.play(pit, capture).board;
    }
    let need = (foresight.share(root, LOOK_AHEAD) + random.random_range(0..=3)).saturating_sub(1);
    let next_poll = 1 << random.random_range(PROOF_LENGTHS);
    let sample = RefCell::new((random, examples));
    let witness = |board: Board, need: u8, reached, nodes: u64| {
        let (random, examples) = &mut *sample.borrow_mut();
        // Large proofs are few but matter as much as all the small ones.
        if random.random_range(0..48) < nodes {
            let need = if reached {
                need
            } else {
                board.stones() + 1 - need
            };
            let (output, target) = (cost_output(need, reached), (nodes as f32).ln());
            examples.push(Example {
                board,
                output,
                target,
            });
        }
    };
    table.clear();
    let mut search = Search {
        capture,
        certain: Certain::of(capture),
        endgame,
        model,
        instructions,
        table: table.share(),
        busy: None,
        should_stop: &|| true,
        next_poll,
        nodes: 0,
        witness: Some(&witness),
    };
    search.prove(root, need);
}
