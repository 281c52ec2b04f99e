//! Plays through the page's audio context. The browser looks after the device.

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;
use wasm_bindgen::prelude::wasm_bindgen;

use super::stream::Stream;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    /// Playing silence would keep the browser busy.
    #[wasm_bindgen(js_name = setSilent)]
    pub fn set_silent(silent: bool);
}

pub fn play(_: &mut App, stream: Stream) {
    match DeviceSinkBuilder::open_default_sink() {
        Ok(sink) => {
            sink.mixer().add(stream);
            // It plays for as long as the page lives.
            std::mem::forget(sink);
        }
        Err(error) => warn!("there is no sound: {error}"),
    }
}
