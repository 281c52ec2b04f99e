//! Synthesised sound.

mod set;

pub use set::SoundSet;
