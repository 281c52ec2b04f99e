//! What the player has achieved, kept in `progress.toml`.

mod adaptive;
mod daily;
mod stars;
mod studies;

use std::collections::{BTreeMap, BTreeSet};

use adaptive::AdaptiveHistory;
use bevy::prelude::*;
use daily::Daily;
use serde::{Deserialize, Serialize};
pub use studies::{MOST_STUDIED, Studies};

use crate::ai::Level;
use crate::record::Record;
use crate::rules::Variant;
use crate::storage::Document;

/// After this many straight wins or losses another level is suggested.
const TELLING_STREAK: i32 = 3;
/// Twice as many games as Past games lists, so that any game that can be shown again is remembered.
const MOST_REMEMBERED: usize = 1000;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: BTreeSet<String>,
    /// The best stars for each puzzle id.
    pub puzzles: BTreeMap<String, u8>,
    /// The stars lost so far in each puzzle that has yet to be solved.
    pub stars_lost: BTreeMap<String, u8>,
    /// The best stars for each of the journey's games, by its stage's id.
    stages: BTreeMap<String, u8>,
    /// The most puzzles solved in one run.
    pub best_run: u8,
    pub daily: Daily,
    /// The games whose lessons were offered and declined.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    known: Vec<Variant>,
    results: Vec<Results>,
    /// The latest of the games in `results`, so that none counts twice.
    counted: Vec<Counted>,
    #[serde(rename = "adapted")]
    pub adaptive: AdaptiveHistory,
    #[serde(rename = "studied")]
    pub studies: Studies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counted {
    id: String,
    game: Variant,
    level: Level,
    /// 1 for a win, 0 for a draw and −1 for a loss.
    #[serde(default)]
    outcome: i8,
    #[serde(default)]
    helped: bool,
}

impl Counted {
    fn of(record: &Record) -> Option<Self> {
        Some(Self {
            id: record.id?.to_string(),
            game: record.game.rules().variant(),
            level: Level::new(record.counts_against?)?,
            outcome: record.challengers_result()?,
            helped: record.hints_used || record.undo_used,
        })
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress.toml";
    const FORMAT: u32 = 2;
}

/// The person's games against one level of one variant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    game: Variant,
    level: Level,
    #[serde(default)]
    pub wins: u32,
    /// How many of the wins had undo or hints.
    #[serde(default)]
    pub helped: u32,
    #[serde(default)]
    pub draws: u32,
    #[serde(default)]
    pub losses: u32,
    /// Straight wins, or straight losses below zero.
    #[serde(default)]
    streak: i32,
}

impl Results {
    /// How many medals these results earn: for a win, a win without help, and three such wins.
    pub fn medals(self) -> usize {
        let unaided = self.wins.saturating_sub(self.helped);
        [self.wins >= 1, unaided >= 1, unaided >= 3]
            .into_iter()
            .filter(|&it| it)
            .count()
    }

    fn add(&mut self, game: &Counted) {
        let total = match game.outcome {
            1 => &mut self.wins,
            0 => &mut self.draws,
            _ => &mut self.losses,
        };
        *total = total.saturating_add(1);
        if game.helped && game.outcome == 1 {
            self.helped = self.helped.saturating_add(1);
        }
        let outcome = i32::from(game.outcome);
        if self.streak.signum() != outcome {
            self.streak = 0;
        }
        self.streak = self.streak.saturating_add(outcome);
    }
}

impl Progress {
    pub fn is_newcomer(&self) -> bool {
        self.lessons.is_empty() && !self.has_results()
    }

    pub fn has_results(&self) -> bool {
        !self.results.is_empty() || !self.stages.is_empty()
    }

    /// The player has played this game against the computer, or said that they know it.
    pub fn knows(&self, game: Variant) -> bool {
        self.known.contains(&game) || self.results.iter().any(|results| results.game == game)
    }

    pub fn know(&mut self, game: Variant) {
        if !self.known.contains(&game) {
            self.known.push(game);
        }
    }

    pub fn results(&self, game: Variant, level: Level) -> Results {
        let known = self
            .results
            .iter()
            .find(|results| (results.game, results.level) == (game, level));
        known.copied().unwrap_or(Results {
            game,
            level,
            wins: 0,
            helped: 0,
            draws: 0,
            losses: 0,
            streak: 0,
        })
    }

    /// Wins, draws and losses against a level, in all games together.
    pub fn tally(&self, level: Level) -> [u32; 3] {
        let against = || self.results.iter().filter(|results| results.level == level);
        let sum = |part: fn(&Results) -> u32| against().map(part).fold(0, u32::saturating_add);
        [sum(|it| it.wins), sum(|it| it.draws), sum(|it| it.losses)]
    }

    /// Takes in a finished game against the computer, once.
    pub fn count_result(&mut self, record: &Record) {
        let Some(game) = Counted::of(record) else {
            return;
        };
        if self.counted.iter().any(|other| other.id == game.id) {
            return;
        }
        let mut results = self.results(game.game, game.level);
        results.add(&game);
        self.results
            .retain(|other| (other.game, other.level) != (game.game, game.level));
        self.results.push(results);
        self.counted.push(game);
        self.counted
            .drain(..self.counted.len().saturating_sub(MOST_REMEMBERED));
    }

    pub fn suggested_level(&self, game: Variant, level: Level) -> Option<Level> {
        match self.results(game, level).streak {
            TELLING_STREAK.. => level.harder(),
            streak if streak <= -TELLING_STREAK => level.easier(),
            _ => None,
        }
    }
}
