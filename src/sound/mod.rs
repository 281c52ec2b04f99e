//! Every sound of the game, synthesised as it plays. No Bevy and no audio device: the game pulls
//! samples from a [`Mixer`] and steers it through a [`Remote`].

mod body;
mod bus;
mod cue;
mod limiter;
mod mixer;
mod music;
mod room;
mod scale;
mod set;
#[cfg(any(test, feature = "dev"))]
pub mod studio;
#[cfg(test)]
mod tests;
mod voice;

pub use cue::{Sound, Surface};
pub use mixer::{Mixer, Remote, channel};
pub use set::SoundSet;

/// Stereo frames a second.
pub const SAMPLE_RATE: u32 = 48_000;

const RATE: f32 = SAMPLE_RATE as f32;

/// Sound is made this many frames at a time: 2.7 ms.
const BLOCK_FRAMES: usize = 128;

/// Left and right, frame by frame.
type Block = [[f32; 2]; BLOCK_FRAMES];

const SILENCE: Block = [[0.0; 2]; BLOCK_FRAMES];

/// The factor per frame of something that fades by 60 dB in `seconds`.
fn decay_per_frame(seconds: f32) -> f32 {
    0.001_f32.powf(1.0 / (seconds * RATE))
}

/// Scales a block by a gain that slides from `from` to `to`, since a jump would click.
fn fade(block: &mut Block, from: f32, to: f32) {
    let slope = (to - from) / BLOCK_FRAMES as f32;
    for (index, [left, right]) in block.iter_mut().enumerate() {
        let gain = from + slope * index as f32;
        *left *= gain;
        *right *= gain;
    }
}
