//! The transposition table: proven bounds on shares, shared by all threads without locks.
//!
//! A board's key is scrambled one to one. The low bits choose a bucket and the entry holds all the
//! rest, so an entry can never be taken for another board's. An entry is one atomic word:
//! tag (45 bits), work (5), the upper bound's distance from 127 (7) and the lower bound (7).

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Stopped;
use super::board::{Board, Bounds};
use super::pages::{Pages, prefetch};

const WAYS: usize = 4;
const BUCKET_BYTES: usize = WAYS * 8;
const TAG_SHIFT: u32 = 19;
const WORK_SHIFT: u32 = 14;
const BOUND_MASK: u64 = 127;
/// The bits of a hash that its entry leaves to the bucket's number.
const UNTAGGED_BITS: u32 = Board::KEY_BITS - (64 - TAG_SHIFT);
pub const MIN_BYTES: usize = BUCKET_BYTES << UNTAGGED_BITS;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hash(pub u64);

impl Hash {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        let mixed = board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << Board::KEY_BITS) - 1);
        Self(mixed ^ (mixed >> 30))
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> UNTAGGED_BITS
    }
}

/// Room for the largest table allowed, of which only the start is in use, and so in memory.
pub struct Table {
    pages: Pages,
    buckets: usize,
    most_buckets: usize,
    /// How many buckets a stopped doubling has already split.
    split: usize,
}

impl Table {
    /// Makes a table that may grow to `most_bytes`, a power of two, or less if the system has no room.
    pub fn new(most_bytes: usize) -> Self {
        let pages = std::iter::successors(Some(most_bytes), |bytes| Some(bytes / 2))
            .take_while(|&bytes| bytes > MIN_BYTES)
            .find_map(Pages::new)
            .unwrap_or_else(|| Pages::small(MIN_BYTES));
        Self {
            most_buckets: pages.bytes().len() / BUCKET_BYTES,
            pages,
            buckets: MIN_BYTES / BUCKET_BYTES,
            split: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    pub fn can_double(&self) -> bool {
        self.buckets < self.most_buckets
    }

    /// Doubles the table in place. If stopped, it must be finished before anything is stored.
    pub fn double(&mut self, stop: impl Fn() -> bool) -> Result<(), Stopped> {
        let new_bit = 1 << (self.buckets.ilog2() - UNTAGGED_BITS + TAG_SHIFT);
        let words: &mut [u64] = bytemuck::cast_slice_mut(self.pages.bytes_mut());
        let (low, high) = words.split_at_mut(self.buckets * WAYS);
        while self.split < self.buckets {
            if stop() {
                return Err(Stopped);
            }
            let chunk = self.split * WAYS..self.split * WAYS + MIN_BYTES / 8;
            for (stays, moves) in low[chunk.clone()].iter_mut().zip(&mut high[chunk]) {
                *moves = if *stays & new_bit == 0 { 0 } else { *stays };
                *stays ^= *moves;
            }
            self.split += MIN_BYTES / BUCKET_BYTES;
        }
        self.split = 0;
        self.buckets *= 2;
        Ok(())
    }

    #[cfg(feature = "dev")]
    pub fn clear(&mut self) {
        let used = self.bytes();
        self.pages.bytes_mut()[..used].fill(0);
    }

    pub fn share(&mut self) -> Entries<'_> {
        let used = self.bytes();
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.pages.bytes_mut()[..used]);
        let start = words.as_mut_ptr().cast::<[AtomicU64; WAYS]>();
        assert!(start.is_aligned());
        // SAFETY: the words are borrowed exclusively for as long as the atomics, which are aligned
        // and have their size and representation.
        Entries(unsafe { std::slice::from_raw_parts(start, self.buckets) })
    }
}

#[derive(Clone, Copy)]
pub struct Entries<'a>(&'a [[AtomicU64; WAYS]]);

impl<'a> Entries<'a> {
    #[inline(always)]
    fn bucket(self, hash: Hash) -> &'a [AtomicU64; WAYS] {
        &self.0[hash.0 as usize & (self.0.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(self, hash: Hash) {
        prefetch(self.bucket(hash));
    }

    /// What is known of a board with `stones`. An unused entry is zero, which reads as nothing.
    #[inline(always)]
    pub fn bounds(self, hash: Hash, stones: u8) -> Bounds {
        let mut found = 0;
        for slot in self.bucket(hash) {
            let entry = slot.load(Relaxed);
            found = select_unpredictable(entry >> TAG_SHIFT == hash.tag(), entry, found);
        }
        Bounds {
            lower: (found & BOUND_MASK) as u8,
            upper: stones.min((!found >> 7 & BOUND_MASK) as u8),
        }
    }

    /// Replaces the board's own entry, or else the one that took the fewest `nodes` to prove.
    #[inline(always)]
    pub fn store(self, hash: Hash, bounds: Bounds, nodes: u64) {
        let bucket = self.bucket(hash);
        let mut work = u64::from((nodes | 1).ilog2() + 1).min(31);
        let mut cheapest = u64::MAX;
        for (way, slot) in bucket.iter().enumerate() {
            let entry = slot.load(Relaxed);
            let old_work = entry >> WORK_SHIFT & 31;
            let same = entry >> TAG_SHIFT == hash.tag();
            work = work.max(select_unpredictable(same, old_work, 0));
            let worth = select_unpredictable(same, 0, old_work + 1);
            cheapest = cheapest.min(worth * WAYS as u64 + way as u64);
        }
        let known = (BOUND_MASK - u64::from(bounds.upper)) << 7 | u64::from(bounds.lower);
        let entry = hash.tag() << TAG_SHIFT | work << WORK_SHIFT | known;
        bucket[cheapest as usize % WAYS].store(entry, Relaxed);
    }
}
