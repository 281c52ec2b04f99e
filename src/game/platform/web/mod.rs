//! A canvas in a page. The scripts in `web/src` are the other half.

mod exhibit;
mod job_thread;
mod page;
mod persistence;
mod sharing;
mod voice;

use std::path::Path;
use std::sync::Mutex;

use bevy::prelude::*;

use wasm_bindgen::prelude::*;

pub use exhibit::{exhibit_file, exhibit_folder};
pub use job_thread::{JobThread, Ticket};
pub use page::{has_own_keyboard, is_hidden};

use super::Failure;
use crate::record::{Collection, GivenRules, Record};

#[wasm_bindgen]
extern "C" {
    fn prompt(question: &str) -> Option<String>;
}

pub fn open_window(app: &mut App, _size: UVec2, closable: bool) -> Result<(), Failure> {
    app.add_plugins((
        super::bevy_plugins(page::window(), closable),
        super::event_loop_plugin,
        exhibit::plugin,
        page::plugin,
        persistence::plugin,
        sharing::plugin,
        voice::plugin,
    ));
    Ok(())
}

pub fn ask_for_old_pin() -> Result<String, Failure> {
    Ok(prompt("The exhibit's present PIN:").ok_or("no PIN was given")?)
}

pub fn ask_for_pin() -> Result<String, Failure> {
    Ok(prompt("The exhibit's new PIN (4 to 12 digits):").ok_or("no PIN was given")?)
}

/// A link carries the record itself.
pub fn record_in(argument: &Path, given: GivenRules) -> Result<Record, Failure> {
    let games = Collection::from_bytes(argument.to_string_lossy().as_bytes());
    let record = games.and_then(|games| super::sharing::first_record(games.with_rules(given)));
    record.map_err(|error| format!("--record: {error}").into())
}

/// WebAssembly's memory cannot be given back.
pub fn keep_memory_tight() {}

/// This worker does its jobs at once, since a page's storage answers at once.
pub struct Worker<T>(Mutex<T>);

impl<T> Worker<T> {
    pub fn new(owned: T) -> Self {
        Self(Mutex::new(owned))
    }

    pub fn run(&self, job: impl FnOnce(&mut T)) {
        job(&mut self.0.lock().expect("a panic ends the page"));
    }
}
