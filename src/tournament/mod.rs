//! A tournament. Only its entrants and results are kept: the pairings and the standings follow from
//! them, so a corrected result leaves no trace.

mod entry;
mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use entry::{LONGEST_LIST, LONGEST_NAME, ListError};
pub use pairing::Pairing;
use serde::{Deserialize, Serialize};
pub use standings::Standing;

use crate::ai::Level;
use crate::record::{GameId, GameOptions, HintsFor, Record, Series, Source, TimeControl};
use crate::rules::{BySide, Capture, Game, Rules, Side, Variant};

pub const FEWEST_ENTRANTS: usize = 3;
pub const MOST_ENTRANTS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Tournament {
    /// The id is empty until the tournament begins.
    pub id: String,
    pub system: System,
    pub game: Variant,
    /// `None` for the game's usual number.
    pub stones: Option<u8>,
    /// How many games a match has. `None` for single games.
    pub match_length: Option<u8>,
    pub clock: TimeControl,
    /// The entrants are in the order of their seeding.
    pub entrants: Vec<Entrant>,
    /// The scores, by [`Pairing::key`].
    pub results: BTreeMap<String, Score>,
    /// The ids of the games that have ended on this screen, in order.
    pub games: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    #[default]
    AllPlayAll,
    Knockout,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub name: String,
    pub picture: u8,
    /// The level, if the entrant is one of the computer's characters.
    pub level: Option<Level>,
    /// An entrant who has withdrawn loses whatever they have yet to play.
    pub withdrawn: bool,
}

/// Stones, or in a longer match games won, in the order of [`Pairing::players`].
pub type Score = [u16; 2];

impl Tournament {
    pub fn has_begun(&self) -> bool {
        !self.id.is_empty()
    }

    pub fn begin(&mut self, id: GameId) {
        if !self.has_begun() && (FEWEST_ENTRANTS..=MOST_ENTRANTS).contains(&self.entrants.len()) {
            self.id = id.to_string();
        }
    }

    /// Goes back to before the start, with the same entrants and terms.
    pub fn reset(&mut self) {
        self.id.clear();
        self.results.clear();
        self.games.clear();
        self.entrants.retain(|entrant| !entrant.withdrawn);
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.game, self.stones, Capture::Standard).unwrap_or(Rules::of(self.game))
    }

    /// The first pairing that has yet to be played. With none, the tournament is over.
    pub fn next_pairing(&self) -> Option<Pairing> {
        self.pairings()
            .into_iter()
            .find(|pairing| self.is_open(pairing))
    }

    pub fn score(&self, pairing: &Pairing) -> Option<Score> {
        self.results.get(&pairing.key()).copied()
    }

    pub fn is_open(&self, pairing: &Pairing) -> bool {
        self.score(pairing).is_none() && self.present(pairing).count() == 2
    }

    /// The entrant who has the higher score, or whose opponent has withdrawn.
    pub fn winner(&self, pairing: &Pairing) -> Option<usize> {
        match self.score(pairing) {
            Some([first, second]) if first == second => None,
            Some([first, second]) => Some(pairing.players[usize::from(second > first)]),
            None => self
                .present(pairing)
                .next()
                .filter(|_| !self.is_open(pairing)),
        }
    }

    fn present(&self, pairing: &Pairing) -> impl Iterator<Item = usize> {
        let players = pairing.players.into_iter();
        players.filter(|&player| !self.entrants[player].withdrawn)
    }

    /// A play-off is a single game.
    fn series(&self, pairing: &Pairing) -> Option<Series> {
        let length = self.match_length.filter(|it| Series::LENGTHS.contains(it));
        length
            .filter(|_| pairing.play_off == 0)
            .map(Series::first_of)
    }

    pub fn counts_games(&self, pairing: &Pairing) -> bool {
        self.series(pairing).is_some_and(|it| !it.adds_stones())
    }

    /// The most that the two sides of a score can add up to.
    pub fn total(&self, pairing: &Pairing) -> u16 {
        let games = self
            .series(pairing)
            .map_or(1, |series| series.length.into());
        match self.counts_games(pairing) {
            true => games,
            false => games * u16::from(self.rules().start(Side::South).total_stones()),
        }
    }

    /// Whoever starts has the near row, but a person always has it against the computer.
    fn starters_side(&self, pairing: &Pairing) -> Side {
        let [first, second] = pairing.players.map(|it| self.entrants[it].level.is_some());
        Side::BOTH[usize::from(first && !second)]
    }

    /// The name by which a record refers to the pairing.
    pub fn tag(&self, pairing: &Pairing) -> String {
        format!("{} {}", self.id, pairing.key())
    }

    pub fn pairing_of(&self, record: &Record) -> Option<Pairing> {
        let Source::Tournament(tag) = &record.source else {
            return None;
        };
        let key = tag.strip_prefix(&self.id)?;
        let mut pairings = self.pairings().into_iter();
        pairings.find(|pairing| key.strip_prefix(' ') == Some(&pairing.key()))
    }

    /// The pairing's first game, with no moves. Two windows that both begin it give it the same id.
    pub fn record(&self, pairing: &Pairing) -> Record {
        let first = self.starters_side(pairing);
        let seated = |side| &self.entrants[pairing.players[usize::from(side != first)]];
        let is_person = |side| seated(side).level.is_none();
        let mut ids =
            (1..).map(|attempt| GameId::of_text(&format!("{} {attempt}", self.tag(pairing))));
        Record {
            id: ids.find(|id| !self.games.contains(&id.to_string())),
            source: Source::Tournament(self.tag(pairing)),
            names: BySide::from_fn(|side| seated(side).name.clone()),
            levels: BySide::from_fn(|side| seated(side).level.map(Level::number)),
            series: self.series(pairing),
            options: GameOptions {
                clocks: BySide::from_fn(|side| self.clock.clock().filter(|_| is_person(side))),
                pictures: BySide::from_fn(|side| is_person(side).then(|| seated(side).picture)),
                hints: HintsFor::Nobody,
                ..GameOptions::default()
            },
            ..Record::new(Game::new(self.rules(), first))
        }
    }

    /// The score that a finished game gives its pairing, unless more of its match is to come.
    pub fn score_from(&self, pairing: &Pairing, record: &Record) -> Option<Score> {
        if record.is_unfinished() {
            return None;
        }
        let stones = BySide::from_fn(|side| record.score()[side].into());
        let score = record.final_match_score().unwrap_or(stones);
        let first = self.starters_side(pairing);
        Some([score[first], score[first.other()]])
    }

    /// Takes in a finished game, once. A score that has been entered already stands.
    pub fn report(&mut self, record: &Record) {
        let Some((pairing, id)) = self.pairing_of(record).zip(record.id) else {
            return;
        };
        if !record.is_over() || self.games.contains(&id.to_string()) {
            return;
        }
        self.games.push(id.to_string());
        if let Some(score) = self.score_from(&pairing, record) {
            self.results.entry(pairing.key()).or_insert(score);
        }
    }
}
