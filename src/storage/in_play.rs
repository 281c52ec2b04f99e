//! The game in play, which another copy of the program may be playing too.
//!
//! A game that has an entry among the past games has it kept up to date, so the entry is its latest
//! version. `current.ogn` is never replaced by another game while it is a game's only file.

use std::io;

use super::games::{Entry, identified, parse};
use super::saves::Claim;
use super::{Saves, Store};
use crate::record::{GameId, Record};
use crate::rules::Move;

const CURRENT: &str = "current.ogn";

#[derive(Default)]
pub(super) struct Tracked {
    id: Option<GameId>,
    /// The version that this copy last read or wrote.
    base: Option<Record>,
    unsaved: Option<Record>,
    /// The id that it had until it parted from another copy's line, and that it may still be given.
    forked_from: Option<GameId>,
    /// Its last save gave way to another copy's version.
    overtaken: bool,
}

impl Tracked {
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// A line that has parted from its game is a game of its own, which does not count again.
    fn renamed(&self, record: Record) -> Record {
        match self.forked_from {
            Some(_) => Record {
                id: self.id,
                counts_against: None,
                source: crate::record::Source::Practice,
                ..record
            },
            None => record,
        }
    }
}

/// The game in play is not stored as this copy has it. [`Saves::adopt`] accepts the stored version.
#[derive(Debug, PartialEq)]
pub enum ExternalChange {
    /// Another copy has played on.
    Newer(Record),
    /// So it has, and this copy's last change was dropped for that.
    Overtaken(Record),
    /// Both copies have played on, differently, so this copy's line has a new id.
    Forked(Record),
}

impl Saves {
    /// The game that was last in play, in whichever copy.
    pub fn load_current(&mut self) -> Option<Record> {
        let current = identified(self.load_file(CURRENT, parse)?, CURRENT);
        let entry = self.entry_of(&current).ok().flatten();
        latest(&current, Some(&current), entry.as_ref())
    }

    /// Takes a stored game as the one in play.
    pub fn adopt(&mut self, record: &Record) {
        let game = self.track(record.id);
        (game.forked_from, game.overtaken) = (None, false);
        if game.is_saved() {
            game.base = Some(record.clone());
        }
    }

    /// Any other game that was in play joins the past games, if a person has moved in it.
    pub fn save_current(&mut self, record: &Record) {
        let forked = self
            .games
            .last()
            .filter(|game| game.forked_from == record.id);
        let record = forked.map_or(record.clone(), |game| game.renamed(record.clone()));
        let id = record.id;
        self.track(id).unsaved = Some(record);
        self.retry();
    }

    pub fn external_change(&mut self) -> Option<ExternalChange> {
        let game = self.games.last().filter(|game| game.is_saved())?;
        let (forked, overtaken) = (game.forked_from.is_some(), game.overtaken);
        let base = game.base.clone();
        let wanted = base.as_ref()?;
        let current = self
            .load_file(CURRENT, parse)
            .map(|it| identified(it, CURRENT));
        let stored = latest(
            wanted,
            current.as_ref(),
            self.entry_of(wanted).ok()?.as_ref(),
        )?;
        match (forked, overtaken) {
            (true, _) => Some(ExternalChange::Forked(stored)),
            (_, true) => Some(ExternalChange::Overtaken(stored)),
            _ => (stored != *wanted).then_some(ExternalChange::Newer(stored)),
        }
    }

    /// Each with whether it belongs among the past games.
    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = (&Record, bool)> {
        (1..).zip(&self.games).filter_map(|(place, game)| {
            let record = game.unsaved.as_ref()?;
            Some((record, is_past(record, place == self.games.len())))
        })
    }

    fn track(&mut self, id: Option<GameId>) -> &mut Tracked {
        let known = self.games.iter().position(|game| game.id == id);
        let game = known.map_or(
            Tracked {
                id,
                ..Tracked::default()
            },
            |at| self.games.remove(at),
        );
        self.games.retain(|game| !game.is_saved());
        self.games.push_mut(game)
    }

