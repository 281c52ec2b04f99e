//! One strike as it rings: a bank of decaying sines and a band of noise.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use rand::RngExt;
use rand::rngs::SmallRng;

use super::body::{MAX_MODES, Noise, Strike};
use super::{BLOCK_FRAMES, Block, RATE, decay_per_frame};

/// A voice ends when it has faded to this: -86 dB.
const INAUDIBLE: f32 = 5e-5;
/// Smaller values are set to zero before they turn subnormal, which is slow.
const NEGLIGIBLE: f32 = 1e-8;
/// No frequency above this is made, so nothing aliases.
const HIGHEST_HZ: f32 = 16_000.0;
/// The stereo width is less than 1, so that one earphone alone still hears the whole board.
const STEREO_WIDTH: f32 = 0.75;

pub struct Voice {
    modes: Modes,
    grains: Grains,
    gains: [f32; 2],
    frames_to_wait: usize,
    frames_left: usize,
}

impl Voice {
    pub fn new(strike: &Strike, rng: &mut SmallRng) -> Self {
        let (modes, modes_seconds) = Modes::new(strike, rng);
        let (grains, grains_seconds) = Grains::new(strike, rng);
        let angle = (1.0 + strike.pan.clamp(-1.0, 1.0) * STEREO_WIDTH) * FRAC_PI_4;
        Self {
            modes,
            grains,
            gains: [angle.cos(), angle.sin()],
            frames_to_wait: (strike.delay * RATE) as usize,
            frames_left: (modes_seconds.max(grains_seconds) * RATE) as usize,
        }
    }

    /// For how many more frames the voice can be heard, once it has started.
    pub fn frames_left(&self) -> usize {
        self.frames_left
    }

    pub fn add_to(&mut self, block: &mut Block, rng: &mut SmallRng) {
        let start = self.frames_to_wait.min(BLOCK_FRAMES);
        self.frames_to_wait -= start;
        let mut mono = [0.0; BLOCK_FRAMES];
        let mono = &mut mono[start..];
        self.modes.add_to(mono);
        self.grains.add_to(mono, rng);
        for ([left, right], sample) in block[start..].iter_mut().zip(mono.iter()) {
            *left += sample * self.gains[0];
            *right += sample * self.gains[1];
        }
        self.frames_left = self.frames_left.saturating_sub(mono.len());
    }
}

fn seconds_audible(amplitude: f32, ring: f32) -> f32 {
    ring * (amplitude.abs() / INAUDIBLE).max(1.0).log10() / 3.0
}

/// How much of a frequency a blow excites.
fn brightness(hz: f32, hardness: f32) -> f32 {
    let cutoff = 1500.0 * 8.0_f32.powf(hardness);
    1.0 / (hz / cutoff).hypot(1.0)
}

/// Rises smoothly from 0 to 1.
struct Onset {
    progress: f32,
    step: f32,
}

impl Onset {
    fn new(seconds: f32) -> Self {
        Self {
            progress: 0.0,
            step: 1.0 / (seconds * RATE),
        }
    }

    fn advance(&mut self) -> f32 {
        self.progress = (self.progress + self.step).min(1.0);
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }
}

/// Each mode is a complex number that turns and shrinks a little every frame. They are stored side
/// by side so that the compiler can advance them together.
struct Modes {
    real: [f32; MAX_MODES],
    imaginary: [f32; MAX_MODES],
    turn_real: [f32; MAX_MODES],
    turn_imaginary: [f32; MAX_MODES],
    onset: Onset,
}

