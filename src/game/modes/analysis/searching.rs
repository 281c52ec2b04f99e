//! Values the pits on the board off the frame, and then each position along the best line.

use bevy::prelude::*;

use super::value_cache::{BestLine, ValueCache};
use super::{ANALYSIS, Analysis};
use crate::coach::PitValues;
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::table::Table;
use crate::jobs::ValuePits;
use crate::rules::Game;

#[derive(Default)]
pub struct Search {
    pub value_cache: ValueCache,
    /// The best line from the position on the board.
    pub line: BestLine,
    job: Option<(Game, JobHandle<(PitValues, bool)>)>,
    /// The revision of the table that the line is for.
    revision: Option<u64>,
}

pub fn keep_up(mut analysis: ResMut<Analysis>, table: Res<Table>, mut jobs: ResMut<JobRunner>) {
    let Analysis { tree, search, .. } = &mut *analysis;
    if table.mode() != ANALYSIS {
        search.job = None;
        return;
    }
    let mut has_unpublished_changes =
        search.revision.replace(table.revision()) != Some(table.revision());
    if let Some((game, job)) = &search.job {
        while let Some((values, settled)) = job.poll() {
            search.value_cache.absorb(game, values, settled);
            has_unpublished_changes = true;
        }
    }
    if !has_unpublished_changes {
        return;
    }
    search.line = search.value_cache.best_line(tree.game());
    let wanted = if search.value_cache.is_settled(tree.game()) {
        search.line.unsearched.as_ref()
    } else {
        Some(tree.game())
    };
    search
        .job
        .take_if(|(game, _)| wanted.map(Game::moves) != Some(game.moves()));
    if let Some(game) = wanted.filter(|_| search.job.is_none()) {
        search.job = Some((game.clone(), jobs.spawn(ValuePits(game.clone()))));
    }
}
