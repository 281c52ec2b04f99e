//! What the player has achieved, kept in `progress.toml`.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::rules::Variant;
use crate::storage::Document;

/// After this many straight wins or losses another level is suggested.
const TELLING_STREAK: i32 = 3;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The ids of the lessons finished.
    pub lessons: BTreeSet<String>,
    /// The best stars for each puzzle id.
    pub puzzles: BTreeMap<String, u8>,
    results: Vec<Results>,
}

impl Document for Progress {
    const NAME: &'static str = "progress.toml";
    const FORMAT: u32 = 1;
}

/// The person's games against one level of one variant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    game: Variant,
    level: Level,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Straight wins, or straight losses below zero.
    streak: i32,
}

impl Progress {
    pub fn is_newcomer(&self) -> bool {
        self.lessons.is_empty() && self.results.is_empty()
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
            draws: 0,
            losses: 0,
            streak: 0,
        })
    }

    /// `outcome` compares the person's store with the computer's.
    pub fn count(&mut self, game: Variant, level: Level, outcome: Ordering) {
        let mut results = self.results(game, level);
        let (total, streak) = match outcome {
            Ordering::Greater => (&mut results.wins, results.streak.max(0).saturating_add(1)),
            Ordering::Equal => (&mut results.draws, 0),
            Ordering::Less => (&mut results.losses, results.streak.min(0).saturating_sub(1)),
        };
        *total = total.saturating_add(1);
        results.streak = streak;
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
