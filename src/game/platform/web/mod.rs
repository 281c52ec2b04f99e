//! A canvas in a page. The scripts in `web/src` are the other half.

mod helper;
mod page;
mod speech;

use std::path::Path;
use std::sync::Mutex;

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use wasm_bindgen::prelude::*;

pub use helper::{Helper, Ticket};
pub use page::is_hidden;

use super::Sharing;
use crate::game::flags::Flags;
use crate::game::hud::Toasts;
use crate::game::words::Phrase;
use crate::game::{Failure, run};
use crate::record::Record;

#[wasm_bindgen(raw_module = "./sharing.js")]
extern "C" {
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(record: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
}

#[wasm_bindgen]
extern "C" {
    fn prompt(question: &str) -> Option<String>;
}

/// Whether the flag of that name takes a value, or nothing if the game has no such flag.
#[wasm_bindgen(js_name = takesValue)]
pub fn takes_value(name: &str) -> Option<bool> {
    Flags::command()
        .get_arguments()
        .find(|flag| flag.get_long() == Some(name))
        .map(|flag| flag.get_action().takes_values())
}

/// Starts the game with the flags that the address stands for. Returns what an errand reports, and
/// throws what is wrong with the flags.
#[wasm_bindgen]
pub fn play(arguments: Vec<String>) -> Result<Option<String>, String> {
    let flags = Flags::try_parse_from(["mancala".into()].into_iter().chain(arguments));
    let flags = flags.map_err(|error| {
        // The rest is about the command line.
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        cause.trim_start_matches("error: ").to_owned()
    })?;
    run(flags).map_err(|error| error.to_string())
}

pub fn open_window(app: &mut App, _size: UVec2, closable: bool) -> Result<(), Failure> {
    app.add_plugins((
        super::bevy_plugins(page::window(), closable),
        super::power::plugin,
        page::plugin,
        speech::plugin,
    ));
    Ok(())
}

pub fn ask_for_pin() -> Result<String, Failure> {
    Ok(prompt("The exhibit's new PIN:").ok_or("the PIN was not changed")?)
}

/// A link carries the record itself.
pub fn record_in(argument: &Path) -> Result<Record, Failure> {
    let record = argument.to_string_lossy().parse::<Record>();
    record.map_err(|error| format!("--record: {error}").into())
}

/// Gives the player a file of the game.
pub fn export(world: &mut World, record: Record) {
    let name = format!("{}.ogn", record.file_stem());
    download(&name, &record.to_string());
    let done = Phrase::new("exported").with("file", name);
    world.resource_mut::<Toasts>().show(done);
}

pub const SHARING: Option<Sharing> = Some(Sharing {
    copy_link: |record| copy_link(&record.to_string()),
    choose_file: || choose_file(),
});

/// WebAssembly's memory cannot be given back.
pub fn keep_memory_tight() {}

/// Does its jobs at once, since a page's storage answers at once.
pub struct Worker<T>(Mutex<T>);

impl<T> Worker<T> {
    pub fn new(owned: T) -> Self {
        Self(Mutex::new(owned))
    }

    pub fn run(&self, job: impl FnOnce(&mut T)) {
        job(&mut self.0.lock().expect("a panic ends the page"));
    }
}
