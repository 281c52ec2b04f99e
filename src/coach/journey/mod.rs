//! One path of stages, from a first small game to the Owl. See `docs/journey.md`.

#[cfg(any(test, feature = "dev"))]
pub mod difficulty;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::lesson::{lessons, series_of};
use super::puzzle::{Pack, Puzzle};
use crate::ai::Level;
use crate::record::{Record, Source};
use crate::rules::{Capture, Event, Game, Lead, Rules, Side, Variant};

const STAGES: &str = include_str!("../../../assets/journey/stages.toml");

/// Each character hosts a chapter of this many stages.
pub const CHAPTER: usize = 7;
pub const MOST_STARS: u8 = 3;
const PUZZLES_IN_A_STAGE: usize = 3;

#[derive(Debug, PartialEq)]
pub struct JourneyStage {
    /// Stars are stored by this id.
    pub id: String,
    /// The stage's place on the path, from 0.
    pub index: usize,
    pub task: Task,
}

#[derive(Debug, PartialEq)]
pub enum Task {
    /// Indices into [`lessons`].
    Lessons(Range<usize>),
    Puzzles(Vec<&'static Puzzle>),
    Play(Challenge),
}

/// A game against the chapter's host. The player is South.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Challenge {
    pub game: Variant,
    stones: Option<u8>,
    first: Side,
    /// The stones given to the player, or below zero to the host.
    pub handicap: i8,
    /// The position to begin from, in place of the usual start.
    pub position: Option<String>,
    pub no_counts: bool,
    pub goal: Goal,
}

impl Default for Challenge {
    fn default() -> Self {
        Self {
            game: Variant::Kalah,
            stones: None,
            first: Side::South,
            handicap: 0,
            position: None,
            no_counts: false,
            goal: Goal::WinBy(1),
        }
    }
}

/// What must hold when the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    WinBy(u8),
    /// This many moves captured something, whoever won.
    Captures(u8),
    ExtraTurns(u8),
}

/// A stage as the file has it.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Written {
    /// The first of a series.
    Lesson(String),
    /// A pack's id.
    Puzzles(String),
    Play(Challenge),
}

pub fn stages() -> &'static [JourneyStage] {
    #[derive(Deserialize)]
    struct File {
        stages: Vec<(String, Written)>,
    }
    static ALL: LazyLock<Vec<JourneyStage>> = LazyLock::new(|| {
        let file: File = toml::from_str(STAGES).expect("the stages are well formed");
        let stage = |(index, (id, written)): (usize, (String, Written))| {
            let task = written.task().expect("the stage names what exists");
            JourneyStage { id, index, task }
        };
        file.stages.into_iter().enumerate().map(stage).collect()
    });
    &ALL
}

impl Written {
    fn task(self) -> Option<Task> {
        Some(match self {
            Self::Lesson(id) => {
                Task::Lessons(series_of(lessons().iter().position(|it| it.id == id)?))
            }
            Self::Puzzles(id) => {
                let pack = Pack::ALL.into_iter().find(|pack| pack.id() == id)?;
                // Every third, so that they get harder.
                Task::Puzzles(pack.puzzles().step_by(3).take(PUZZLES_IN_A_STAGE).collect())
            }
            Self::Play(challenge) => Task::Play(challenge),
        })
    }
}

impl JourneyStage {
    /// The stage that `record` is an attempt at.
    pub fn of(record: &Record) -> Option<(&'static Self, &'static Challenge)> {
        let Source::Journey(id) = &record.source else {
            return None;
        };
        let stage = stages().iter().find(|stage| stage.id == *id)?;
        Some((stage, stage.challenge()?))
    }

    pub fn host(&self) -> Level {
        Level::ALL[self.index / CHAPTER]
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        match &self.task {
            Task::Play(challenge) => Some(challenge),
            _ => None,
        }
    }

    /// A new attempt, if the stage is a game.
    pub fn record(&self) -> Option<Record> {
        let challenge = self.challenge()?;
        let mut record = Record::new(challenge.game());
        record.levels.north = Some(self.host().number());
        record.source = Source::Journey(self.id.clone());
        record.handicap = challenge.handicap;
        Some(record)
    }
}

impl Challenge {
    pub fn rules(&self) -> Rules {
        Rules::new(self.game, self.stones, Capture::Standard).expect("the game allows those stones")
    }

    pub fn game(&self) -> Game {
        let rules = self.rules();
        let start = match &self.position {
            Some(text) => text.parse().expect("the position is well formed"),
            None => rules.with_handicap(rules.start(self.first), self.handicap),
        };
        Game::from_position(rules, start).expect("the position can be played")
    }

    /// One for the goal, one for doing without undo, and one for doing without hints.
    pub fn stars(&self, record: &Record) -> u8 {
        match self.goal.is_met(&record.game) {
            true => MOST_STARS - u8::from(record.undo_used) - u8::from(record.hints_used),
            false => 0,
        }
    }
}

impl Goal {
    /// How much of the goal the player has, and how much they need.
    pub fn standing(self, game: &Game) -> (Lead, u8) {
        let moves_with = |is_it: fn(&Event) -> bool| {
            let own = (0..game.ply()).filter(|&ply| game.line()[ply].side == Side::South);
            own.filter(|&ply| game.events_of(ply).iter().any(is_it))
                .count() as Lead
        };
        match self {
            Self::WinBy(stones) => (game.position().lead(Side::South), stones),
            Self::Captures(times) => (moves_with(|it| matches!(it, Event::Capture { .. })), times),
            Self::ExtraTurns(times) => (
                moves_with(|it| matches!(it, Event::ExtraTurn { .. })),
                times,
            ),
        }
    }

    pub fn is_met(self, game: &Game) -> bool {
        game.is_over() && {
            let (has, needs) = self.standing(game);
            has >= needs.into()
        }
    }
}
