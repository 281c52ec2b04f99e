//! A small network that estimates a board's worth, and how cheap a proof a move promises. It only
//! guides the search: no value depends on it.
//!
//! Each pit's count picks a vector. Their sum, with negatives cut to zero, is weighed into an
//! output. `cargo dev fit-ordering` fits the weights.

use std::sync::OnceLock;

use super::board::{Board, Step};
use crate::rules::Capture;

pub const HIDDEN: usize = 128;
/// Larger counts in a pit are all read as the largest of these.
pub const COUNTS: usize = 32;
pub const INPUTS: usize = 12 * COUNTS;
/// One stone, in the units of an output.
pub const STONE: i32 = 1 << 16;

const SAFE_MARGIN: i32 = 3 * STONE;
/// Larger needs are all read as the largest of these.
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

/// The rule's weights in a move's promise, tuned on node counts.
#[derive(Clone, Copy)]
pub struct Priorities {
    /// The stones of margin that a proof e times smaller is worth.
    thrift: i32,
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

/// Proof that the processor has the instructions that the fast search is compiled for.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Portable;

/// A way to run the network. All give the same result.
pub trait Instructions: Copy {
    /// [`LEAD`] and another output.
    fn evaluate(self, model: &Model, board: Board, output: usize) -> [i32; 2];

    /// The higher, the sooner a move that wants `need` of `stones` should be tried.
    #[inline(always)]
    fn promise(
        self,
        model: &Model,
        priorities: Priorities,
        step: &Step,
        stones: u8,
        need: u8,
    ) -> i32 {
        let output = cost_output(need.saturating_sub(step.gain), step.again);
        let [lead, cost] = self.evaluate(model, step.board, output);
        let wanted = (2 * i32::from(need) - 1 - i32::from(stones)) * STONE;
        let margin = step.lead_before(lead) - wanted;
        // A move that fails wastes its whole proof, so the first stones of margin count most.
        margin + 3 * margin.min(SAFE_MARGIN) - priorities.thrift * cost
    }

    /// Calls `body` from a function compiled for these instructions, into which it is inlined.
    fn run<T>(self, body: impl FnOnce() -> T) -> T;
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

impl Instructions for Portable {
    #[inline(never)]
    fn run<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }

    #[inline(always)]
    fn evaluate(self, model: &Model, board: Board, output: usize) -> [i32; 2] {
        let mut sums = [0i16; HIDDEN];
        for pit in 0..12 {
            for (sum, weight) in sums.iter_mut().zip(&model.0[input(board, pit)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        [LEAD, output].map(|output| {
            let units = sums.iter().zip(&model.0[INPUTS + output].0);
            units
                .map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight))
                .sum()
        })
    }
}

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        found.then_some(Self(()))
    }
}

#[cfg(target_arch = "x86_64")]
impl Instructions for Avx2 {
    #[inline(always)]
    fn run<T>(self, body: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn run<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: `self` proves these features.
        unsafe { run(body) }
    }

    #[inline(always)]
    fn evaluate(self, model: &Model, board: Board, output: usize) -> [i32; 2] {
        use std::arch::x86_64::*;
        use std::mem::transmute;
        const RUNS: usize = HIDDEN / 16;
        // SAFETY: `self` proves AVX2, and `Weights` is aligned for, and as large as, RUNS vectors.
        unsafe {
            let runs = |row: usize| &*std::ptr::from_ref(&model.0[row]).cast::<[__m256i; RUNS]>();
            let zero = _mm256_setzero_si256();
            let mut sums = [zero; RUNS];
            let pits = _mm_set_epi64x(board.other.0 as i64, board.own.0 as i64);
            let pits = _mm_min_epu8(pits, _mm_set1_epi8(COUNTS as i8 - 1));
            let rows = transmute::<__m128i, [u64; 2]>(pits);
            for pit in 0..12 {
                let weights =
                    runs(pit * COUNTS + (rows[pit / 6] >> (pit % 6 * 8)) as usize % COUNTS);
                for run in 0..RUNS {
                    sums[run] = _mm256_add_epi16(sums[run], weights[run]);
                }
            }
            let (mut lead, mut other) = (zero, zero);
            let weights = runs(INPUTS + LEAD).iter().zip(runs(INPUTS + output));
            for (sum, weights) in sums.iter().zip(weights) {
                let units = _mm256_max_epi16(*sum, zero);
                lead = _mm256_add_epi32(lead, _mm256_madd_epi16(units, *weights.0));
                other = _mm256_add_epi32(other, _mm256_madd_epi16(units, *weights.1));
            }
            let eight = _mm256_add_epi32(
                _mm256_unpacklo_epi32(lead, other),
                _mm256_unpackhi_epi32(lead, other),
            );
            let four = _mm_add_epi32(
                _mm256_castsi256_si128(eight),
                _mm256_extracti128_si256::<1>(eight),
            );
            let two = _mm_cvtsi128_si64(_mm_add_epi32(four, _mm_unpackhi_epi64(four, four)));
            [two as i32, (two >> 32) as i32]
        }
    }
}

/// Evaluates `$body` with `$instructions` bound to the best that this processor has.
macro_rules! with_best_instructions {
    (|$instructions:ident| $body:expr) => {
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($instructions) = $crate::ai::solver::model::Avx2::detect() {
                let result = $body;
                break 'done result;
            }
            let $instructions = $crate::ai::solver::model::Portable;
            $body
        }
    };
}
pub(crate) use with_best_instructions;
