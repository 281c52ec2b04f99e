//! What the game and the page tell each other.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

use crate::game::platform::{
    BackPressed, ClipboardResult, FieldEdited, FileOpened, FullscreenEnded, MAIN_THREAD,
    Presentation, WindowHidden,
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    /// A phone or a tablet, which shows a keyboard for a text field.
    #[wasm_bindgen(js_name = hasOwnKeyboard)]
    pub fn has_own_keyboard() -> bool;
    /// The canvas's width and height, in CSS pixels.
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<u32>;
    /// Takes the loading screen away.
    fn reveal();
    fn follow(colour: &str, language: &str, fullscreen: bool);
    #[wasm_bindgen(js_name = noteVisit)]
    fn note_visit(visit: &str);
    /// Loads the page again, and goes on with the game.
    fn restart(cause: &str);
    /// Goes to the ordinary game.
    fn leave();
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    fn locate(bookmark: &str, depth: usize, overruled: Vec<String>);
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        restart(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(
        Last,
        (
            tell_page.run_if(resource_changed::<Presentation>),
            (|| leave()).run_if(on_message::<AppExit>),
        ),
    );
}

pub(super) fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        resolution: UVec2::from_slice(&canvas_size()).into(),
        ..default()
    }
}

#[wasm_bindgen(js_name = visibilityChanged)]
pub fn visibility_changed() {
    if is_hidden() {
        MAIN_THREAD.trigger(WindowHidden(Instant::now()));
    } else {
        wake();
    }
}

/// Runs a few frames, in which the game notices a new gamepad or another tab's saves.
#[wasm_bindgen]
pub fn wake() {
    MAIN_THREAD.run(|_| {});
}

#[wasm_bindgen(js_name = fileOpened)]
pub fn file_opened(bytes: Vec<u8>) {
    MAIN_THREAD.trigger(FileOpened(bytes));
}

#[wasm_bindgen(js_name = fieldEdited)]
pub fn field_edited(text: String) {
    MAIN_THREAD.trigger(FieldEdited(text));
}

#[wasm_bindgen(js_name = backPressed)]
pub fn back_pressed() {
    MAIN_THREAD.run(|world| {
        world.trigger(BackPressed);
        // The page hears where that has led, even if it is nowhere.
        world.resource_mut::<Presentation>().set_changed();
    });
}

#[wasm_bindgen(js_name = linkCopied)]
pub fn link_copied() {
    MAIN_THREAD.trigger(ClipboardResult::LinkCopied);
}

#[wasm_bindgen(js_name = clipboardUnreachable)]
pub fn clipboard_unreachable() {
    MAIN_THREAD.trigger(ClipboardResult::Unreachable);
}

#[wasm_bindgen(js_name = fullscreenEnded)]
pub fn fullscreen_ended() {
    MAIN_THREAD.trigger(FullscreenEnded);
}

fn tell_page(wanted: Res<Presentation>) {
    let colour = Srgba::from_u8_array_no_alpha(wanted.background).to_hex();
    follow(&colour, wanted.language, wanted.fullscreen);
    let overruled = wanted.overruled.iter().map(ToString::to_string).collect();
    locate(&wanted.bookmark, wanted.depth, overruled);
    note_visit(&wanted.visit);
    if wanted.ready {
        reveal();
    }
}
