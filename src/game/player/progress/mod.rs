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
/// Twice as many as the past games list, so that any game that can still change is remembered.
const MOST_REMEMBERED: usize = 1000;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: BTreeSet<String>,
    /// The best stars for each puzzle id.
    pub puzzles: BTreeMap<String, u8>,
    /// By attempts that have not solved their puzzle yet.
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
    outcome: i8,
    helped: bool,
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
    pub wins: u32,
    /// Those of the wins that had undo or hints.
    #[serde(default)]
    pub helped: u32,
    pub draws: u32,
    pub losses: u32,
    /// Straight wins, or straight losses below zero.
    streak: i32,
}

impl Progress {
    pub fn is_newcomer(&self) -> bool {
        self.lessons.is_empty() && !self.has_results()
    }

    pub fn has_results(&self) -> bool {
        !self.results.is_empty() || !self.stages.is_empty()
    }

    /// They have played it against the computer, or said that they know it.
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

    /// Takes in a game as it now stands, whatever it counted as before.
    pub fn count(&mut self, record: &Record) {
        self.count_stars(record);
        self.adaptive.count(record);
        self.count_result(record);
    }

    fn count_result(&mut self, record: &Record) {
        let Some(id) = record.id.map(|id| id.to_string()) else {
            return;
        };
        let known = self.counted.iter().position(|counted| counted.id == id);
        let now = record.counted_result().and_then(|(level, outcome)| {
            Some(Counted {
                id,
                game: record.game.rules().variant(),
                level: Level::new(level)?,
                outcome: outcome as i8,
                helped: record.hints_used || record.undo_used,
            })
        });
        if known.map(|at| &self.counted[at]) == now.as_ref() {
            return;
        }
        if let Some(before) = known.map(|at| self.counted.remove(at)) {
            self.add(&before, -1);
        }
        if let Some(now) = now {
            self.add(&now, 1);
            self.counted.push(now);
            self.counted
                .drain(..self.counted.len().saturating_sub(MOST_REMEMBERED));
        }
    }

    /// `times` is 1, or −1 to take a game back.
    fn add(&mut self, counted: &Counted, times: i32) {
        let Counted {
            game,
            level,
            helped,
            ..
        } = *counted;
        let (mut results, outcome) = (
            self.results(game, level),
            i32::from(counted.outcome).signum(),
        );
        let total = match outcome {
            1 => &mut results.wins,
            0 => &mut results.draws,
            _ => &mut results.losses,
        };
        *total = total.saturating_add_signed(times);
        if helped && outcome == 1 {
            results.helped = results.helped.saturating_add_signed(times);
        }
        if results.streak.signum() == outcome {
            results.streak = results.streak.saturating_add(outcome * times);
        } else if times > 0 {
            results.streak = outcome;
        }
        self.results
            .retain(|other| (other.game, other.level) != (game, level));
        self.results.push(results);
    }

    pub fn suggested_level(&self, game: Variant, level: Level) -> Option<Level> {
        match self.results(game, level).streak {
            TELLING_STREAK.. => level.harder(),
            streak if streak <= -TELLING_STREAK => level.easier(),
            _ => None,
        }
    }
}
