//! The folders that hold one file for each game.

use std::io;

use super::saves::Unusable;
use super::{Saves, Store};
use crate::record::{ErrorKind, GameId, Record, Source, SourceKind};
use crate::rules::Side;

pub(super) const EXTENSION: &str = ".ogn";
/// This file in each archive names the game that was added last. By reading it, a copy of the program
/// learns whether its listing is still whole.
pub(super) const LATEST: &str = "latest.txt";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Archive {
    /// The current player's games.
    Own,
    /// The games of tournaments, which all players share.
    Tournament,
}

impl Archive {
    pub fn of(record: &Record) -> Self {
        match record.source.kind() {
            SourceKind::Tournament => Self::Tournament,
            _ => Self::Own,
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::Own => "games",
            Self::Tournament => "tournament/games",
        }
    }

    fn path(self, file: &str) -> String {
        format!("{}/{file}", self.folder())
    }
}

/// The file names of each archive, once they have been listed. Listing thousands of files takes too
/// long to do after every move.
#[derive(Default)]
pub(super) struct Listings([Option<Vec<String>>; 2]);

/// A game's file in an archive.
pub(super) struct Entry {
    pub name: String,
    pub record: Record,
    /// The file was written before games had ids, and was not kept up to date.
    pub is_old: bool,
}

impl Saves {
    /// The names of an archive's games, oldest first.
    pub(super) fn list_archive(&self, archive: Archive) -> io::Result<Vec<String>> {
        let mut files = self.store.list(archive.folder())?;
        files.retain(|file| file.ends_with(EXTENSION));
        files.sort_by_cached_key(|file| (serial_number(file), file.clone()));
        Ok(files.iter().map(|file| archive.path(file)).collect())
    }

    /// As [`Self::list_archive`], but lists the folder only if another copy has added a game. Some
    /// of the files may have been deleted since.
    fn listing(&mut self, archive: Archive) -> io::Result<&mut Vec<String>> {
        let latest = self.store.read(&archive.path(LATEST))?;
        let latest = latest.map(|file| archive.path(&String::from_utf8_lossy(&file)));
        let is_whole = |names: &Vec<String>| latest.iter().all(|name| names.contains(name));
        let mut names = match self.listings.0[archive as usize].take().filter(is_whole) {
            Some(names) => names,
            None => self.list_archive(archive)?,
        };
        if !is_whole(&names) {
            names.extend(latest);
        }
        Ok(self.listings.0[archive as usize].insert(names))
    }

    /// The file in `archive` that has the same id as `record`.
    pub(super) fn entry_in(
        &mut self,
        archive: Archive,
        record: &Record,
    ) -> io::Result<Option<Entry>> {
        let with_id = record.id.map(|id| format!("-{id}{EXTENSION}"));
        let without_id = format!("-{}{EXTENSION}", date_of(record));
        let may_hold_it = |name: &&String| {
            with_id
                .iter()
                .chain([&without_id])
                .any(|end| name.ends_with(end))
        };
        let names = Vec::from_iter(self.listing(archive)?.iter().filter(may_hold_it).cloned());
        for name in names {
            if let Some(Ok(found)) = self.store.read(&name)?.map(|bytes| parse(&bytes)) {
                let (is_old, found) = (found.id.is_none(), migrated(found, &name));
                if found.id == record.id {
                    return Ok(Some(Entry {
                        name,
                        record: found,
                        is_old,
                    }));
                }
            }
        }
        Ok(None)
    }

    pub(super) fn entry_of(&mut self, record: &Record) -> io::Result<Option<Entry>> {
        self.entry_in(Archive::of(record), record)
    }

    /// Writes a game over its entry, or else as a new one. A finished game's entry is left as it is.
    /// The caller holds the lock.
    pub(super) fn write_entry(&mut self, record: &Record, entry: Option<&Entry>) -> io::Result<()> {
        let name = match entry {
            Some(entry) if entry.record == *record || entry.record.is_over() => return Ok(()),
            Some(entry) => entry.name.clone(),
            None => self.new_entry_name(record)?,
        };
        self.write(&name, &record.to_string())
    }

    /// Files are numbered, not timed, so that a wrong clock cannot disorder or replace them.
    fn new_entry_name(&mut self, record: &Record) -> io::Result<String> {
        let archive = Archive::of(record);
        let folder = archive.path("");
        let names = self.listing(archive)?.iter();
        let last = names
            .filter_map(|name| serial_number(name.strip_prefix(&folder)?))
            .max();
        let number = last.unwrap_or(0).saturating_add(1);
        let id = record.id.map(|id| format!("-{id}")).unwrap_or_default();
        let ending = format!("-{}{id}{EXTENSION}", date_of(record));
        let name = self.unused_name(&format!("{folder}{number:05}"), &ending)?;
        // This comes first, so that no crash can leave a game that other copies do not know of.
        self.write(&archive.path(LATEST), &name[folder.len()..])?;
        self.listings.0[archive as usize]
            .get_or_insert_default()
            .push(name.clone());
        Ok(name)
    }

    /// `None` if the file is missing or of no use.
    pub(super) fn load_game(&mut self, name: &str) -> Option<Record> {
        Some(migrated(self.load_file(name, parse)?, name))
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<Record, Unusable> {
    Record::from_bytes(bytes).map_err(|error| match error.kind {
        ErrorKind::NewerFormat => Unusable::Newer,
        _ => Unusable::Damaged,
    })
}

fn date_of(record: &Record) -> String {
    record
        .date
        .map_or("undated".into(), |date| date.to_string())
}

fn serial_number(file: &str) -> Option<u64> {
    file.split_once('-')?.0.parse().ok()
}

/// Brings a game that an earlier release stored in `file` up to date.
pub(super) fn migrated(mut record: Record, file: &str) -> Record {
    // Earlier releases could undo the end of a game, and still counted its result.
    let has_ended = record
        .game
        .positions()
        .last()
        .is_some_and(|last| last.turn().is_none());
    if has_ended && record.source != Source::Practice {
        record.game.seek(record.game.line().len());
    }
    if record.id.is_none() {
        record.id = Some(id_from_contents(&record, file));
        record.source = Source::Casual;
        // The first release counted a game when it ended, and kept no note of having done so.
        if !record.is_over() {
            record.counts_against = record.fairly_challenged();
        }
    }
    record
}

/// An id that every copy of the program agrees on, for a game that was stored before games had ids.
fn id_from_contents(record: &Record, file: &str) -> GameId {
    // A finished game stands in two files, which must give the same id.
    let file = if record.is_over() { "" } else { file };
    let [south, north] =
        Side::BOTH.map(|side| record.levels[side].map_or(&*record.names[side], |_| ""));
    let date = record.date.map(|date| date.to_string()).unwrap_or_default();
    let positions = String::from_iter(record.game.positions().iter().map(ToString::to_string));
    GameId::of_text(&[file, &date, south, north, &positions].join("\n"))
}
