//! Runs the review off the frame, and values the pits of the position on the board.

use bevy::prelude::*;

use super::Replay;
use crate::coach::{PitValues, Review, Update};
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::table::Table;
use crate::game::platform::Awake;
use crate::jobs::{ReviewGame, ValuePits};
use crate::rules::{Game, Move};

pub struct Analysis {
    pub review: Review,
    reviewing: Option<JobHandle<Update>>,
    position: Option<Valuing>,
}

/// The work on one revision of the table.
struct Valuing {
    revision: u64,
    values: Option<PitValues>,
    /// Nothing better will come.
    settled: bool,
    /// The job runner belongs to the review until that is done.
    proving: Option<JobHandle<(PitValues, bool)>>,
}

impl Analysis {
    pub fn new(game: &Game) -> Self {
        Self {
            review: Review::new(game),
            reviewing: None,
            position: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.review.progress() >= 1.0
    }

    fn valuing(&self, table: &Table) -> Option<&Valuing> {
        self.position
            .as_ref()
            .filter(|valuing| valuing.revision == table.revision())
    }

    /// The best values so far for the position on the table.
    pub fn values(&self, table: &Table) -> Option<PitValues> {
        self.valuing(table)?.values
    }

    pub fn settled_values(&self, table: &Table) -> Option<PitValues> {
        self.valuing(table)
            .filter(|valuing| valuing.settled)?
            .values
    }

    /// The best move, once more thought could not change it.
    pub fn best_move(&self, table: &Table) -> Option<Move> {
        let (pit, value) = self.values(table)?.best()?;
        let sure = value.exact || self.settled_values(table).is_some();
        table
            .game()
            .turn()
            .filter(|_| sure)
            .map(|side| Move { side, pit })
    }
}

pub fn keep_up(
    mut replay: ResMut<Replay>,
    table: Res<Table>,
    mut jobs: ResMut<JobRunner>,
    mut awake: ResMut<Awake>,
) {
    let Replay {
        analysis: Some(analysis),
        record,
        ..
    } = &mut *replay
    else {
        return;
    };
    let reviewing = analysis
        .reviewing
        .get_or_insert_with(|| jobs.spawn(ReviewGame(record.game.clone())));
    while let Some(update) = reviewing.poll() {
        analysis.review.absorb(update);
    }
    let complete = analysis.is_complete();
    analysis
        .position
        .take_if(|valuing| valuing.revision != table.revision());
    let valuing = analysis.position.get_or_insert_with(|| {
        awake.keep();
        Valuing {
            revision: table.revision(),
            values: PitValues::glance(table.game()),
            settled: false,
            proving: None,
        }
    });
    if complete {
        let proving = valuing
            .proving
            .get_or_insert_with(|| jobs.spawn(ValuePits(table.game().clone())));
        while let Some((values, settled)) = proving.poll() {
            (valuing.values, valuing.settled) = (Some(values), settled);
            awake.keep();
        }
    }
}
