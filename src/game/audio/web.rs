//! Plays through the page's audio context. The browser looks after the device.

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;

use super::stream::Stream;

pub fn play(stream: Stream) {
    match DeviceSinkBuilder::open_default_sink() {
        Ok(sink) => {
            sink.mixer().add(stream);
            // It plays for as long as the page lives.
            std::mem::forget(sink);
        }
        Err(error) => warn!("there is no sound: {error}"),
    }
}
