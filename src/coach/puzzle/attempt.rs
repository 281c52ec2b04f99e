//! One player's way through a puzzle.

use super::{Goal, Puzzle, sowing_at};
use crate::rules::{Bowl, Move, Pit, Side};

/// After this many wrong answers in a row, the right one is shown.
const MISSES_BEFORE_HELP: u8 = 3;
const MOST_STARS: u8 = 3;

/// The game plays on its board each pit that [`Self::answer`] or [`Self::reply`] hands it.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: &'static Puzzle,
    ply: usize,
    /// Each with its ply. Giving the same wrong answer twice counts once.
    wrong_answers: Vec<(usize, Bowl)>,
    /// Since the last right answer.
    misses: u8,
    stars_lost: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Play this pit. In a counting puzzle it is the pit asked about, which shows the answer.
    Right(Pit),
    Wrong,
    /// Not a legal move, or not the player's turn. It costs no star.
    Ignored,
}

impl Attempt {
    pub fn new(puzzle: &'static Puzzle) -> Self {
        Self {
            puzzle,
            ply: 0,
            wrong_answers: Vec::new(),
            misses: 0,
            stars_lost: 0,
        }
    }

    /// Starting again gives back none of the stars that an unfinished attempt lost.
    pub fn after_losing(self, stars_lost: u8) -> Self {
        Self {
            stars_lost: stars_lost.min(MOST_STARS - 1),
            ..self
        }
    }

    pub fn stars_lost(&self) -> u8 {
        self.stars_lost
    }

    pub fn has_just_missed(&self) -> bool {
        self.misses > 0
    }

    /// The right answer, once the player is stuck.
    pub fn help(&self) -> Option<Bowl> {
        self.right_answer()
            .filter(|_| self.misses >= MISSES_BEFORE_HELP)
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    /// The bowl to tap now. `None` when it is not the player's turn.
    pub fn right_answer(&self) -> Option<Bowl> {
        let next = self.next_move(Side::South)?;
        match self.puzzle.goal {
            Goal::Land { .. } => sowing_at(&self.puzzle.solution, self.ply)?.drops().last(),
            _ => Some(next.bowl()),
        }
    }

    pub fn answer(&mut self, bowl: Bowl) -> Answer {
        let Some(next) = self.next_move(Side::South) else {
            return Answer::Ignored;
        };
        if self.right_answer() == Some(bowl) {
            (self.ply, self.misses) = (self.ply + 1, 0);
            return Answer::Right(next.pit);
        }
        let position = &self.puzzle.solution.positions()[self.ply];
        let is_a_move = matches!(bowl, Bowl::Pit(Side::South, _)) && position[bowl] > 0;
        if !is_a_move && !matches!(self.puzzle.goal, Goal::Land { .. }) {
            return Answer::Ignored;
        }
        if !self.wrong_answers.contains(&(self.ply, bowl)) {
            self.wrong_answers.push((self.ply, bowl));
            self.stars_lost = (self.stars_lost + 1).min(MOST_STARS - 1);
        }
        self.misses = self.misses.saturating_add(1);
        if self.help().is_some() {
            self.stars_lost = MOST_STARS - 1;
        }
        Answer::Wrong
    }

    /// North's next move, if it is North's turn. Ask again after each: North may go again.
    pub fn reply(&mut self) -> Option<Pit> {
        let next = self.next_move(Side::North)?;
        self.ply += 1;
        Some(next.pit)
    }

    pub fn is_solved(&self) -> bool {
        self.ply == self.puzzle.solution.line().len()
    }

    /// Three with no wrong answer, two with one, and one with more or after help. None until it is
    /// solved.
    pub fn stars(&self) -> u8 {
        if self.is_solved() {
            MOST_STARS - self.stars_lost
        } else {
            0
        }
    }

    fn next_move(&self, side: Side) -> Option<Move> {
        let next = self.puzzle.solution.line().get(self.ply);
        next.copied().filter(|next| next.side == side)
    }
}
