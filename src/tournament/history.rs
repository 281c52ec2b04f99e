//! The earlier tournaments.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Tournament;

/// The loader takes a file over 1 MB for damaged, so the oldest tournaments go before it is that long.
const MOST_BYTES: usize = 900_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    /// The newest is first.
    pub tournaments: Vec<PastTournament>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PastTournament {
    /// The date is optional so that a faulty one does not cost the tournament.
    pub date: Option<Date>,
    pub tournament: Tournament,
}

impl History {
    /// Keeps a tournament that has a result, as finished. Adding it again updates it and keeps its date.
    pub fn add(&mut self, tournament: &Tournament, date: Date) {
        if !tournament.has_begun() || tournament.results.is_empty() {
            return;
        }
        let mut tournament = tournament.clone();
        if !tournament.is_over() {
            tournament.finish();
        }
        match self
            .tournaments
            .iter_mut()
            .find(|it| it.tournament.id == tournament.id)
        {
            Some(past) => past.tournament = tournament,
            None => self.tournaments.insert(
                0,
                PastTournament {
                    date: Some(date),
                    tournament,
                },
            ),
        }
        while self.tournaments.len() > 1
            && toml::to_string(self).is_ok_and(|it| it.len() > MOST_BYTES)
        {
            self.tournaments.pop();
        }
    }

    pub fn remove(&mut self, id: &str) {
        self.tournaments.retain(|it| it.tournament.id != id);
    }
}
