//! Listing, adding and deleting past games.

use std::collections::HashSet;
use std::io;

use super::archive::{Archive, EXTENSION};
use super::{Saves, Store};
use crate::record::Record;

impl Saves {
    /// The last `limit` games that the player can look back on: their own and the tournaments'.
    /// The newest comes first.
    pub fn past_games(&mut self, limit: usize) -> Vec<Record> {
        let mut games = self.games_in(Archive::Own, limit);
        let mut shared = self.games_in(Archive::Tournament, limit);
        shared.retain(Record::has_persons_move);
        // An earlier release stored a tournament's games among the current player's.
        let ids = HashSet::<_>::from_iter(shared.iter().map(|game| game.id));
        games.retain(|game| !ids.contains(&game.id));
        let mut place = 0;
        for game in shared {
            let is_later = |other: &&Record| (other.date, other.time) > (game.date, game.time);
            place += games[place..].iter().take_while(is_later).count();
            games.insert(place, game);
            place += 1;
        }
        games.truncate(limit);
        games
    }

    /// All of the player's past games but those of tournaments, newest first.
    pub fn own_games(&mut self) -> Vec<Record> {
        let mut games = self.games_in(Archive::Own, usize::MAX);
        games.retain(|game| Archive::of(game) == Archive::Own);
        games
    }

    /// The games of every tournament, finished or not, newest first.
    pub fn tournament_games(&mut self) -> Vec<Record> {
        self.games_in(Archive::Tournament, usize::MAX)
    }

    /// Where an earlier release stored the tournament's finished game with this number.
    pub fn numbered_tournament_game(&mut self, number: usize) -> Option<Record> {
        self.load_game(&format!("tournament/{number}{EXTENSION}"))
    }

    /// An archive's last `limit` games, newest first, with those that could not be written yet.
    fn games_in(&mut self, archive: Archive, limit: usize) -> Vec<Record> {
        let names = self.list_archive(archive).unwrap_or_default();
        let stored = names.iter().rev().filter_map(|name| self.load_game(name));
        let mut games = Vec::from_iter(stored.take(limit));
        let other_players = self
            .waiting
            .iter()
            .filter(|_| archive == Archive::Tournament);
        let unsaved = other_players.chain([&*self]).flat_map(Self::unsaved_games);
        for (record, needs_entry) in unsaved.filter(|(record, _)| Archive::of(record) == archive) {
            match games.iter_mut().find(|listed| listed.id == record.id) {
                Some(listed) => listed.clone_from(record),
                None if needs_entry => games.insert(0, record.clone()),
                None => {}
            }
        }
        games.truncate(limit);
        games
    }

    /// Whether a game with this one's id is among the player's.
    pub fn has_game(&mut self, record: &Record) -> bool {
        self.stored_version(record)
            .is_ok_and(|stored| stored.is_some())
    }

    /// Notes that the player has had help in a past game, unless it is finished.
    pub fn mark_hinted(&mut self, past_game: Record) {
        self.change(Archive::of(&past_game).folder(), move |saves| {
            let _lock = saves.store.lock()?;
            let Some(entry) = saves.entry_of(&past_game)? else {
                return Ok(());
            };
            let marked = Record {
                hints_used: true,
                ..entry.record.clone()
            };
            saves.write_entry(&marked, Some(&entry))
        });
    }

    /// Stores games that were never the game in play here.
    pub fn add_past_games(&mut self, oldest_first: Vec<Record>) {
        let Some(archive) = oldest_first.first().map(Archive::of) else {
            return;
        };
        self.change(archive.folder(), move |saves| {
            let _lock = saves.store.lock()?;
            for record in &oldest_first {
                let entry = saves.entry_of(record)?;
                saves.write_entry(record, entry.as_ref())?;
            }
            Ok(())
        });
    }

    /// Adds a finished game to the past games, unless one of `players` has it among theirs.
    pub fn add_unless_held(&mut self, record: Record, players: Vec<String>) {
        self.change(Archive::Own.folder(), move |saves| {
            let _lock = saves.store.lock()?;
            for id in &players {
                if saves.of_player(id).entry_of(&record)?.is_some() {
                    return Ok(());
                }
            }
            let entry = saves.entry_of(&record)?;
            saves.write_entry(&record, entry.as_ref())
        });
    }

    /// Deletes a game from the past games, and from play. This works on a full disk.
    pub fn delete_game(&mut self, record: &Record) -> io::Result<()> {
        let _lock = self.store.lock()?;
        self.forget_game_in_play(record.id)?;
        for archive in [Archive::Own, Archive::Tournament] {
            if let Some(entry) = self.entry_in(archive, record)? {
                self.store.remove(&entry.name)?;
            }
        }
        Ok(())
    }

    /// Deletes the finished games that are not among the latest `kept` of the player's own, or of
    /// the tournaments', unless `is_needed`. Says how many went. This works on a full disk.
    pub fn delete_old_games(
        &mut self,
        kept: usize,
        is_needed: impl Fn(&Record) -> bool,
    ) -> io::Result<usize> {
        let mut old = Vec::new();
        for archive in [Archive::Own, Archive::Tournament] {
            old.extend(self.list_archive(archive)?.into_iter().rev().skip(kept));
        }
        old.retain(|name| {
            self.load_game(name)
                .is_some_and(|game| game.is_over() && !is_needed(&game))
        });
        let _lock = self.store.lock()?;
        old.iter().try_for_each(|name| self.store.remove(name))?;
        Ok(old.len())
    }
}
