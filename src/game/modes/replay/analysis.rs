//! Runs the review off the frame, explains the move in question, and values the pits on the board.

use std::collections::HashMap;

use bevy::prelude::*;

use super::Replay;
use crate::coach::{Explanation, Inaccuracy, PitValues, Review, Update};
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::requests::GameReviewed;
use crate::game::core::table::Table;
use crate::game::platform::Awake;
use crate::jobs::{Explain, ReviewGame, ValuePits};
use crate::rules::{BySide, Game, Move, Pit};

/// A ply of the game as it was played, and a pit that could be played there.
type Question = (usize, Pit);

pub struct Analysis {
    pub review: Review,
    reviewing: Option<JobHandle<Update>>,
    /// Whether the review's completion has been announced.
    announced: bool,
    explanations: HashMap<Question, Explanation>,
    explaining: Option<(Question, JobHandle<Explanation>)>,
    position: Option<Valuing>,
}

/// The work on one revision of the table.
struct Valuing {
    revision: u64,
    values: Option<PitValues>,
    /// Whether the values are final.
    settled: bool,
    /// The job that values the pits. It starts only after the review and the explanation, which share
    /// the job runner.
    proving: Option<JobHandle<(PitValues, bool)>>,
}

impl Analysis {
    pub fn new(game: &Game) -> Self {
        Self {
            review: Review::new(game),
            reviewing: None,
            announced: false,
            explanations: HashMap::new(),
            explaining: None,
            position: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.review.progress() >= 1.0
    }

    pub fn explanation(&self, ply: usize, taken: Pit) -> Option<&Explanation> {
        self.explanations.get(&(ply, taken))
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

    /// The best move, once a longer search could not change it.
    pub fn best_move(&self, table: &Table) -> Option<Move> {
        let (pit, value) = self.values(table)?.best()?;
        let sure = value.exact || self.settled_values(table).is_some();
        table
            .game()
            .turn()
            .filter(|_| sure)
            .map(|side| Move { side, pit })
    }

    /// Works on the explanation of the move in question, and says whether the job runner is busy with
    /// it.
    fn explain(
        &mut self,
        game: &Game,
        inaccuracy: Option<(usize, Inaccuracy)>,
        jobs: &mut JobRunner,
    ) -> bool {
        let open = inaccuracy
            .filter(|(ply, inaccuracy)| self.explanation(*ply, inaccuracy.taken).is_none());
        let Some((ply, inaccuracy)) = open else {
            self.explaining = None;
            return false;
        };
        let question = (ply, inaccuracy.taken);
        self.explaining.take_if(|(asked, _)| *asked != question);
        let (_, job) = self.explaining.get_or_insert_with(|| {
            let mut game = game.clone();
            game.seek(ply);
            (question, jobs.spawn(Explain(game, inaccuracy)))
        });
        let answer = job.poll();
        let is_busy = answer.is_none();
        self.explanations.extend(answer.map(|why| (question, why)));
        is_busy
    }
}

pub fn keep_up(
    mut commands: Commands,
    mut replay: ResMut<Replay>,
    table: Res<Table>,
    mut jobs: ResMut<JobRunner>,
    mut awake: ResMut<Awake>,
) {
    let inaccuracy = replay.inaccuracy(&table);
    let Replay {
        analysis: Some(analysis),
        demonstration: None,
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
    if analysis.is_complete() && !std::mem::replace(&mut analysis.announced, true) {
        commands.trigger(GameReviewed {
            record: record.clone().into(),
            best_moves: BySide::from_fn(|side| analysis.review.best_move_percent(side)),
        });
        // The inaccuracy was read from grades that have only now become final.
        return awake.request_redraw();
    }
    let known = analysis.explanations.len();
    let is_free = analysis.announced && !analysis.explain(&record.game, inaccuracy, &mut jobs);
    awake.request_redraw_if(analysis.explanations.len() > known);
    analysis
        .position
        .take_if(|valuing| valuing.revision != table.revision());
    let Some(valuing) = &mut analysis.position else {
        // This frame has a new screen to set, so the first look at the pits is left to the next.
        analysis.position = Some(Valuing {
            revision: table.revision(),
            values: None,
            settled: false,
            proving: None,
        });
        return awake.request_redraw();
    };
    valuing.values = valuing.values.or_else(|| PitValues::glance(table.game()));
    if !is_free {
        valuing.proving = None;
    } else if !valuing.settled {
        let proving = valuing
            .proving
            .get_or_insert_with(|| jobs.spawn(ValuePits(table.game().clone())));
        while let Some((values, settled)) = proving.poll() {
            (valuing.values, valuing.settled) = (Some(values), settled);
            awake.request_redraw();
        }
    }
}
