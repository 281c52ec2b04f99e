//! Runs the network with the best instructions that the processor has.

use super::board::{Board, Step};
use super::model::{HIDDEN, INPUTS, LEAD, Model, Priorities, STONE, cost_output, input};

const SAFE_MARGIN: i32 = 3 * STONE;

/// Proof that the processor has the instructions that the fast search is compiled for.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub struct Avx2(());

#[derive(Clone, Copy)]
pub struct Portable;

/// A way to run the network. Every implementation gives the same result.
pub trait Instructions: Copy {
    /// Computes the output [`LEAD`] and one other `output`.
    fn evaluate(self, model: &Model, board: Board, output: usize) -> [i32; 2];

    /// The priority of a move that wants `need` of `stones`. A higher priority is tried sooner.
    #[inline(always)]
    fn priority(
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

impl Instructions for Portable {
    #[inline(never)]
    fn run<T>(self, body: impl FnOnce() -> T) -> T {
        body()
    }

    #[cfg(target_arch = "wasm32")]
    #[inline(always)]
    fn evaluate(self, model: &Model, board: Board, output: usize) -> [i32; 2] {
        use std::arch::wasm32::*;
        const RUNS: usize = HIDDEN / 8;
        // SAFETY: `Weights` is aligned for, and as large as, RUNS vectors.
        let runs =
            |row: usize| unsafe { &*std::ptr::from_ref(&model.0[row]).cast::<[v128; RUNS]>() };
        let inputs: [_; 12] = std::array::from_fn(|pit| runs(input(board, pit)));
        let outputs = [runs(INPUTS + LEAD), runs(INPUTS + output)];
        let zero = i32x4_splat(0);
        let mut totals = [zero; 2];
        for run in 0..RUNS {
            let sum = inputs.iter().fold(zero, |sum, it| i16x8_add(sum, it[run]));
            for (total, weights) in totals.iter_mut().zip(outputs) {
                *total = i32x4_add(*total, i32x4_dot_i16x8(i16x8_max(sum, zero), weights[run]));
            }
        }
        totals.map(|four| {
            let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
            i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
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

        use super::model::COUNTS;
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
        match () {
            #[cfg(target_arch = "x86_64")]
            () if let Some($instructions) = $crate::ai::solver::instructions::Avx2::detect() => {
                $body
            }
            () => {
                let $instructions = $crate::ai::solver::instructions::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_best_instructions;
