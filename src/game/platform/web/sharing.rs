//! A page passes games round as downloads, links and chosen files.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::MAIN_THREAD;
use crate::game::platform::sharing::{
    ChooseFile, ClipboardResult, CopyGame, CopyText, Download, ExportFile, Exported, LinkShared,
    Paste, ShareLink,
};

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(record: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(query: &str);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    fn paste();
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export)
        .add_observer(|file: On<Download>| download(&file.name, &file.text))
        .add_observer(|copy: On<CopyGame>| copy_link(&copy.0.to_string()))
        .add_observer(|copy: On<CopyText>| copy_text(&copy.0))
        .add_observer(|link: On<ShareLink>| share_link(&link.query))
        .add_observer(|_: On<Paste>| paste())
        .add_observer(|_: On<ChooseFile>| choose_file());
}

#[wasm_bindgen(js_name = linkShared)]
pub fn link_shared(query: String) {
    MAIN_THREAD.trigger(LinkShared { query });
}

#[wasm_bindgen(js_name = textCopied)]
pub fn text_copied() {
    MAIN_THREAD.trigger(ClipboardResult::TextCopied);
}

fn export(export: On<ExportFile>, mut commands: Commands) {
    download(&export.name(), &export.text);
    commands.trigger(Exported::As(export.name()));
}
