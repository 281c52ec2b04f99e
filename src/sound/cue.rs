//! The sounds the game asks for, and the strikes that make each.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::SoundSet;
use super::body::Strike;
use super::mixer::within;
use super::scale::{OCTAVE, interval, note_hz};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A stone comes down.
    Land {
        surface: Surface,
        /// The stone's place in the sowing, from 0. The pitch rises gently with the step, then levels
        /// off.
        step: u8,
        /// How hard the stone lands, from 0 to 1. Bounces are soft.
        force: f32,
    },
    /// A handful is picked up.
    Lift {
        stones: u8,
    },
    /// More stones make a longer, fuller flourish.
    Capture {
        stones: u8,
    },
    /// Each extra turn of a chain, counted from 1, sounds higher and fuller.
    ExtraTurn {
        chain: u8,
    },
    /// The last stones are brushed towards a store.
    Sweep,
    /// One tick of counting out the stores, from 0.
    Count {
        step: u8,
    },
    Win,
    Loss,
    Draw,
    /// That pit cannot be played.
    Refuse,
    /// A button.
    Tap,
    /// The right answer in a lesson or puzzle.
    Correct,
}

/// What a stone lands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// An empty pit.
    Bare,
    /// A pit with stones in it.
    Stones,
    Store,
}

/// Landings are the heart of the game, so they stand above the music.
const LANDING_LEVEL: f32 = 1.35;
/// A softer landing is a single touch, or each bounce would blur the sowing's rhythm.
const RATTLING_FORCE: f32 = 0.4;
/// Semitones by which a long sowing rises.
const SOWING_RISE: f32 = 4.0;
/// Stones after which two thirds of that rise are done.
const SOWING_RISE_STEPS: f32 = 6.0;
/// A capture of this many stones gets the grandest flourish.
const GRAND_CAPTURE: f32 = 16.0;

/// Turns sounds into strikes.
pub struct Player<'a> {
    pub set: SoundSet,
    pub rng: &'a mut SmallRng,
    pub out: &'a mut dyn FnMut(Strike),
}

