//! The game in play, finished games and exported ones.

use std::io;

use super::Saves;
use super::saves::Unusable;
use crate::record::{ErrorKind, Record};
use crate::rules::Side;

const CURRENT: &str = "current.ogn";
const ARCHIVE: &str = "games";
const EXPORTS: &str = "exports";
const EXTENSION: &str = ".ogn";
/// How much of a player's name goes into a file name.
const NAME_CHARS: usize = 20;

impl Saves {
    pub fn load_current(&mut self) -> Option<Record> {
        self.load_file(CURRENT, parse)
    }

    pub fn save_current(&mut self, record: &Record) {
        self.change_file(CURRENT, parse, |_| Ok(record.to_string()));
    }

    /// Adds a game to the past games, unless the same record is among them, or the last one has
    /// the same day and moves, as when its end was undone and played again.
    pub fn archive(&mut self, record: &Record) {
        let archived = self.try_archive(record);
        self.report_failure(archived);
    }

    /// The last `limit` games archived, newest first.
    pub fn past_games(&mut self, limit: usize) -> Vec<Record> {
        let mut files = self.store.list(ARCHIVE).unwrap_or_default();
        files.retain(|file| file.ends_with(EXTENSION));
        files.sort_by_cached_key(|file| (serial_number(file), file.clone()));
        let load = |file: &String| self.load_file(&format!("{ARCHIVE}/{file}"), parse);
        files.iter().rev().filter_map(load).take(limit).collect()
    }

    /// Writes a copy for the player to take away, and says where it is.
    pub fn export(&mut self, record: &Record) -> io::Result<String> {
        let _lock = self.store.lock()?;
        let name = self.unused_name(&format!("{EXPORTS}/{}", record.file_stem()), EXTENSION)?;
        self.write(&name, &record.to_string())?;
        Ok(self.store.locate(&name))
    }

    /// Files are numbered, not timed, so that a wrong clock cannot disorder or replace them.
    fn try_archive(&self, record: &Record) -> io::Result<()> {
        let text = record.to_string();
        let date = record
            .date
            .map_or("undated".into(), |date| date.to_string());
        let suffix = format!("-{date}{EXTENSION}");
        let _lock = self.store.lock()?;
        let files = self.store.list(ARCHIVE)?;
        let is_same = |file: &String| {
            let stored = self.store.read(&format!("{ARCHIVE}/{file}"));
            stored.is_ok_and(|bytes| bytes.as_deref() == Some(text.as_bytes()))
        };
        let mut same_day = files.iter().filter(|file| file.ends_with(&suffix));
        if same_day.any(is_same) {
            return Ok(());
        }
        let last = files.iter().max_by_key(|file| serial_number(file));
        let previous =
            last.and_then(|file| parse(&self.store.read(&format!("{ARCHIVE}/{file}")).ok()??).ok());
        if previous.is_some_and(|previous| is_same_play(&previous, record)) {
            return Ok(());
        }
        let number = last
            .and_then(|file| serial_number(file))
            .unwrap_or(0)
            .saturating_add(1);
        let name = self.unused_name(&format!("{ARCHIVE}/{number:05}"), &suffix)?;
        self.write(&name, &text)
    }
}

impl Record {
    /// A name for an exported file that is safe on every system.
    pub fn file_stem(&self) -> String {
        let names = Side::BOTH.map(|side| {
            let safe = self.names[side].chars().filter(|c| c.is_alphanumeric());
            safe.take(NAME_CHARS).collect()
        });
        let mut parts = vec![format!("{:?}", self.game.rules().variant())];
        parts.extend(self.date.map(|date| date.to_string()));
        parts.extend(names.into_iter().filter(|name: &String| !name.is_empty()));
        parts.join("-")
    }
}

fn parse(bytes: &[u8]) -> Result<Record, Unusable> {
    Record::from_bytes(bytes).map_err(|error| match error.kind {
        ErrorKind::NewerFormat => Unusable::Newer,
        _ => Unusable::Damaged,
    })
}

fn is_same_play(one: &Record, other: &Record) -> bool {
    let [one, other] = [one, other].map(|record| {
        let people =
            Side::BOTH.map(|side| record.levels[side].is_none().then(|| &record.names[side]));
        (
            record.date,
            people,
            record.game.rules(),
            record.game.positions(),
        )
    });
    one == other
}

fn serial_number(file: &str) -> Option<u64> {
    file.split_once('-')?.0.parse().ok()
}
