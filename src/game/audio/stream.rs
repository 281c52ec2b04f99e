//! The mixer as a source for an audio device. It outlives the device, so the music goes on with
//! the next one.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::Resource;
use web_time::Instant;

use crate::sound::Mixer;

/// Samples are taken from the mixer this many at a time.
const BATCH: usize = 256;
/// After a gap this long, the sounds that waited belong to a picture that is gone.
const STALE: Duration = Duration::from_millis(250);

#[derive(Resource)]
pub struct Stream {
    shared: Arc<Mutex<Shared>>,
    batch: std::array::IntoIter<f32, BATCH>,
}

struct Shared {
    mixer: Mixer,
    last_heard: Instant,
}

impl Shared {
    fn batch_at(&mut self, now: Instant) -> [f32; BATCH] {
        if now - std::mem::replace(&mut self.last_heard, now) > STALE {
            self.mixer.forget_sounds();
        }
        std::array::from_fn(|_| self.mixer.next().unwrap_or_default())
    }
}

impl Stream {
    pub fn new(mixer: Mixer) -> Self {
        let last_heard = Instant::now();
        Self::of(Arc::new(Mutex::new(Shared { mixer, last_heard })))
    }

    /// The same sound for another device, beginning with a left sample.
    #[cfg(not(target_family = "wasm"))]
    pub fn resume(&self) -> Self {
        Self::of(self.shared.clone())
    }

    fn of(shared: Arc<Mutex<Shared>>) -> Self {
        let batch = [0.0; BATCH].into_iter();
        Self { shared, batch }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.batch.next().or_else(|| {
            let batch = self.shared.lock().ok()?.batch_at(Instant::now());
            self.batch = batch.into_iter();
            self.batch.next()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::studio::{Studio, peak};
    use crate::sound::{Sound, SoundSet};

    #[test]
    fn sounds_that_waited_through_a_gap_are_not_played() {
        for (gap, heard) in [(Duration::ZERO, true), (2 * STALE, false)] {
            let mut studio = Studio::new(1, 1.0, 0.0);
            studio.take(Sound::Win, SoundSet::WOOD, 0.05);
            studio.shower(20, SoundSet::WOOD);
            let (mixer, last_heard) = (studio.mixer, Instant::now());
            let mut shared = Shared { mixer, last_heard };
            let batches = std::iter::repeat_with(|| shared.batch_at(last_heard + gap));
            // The first few were already in the limiter.
            let samples = Vec::from_iter(batches.skip(3).take(100).flatten());
            assert_eq!(peak(&samples) > 0.001, heard, "after {gap:?}");
        }
    }
}