impl Modes {
    /// Makes a strike's modes, and returns with them the seconds for which they can be heard.
    fn new(strike: &Strike, rng: &mut SmallRng) -> (Self, f32) {
        let body = strike.body;
        let mut modes = Self {
            real: [0.0; MAX_MODES],
            imaginary: [0.0; MAX_MODES],
            turn_real: [0.0; MAX_MODES],
            turn_imaginary: [0.0; MAX_MODES],
            onset: Onset::new(body.attack),
        };
        let mut seconds = 0.0_f32;
        for (index, mode) in body.modes.iter().enumerate() {
            let mut hz = strike.hz * mode.ratio;
            let mut gain = mode.gain;
            // The first mode carries the pitch. The others depend on where the body is hit.
            if index > 0 {
                hz *= 1.0 + body.stray * rng.random_range(-1.0..1.0);
                gain *= rng.random_range(0.55..1.3) * if rng.random() { 1.0 } else { -1.0 };
            }
            if hz > HIGHEST_HZ {
                continue;
            }
            // Higher notes die sooner, as on a real instrument.
            let ring = mode.ring * strike.sustain * (body.hz / strike.hz).sqrt();
            let ring = ring * rng.random_range(0.85..1.15);
            let shrink = decay_per_frame(ring);
            let (sin, cos) = (TAU * hz / RATE).sin_cos();
            modes.real[index] = strike.level * gain * brightness(hz, strike.hardness);
            modes.turn_real[index] = shrink * cos;
            modes.turn_imaginary[index] = shrink * sin;
            seconds = seconds.max(seconds_audible(modes.real[index], ring));
        }
        (modes, seconds)
    }

    fn add_to(&mut self, samples: &mut [f32]) {
        for sample in samples {
            let mut sum = 0.0;
            for index in 0..MAX_MODES {
                let (real, imaginary) = (self.real[index], self.imaginary[index]);
                let (cos, sin) = (self.turn_real[index], self.turn_imaginary[index]);
                self.real[index] = real * cos - imaginary * sin;
                self.imaginary[index] = real * sin + imaginary * cos;
                sum += imaginary;
            }
            *sample += sum * self.onset.advance();
        }
        for (real, imaginary) in self.real.iter_mut().zip(&mut self.imaginary) {
            if real.abs() + imaginary.abs() < NEGLIGIBLE {
                (*real, *imaginary) = (0.0, 0.0);
            }
        }
    }
}

/// Random impulses through a band-pass filter.
struct Grains {
    amplitude: f32,
    shrink: f32,
    density: f32,
    onset: Onset,
    /// Two filters in a row, because one lets too much hiss past.
    filters: [BandPass; 2],
}

impl Grains {
    /// Makes a strike's grains, and returns with them the seconds for which they can be heard.
    fn new(strike: &Strike, rng: &mut SmallRng) -> (Self, f32) {
        let Noise {
            hz,
            attack,
            ring,
            gain,
            density,
        } = strike.body.noise;
        let hz = (hz * strike.hz / strike.body.hz * rng.random_range(0.93..1.07)).min(HIGHEST_HZ);
        let ring = ring * strike.sustain;
        let loudness = strike.level * gain * brightness(hz, strike.hardness);
        // The share of the power that survives thinning and filtering. Making up for it gives
        // `gain` one meaning for every band and density.
        let power = density * hz / RATE;
        let grains = Self {
            amplitude: loudness / power.sqrt(),
            shrink: decay_per_frame(ring),
            density,
            onset: Onset::new(attack),
            filters: [BandPass::new(hz), BandPass::new(hz)],
        };
        (grains, seconds_audible(loudness, ring))
    }

    fn add_to(&mut self, samples: &mut [f32], rng: &mut SmallRng) {
        if self.amplitude < INAUDIBLE {
            return;
        }
        for sample in samples {
            // One draw decides both whether there is a grain and how big it is.
            let draw = (2.0 * rng.random::<f32>() - 1.0) / self.density;
            let grain = if draw.abs() <= 1.0 { draw } else { 0.0 };
            let [first, second] = &mut self.filters;
            // The offset, which the band shuts out, keeps the filters' state above zero.
            let band = second.filter(first.filter(grain + NEGLIGIBLE) + NEGLIGIBLE);
            *sample += band * self.amplitude * self.onset.advance();
            self.amplitude *= self.shrink;
        }
    }
}

/// A state-variable filter with a Q of 1.
struct BandPass {
    tuning: f32,
    scale: f32,
    band: f32,
    low: f32,
}

impl BandPass {
    fn new(hz: f32) -> Self {
        let tuning = (PI * hz / RATE).tan();
        Self {
            tuning,
            scale: 1.0 / (1.0 + tuning * (tuning + 1.0)),
            band: 0.0,
            low: 0.0,
        }
    }

    fn filter(&mut self, input: f32) -> f32 {
        let band = self.scale * (self.band + self.tuning * (input - self.low));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.tuning * band;
        band
    }
}
