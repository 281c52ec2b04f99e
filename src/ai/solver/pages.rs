//! Memory for the large tables.

use memmap2::MmapMut;

/// Zeroed bytes, aligned for `u64`. Where the system allows, they cost nothing until they are
/// touched, and lie in huge pages, which spares a random access most of its address translation.
pub enum Pages {
    Mapped(MmapMut),
    Heap(Vec<u64>),
}

const HUGE_PAGE: usize = 2 << 20;

impl Pages {
    pub fn small(bytes: usize) -> Self {
        Self::Heap(vec![0; bytes.div_ceil(8)])
    }

    /// At least `bytes`, or `None` if the system has no room.
    pub fn new(bytes: usize) -> Option<Self> {
        if bytes < HUGE_PAGE || cfg!(target_family = "wasm") {
            return Some(Self::small(bytes));
        }
        let map = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE)).ok()?;
        // Only advice: small pages work too.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Some(Self::Mapped(map))
    }

    /// What [`Self::new`] takes for `bytes`.
    pub fn footprint(bytes: usize) -> usize {
        bytes.next_multiple_of(if bytes < HUGE_PAGE { 8 } else { HUGE_PAGE })
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Heap(words) => bytemuck::cast_slice(words),
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Heap(words) => bytemuck::cast_slice_mut(words),
        }
    }
}

/// Starts to bring `place` into the cache.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}
