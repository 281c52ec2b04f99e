//! Loading and saving without ever destroying a file that we do not understand.

use std::io;

use super::{MAX_BYTES, Store};

/// Something to tell the player. None is given twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `kept_as` equals `name` if the file could not be moved.
    Damaged {
        name: String,
        kept_as: String,
    },
    /// A newer version wrote this file, so it is neither read nor replaced.
    Newer {
        name: String,
    },
    CannotSave,
}

/// The game's files. Calls wait for the disk; failures become [`Notice`]s and the game goes on.
pub struct Saves {
    pub(super) store: Box<dyn Store>,
    notices: Vec<Notice>,
    notices_taken: usize,
}

/// Why a file's bytes are of no use.
pub(super) enum Unusable {
    Damaged,
    Newer,
}

pub(super) type Parse<T> = fn(&[u8]) -> Result<T, Unusable>;

enum Found<T> {
    Nothing,
    Value(T),
    Damaged,
    /// Newer or unreadable, and so to be left alone.
    Untouchable,
}

impl Saves {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            notices: Vec::new(),
            notices_taken: 0,
        }
    }

    /// The notices since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let first = std::mem::replace(&mut self.notices_taken, self.notices.len());
        self.notices[first..].to_vec()
    }

    pub(super) fn load_file<T>(&mut self, name: &str, parse: Parse<T>) -> Option<T> {
        let mut found = self.inspect(name, parse);
        if matches!(found, Found::Damaged) {
            match self.store.lock() {
                // Look again: another copy of the game may have replaced the file meanwhile.
                Ok(_lock) => found = self.make_way(name, parse),
                Err(_) => self.report_damage(name, name),
            }
        }
        match found {
            Found::Value(value) => Some(value),
            _ => None,
        }
    }

    /// Calls `change` once, with what the file holds, and makes that change if the file may be
    /// replaced. No other copy of the game writes in between.
    pub(super) fn change_file<T>(
        &mut self,
        name: &str,
        parse: Parse<T>,
        change: impl FnOnce(Option<T>) -> io::Result<String>,
    ) {
        let lock = self.store.lock();
        let found = match lock {
            Ok(_) => self.make_way(name, parse),
            Err(_) => self.inspect(name, parse),
        };
        let contents = match found {
            Found::Value(value) => change(Some(value)),
            Found::Nothing => change(None),
            Found::Damaged => change(None).and(Err(io::ErrorKind::InvalidData.into())),
            Found::Untouchable => return drop(change(None)),
        };
        let changed = lock.and_then(|_lock| self.write(name, &contents?));
        self.report_failure(changed);
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if text.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.store.write(name, text.as_bytes())
    }

    pub(super) fn report_failure(&mut self, outcome: io::Result<()>) {
        if outcome.is_err() {
            self.notify(Notice::CannotSave);
        }
    }

    /// The first of `stem` + `suffix`, `stem-2` + `suffix` and so on that no file has.
    pub(super) fn unused_name(&self, stem: &str, suffix: &str) -> io::Result<String> {
        let (mut name, mut number) = (format!("{stem}{suffix}"), 1_u64);
        while self.store.read(&name)?.is_some() {
            number += 1;
            name = format!("{stem}-{number}{suffix}");
        }
        Ok(name)
    }

    fn inspect<T>(&mut self, name: &str, parse: Parse<T>) -> Found<T> {
        let notice = match self.store.read(name) {
            Ok(None) => return Found::Nothing,
            Ok(Some(bytes)) if bytes.len() > MAX_BYTES => return Found::Damaged,
            Ok(Some(bytes)) => match parse(&bytes) {
                Ok(value) => return Found::Value(value),
                Err(Unusable::Damaged) => return Found::Damaged,
                Err(Unusable::Newer) => Notice::Newer { name: name.into() },
            },
            Err(_) => Notice::CannotSave,
        };
        self.notify(notice);
        Found::Untouchable
    }

    /// As [`Self::inspect`], but sets a damaged file aside. The caller holds the lock.
    fn make_way<T>(&mut self, name: &str, parse: Parse<T>) -> Found<T> {
        let found = self.inspect(name, parse);
        if matches!(found, Found::Damaged) {
            if let Ok(kept_as) = self.unused_name(&format!("{name}.damaged"), "")
                && self.store.rename(name, &kept_as).is_ok()
            {
                self.report_damage(name, &kept_as);
                return Found::Nothing;
            }
            self.report_damage(name, name);
        }
        found
    }

    fn report_damage(&mut self, name: &str, kept_as: &str) {
        self.notify(Notice::Damaged {
            name: name.into(),
            kept_as: kept_as.into(),
        });
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
