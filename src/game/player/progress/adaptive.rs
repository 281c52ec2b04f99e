//! The latest games against the opponent that adapts.

use serde::{Deserialize, Serialize};

use crate::coach::adaptive::{AdaptiveLevel, LONGEST_STRIDE};
use crate::record::Record;
use crate::rules::Variant;

/// The latest last.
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

    pub(super) fn count(&mut self, record: &Record) {
        let Some((id, adaptive_level)) = record.id.zip(record.adaptive_level) else {
            return;
        };
        let (id, game) = (id.to_string(), record.game.rules().variant());
        self.0.retain(|played| played.id != id);
        self.0
            .extend(record.persons_outcome().map(|outcome| Played {
                id,
                game,
                adaptive_level,
                outcome: outcome as i8,
            }));
        let is_alike = |played: &Played| played.game == game;
        // One more than is needed, in case the last is undone.
        if self.0.iter().filter(|it| is_alike(it)).count() > LONGEST_STRIDE + 1
            && let Some(oldest) = self.0.iter().position(is_alike)
        {
            self.0.remove(oldest);
        }
    }
}
