//! Games come and go through the system. Only a real window or page answers these requests, so
//! tests touch neither a dialog nor the clipboard.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::MAIN_THREAD;
use crate::record::{Collection, Record, RecordError};

/// Asks for a download, or for a dialog that saves. [`Exported`] answers, unless the dialog is
/// cancelled.
#[derive(Event, Clone)]
pub struct ExportFile {
    pub stem: String,
    /// The extension without its dot.
    pub extension: &'static str,
    pub text: String,
}

impl ExportFile {
    pub fn name(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }
}

#[derive(Event)]
pub enum Exported {
    As(String),
    Failed(String),
    /// The machine has no file dialog, so the game must choose a place.
    Nowhere(ExportFile),
}

/// Asks a page for a download. A desktop ignores it.
#[derive(Event)]
pub struct Download {
    pub name: String,
    pub text: String,
}

/// Asks for a dialog that opens a file. A page answers with [`FileOpened`], and a desktop with
/// [`FileChosen`].
#[derive(Event, Clone)]
pub struct ChooseFile;

#[derive(Event)]
pub struct FileChosen(pub Option<PathBuf>);

/// The first bytes of a chosen file. Opening anything else, such as a pipe, could wait for ever.
pub fn start_of(path: &Path, most_bytes: usize) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| std::fs::File::open(path))?.ok()?;
    let mut bytes = Vec::new();
    file.take(most_bytes as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The player has chosen, dropped or pasted a file with these bytes.
#[derive(Event)]
pub struct FileOpened(pub Vec<u8>);

/// The command line or the page's address gave these games.
#[derive(Event)]
pub struct GamesGiven(pub Arc<Collection>);

/// The game to show at launch. Where there is more to show, such as a list of games or a question,
/// [`GamesGiven`] follows in the first frame.
pub(super) fn first_record(games: Collection) -> Result<Record, RecordError> {
    let readings = (0..games.count()).map(|index| games.game(index));
    let first = readings.flatten().next().map_or_else(|| games.game(0), Ok);
    let (record, is_clear) = match first {
        Ok(reading) => (reading.record, reading.others.is_empty()),
        // The board stays at its start while the game asks which reading is meant.
        Err(mut error) if !error.candidates.is_empty() => {
            let mut game = error.candidates.swap_remove(0).game;
            game.seek(0);
            game.drop_undone();
            (Record::new(game), false)
        }
        Err(error) => return Err(error),
    };
    if games.count() > 1 || !is_clear {
        MAIN_THREAD.trigger(GamesGiven(games.into()));
    }
    Ok(record)
}

#[derive(Event, Clone)]
pub struct CopyText(pub String);

/// Puts a game on the clipboard: from a page as a link, and otherwise as a record.
#[derive(Event, Clone)]
pub struct CopyGame(pub Record);

/// Hands on a game by link: to a phone's own choice of apps, or else to the clipboard.
/// [`LinkShared`] answers, unless the player cancels.
#[derive(Event)]
pub struct ShareLink {
    /// The address that the link starts with. A page uses its own instead.
    pub address: String,
    pub query: String,
}

/// The link of the [`ShareLink`] with this query has gone to an app or to the clipboard.
#[derive(Event)]
pub struct LinkShared {
    pub query: String,
}

/// The clipboard's text comes as [`FileOpened`].
#[derive(Event, Clone)]
pub struct Paste;

#[derive(Event, Clone, Copy)]
pub enum ClipboardResult {
    LinkCopied,
    GameCopied,
    TextCopied,
    NoText,
    Unreachable,
}