impl Player<'_> {
    pub fn play(&mut self, sound: Sound) {
        match sound {
            Sound::Land {
                surface,
                step,
                force,
            } => self.land(surface, step, within(force, 0.0, 1.0)),
            Sound::Lift { stones } => self.lift(stones),
            Sound::Capture { stones } => self.capture(stones),
            Sound::ExtraTurn { chain } => {
                let rise = i32::from(chain.clamp(1, 5)) - 1;
                let notes = [(0.0, 3), (0.09, 5), (0.18, 3), (0.27, 8)];
                self.tune(
                    &notes.map(|(delay, degree)| (delay, degree + rise)),
                    0.19,
                    0.6,
                );
                self.chord(0.27, &[-5, -2, 0, 2][..rise as usize], 0.05);
            }
            Sound::Sweep => self.sweep(),
            Sound::Count { step } => self.count(step),
            Sound::Win => self.win(),
            Sound::Loss => {
                // The tune is slow and falling, but comes home to a warm major chord.
                self.tune(&[(0.0, 4), (0.28, 3), (0.56, 1), (0.95, 2)], 0.14, 1.4);
                self.chord(0.95, &[-5, -2, 0], 0.08);
            }
            Sound::Draw => {
                // A phrase and its mirror image, over a bare fifth.
                self.tune(&[(0.0, 3), (0.18, 5), (0.5, 5), (0.68, 3)], 0.16, 1.0);
                self.chord(0.68, &[-5, -2, 1], 0.08);
            }
            Sound::Refuse => {
                self.note(1, 0.0, 0.16, 0.16);
                self.note(-1, 0.1, 0.16, 0.2);
            }
            Sound::Tap => {
                self.note(8, 0.0, 0.17, 0.1);
                self.clink(0.0, 0.04);
            }
            Sound::Correct => {
                self.tune(&[(0.0, 7), (0.11, 10)], 0.17, 1.2);
                self.chord(0.11, &[5], 0.07);
            }
        }
    }

    fn land(&mut self, surface: Surface, step: u8, force: f32) {
        let rise = SOWING_RISE * (1.0 - (-f32::from(step) / SOWING_RISE_STEPS).exp());
        let level = LANDING_LEVEL * force * self.rng.random_range(0.85..1.0);
        for contact in self.set.landing(surface) {
            if contact.after > 0.0 && force < RATTLING_FORCE {
                continue;
            }
            let body = contact.body;
            // The first touch carries the rising pitch, so it wanders little. Later touches are other
            // stones.
            let wander = if contact.after > 0.0 { 25.0 } else { 4.0 } * body.stray;
            let wobble = (0.08 + wander) * self.rng.random_range(-1.0..1.0);
            (self.out)(Strike {
                hz: body.hz * interval(rise + wobble),
                hardness: force * self.rng.random_range(0.8..1.0),
                delay: contact.after * self.rng.random_range(0.7..1.3),
                ..body.strike(level * contact.level)
            });
        }
    }

    fn lift(&mut self, stones: u8) {
        (self.out)(Strike {
            sustain: 0.45,
            ..self.set.brush.strike(0.16)
        });
        // The stones knock together in the hand, and a single one has nothing to knock against.
        let mut delay = 0.0;
        for _ in 1..stones.min(9) {
            delay += self.rng.random_range(0.01..0.035);
            let level = self.rng.random_range(0.07..0.15);
            self.clink(delay, level);
        }
    }

    fn capture(&mut self, stones: u8) {
        const ARPEGGIO: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
        let size = (f32::from(stones) / GRAND_CAPTURE).min(1.0);
        let notes = 2 + (5.0 * size).round() as usize;
        let level = 0.15 + 0.07 * size;
        let mut delay = 0.0;
        self.note(-OCTAVE, delay, 0.06 + 0.18 * size, 0.5 + 0.6 * size);
        for &degree in &ARPEGGIO[..notes - 1] {
            self.note(degree, delay, level, 0.55);
            delay += 0.075 - 0.015 * size;
        }
        self.note(ARPEGGIO[notes - 1], delay, 1.15 * level, 0.7 + 0.9 * size);
        if size >= 0.5 {
            self.chord(delay, &[0, 3], 0.1 * size);
        }
    }

    fn sweep(&mut self) {
        (self.out)(Strike {
            sustain: 1.8,
            ..self.set.brush.strike(0.14)
        });
        for (index, degree) in (3..9).rev().enumerate() {
            let delay = 0.055 * index as f32;
            self.note(degree, delay, 0.06, 0.5);
            let jostle = self.rng.random_range(0.0..0.05);
            self.clink(delay + jostle, 0.06);
        }
    }

    /// Plays one tick of the count. Ticks come in runs of five notes, each starting higher than the
    /// last, so the pitch climbs for 40 stones without turning shrill.
    fn count(&mut self, step: u8) {
        let step = i32::from(step);
        self.note(step % OCTAVE + (step / OCTAVE).min(7), 0.0, 0.14, 0.25);
    }

    fn win(&mut self) {
        self.tune(
            &[
                (0.0, 0),
                (0.11, 2),
                (0.22, 3),
                (0.33, 5),
                (0.6, 4),
                (0.71, 5),
                (0.82, 7),
            ],
            0.2,
            0.7,
        );
        self.chord(0.33, &[-2, 2], 0.08);
        self.chord(1.05, &[-5, 0, 3, 7, 10], 0.14);
        self.tune(&[(1.35, 12), (1.44, 13), (1.53, 15)], 0.05, 1.5);
    }

    /// Plays notes given as (seconds, degree). The last note rings on.
    fn tune(&mut self, notes: &[(f32, i32)], level: f32, sustain: f32) {
        for (index, &(delay, degree)) in notes.iter().enumerate() {
            let held = if index + 1 == notes.len() { 1.5 } else { 1.0 };
            self.note(degree, delay, level, sustain * held);
        }
    }

    /// Plays a chord, rolled from the bottom up as a hand would play it.
    fn chord(&mut self, delay: f32, degrees: &[i32], level: f32) {
        for (index, &degree) in degrees.iter().enumerate() {
            self.note(degree, delay + 0.018 * index as f32, level, 1.7);
        }
    }

    fn note(&mut self, degree: i32, delay: f32, level: f32, sustain: f32) {
        (self.out)(Strike {
            hz: note_hz(degree),
            // Quiet notes are played softly.
            hardness: (4.0 * level).min(1.0),
            sustain,
            delay,
            // Low notes lie to the left, as on a keyboard.
            pan: 0.03 * (degree - OCTAVE) as f32,
            ..self
                .set
                .chime
                .strike(level * self.rng.random_range(0.9..1.0))
        });
    }

    fn clink(&mut self, delay: f32, level: f32) {
        let piece = self.set.piece;
        (self.out)(Strike {
            hz: piece.hz * interval(self.rng.random_range(-2.0..2.0)),
            hardness: 0.6,
            delay,
            pan: self.rng.random_range(-0.1..0.1),
            ..piece.strike(level)
        });
    }
}
