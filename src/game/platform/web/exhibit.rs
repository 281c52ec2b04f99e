//! The exhibit's files, which `web/src/exhibit.js` fetches or imports, and keeps.

use std::io;
use std::path::Path;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::MAIN_THREAD;
use crate::game::platform::sharing::{ImportExhibit, ImportFailed};

#[wasm_bindgen(raw_module = "./exhibit.js")]
extern "C" {
    #[wasm_bindgen(js_name = exhibitFile)]
    fn file(name: &str, most_bytes: usize) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = chooseExhibit)]
    fn choose();
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ImportExhibit>| choose());
}

/// Up to `most_bytes` of one of an exhibit's files, if it is there.
pub fn exhibit_file(_folder: &Path, name: &str, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    Ok(file(name, most_bytes))
}

/// Unlike a browser's decoder, it follows a UTF-16 byte-order mark, as the desktop does.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

#[wasm_bindgen(js_name = noExhibitChosen)]
pub fn no_exhibit_chosen() {
    MAIN_THREAD.trigger(ImportFailed::NoExhibit);
}

#[wasm_bindgen(js_name = exhibitNotKept)]
pub fn exhibit_not_kept() {
    MAIN_THREAD.trigger(ImportFailed::NotKept);
}
