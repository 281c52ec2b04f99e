//! Files for the player to take away.

use std::io;

use super::{Saves, Store};
use crate::record::Record;
use crate::rules::Side;

const EXPORTS: &str = "exports";
/// How much of a player's name goes into a file name.
const NAME_CHARS: usize = 20;

impl Saves {
    /// Writes a file in the data folder, and says where it is. `extension` has its dot.
    pub fn export_text(&mut self, stem: &str, extension: &str, text: &str) -> io::Result<String> {
        let _lock = self.store.lock()?;
        let name = self.unused_name(&format!("{EXPORTS}/{stem}"), extension)?;
        // The game never loads an export, so the limit on a saved file's size does not apply.
        self.store.write(&name, text.as_bytes())?;
        Ok(self.store.locate(&name))
    }
}

impl Record {
    /// A name for an exported file that is safe on every system.
    pub fn file_stem(&self) -> String {
        let names = Side::BOTH.map(|side| safe_in_file_name(&self.names[side]));
        let mut parts = vec![format!("{:?}", self.game.rules().variant())];
        parts.extend(self.date.map(|date| date.to_string()));
        parts.extend(names.into_iter().filter(|name: &String| !name.is_empty()));
        parts.join("-")
    }
}

pub fn safe_in_file_name(name: &str) -> String {
    let safe = name.chars().filter(|c| c.is_alphanumeric());
    safe.take(NAME_CHARS).collect()
}
