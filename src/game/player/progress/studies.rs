//! What the coach has found in the player's latest games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::coach::puzzle::{Pack, Puzzle};
use crate::coach::{Findings, Weakness};
use crate::record::GameId;

pub const MOST_STUDIED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Studies(Vec<Studied>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Studied {
    id: String,
    #[serde(flatten)]
    findings: Findings,
}

impl Studies {
    pub fn has(&self, game: GameId) -> bool {
        self.0.iter().any(|studied| studied.id == game.to_string())
    }

    /// The weakness that was found most often, and how often.
    pub fn most_missed(&self) -> Option<(Weakness, usize)> {
        let mut times = BTreeMap::new();
        for &weakness in self.0.iter().flat_map(|studied| &studied.findings.missed) {
            *times.entry(weakness).or_default() += 1;
        }
        times.into_iter().rev().max_by_key(|&(_, times)| times)
    }
}

impl Progress {
    /// Games that are no longer among the `latest` are forgotten, with the stars of their mistakes.
    pub fn add_study(&mut self, game: GameId, findings: Findings, latest: &[GameId]) {
        let studies = &mut self.studies.0;
        let is_latest = |id: &str| latest.iter().any(|it| *it != game && it.to_string() == id);
        studies.retain(|studied| is_latest(&studied.id));
        let id = game.to_string();
        studies.push(Studied { id, findings });
        let mistakes = studies
            .iter()
            .flat_map(|studied| &studied.findings.mistakes);
        let kept = Vec::from_iter(mistakes.map(|mistake| mistake.puzzle_id()));
        for stars in [&mut self.puzzles, &mut self.stars_lost] {
            stars.retain(|id, _| !id.starts_with(Pack::Mistakes.id()) || kept.contains(id));
        }
    }

    /// The mistakes that have yet to be solved, the costliest first.
    pub fn mistakes_to_mend(&self) -> Vec<Puzzle> {
        let studies = self.studies.0.iter();
        let mut mistakes = Vec::from_iter(studies.flat_map(|studied| &studied.findings.mistakes));
        mistakes.retain(|mistake| !self.puzzles.contains_key(&mistake.puzzle_id()));
        mistakes.sort_by_key(|mistake| (Reverse(mistake.cost), &mistake.position));
        mistakes.dedup_by_key(|mistake| mistake.puzzle_id());
        mistakes
            .into_iter()
            .filter_map(Puzzle::of_mistake)
            .collect()
    }
}
