//! The browser's voice.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::MAIN_THREAD;
use crate::game::platform::{Speak, Voices};

#[wasm_bindgen(raw_module = "./voice.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchVoices)]
    fn watch_voices();
    fn speak(text: &str, language: &str, volume: f32);
}

pub(super) fn plugin(app: &mut App) {
    watch_voices();
    app.add_observer(|request: On<Speak>| speak(&request.text, request.language, request.volume));
}

#[wasm_bindgen(js_name = voicesFound)]
pub fn voices_found(languages: Vec<String>) {
    MAIN_THREAD.run(move |world| world.insert_resource(Voices(languages)));
}
