//! Hands the sound to `web/src/sound.js`, which plays it. cpal's web back end is not used, because
//! after a stall it starts all its late buffers at once.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use super::stream::Stream;
use crate::sound::SAMPLE_RATE;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = startSound)]
    fn start_sound(sample_rate: u32);
    /// Playing silence would keep the browser busy.
    #[wasm_bindgen(js_name = setSilent)]
    pub fn set_silent(silent: bool);
}

thread_local!(static STREAM: RefCell<Option<Stream>> = RefCell::default());

pub fn play(_: &mut App, stream: Stream) {
    STREAM.set(Some(stream));
    start_sound(SAMPLE_RATE);
}

/// Fills both channels with the next samples.
#[wasm_bindgen(js_name = fillSound)]
pub fn fill_sound(left: &mut [f32], right: &mut [f32]) {
    STREAM.with_borrow_mut(|stream| {
        let channels = left.iter_mut().zip(right).flat_map(<[_; 2]>::from);
        for (place, sample) in channels.zip(stream.iter_mut().flatten()) {
            *place = sample;
        }
    });
}
