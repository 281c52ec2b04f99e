//! A group of voices with one room and one volume.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::body::Strike;
use super::room::Room;
use super::voice::Voice;
use super::{BLOCK_FRAMES, Block, RATE, SILENCE, fade};

/// The most the volume moves in a block: all the way in 50 ms.
const VOLUME_STEP: f32 = BLOCK_FRAMES as f32 / (0.05 * RATE);

pub struct Bus {
    voices: Vec<Voice>,
    max_voices: usize,
    room: Room,
    volume: f32,
    wanted_volume: f32,
    rng: SmallRng,
}

impl Bus {
    pub fn new(max_voices: usize, room: Room, seeds: &mut SmallRng) -> Self {
        Self {
            voices: Vec::with_capacity(max_voices),
            max_voices,
            room,
            volume: 0.0,
            wanted_volume: 0.0,
            rng: SmallRng::from_rng(seeds),
        }
    }

    pub fn set_volume(&mut self, volume: f32) {
        self.wanted_volume = volume;
    }

    pub fn is_on(&self) -> bool {
        self.wanted_volume > 0.0
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.room.is_silent()
    }

    #[cfg(test)]
    pub fn voices(&self) -> usize {
        self.voices.len()
    }

    /// Starts a voice. When all are taken, the one nearest its end gives way, so a shower of clicks
    /// never cuts a tune short.
    pub fn strike(&mut self, strike: &Strike) {
        let voice = Voice::new(strike, &mut self.rng);
        if self.voices.len() < self.max_voices {
            self.voices.push(voice);
        } else if let Some(faintest) = self.voices.iter_mut().min_by_key(|old| old.frames_left())
            && faintest.frames_left() < voice.frames_left()
        {
            *faintest = voice;
        }
    }

    pub fn add_to(&mut self, mix: &mut Block) {
        let before = self.volume;
        self.volume = self
            .wanted_volume
            .clamp(before - VOLUME_STEP, before + VOLUME_STEP);
        if self.is_silent() {
            return;
        }
        let mut block = SILENCE;
        if !self.voices.is_empty() {
            self.room.wake();
        }
        self.voices.retain_mut(|voice| {
            voice.add_to(&mut block, &mut self.rng);
            voice.frames_left() > 0
        });
        self.room.reverberate(&mut block);
        // Squared, the volume is close to what the ear hears: half is 12 dB down.
        fade(&mut block, before.powi(2), self.volume.powi(2));
        for (mixed, sample) in mix.as_flattened_mut().iter_mut().zip(block.as_flattened()) {
            *mixed += sample;
        }
        if self.volume == 0.0 {
            self.hush();
        }
    }

    pub fn hush(&mut self) {
        self.voices.clear();
        self.room.silence();
    }
}
