//! The stream of samples, and the remote control that steers it from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::bus::Bus;
use super::cue::Player;
use super::limiter::Limiter;
use super::music::Music;
use super::room::Room;
use super::{BLOCK_FRAMES, Block, RATE, SILENCE, Sound, SoundSet};

/// Sounds that may wait for the mixer: enough for every stone of the largest game at once.
pub const QUEUE_LENGTH: usize = 128;
pub const EFFECT_VOICES: usize = 96;
const MUSIC_VOICES: usize = 24;
/// Stones that land in the same instant are scattered over this many seconds, to clatter rather
/// than bang.
const CLATTER_SECONDS: f32 = 0.045;

/// A mixer and its remote. Both volumes start at 0. The seed decides the music and how each
/// strike varies.
pub fn channel(seed: u64) -> (Remote, Mixer) {
    let (sender, requests) = sync_channel(QUEUE_LENGTH);
    let volumes = Arc::new(Volumes::default());
    let mut rng = SmallRng::seed_from_u64(seed);
    let mixer = Mixer {
        requests,
        volumes: Arc::clone(&volumes),
        effects: Bus::new(EFFECT_VOICES, Room::new(1, 0.4, 0.06), &mut rng),
        instruments: Bus::new(MUSIC_VOICES, Room::new(3, 2.4, 0.1), &mut rng),
        music: Music::new(SmallRng::from_rng(&mut rng)),
        limiter: Limiter::new(),
        rng,
        block: SILENCE,
        at: 0,
        resting: true,
    };
    (Remote { sender, volumes }, mixer)
}

struct Request {
    sound: Sound,
    set: SoundSet,
    pan: f32,
}

/// The two volumes, as the bits of `f32`s. They bypass the queue so that a full queue cannot lose a
/// mute.
#[derive(Default)]
struct Volumes {
    effects: AtomicU32,
    music: AtomicU32,
}

/// Steers a [`Mixer`]. No call blocks, whether or not the mixer is running.
#[derive(Clone)]
pub struct Remote {
    sender: SyncSender<Request>,
    volumes: Arc<Volumes>,
}

impl Remote {
    /// Plays a sound, from -1 (left) to 1 (right).
    pub fn play(&self, sound: Sound, set: SoundSet, pan: f32) {
        // A full or closed queue means that nobody is listening.
        let _ = self.sender.try_send(Request {
            sound,
            set,
            pan: within(pan, -1.0, 1.0),
        });
    }

    /// Sets the volumes, each from 0 to 1 as on a slider.
    pub fn set_volumes(&self, effects: f32, music: f32) {
        for (shared, volume) in [
            (&self.volumes.effects, effects),
            (&self.volumes.music, music),
        ] {
            shared.store(within(volume, 0.0, 1.0).to_bits(), Ordering::Relaxed);
        }
    }
}

/// Clamps, and takes NaN as 0: a single NaN would circle in the room for ever.
pub(super) fn within(value: f32, min: f32, max: f32) -> f32 {
    if value.is_nan() {
        0.0
    } else {
        value.clamp(min, max)
    }
}

/// An endless stream of samples, left and right in turn. The mixer neither blocks nor allocates.
pub struct Mixer {
    requests: Receiver<Request>,
    volumes: Arc<Volumes>,
    effects: Bus,
    instruments: Bus,
    music: Music,
    limiter: Limiter,
    rng: SmallRng,
    block: Block,
    at: usize,
    /// The block in the limiter is silent.
    resting: bool,
}

impl Mixer {
    /// Drops the sounds that wait and those that still ring. The music goes on.
    pub fn forget_sounds(&mut self) {
        self.requests.try_iter().take(QUEUE_LENGTH).for_each(drop);
        self.effects.hush();
    }

    fn refill(&mut self) {
        let volume = |shared: &AtomicU32| f32::from_bits(shared.load(Ordering::Relaxed));
        self.effects.set_volume(volume(&self.volumes.effects));
        self.instruments.set_volume(volume(&self.volumes.music));
        self.take_requests();
        if self.instruments.is_on() {
            let seconds = BLOCK_FRAMES as f32 / RATE;
            self.music
                .advance(seconds, &mut |strike| self.instruments.strike(&strike));
        }

        let silent = self.effects.is_silent() && self.instruments.is_silent();
        self.block = SILENCE;
        self.effects.add_to(&mut self.block);
        self.instruments.add_to(&mut self.block);
        if !(silent && self.resting) {
            self.limiter.exchange(&mut self.block);
        }
        self.resting = silent;
    }

    fn take_requests(&mut self) {
        let mut landed = false;
        for Request { sound, set, pan } in self.requests.try_iter().take(QUEUE_LENGTH) {
            if !self.effects.is_on() {
                continue;
            }
            let lands = matches!(sound, Sound::Land { .. });
            let delay = if lands && landed {
                self.rng.random_range(0.0..CLATTER_SECONDS)
            } else {
                0.0
            };
            landed |= lands;
            let mut player = Player {
                set,
                rng: &mut self.rng,
                out: &mut |mut strike| {
                    strike.delay += delay;
                    strike.pan += pan;
                    self.effects.strike(&strike);
                },
            };
            player.play(sound);
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.at == 0 {
            self.refill();
        }
        let sample = self.block.as_flattened()[self.at];
        self.at = (self.at + 1) % (2 * BLOCK_FRAMES);
        Some(sample)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

#[cfg(test)]
impl Mixer {
    pub(super) fn voices(&self) -> usize {
        self.effects.voices() + self.instruments.voices()
    }

    pub(super) fn is_resting(&self) -> bool {
        self.resting
    }

    pub(super) fn drain_queue(&self) -> usize {
        self.requests.try_iter().count()
    }
}
