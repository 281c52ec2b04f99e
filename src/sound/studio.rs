//! Records the mixer's output without a device, for tests and for the `sounds` tool.

use super::{Mixer, RATE, Remote, Sound, SoundSet, Surface, channel};

pub const SETS: [SoundSet; 4] = [
    SoundSet::WOOD,
    SoundSet::CARTON,
    SoundSet::SAND,
    SoundSet::CONTRAST,
];

pub const SURFACES: [Surface; 3] = [Surface::Bare, Surface::Stones, Surface::Store];

/// One of each sound but a landing, and both ends of those that have a size.
pub const CUES: [Sound; 15] = [
    Sound::Lift { stones: 1 },
    Sound::Lift { stones: 12 },
    Sound::Capture { stones: 2 },
    Sound::Capture { stones: 20 },
    Sound::ExtraTurn { chain: 1 },
    Sound::ExtraTurn { chain: 5 },
    Sound::Sweep,
    Sound::Count { step: 0 },
    Sound::Count { step: 71 },
    Sound::Win,
    Sound::Loss,
    Sound::Draw,
    Sound::Refuse,
    Sound::Tap,
    Sound::Correct,
];

/// A stone dropped with full force.
pub fn drop_on(surface: Surface, step: u8) -> Sound {
    Sound::Land {
        surface,
        step,
        force: 1.0,
    }
}

pub struct Studio {
    pub remote: Remote,
    pub mixer: Mixer,
}

impl Studio {
    /// A studio whose volumes have already settled.
    pub fn new(seed: u64, effects: f32, music: f32) -> Self {
        let (remote, mixer) = channel(seed);
        remote.set_volumes(effects, music);
        let mut studio = Self { remote, mixer };
        studio.record(0.1);
        studio
    }

    /// The next samples, left and right in turn.
    pub fn record(&mut self, seconds: f32) -> Vec<f32> {
        self.mixer
            .by_ref()
            .take(2 * (seconds * RATE) as usize)
            .collect()
    }

    /// Plays a sound in the middle and records.
    pub fn take(&mut self, sound: Sound, set: SoundSet, seconds: f32) -> Vec<f32> {
        self.remote.play(sound, set, 0.0);
        self.record(seconds)
    }

    /// Lands stones on every surface in one instant, from left to right.
    pub fn shower(&self, stones: u8, set: SoundSet) {
        for (stone, &surface) in (0..stones).zip(SURFACES.iter().cycle()) {
            let pan = 2.0 * f32::from(stone) / f32::from(stones) - 1.0;
            self.remote.play(drop_on(surface, 0), set, pan);
        }
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The RMS level of the loudest tenth of a second, which is about how long the ear sums.
pub fn loudness(samples: &[f32]) -> f32 {
    let window = 2 * (0.1 * RATE) as usize;
    let loudest = samples
        .windows(window)
        .step_by(window / 4)
        .map(energy)
        .fold(0.0, f32::max);
    (loudest / window as f32).sqrt()
}
