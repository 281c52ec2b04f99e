//! The past games, with one file each, and exported games.

use std::io;

use super::saves::Unusable;
use super::{Saves, Store};
use crate::record::{ErrorKind, GameId, Record};
use crate::rules::Side;

const ARCHIVE: &str = "games";
const EXPORTS: &str = "exports";
const TOURNAMENT: &str = "tournament";
const EXTENSION: &str = ".ogn";
/// How much of a player's name goes into a file name.
const NAME_CHARS: usize = 20;

/// A past game's file, and what it holds.
pub(super) struct Entry {
    name: String,
    pub record: Record,
    /// It was written before games had ids, and so is not kept up to date.
    pub is_old: bool,
}

impl Saves {
    /// The last `limit` games, newest first, with those that could not be written yet.
    pub fn past_games(&mut self, limit: usize) -> Vec<Record> {
        let mut files = self.store.list(ARCHIVE).unwrap_or_default();
        files.retain(|file| file.ends_with(EXTENSION));
        files.sort_by_cached_key(|file| (serial_number(file), file.clone()));
        let load = |file: &String| {
            let name = format!("{ARCHIVE}/{file}");
            Some(identified(self.load_file(&name, parse)?, &name))
        };
        let mut games: Vec<_> = files.iter().rev().filter_map(load).take(limit).collect();
        for (record, is_past) in self.unsaved_games() {
            match games.iter_mut().find(|listed| listed.id == record.id) {
                Some(listed) => listed.clone_from(record),
                None if is_past => games.insert(0, record.clone()),
                None => {}
            }
        }
        games.truncate(limit);
        games
    }

    pub fn mark_hinted(&mut self, past_game: Record) {
        self.change(ARCHIVE, move |saves| {
            let _lock = saves.store.lock()?;
            let Some(entry) = saves.entry_of(&past_game)? else {
                return Ok(());
            };
            let marked = Record {
                hints_used: true,
                ..entry.record.clone()
            };
            saves.file(&marked, Some(&entry))
        });
    }

    /// Adds games from another device to the past games. Their results have been counted there.
    pub fn add_past_games(&mut self, oldest_first: Vec<Record>) {
        self.change(ARCHIVE, move |saves| {
            let _lock = saves.store.lock()?;
            for record in &oldest_first {
                saves.file(record, saves.entry_of(record)?.as_ref())?;
            }
            Ok(())
        });
    }

    /// Keeps a tournament's game, whoever's past games it is among. The next tournament writes over it.
    pub fn save_for_tournament(&mut self, number: usize, record: Record) {
        self.change(TOURNAMENT, move |saves| {
            let _lock = saves.store.lock()?;
            saves.write(
                &format!("{TOURNAMENT}/{number}{EXTENSION}"),
                &record.to_string(),
            )
        });
    }

    pub fn saved_for_tournament(&mut self, number: usize) -> Option<Record> {
        self.load_file(&format!("{TOURNAMENT}/{number}{EXTENSION}"), parse)
    }

    /// Writes a file for the player to take away, and says where it is. `extension` has its dot.
    pub fn export_text(&mut self, stem: &str, extension: &str, text: &str) -> io::Result<String> {
        let _lock = self.store.lock()?;
        let name = self.unused_name(&format!("{EXPORTS}/{stem}"), extension)?;
        self.write(&name, text)?;
        Ok(self.store.locate(&name))
    }

    pub(super) fn entry_of(&self, record: &Record) -> io::Result<Option<Entry>> {
        let suffixes = [suffix(record, record.id), suffix(record, None)];
        for file in self.store.list(ARCHIVE)? {
            let name = format!("{ARCHIVE}/{file}");
            if suffixes.iter().any(|suffix| file.ends_with(suffix))
                && let Some(Ok(found)) = self.store.read(&name)?.map(|bytes| parse(&bytes))
            {
                let (is_old, found) = (found.id.is_none(), identified(found, &name));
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

    /// Writes a game over its entry, or else as a new one. The caller holds the lock.
    pub(super) fn file(&self, record: &Record, entry: Option<&Entry>) -> io::Result<()> {
        let name = match entry {
            Some(entry) if entry.record == *record => return Ok(()),
            Some(entry) => entry.name.clone(),
            // Files are numbered, not timed, so that a wrong clock cannot disorder or replace them.
            None => {
                let files = self.store.list(ARCHIVE)?;
                let last = files.iter().filter_map(|file| serial_number(file)).max();
                let number = last.unwrap_or(0).saturating_add(1);
                self.unused_name(
                    &format!("{ARCHIVE}/{number:05}"),
                    &suffix(record, record.id),
                )?
            }
        };
        self.write(&name, &record.to_string())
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

pub(super) fn parse(bytes: &[u8]) -> Result<Record, Unusable> {
    Record::from_bytes(bytes).map_err(|error| match error.kind {
        ErrorKind::NewerFormat => Unusable::Newer,
        _ => Unusable::Damaged,
    })
}

fn suffix(record: &Record, id: Option<GameId>) -> String {
    let date = record
        .date
        .map_or("undated".into(), |date| date.to_string());
    let id = id.map(|id| format!("-{id}")).unwrap_or_default();
    format!("-{date}{id}{EXTENSION}")
}

/// Gives a game that was stored before games had ids one that every copy of the program agrees on.
pub(super) fn identified(mut record: Record, file: &str) -> Record {
    if record.id.is_none() {
        // One that has ended stands in two files, and has been counted.
        let ended = record.is_over();
        let people =
            Side::BOTH.map(|side| record.levels[side].map_or(&*record.names[side], |_| ""));
        let date = record.date.map(|date| date.to_string()).unwrap_or_default();
        let positions = String::from_iter(record.game.positions().iter().map(ToString::to_string));
        let text = [
            if ended { "" } else { file },
            &date,
            people[0],
            people[1],
            &positions,
        ]
        .join("\n");
        record.id = Some(GameId::of_text(&text));
        record.counts_against = record.fairly_challenged().filter(|_| !ended);
    }
    record
}

fn serial_number(file: &str) -> Option<u64> {
    file.split_once('-')?.0.parse().ok()
}
