//! Versioned TOML files.

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Saves;
use super::saves::Unusable;

/// A struct kept as a TOML file that opens with `format = N`.
///
/// Files of every earlier format must still deserialise, so give new fields a default.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The whole file name, such as `settings.toml`.
    const NAME: &'static str;
    const FORMAT: u32;
}

impl Saves {
    /// The default if the file is missing or of no use.
    pub fn load<D: Document>(&mut self) -> D {
        self.load_file(D::NAME, parse).unwrap_or_default()
    }

    /// Loads, changes and saves in one step, so that two copies of the game lose none of each
    /// other's changes.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) {
        self.change_file(D::NAME, parse::<D>, |stored| {
            let mut document = stored.unwrap_or_default();
            change(&mut document);
            text(&document)
        });
    }
}

fn parse<D: Document>(bytes: &[u8]) -> Result<D, Unusable> {
    let mut table: toml::Table = toml::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    match table.remove("format").map(|format| format.as_integer()) {
        Some(Some(format)) if format > D::FORMAT.into() => Err(Unusable::Newer),
        Some(None) => Err(Unusable::Damaged),
        // A file typed by hand may leave the format out, but we never write an empty one.
        None if table.is_empty() => Err(Unusable::Damaged),
        _ => table.try_into().map_err(|_| Unusable::Damaged),
    }
}

fn text<D: Document>(document: &D) -> io::Result<String> {
    let body = toml::to_string(document).map_err(io::Error::other)?;
    Ok(format!("format = {}\n\n{body}", D::FORMAT))
}
