//! Sixteen bytes handled at once. SSE2 is part of every x86-64, and the web build asks for SIMD;
//! elsewhere these are plain loops.

pub const LANES: usize = 16;
pub type Bytes = [u8; LANES];

#[cfg(target_arch = "x86_64")]
macro_rules! lanewise {
    ($name:ident, $intrinsic:ident, $wasm:expr, $plain:expr) => {
        #[inline(always)]
        pub fn $name(a: Bytes, b: Bytes) -> Bytes {
            use std::arch::x86_64::{__m128i, $intrinsic};
            use std::mem::transmute;
            // SAFETY: SSE2 is always there, and any 16 bytes are a valid vector.
            unsafe {
                let (a, b) = (
                    transmute::<Bytes, __m128i>(a),
                    transmute::<Bytes, __m128i>(b),
                );
                transmute::<__m128i, Bytes>($intrinsic(a, b))
            }
        }
    };
}

#[cfg(target_arch = "wasm32")]
macro_rules! lanewise {
    ($name:ident, $intrinsic:ident, $wasm:expr, $plain:expr) => {
        #[inline(always)]
        pub fn $name(a: Bytes, b: Bytes) -> Bytes {
            use std::arch::wasm32::*;
            use std::mem::transmute;
            // SAFETY: any 16 bytes are a valid vector.
            unsafe {
                let (a, b) = (transmute::<Bytes, v128>(a), transmute::<Bytes, v128>(b));
                transmute::<v128, Bytes>($wasm(a, b))
            }
        }
    };
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
macro_rules! lanewise {
    ($name:ident, $intrinsic:ident, $wasm:expr, $plain:expr) => {
        #[inline(always)]
        pub fn $name(a: Bytes, b: Bytes) -> Bytes {
            let lane: fn(&Bytes, &Bytes, usize) -> u8 = $plain;
            std::array::from_fn(|i| lane(&a, &b, i))
        }
    };
}

lanewise!(max, _mm_max_epu8, u8x16_max, |a, b, i| a[i].max(b[i]));
lanewise!(add, _mm_add_epi8, u8x16_add, |a, b, i| a[i]
    .wrapping_add(b[i]));
lanewise!(saturating_sub, _mm_subs_epu8, u8x16_sub_sat, |a, b, i| a[i]
    .saturating_sub(b[i]));
lanewise!(
    zip_low,
    _mm_unpacklo_epi8,
    u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>,
    |a, b, i| [a, b][i % 2][i / 2]
);
lanewise!(
    zip_high,
    _mm_unpackhi_epi8,
    u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>,
    |a, b, i| [a, b][i % 2][8 + i / 2]
);

#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> Bytes {
    let mut lanes = [0; LANES];
    lanes.copy_from_slice(&bytes[at..at + LANES]);
    lanes
}

#[inline(always)]
pub fn store(bytes: &mut [u8], at: usize, lanes: Bytes) {
    bytes[at..at + LANES].copy_from_slice(&lanes);
}

/// Four perfect shuffles turn a square's rows into its columns.
#[inline(always)]
pub fn transposed(square: [Bytes; LANES]) -> [Bytes; LANES] {
    #[inline(always)]
    fn shuffled(rows: [Bytes; LANES]) -> [Bytes; LANES] {
        let mut next = rows;
        for i in 0..LANES / 2 {
            next[2 * i] = zip_low(rows[i], rows[i + LANES / 2]);
            next[2 * i + 1] = zip_high(rows[i], rows[i + LANES / 2]);
        }
        next
    }
    shuffled(shuffled(shuffled(shuffled(square))))
}

/// The starts of runs of [`LANES`] that cover `0..length`, which must hold at least one run. The last
/// run may overlap the one before.
#[inline(always)]
pub fn starts(length: usize) -> impl Iterator<Item = usize> {
    (0..length.div_ceil(LANES)).map(move |run| (run * LANES).min(length - LANES))
}

/// Writes the columns of `from`, whose rows are `width` long, as the rows of `to`.
pub fn transpose(from: &[u8], width: usize, to: &mut [u8]) {
    let height = from.len() / width;
    if width.min(height) < LANES {
        for (y, row) in from.chunks_exact(width).enumerate() {
            for (x, &byte) in row.iter().enumerate() {
                to[x * height + y] = byte;
            }
        }
        return;
    }
    // Going down a band of four squares fills whole cache lines of `to`.
    for band in (0..height).step_by(4 * LANES) {
        for x in starts(width) {
            for y in (band..height.min(band + 4 * LANES)).step_by(LANES) {
                let y = y.min(height - LANES);
                let square = std::array::from_fn(|row| load(from, (y + row) * width + x));
                for (column, lanes) in transposed(square).into_iter().enumerate() {
                    store(to, (x + column) * height + y, lanes);
                }
            }
        }
    }
}
