//! Memory for the large tables.

/// Zeroed bytes, aligned for `u64`. Where the system allows, they cost nothing until they are
/// touched, and lie in huge pages, which spares a random access most of its address translation.
pub enum Pages {
    #[cfg(not(target_family = "wasm"))]
    Mapped(memmap2::MmapMut),
    Heap(Vec<u64>),
}

const HUGE_PAGE: usize = 2 << 20;

impl Pages {
    pub fn small(bytes: usize) -> Self {
        Self::Heap(vec![0; bytes.div_ceil(8)])
    }

    /// Allocates at least `bytes`, or returns `None` if the system has no room.
    pub fn new(bytes: usize) -> Option<Self> {
        #[cfg(not(target_family = "wasm"))]
        if bytes >= HUGE_PAGE {
            let map = memmap2::MmapMut::map_anon(Self::footprint(bytes)).ok()?;
            // Failure does not matter, because small pages work too.
            #[cfg(target_os = "linux")]
            map.advise(memmap2::Advice::HugePage).ok();
            return Some(Self::Mapped(map));
        }
        Some(Self::small(bytes))
    }

    /// What [`Self::new`] takes for `bytes`.
    pub fn footprint(bytes: usize) -> usize {
        bytes.next_multiple_of(if bytes < HUGE_PAGE { 8 } else { HUGE_PAGE })
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            #[cfg(not(target_family = "wasm"))]
            Self::Mapped(map) => map,
            Self::Heap(words) => bytemuck::cast_slice(words),
        }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            #[cfg(not(target_family = "wasm"))]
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
