//! The latest games against the opponent that adapts.

use serde::{Deserialize, Serialize};

use crate::coach::adaptive::AdaptiveLevel;
use crate::record::{Record, Source};
use crate::rules::Variant;

/// Only the last few games of each variant decide the level. The rest are kept so that a finished
/// game that is shown again does not count again.
const MOST_REMEMBERED: usize = 50;

/// The latest game comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AdaptiveHistory(Vec<Played>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Played {
    id: String,
    game: Variant,
    #[serde(rename = "rung")]
    adaptive_level: u8,
    outcome: i8,
}

impl AdaptiveHistory {
    pub fn adaptive_level(&self, game: Variant) -> AdaptiveLevel {
        let latest_first = self.0.iter().rev().filter(|played| played.game == game);
        AdaptiveLevel::after(latest_first.map(|played| (played.adaptive_level, played.outcome)))
    }

    /// Takes in a finished game, once.
    pub fn count(&mut self, record: &Record) {
        let (&Source::Adaptive(adaptive_level), Some(id), Some(outcome)) =
            (&record.source, record.id, record.challengers_result())
        else {
            return;
        };
        let (id, game) = (id.to_string(), record.game.rules().variant());
        if self.0.iter().any(|played| played.id == id) {
            return;
        }
        self.0.push(Played {
            id,
            game,
            adaptive_level,
            outcome,
        });
        let is_alike = |played: &Played| played.game == game;
        if self.0.iter().filter(|it| is_alike(it)).count() > MOST_REMEMBERED
            && let Some(oldest) = self.0.iter().position(is_alike)
        {
            self.0.remove(oldest);
        }
    }
}
