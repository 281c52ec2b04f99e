//! Synthesised sound.
