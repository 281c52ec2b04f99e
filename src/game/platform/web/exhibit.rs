//! The exhibit's files, which `web/src/exhibit.js` fetches or imports, and keeps.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::{ImportExhibit, ImportFailed, MAIN_THREAD, ShowsImport, UndoImport};

#[wasm_bindgen(raw_module = "./exhibit.js")]
extern "C" {
    #[wasm_bindgen(js_name = exhibitFile)]
    fn file(name: &str, most_bytes: usize) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = chooseExhibit)]
    fn choose();
    #[wasm_bindgen(js_name = undoImport)]
    fn undo_import();
    /// Gives `hosted` or `imported`, or nothing if the page has no exhibit.
    #[wasm_bindgen(js_name = exhibitOrigin)]
    fn origin() -> Option<String>;
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShowsImport(origin().as_deref() == Some("imported")))
        .add_observer(|_: On<ImportExhibit>| choose())
        .add_observer(|_: On<UndoImport>| undo_import());
}

/// The name under which the exhibit's files appear in messages. A page has no `--exhibit`.
pub fn exhibit_folder() -> Option<PathBuf> {
    origin().map(Into::into)
}

/// Up to `most_bytes` of one of an exhibit's files, if it is there.
pub fn exhibit_file(_folder: &Path, name: &str, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    Ok(file(name, most_bytes))
}

#[wasm_bindgen(js_name = noExhibitChosen)]
pub fn no_exhibit_chosen() {
    MAIN_THREAD.trigger(ImportFailed::NoExhibit);
}

#[wasm_bindgen(js_name = exhibitNotKept)]
pub fn exhibit_not_kept() {
    MAIN_THREAD.trigger(ImportFailed::NotKept);
}
