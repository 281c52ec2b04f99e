//! Lessons, as steps to play on the board.

mod course;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::rules::{Bowl, Pit, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Stable, for saved progress. The title is the message `lesson-<id>`.
    pub id: &'static str,
    pub topic: Topic,
    pub rules: Rules,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The rules of Kalah, offered on first launch.
    Basics,
    Strategy,
    OtherGames,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Usually where the step before left off. Where it is not, the board must be set up anew.
    pub position: Position,
    /// The id of the step's one sentence.
    pub message: &'static str,
    /// What to light up. The hand points at the first.
    pub point_at: Vec<Bowl>,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing moves.
    Look,
    /// The learner, who is South, must play this pit.
    Play(Pit),
    /// North plays this pit.
    Watch(Pit),
}

/// Every lesson, in the order of teaching.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(course::all);
    &LESSONS
}
