//! Grades every move of a game. [`review`] does the work, on any thread, and sends [`Update`]s to a
//! [`Review`], which answers questions from whatever it has so far.

mod analysis;
mod grade;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub use analysis::review;
pub use grade::{Cost, Grade, Mark};
use serde::{Deserialize, Serialize};

use super::Value;
use crate::rules::Lead;
use crate::rules::{Game, Move, Pit, Side};

/// How many mistakes a player is offered to try again.
const MISTAKES: usize = 3;

/// What has been found out about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    ply: usize,
    depth: Depth,
    best_pit: Pit,
    /// The mover's final lead after `best_pit`.
    best: Lead,
    /// The mover's final lead after the move played. `None` for the last position of an unfinished
    /// game.
    played: Option<Lead>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Depth {
    /// A first estimate, which a better value will replace.
    Quick,
    Deep,
    Proven,
}

/// The review of a game's moves up to its current position.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The latest update for each position that has a side to move.
    findings: Vec<Option<Update>>,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.drop_undone();
        let findings = vec![None; open_positions(&game)];
        Self { game, findings }
    }

    pub fn absorb(&mut self, update: Update) {
        if let Some(finding) = self.findings.get_mut(update.ply) {
            *finding = Some(update);
        }
    }

    /// The share of the positions whose values are final: 1 when the review is complete.
    pub fn progress(&self) -> f32 {
        let findings = self.findings.iter().flatten();
        match findings.filter(|found| found.depth != Depth::Quick).count() {
            settled if settled == self.findings.len() => 1.0,
            settled => settled as f32 / self.findings.len() as f32,
        }
    }

    /// Whether every value is known and proven.
    pub fn is_exact(&self) -> bool {
        self.graph()
            .all(|value| value.is_some_and(|value| value.exact))
    }

    /// South's value at the start and after each move, where it is known yet.
    pub fn graph(&self) -> impl Iterator<Item = Option<Value>> {
        self.game
            .positions()
            .iter()
            .enumerate()
            .map(|(ply, position)| {
                let Some(mover) = position.turn() else {
                    let lead = position.lead(Side::South);
                    return Some(Value { lead, exact: true });
                };
                let found = self.findings[ply]?;
                Some(Value {
                    lead: lead_of(Side::South, mover, found.best),
                    exact: found.depth == Depth::Proven,
                })
            })
    }

    /// The grade of the move made after `ply` others, if it is known yet.
    pub fn grade(&self, ply: usize) -> Option<Grade> {
        let played: Move = *self.game.moves().get(ply)?;
        let found = self.findings[ply]?;
        Some(Grade {
            ply,
            played,
            value: found.played?,
            best_pit: found.best_pit,
            best_value: found.best,
            exact: found.depth == Depth::Proven,
        })
    }

    /// The grades known so far, in the order of play.
    pub fn grades(&self) -> impl Iterator<Item = Grade> {
        (0..self.game.ply()).filter_map(|ply| self.grade(ply))
    }

    /// The last move that changed the result. `None` if the result was never in doubt.
    pub fn turning_point(&self) -> Option<Grade> {
        self.grades().filter(Grade::changed_result).last()
    }

    /// The percentage of a side's moves that were best. Forced moves do not count.
    pub fn best_move_percent(&self, side: Side) -> Option<u8> {
        let had_a_choice = |grade: &Grade| {
            let position = &self.game.positions()[grade.ply];
            self.game.rules().legal_pits(position).count() > 1
        };
        let (mut best, mut all) = (0_usize, 0);
        for grade in self.grades_of(side).filter(had_a_choice) {
            best += usize::from(grade.cost() == 0);
            all += 1;
        }
        (100 * best).checked_div(all).map(|percent| percent as u8)
    }

    /// A side's three costliest mistakes, or fewer, the costliest first.
    pub fn costliest_mistakes(&self, side: Side) -> Vec<Grade> {
        let mut mistakes: Vec<_> = self
            .grades_of(side)
            .filter(|grade| grade.cost() > 0)
            .collect();
        mistakes.sort_by_key(|grade| Reverse((grade.cost(), grade.changed_result())));
        mistakes.truncate(MISTAKES);
        mistakes
    }

    /// A side's mistakes and blunders, in the order of play.
    pub fn mistakes(&self, side: Side) -> impl Iterator<Item = Grade> {
        self.grades_of(side).filter(Grade::is_mistake)
    }

    fn grades_of(&self, side: Side) -> impl Iterator<Item = Grade> {
        self.grades().filter(move |grade| grade.played.side == side)
    }
}

/// The number that a record gives each move of the line. The number goes up with each turn of the
/// player who started.
pub fn move_numbers(game: &Game) -> impl Iterator<Item = usize> {
    let (mut number, mut previous) = (0, None);
    game.line().iter().map(move |played| {
        let side = Some(played.side);
        number += usize::from(side == game.start().turn() && side != previous);
        previous = side;
        number
    })
}

/// How many positions, up to the current one, have a side to move.
fn open_positions(game: &Game) -> usize {
    game.ply() + usize::from(!game.is_over())
}

/// Converts `owner`'s `lead` into the lead of `side`.
fn lead_of(side: Side, owner: Side, lead: Lead) -> Lead {
    if side == owner { lead } else { -lead }
}
