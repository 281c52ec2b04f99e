//! Versioned TOML files.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::salvage::salvage;
use super::saves::{Claim, Found, Unusable, last_good_copy};
use super::{Notice, Saves, Store, decode_utf8};
use crate::record::Record;

/// A TOML file that is cut between two lines is still valid. These comments show that it is cut.
const PROMISE: &str = "# This file is whole only if it ends with the line \"# End\".";
const END: &str = "# End";

/// A struct kept as a TOML file that opens with `format = N`.
///
/// Files of every earlier format must still deserialise, so give new fields a default, and move
/// old ones in [`Self::upgrade`].
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The whole file name, such as `settings.toml`.
    const NAME: &'static str;
    const FORMAT: u32;

    /// Rewrites the keys that only earlier formats have.
    fn upgrade(_file: &mut toml::Table) {}

    /// Reads a file that must have no faulty value.
    fn from_bytes(bytes: &[u8]) -> Result<Self, Unusable> {
        match parse(bytes)? {
            (document, skipped) if skipped.is_empty() => Ok(document),
            _ => Err(Unusable::Damaged),
        }
    }

    /// The format and the values.
    fn to_text(&self) -> io::Result<String> {
        let body = toml::to_string(self).map_err(io::Error::other)?;
        Ok(format!("format = {}\n\n{body}", Self::FORMAT))
    }

    /// As [`Self::to_text`], with the comments by which a reader can tell if it is cut short.
    fn to_file(&self) -> io::Result<String> {
        let text = self.to_text()?.replacen('\n', &format!("\n{PROMISE}\n"), 1);
        Ok(format!("{text}\n{END}\n"))
    }
}

/// A change that has yet to be written.
pub(super) struct PendingChange {
    /// The name of the file or folder that it changes.
    pub name: &'static str,
    apply: Box<dyn Fn(&mut Saves) -> io::Result<()> + Send>,
}

impl Saves {
    /// The default if the file is missing or of no use.
    pub fn load<D: Document>(&mut self) -> D {
        self.stored().unwrap_or_default()
    }

    /// `None` if the file is missing or of no use.
    pub fn stored<D: Document>(&mut self) -> Option<D> {
        let found = self.load_file(D::NAME, parse)?;
        Some(self.report_skipped(found))
    }

    /// What the file says once every change is in it. `None` if a change has yet to be written, or
    /// the file cannot be used.
    pub fn up_to_date<D: Document>(&mut self) -> Option<D> {
        if !self.is_all_saved() || !self.waiting.is_empty() {
            return None;
        }
        match self.find(D::NAME, parse) {
            Found::Value(found) => Some(self.report_skipped(found)),
            Found::Nothing => Some(D::default()),
            _ => None,
        }
    }

    fn report_skipped<D: Document>(&mut self, (document, keys): (D, Vec<String>)) -> D {
        if !keys.is_empty() {
            self.notify(Notice::Skipped {
                name: D::NAME.into(),
                keys,
            });
        }
        document
    }

    /// Loads, changes and saves in one step, so that two copies of the game lose none of each
    /// other's changes.
    pub fn update<D: Document>(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        self.change(D::NAME, move |saves| saves.edit(&change));
    }

    /// Counts a finished game in a document, once the game itself is stored. If another copy has
    /// played the same game differently, only the version that was kept can count.
    pub fn count<D: Document + 'static>(&mut self, game: Record, count: fn(&mut D, &Record)) {
        self.change(D::NAME, move |saves| {
            if saves
                .unsaved_games()
                .any(|(unsaved, _)| unsaved.id == game.id)
            {
                return Err(io::ErrorKind::WouldBlock.into());
            }
            let stored = saves.stored_version(&game)?;
            let game = stored.as_ref().unwrap_or(&game);
            if game.is_over() {
                saves.edit(|document| count(document, game))?;
            }
            Ok(())
        });
    }

    pub(super) fn change(
        &mut self,
        name: &'static str,
        apply: impl Fn(&mut Self) -> io::Result<()> + Send + 'static,
    ) {
        self.changes.push(PendingChange {
            name,
            apply: Box::new(apply),
        });
        self.write_changes();
    }

    /// Each file's changes are made in order, and one file's failure holds up no other.
    pub(super) fn write_changes(&mut self) {
        for change in std::mem::take(&mut self.changes) {
            let is_next = self.changes.iter().all(|held| held.name != change.name);
            let is_written = is_next && {
                let written = (change.apply)(self);
                self.report(written)
            };
            if !is_written {
                self.changes.push(change);
            }
        }
    }

    fn edit<D: Document>(&mut self, change: impl Fn(&mut D)) -> io::Result<()> {
        let _lock = self.store.lock()?;
        let Claim::Replaces(stored) = self.claim(D::NAME, parse::<D>)? else {
            return Ok(());
        };
        let stored = stored.map(|found| self.report_skipped(found));
        let before = stored.as_ref().map(D::to_file).transpose()?;
        let mut document = stored.unwrap_or_default();
        change(&mut document);
        let after = document.to_file()?;
        if Some(&after) == before.as_ref() {
            return Ok(());
        }
        self.write(D::NAME, &after)?;
        // An outdated copy could bring back what the player has deleted, so none is better.
        let copy = last_good_copy(D::NAME);
        if self.write(&copy, &after).is_err() {
            self.store.remove(&copy).ok();
        }
        Ok(())
    }
}

/// The document, and the keys of the faulty values that were left out of it.
fn parse<D: Document>(bytes: &[u8]) -> Result<(D, Vec<String>), Unusable> {
    let text = decode_utf8(bytes).map_err(|_| Unusable::Damaged)?;
    let mut table: toml::Table = text.parse().map_err(|_| Unusable::Damaged)?;
    // A file typed by hand may leave the format out.
    match table.remove("format").map(|format| format.as_integer()) {
        Some(Some(format)) if format > D::FORMAT.into() => return Err(Unusable::Newer),
        Some(None) => return Err(Unusable::Damaged),
        _ => {}
    }
    // The comments are counted because a backup holds whole files, each with both comments of its own.
    let count = |wanted| text.lines().filter(|line| line.trim() == wanted).count();
    if count(END) < count(PROMISE) || count(END) == 0 && table.is_empty() {
        return Err(Unusable::Damaged);
    }
    D::upgrade(&mut table);
    salvage(table).ok_or(Unusable::Damaged)
}