    pub(super) fn write_games(&mut self) {
        let mut games = std::mem::take(&mut self.games);
        let (count, mut filed) = (games.len(), Vec::new());
        for (place, game) in (1..).zip(&mut games) {
            let outcome = self.write_game(game, place == count, &mut filed);
            if self.report(outcome) {
                game.unsaved = None;
            }
        }
        self.games = games;
        // Now that the lock is free.
        filed
            .iter()
            .for_each(|record| (self.on_filed)(self, record));
    }

    fn write_game(
        &mut self,
        game: &mut Tracked,
        in_play: bool,
        filed: &mut Vec<Record>,
    ) -> io::Result<()> {
        let Some(mut record) = game.unsaved.clone() else {
            return Ok(());
        };
        let _lock = self.store.lock()?;
        let (current, in_play) = match self.claim(CURRENT, parse)? {
            Claim::Replaces(current) => (current.map(|it| identified(it, CURRENT)), in_play),
            Claim::Refused => (None, false),
        };
        let mut entry = self.entry_of(&record)?;
        if let Some(stored) = latest(&record, current.as_ref(), entry.as_ref()) {
            match reconcile(game.base.as_ref(), &record, &stored) {
                Winner::Ours => {
                    record.hints_used |= stored.hints_used;
                    record.undo_used |= stored.undo_used;
                }
                Winner::Theirs => {
                    game.base.get_or_insert(record);
                    game.overtaken = true;
                    return Ok(());
                }
                Winner::Both => {
                    game.forked_from = game.forked_from.or(game.id);
                    (game.id, game.base, entry) = (Some(GameId::random()), None, None);
                    record = game.renamed(record);
                    game.unsaved = Some(record.clone());
                }
            }
        }
        if let Some(other) = current.as_ref().filter(|it| in_play && it.id != record.id)
            && other.has_persons_move()
            && self.entry_of(other)?.is_none()
        {
            self.file(other, None)?;
            filed.push(other.clone());
        }
        if entry.is_some() || is_past(&record, in_play) {
            self.file(&record, entry.as_ref())?;
            filed.push(record.clone());
            game.base = Some(record.clone());
        }
        if in_play && current.as_ref() != Some(&record) {
            self.write(CURRENT, &record.to_string())?;
        }
        (game.base, game.overtaken) = (Some(record), false);
        Ok(())
    }
}

fn is_past(record: &Record, in_play: bool) -> bool {
    record.has_persons_move() && (record.is_over() || !in_play)
}

/// The stored version of `game`.
fn latest(game: &Record, current: Option<&Record>, entry: Option<&Entry>) -> Option<Record> {
    let current = current.filter(|current| current.id == game.id);
    let entry = entry.filter(|entry| !entry.is_old || current.is_none());
    entry.map(|entry| &entry.record).or(current).cloned()
}

enum Winner {
    Ours,
    Theirs,
    Both,
}

/// Which version of one game is kept. No move of a person's is dropped unless a player undid it.
fn reconcile(base: Option<&Record>, ours: &Record, theirs: &Record) -> Winner {
    if base == Some(theirs) || ours == theirs {
        return Winner::Ours;
    }
    let added = |one: &Record, other: &Record| -> Vec<Move> {
        let line = one.game.line();
        let shared = |with: &Record| {
            line.iter()
                .zip(with.game.line())
                .take_while(|(a, b)| a == b)
                .count()
        };
        line[shared(other).max(base.map_or(0, shared))..].to_vec()
    };
    let (our_moves, their_moves) = (added(ours, theirs), added(theirs, ours));
    let by_person = |moves: &[Move]| moves.iter().any(|&played| ours.is_by_person(played));
    match (by_person(&our_moves), by_person(&their_moves)) {
        (true, true) => Winner::Both,
        (true, false) => Winner::Ours,
        // The other copy's clock may have run meanwhile.
        (false, false) if ours.early_end.is_some() && theirs.early_end.is_none() => Winner::Ours,
        (false, false) if their_moves.is_empty() && !our_moves.is_empty() => Winner::Ours,
        (false, _) => Winner::Theirs,
    }
}
