//! What `web/src/persistence.js` learns from the browser about keeping the saves.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::{CanInstall, Install, MAIN_THREAD, StorageAtRisk};

#[wasm_bindgen(raw_module = "./persistence.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchPersistence)]
    fn watch_persistence();
    fn install();
}

pub(super) fn plugin(app: &mut App) {
    watch_persistence();
    app.add_observer(|_: On<Install>| install());
}

#[wasm_bindgen(js_name = persistenceChanged)]
pub fn persistence_changed(at_risk: bool, can_install: bool) {
    MAIN_THREAD.run(move |world| {
        world.insert_resource(StorageAtRisk(at_risk));
        world.insert_resource(CanInstall(can_install));
    });
}
