//! Reverberation: a network of delays that feed one another.

use super::{BLOCK_FRAMES, Block, RATE, decay_per_frame};

const LINES: usize = 8;
/// The delay lines' lengths in frames. They are primes, so that echoes do not pile up into a pitch.
const LINE_LENGTHS: [usize; LINES] = [419, 547, 661, 787, 929, 1063, 1217, 1399];
const DIFFUSER_LENGTHS: [usize; 3] = [53, 149, 211];
const DIFFUSION: f32 = 0.6;
/// The one-pole low-pass that each echo goes through: walls swallow the treble first.
const TREBLE_KEPT: f32 = 0.6;
/// An offset added to the circulating signal, so that it never fades into slow subnormal numbers.
const FLOOR: f32 = 1e-15;

pub struct Room {
    diffusers: [Delay; DIFFUSER_LENGTHS.len()],
    lines: [Line; LINES],
    wet: f32,
    tail_frames: usize,
    frames_left: usize,
}

impl Room {
    /// A room `size` times the smallest, whose echo fades by 60 dB in `ring` seconds.
    pub fn new(size: usize, ring: f32, wet: f32) -> Self {
        Self {
            diffusers: DIFFUSER_LENGTHS.map(|length| Delay::new(length * size)),
            lines: LINE_LENGTHS.map(|length| Line {
                delay: Delay::new(length * size),
                feedback: decay_per_frame(ring).powi((length * size) as i32),
                muffled: 0.0,
            }),
            wet,
            tail_frames: (1.25 * ring * RATE) as usize,
            frames_left: 0,
        }
    }

    /// Tells the room that there is sound in it.
    pub fn wake(&mut self) {
        self.frames_left = self.tail_frames;
    }

    pub fn is_silent(&self) -> bool {
        self.frames_left == 0
    }

    pub fn silence(&mut self) {
        self.frames_left = 0;
        for diffuser in &mut self.diffusers {
            diffuser.samples.fill(0.0);
        }
        for line in &mut self.lines {
            line.delay.samples.fill(0.0);
            line.muffled = 0.0;
        }
    }

    pub fn reverberate(&mut self, block: &mut Block) {
        for [left, right] in block {
            let [echo_left, echo_right] = self.echo(0.5 * (*left + *right) + FLOOR);
            *left += self.wet * echo_left;
            *right += self.wet * echo_right;
        }
        self.frames_left = self.frames_left.saturating_sub(BLOCK_FRAMES);
    }

    fn echo(&mut self, mut input: f32) -> [f32; 2] {
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.oldest();
            let fed = input + DIFFUSION * delayed;
            diffuser.push(fed);
            input = delayed - DIFFUSION * fed;
        }
        let mut sides = [0.0; 2];
        for (index, line) in self.lines.iter_mut().enumerate() {
            line.muffled += TREBLE_KEPT * (line.feedback * line.delay.oldest() - line.muffled);
            sides[index % 2] += line.muffled;
        }
        // A Householder reflection: every line feeds every other, and no energy is gained.
        let shared = (sides[0] + sides[1]) * 2.0 / LINES as f32;
        for line in &mut self.lines {
            line.delay.push(input + line.muffled - shared);
        }
        sides
    }
}

struct Line {
    delay: Delay,
    feedback: f32,
    muffled: f32,
}

struct Delay {
    samples: Box<[f32]>,
    at: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self {
            samples: vec![0.0; frames].into(),
            at: 0,
        }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
    }
}
