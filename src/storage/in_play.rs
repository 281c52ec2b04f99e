//! Saves the game in play, which another copy of the program may be playing too.
//!
//! The game in play is in `current.ogn`. A game also gets an entry in an archive when it ends or is
//! replaced, and a tournament's game has one from its first move. Three rules keep games safe:
//!
//! - A game's entry, if it has one, is its latest version.
//! - `current.ogn` is never replaced while it is the only file of a game that a person has moved in.
//! - A finished game is never rewritten.

use std::io;

use super::archive::{Archive, Entry, migrated, parse};
use super::saves::Claim;
use super::{Saves, Store};
use crate::record::{GameId, Record, Source};

pub(super) const CURRENT: &str = "current.ogn";

/// What this copy of the program knows of a game that it has in play, or has yet to write.
#[derive(Default)]
pub(super) struct TrackedGame {
    id: Option<GameId>,
    /// The version that this copy last read or wrote.
    base: Option<Record>,
    /// The version that this copy has yet to write.
    unsaved: Option<Record>,
    /// The game's id before it forked. The table goes on using that id until it hears of the fork.
    forked_from: Option<GameId>,
    /// This copy's last save was dropped in favour of another copy's version.
    overtaken: bool,
}

impl TrackedGame {
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// Turns a line that has forked into a practice game, so that the original counts only once.
    fn as_fork(&self, record: Record) -> Record {
        Record {
            id: self.id,
            source: Source::Practice,
            counts_against: None,
            ..record
        }
    }
}

/// How the stored game differs from this copy's. [`Saves::adopt`] accepts the stored version.
#[derive(Debug, PartialEq)]
pub enum ExternalChange {
    /// Another copy has changed the game.
    Newer(Record),
    /// Another copy has changed the game, so this copy's last change was dropped.
    Overtaken(Record),
    /// Both copies have played on, differently, so this copy's line is now a game of its own.
    Forked(Record),
}

impl Saves {
    /// The game that was last in play, in whichever copy.
    pub fn load_current(&mut self) -> Option<Record> {
        let current = self.load_game(CURRENT)?;
        let entry = self.entry_of(&current).ok().flatten();
        latest_version(current.id, Some(&current), entry.as_ref())
    }

    /// Takes a stored game as the one in play. Later saves are compared with this version.
    pub fn adopt(&mut self, record: &Record) {
        let game = self.track(record.id);
        (game.forked_from, game.overtaken) = (None, false);
        if game.is_saved() {
            game.base = Some(record.clone());
        }
    }

    /// Saves the game in play. Any other game that was in play joins the past games, if a person has
    /// moved in it.
    pub fn save_current(&mut self, record: &Record) {
        let record = match self.games.last() {
            Some(game) if game.forked_from.is_some() && game.forked_from == record.id => {
                game.as_fork(record.clone())
            }
            _ => record.clone(),
        };
        let id = record.id;
        self.track(id).unsaved = Some(record);
        self.retry();
    }

    /// What another copy has done to the game in play since this one last saved or adopted it.
    pub fn external_change(&mut self) -> Option<ExternalChange> {
        let game = self.games.last().filter(|game| game.is_saved())?;
        let (base, has_forked, overtaken) = (
            game.base.clone()?,
            game.forked_from.is_some(),
            game.overtaken,
        );
        let stored = self.stored_version(&base).ok()??;
        if has_forked {
            Some(ExternalChange::Forked(stored))
        } else if overtaken {
            Some(ExternalChange::Overtaken(stored))
        } else if stored != base {
            Some(ExternalChange::Newer(stored))
        } else {
            None
        }
    }

    /// The latest version on disk of the game that has this record's id.
    pub(super) fn stored_version(&mut self, record: &Record) -> io::Result<Option<Record>> {
        let current = self.load_game(CURRENT);
        let entry = self.entry_of(record)?;
        Ok(latest_version(record.id, current.as_ref(), entry.as_ref()))
    }

    /// The games that have yet to be written, each with whether it is due an entry in an archive.
    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = (&Record, bool)> {
        (1..).zip(&self.games).filter_map(|(place, game)| {
            let record = game.unsaved.as_ref()?;
            Some((record, needs_entry(record, place == self.games.len())))
        })
    }

    /// Stops saving a game, and deletes `current.ogn` if it holds that game. The caller holds the lock.
    pub(super) fn forget_game_in_play(&mut self, id: Option<GameId>) -> io::Result<()> {
        for game in self.games.iter_mut().filter(|game| game.id == id) {
            *game = TrackedGame::default();
        }
        let current = self
            .store
            .read(CURRENT)?
            .and_then(|bytes| parse(&bytes).ok());
        if current.is_some_and(|current| migrated(current, CURRENT).id == id) {
            self.store.remove(CURRENT)?;
        }
        Ok(())
    }

