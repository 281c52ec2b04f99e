//! Loading and saving without ever destroying a file that we do not understand.

use std::io;

use super::archive::Listings;
use super::document::PendingChange;
use super::home::Home;
use super::in_play::TrackedGame;
use super::{MAX_BYTES, Store};

/// Something to tell the player. No notice is given twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// `kept_as` equals `name` if the file could not be moved.
    Damaged {
        name: String,
        kept_as: String,
    },
    /// A damaged file was set aside, and its last good copy has taken its place.
    Restored {
        name: String,
        kept_as: String,
    },
    /// The values with these keys are faulty, and the rest of the file was read.
    Skipped {
        name: String,
        keys: Vec<String>,
    },
    /// A newer version wrote this file, so it is neither read nor replaced.
    Newer {
        name: String,
    },
    CannotSave,
}

/// The game's files. Calls wait for the disk; failures become [`Notice`]s and the game goes on.
/// What cannot be written is held, and written by [`Self::retry`] once it can be.
pub struct Saves {
    pub(super) store: Home,
    pub(super) changes: Vec<PendingChange>,
    /// The game in play is the last. Any before it are only waiting to be written.
    pub(super) games: Vec<TrackedGame>,
    pub(super) listings: Listings,
    /// Other players' changes that have yet to be written.
    pub(super) waiting: Vec<Saves>,
    pub(super) notices: Vec<Notice>,
    pub(super) notices_taken: usize,
}

/// Why a file's bytes are of no use.
#[derive(Debug, PartialEq)]
pub enum Unusable {
    Damaged,
    Newer,
}

pub(super) type Parse<T> = fn(&[u8]) -> Result<T, Unusable>;

pub(super) enum Claim<T> {
    Replaces(Option<T>),
    /// A newer version wrote the file.
    Refused,
}

pub(super) enum Found<T> {
    Nothing,
    Value(T),
    Damaged,
    Newer,
    Unreadable,
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.retry();
    }
}

impl Saves {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self::in_home(Home::of_first_player(store))
    }

    pub(super) fn in_home(store: Home) -> Self {
        Self {
            store,
            changes: Vec::new(),
            games: Vec::new(),
            listings: Listings::default(),
            waiting: Vec::new(),
            notices: Vec::new(),
            notices_taken: 0,
        }
    }

    /// Writes whatever is still unsaved, if it can.
    pub fn retry(&mut self) {
        self.waiting.retain_mut(|former| {
            former.retry();
            !former.is_all_saved()
        });
        self.write_games();
        self.write_changes();
    }

    pub fn is_all_saved(&self) -> bool {
        self.changes.is_empty() && self.games.iter().all(TrackedGame::is_saved)
    }

    /// Gives up on whatever is still unsaved, and says whether there was anything.
    pub fn drop_unsaved(&mut self) -> bool {
        let was_behind = !self.is_all_saved();
        (self.games, self.changes) = Default::default();
        was_behind
    }

    /// The notices since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let first = std::mem::replace(&mut self.notices_taken, self.notices.len());
        self.notices[first..].to_vec()
    }

    pub(super) fn load_file<T>(&mut self, name: &str, parse: Parse<T>) -> Option<T> {
        match self.find(name, parse) {
            Found::Value(value) => Some(value),
            _ => None,
        }
    }

    /// Reads a file, and sets it aside if it is damaged. The caller does not hold the lock.
    pub(super) fn find<T>(&mut self, name: &str, parse: Parse<T>) -> Found<T> {
        let found = self.inspect(name, parse);
        if matches!(found, Found::Damaged) {
            match self.store.lock() {
                // Another copy of the game may have replaced the file meanwhile, so it is read again.
                Ok(_lock) => return self.repair(name, parse),
                Err(_) => self.report_damage(name, name),
            }
        }
        found
    }

    /// What a file holds that is about to be replaced. The caller holds the lock.
    pub(super) fn claim<T>(&mut self, name: &str, parse: Parse<T>) -> io::Result<Claim<T>> {
        match self.repair(name, parse) {
            Found::Value(value) => Ok(Claim::Replaces(Some(value))),
            Found::Nothing => Ok(Claim::Replaces(None)),
            Found::Newer => Ok(Claim::Refused),
            Found::Damaged | Found::Unreadable => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    pub(super) fn write(&self, name: &str, text: &str) -> io::Result<()> {
        if text.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.store.write(name, text.as_bytes())
    }

    /// Tells the player if a write has failed, and returns whether it succeeded.
    pub(super) fn report(&mut self, outcome: io::Result<()>) -> bool {
        outcome
            .inspect_err(|_| self.notify(Notice::CannotSave))
            .is_ok()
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
        let (notice, found) = match self.store.read(name) {
            Ok(None) => return Found::Nothing,
            Ok(Some(bytes)) if bytes.len() > MAX_BYTES => return Found::Damaged,
            Ok(Some(bytes)) => match parse(&bytes) {
                Ok(value) => return Found::Value(value),
                Err(Unusable::Damaged) => return Found::Damaged,
                Err(Unusable::Newer) => (Notice::Newer { name: name.into() }, Found::Newer),
            },
            Err(_) => (Notice::CannotSave, Found::Unreadable),
        };
        self.notify(notice);
        found
    }

    /// As [`Self::inspect`], but sets a damaged file aside, and puts its last good copy in its place
    /// if there is one. The caller holds the lock.
    fn repair<T>(&mut self, name: &str, parse: Parse<T>) -> Found<T> {
        let found = self.inspect(name, parse);
        if !matches!(found, Found::Damaged) {
            return found;
        }
        let kept_as = self.unused_name(&format!("{name}.damaged"), "");
        let Some(kept_as) = kept_as
            .ok()
            .filter(|new_name| self.store.rename(name, new_name).is_ok())
        else {
            self.report_damage(name, name);
            return found;
        };
        let copy = last_good_copy(name);
        if let Ok(Some(bytes)) = self.store.read(&copy)
            && let Ok(value) = parse(&bytes)
            // Renaming needs no room, so this also works on a full disk.
            && self.store.rename(&copy, name).is_ok()
        {
            self.store.write(&copy, &bytes).ok();
            self.notify(Notice::Restored {
                name: name.into(),
                kept_as,
            });
            return Found::Value(value);
        }
        self.report_damage(name, &kept_as);
        Found::Nothing
    }

    fn report_damage(&mut self, name: &str, kept_as: &str) {
        self.notify(Notice::Damaged {
            name: name.into(),
            kept_as: kept_as.into(),
        });
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

/// The name of the second copy that is written with each TOML file.
pub(super) fn last_good_copy(name: &str) -> String {
    format!("{name}.bak")
}
