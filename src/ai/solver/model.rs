//! A small network that estimates a board's worth, and how cheap a move's proof will be. The network
//! only guides the search: no value depends on it.
//!
//! Each pit's count picks a vector. The vectors' sum, with negatives cut to zero, is weighed into an
//! output. `cargo dev fit-ordering` fits the weights.

use std::sync::OnceLock;

use super::board::Board;
use crate::rules::Capture;

pub const HIDDEN: usize = 128;
/// How many stone counts the network tells apart in a pit. Larger counts are read as the largest.
pub const COUNTS: usize = 32;
pub const INPUTS: usize = 12 * COUNTS;
/// One stone, in the units of an output.
pub const STONE: i32 = 1 << 16;

/// How many needs the network tells apart. Larger needs are read as the largest.
pub const NEEDS: usize = 24;
/// The output that says by how much the mover's share should exceed the other's.
pub const LEAD: usize = 2 * NEEDS;

/// The output that gives the logarithm of the size of the proof that a side gets `need`.
#[inline(always)]
pub fn cost_output(need: u8, is_to_move: bool) -> usize {
    2 * usize::from(need).min(NEEDS - 1) + usize::from(is_to_move)
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Weights(pub [i16; HIDDEN]);

/// A vector for each input, then the weights of each output.
pub struct Model(pub [Weights; INPUTS + LEAD + 1]);

/// The input that one of the twelve pits picks.
#[inline(always)]
pub fn input(board: Board, pit: usize) -> usize {
    let stones = if pit < 6 {
        board.own.pit(pit)
    } else {
        board.other.pit(pit - 6)
    };
    pit * COUNTS + usize::from(stones).min(COUNTS - 1)
}

/// The weights in a move's priority for one capture rule, tuned on node counts.
#[derive(Clone, Copy)]
pub struct Priorities {
    /// The stones of margin that a proof e times smaller is worth.
    pub thrift: i32,
    /// What each place nearer the store adds. Settling close calls the same way everywhere makes
    /// different lines meet in the table.
    pub habit: i32,
}

impl Priorities {
    #[inline(always)]
    pub fn of(capture: Capture) -> Self {
        match capture {
            Capture::Standard | Capture::Empty => Self {
                thrift: 9,
                habit: 3 * STONE / 4,
            },
            // Games are several times longer, so far more of their lines can meet.
            Capture::None => Self {
                thrift: 3,
                habit: 3 * STONE,
            },
        }
    }
}

impl Model {
    pub fn of(capture: Capture) -> &'static Self {
        static MODELS: [OnceLock<Box<Model>>; 3] = [const { OnceLock::new() }; 3];
        const BYTES: usize = size_of::<Model>();
        let bytes: &[u8; BYTES] = match capture {
            Capture::Standard => include_bytes!("../../../assets/book/ordering-standard.bin"),
            Capture::Empty => include_bytes!("../../../assets/book/ordering-empty.bin"),
            Capture::None => include_bytes!("../../../assets/book/ordering-none.bin"),
        };
        MODELS[capture as usize].get_or_init(|| {
            let (words, _) = bytes.as_chunks();
            let weight = |index: usize| i16::from_le_bytes(words[index]);
            let vector = |row| Weights(std::array::from_fn(|unit| weight(row * HIDDEN + unit)));
            Box::new(Self(std::array::from_fn(vector)))
        })
    }
}
