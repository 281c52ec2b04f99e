//! Keeps the mix from clipping.

use super::{Block, SILENCE, fade};

/// No sample is louder: -1 dB, which leaves room for resampling.
pub const CEILING: f32 = 0.89;
/// The gain regained in a block: 6 dB in a tenth of a second.
const RELEASE: f32 = 1.02;

/// Holds one block back, so that the gain has slid down by the time a peak is played.
pub struct Limiter {
    held: Block,
    held_allows: f32,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            held: SILENCE,
            held_allows: 1.0,
            gain: 1.0,
        }
    }

    /// Takes `block` and leaves the one before it, limited, in its place.
    pub fn exchange(&mut self, block: &mut Block) {
        let peak = block
            .as_flattened()
            .iter()
            .fold(CEILING, |peak, sample| sample.abs().max(peak));
        let allows = CEILING / peak;
        std::mem::swap(block, &mut self.held);
        // Both ends of the slide are within what the outgoing block allows.
        let gain = (self.gain * RELEASE).min(self.held_allows).min(allows);
        fade(block, self.gain, gain);
        self.gain = gain;
        self.held_allows = allows;
    }
}