    /// Makes this the game in play, and forgets the others that have been written.
    fn track(&mut self, id: Option<GameId>) -> &mut TrackedGame {
        let game = match self.games.iter().position(|game| game.id == id) {
            Some(place) => self.games.remove(place),
            None => TrackedGame {
                id,
                ..TrackedGame::default()
            },
        };
        self.games.retain(|game| !game.is_saved());
        self.games.push_mut(game)
    }

    pub(super) fn write_games(&mut self) {
        let mut games = std::mem::take(&mut self.games);
        let count = games.len();
        for (place, game) in (1..).zip(&mut games) {
            let written = self.write_game(game, place == count);
            if self.report(written) {
                game.unsaved = None;
            }
        }
        self.games = games;
    }

    fn write_game(&mut self, game: &mut TrackedGame, is_in_play: bool) -> io::Result<()> {
        let Some(mut record) = game.unsaved.clone() else {
            return Ok(());
        };
        let _lock = self.store.lock()?;
        let (current, goes_in_current) = match self.claim(CURRENT, parse)? {
            Claim::Replaces(current) => (current.map(|it| migrated(it, CURRENT)), is_in_play),
            // A newer release's `current.ogn` is left alone, so the game goes in the archive.
            Claim::Refused => (None, false),
        };
        let mut entry = self.entry_of(&record)?;

        if let Some(stored) = latest_version(record.id, current.as_ref(), entry.as_ref()) {
            match reconcile(game.base.as_ref(), &record, &stored) {
                Keep::Ours => {
                    record.hints_used |= stored.hints_used;
                    record.undo_used |= stored.undo_used;
                }
                Keep::Theirs => {
                    game.base.get_or_insert(record);
                    game.overtaken = true;
                    return Ok(());
                }
                Keep::Both => {
                    game.forked_from = game.forked_from.or(game.id);
                    (game.id, game.base, entry) = (Some(GameId::random()), None, None);
                    record = game.as_fork(record);
                    game.unsaved = Some(record.clone());
                }
            }
        }

        if goes_in_current
            && let Some(replaced) = current.as_ref().filter(|it| it.id != record.id)
            && needs_entry(replaced, false)
            && self.entry_of(replaced)?.is_none()
        {
            self.write_entry(replaced, None)?;
        }
        if entry.is_some() || needs_entry(&record, goes_in_current) {
            self.write_entry(&record, entry.as_ref())?;
            // If the next write fails, the retry must not take this entry for another copy's.
            game.base = Some(record.clone());
        }
        if goes_in_current && current.as_ref() != Some(&record) {
            self.write(CURRENT, &record.to_string())?;
        }
        (game.base, game.overtaken) = (Some(record), false);
        Ok(())
    }
}

fn needs_entry(record: &Record, is_in_play: bool) -> bool {
    match Archive::of(record) {
        // Whoever is the current player must be able to find the game.
        Archive::Tournament => record.is_over() || !record.game.line().is_empty(),
        Archive::Own => record.has_persons_move() && (record.is_over() || !is_in_play),
    }
}

/// Chooses between a game's two files.
fn latest_version(
    id: Option<GameId>,
    current: Option<&Record>,
    entry: Option<&Entry>,
) -> Option<Record> {
    let current = current.filter(|current| current.id == id);
    match entry {
        Some(entry) if !entry.is_old || current.is_none() => Some(entry.record.clone()),
        _ => current.cloned(),
    }
}

enum Keep {
    Ours,
    Theirs,
    Both,
}

/// Decides between this copy's version of a game and the stored one. `base` is the version that
/// this copy last saw. No person's move is dropped, unless a player undid it.
fn reconcile(base: Option<&Record>, ours: &Record, theirs: &Record) -> Keep {
    if ours == theirs || base == Some(theirs) && !theirs.is_over() {
        return Keep::Ours;
    }
    let (our_moves, their_moves) = (
        NewMoves::of(ours, theirs, base),
        NewMoves::of(theirs, ours, base),
    );
    if theirs.is_over() || their_moves == NewMoves::ByPerson {
        return if our_moves == NewMoves::ByPerson {
            Keep::Both
        } else {
            Keep::Theirs
        };
    }
    // Only the computer has moved in their version, or only its clock has run.
    let is_ahead = our_moves > their_moves;
    if is_ahead || ours.is_over() {
        Keep::Ours
    } else {
        Keep::Theirs
    }
}

/// Who has made the moves that only one version of a game has.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum NewMoves {
    None,
    ByComputer,
    ByPerson,
}

impl NewMoves {
    fn of(version: &Record, other: &Record, base: Option<&Record>) -> Self {
        let line = version.game.line();
        let shared_with = |record: &Record| {
            line.iter()
                .zip(record.game.line())
                .take_while(|(one, other)| one == other)
                .count()
        };
        let new = &line[shared_with(other).max(base.map_or(0, shared_with))..];
        if new.iter().any(|&played| version.is_by_person(played)) {
            Self::ByPerson
        } else if new.is_empty() {
            Self::None
        } else {
            Self::ByComputer
        }
    }
}
