//! The stars of puzzles and of the journey, and how far along it the player may go.

use super::Progress;
use crate::art::StoneSet;
use crate::coach::journey::{CHAPTER, JourneyStage, MOST_STARS, Task, stages};
use crate::coach::lesson::lessons;
use crate::coach::puzzle::Puzzle;
use crate::record::Record;

impl Progress {
    pub fn puzzle_stars(&self, puzzle: &Puzzle) -> u8 {
        self.puzzles
            .get(&puzzle.id)
            .map_or(0, |&stars| stars.min(MOST_STARS))
    }

    /// Lessons and puzzles count wherever they were done.
    pub fn stars(&self, stage: &JourneyStage) -> u8 {
        match &stage.task {
            Task::Lessons(series) => {
                let mut series = lessons()[series.clone()].iter();
                MOST_STARS * u8::from(series.all(|lesson| self.lessons.contains(lesson.id)))
            }
            Task::Puzzles(puzzles) => puzzles
                .iter()
                .map(|it| self.puzzle_stars(it))
                .min()
                .unwrap_or(0),
            Task::Play(_) => self
                .stages
                .get(&stage.id)
                .map_or(0, |&stars| stars.min(MOST_STARS)),
        }
    }

    /// A chapter's set of stones is won with its last stage.
    pub fn has_won(&self, set: StoneSet) -> bool {
        self.stars(&stages()[(set as usize + 1) * CHAPTER - 1]) > 0
    }

    pub fn journey_stars(&self) -> usize {
        stages()
            .iter()
            .map(|stage| usize::from(self.stars(stage)))
            .sum()
    }

    /// Any lesson or puzzle may be passed by, and one game, so that nobody is stuck for good.
    pub fn is_open(&self, stage: &JourneyStage) -> bool {
        let earlier = stages()[..stage.index].iter();
        let unwon = earlier.filter(|it| it.challenge().is_some() && self.stars(it) == 0);
        unwon.count() <= 1
    }

    /// The first open stage with no star beyond the furthest game won, or failing that anywhere.
    pub fn next_stage(&self) -> &'static JourneyStage {
        let is_won = |stage: &JourneyStage| stage.challenge().is_some() && self.stars(stage) > 0;
        let (behind, ahead) = stages().split_at(stages().iter().rposition(is_won).unwrap_or(0));
        let mut all = ahead.iter().chain(behind);
        let next = all.find(|stage| self.stars(stage) == 0 && self.is_open(stage));
        next.unwrap_or(&stages()[stages().len() - 1])
    }

    /// Takes in a finished game of the journey.
    pub fn count_stars(&mut self, record: &Record) {
        if let Some((stage, challenge)) = JourneyStage::of(record)
            && challenge.stars(record) > self.stars(stage)
        {
            self.stages
                .insert(stage.id.clone(), challenge.stars(record));
        }
    }
}
