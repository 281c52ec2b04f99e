//! One player's way through a puzzle.

use super::{Goal, Puzzle, sowing_at};
use crate::rules::{Bowl, Move, Pit, Side};

/// The game plays on its board each pit that [`Self::answer`] or [`Self::reply`] hands it.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: &'static Puzzle,
    ply: usize,
    /// Each with its ply. Giving the same wrong answer twice counts once.
    wrong_answers: Vec<(usize, Bowl)>,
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
        }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    /// The bowl to tap now, for a player who is stuck. `None` when it is not the player's turn.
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
            self.ply += 1;
            return Answer::Right(next.pit);
        }
        let position = &self.puzzle.solution.positions()[self.ply];
        let is_a_move = matches!(bowl, Bowl::Pit(Side::South, _)) && position[bowl] > 0;
        if !is_a_move && !matches!(self.puzzle.goal, Goal::Land { .. }) {
            return Answer::Ignored;
        }
        if !self.wrong_answers.contains(&(self.ply, bowl)) {
            self.wrong_answers.push((self.ply, bowl));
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

    /// Three with no wrong answer, two with one, otherwise one. None until it is solved.
    pub fn stars(&self) -> u8 {
        match self.wrong_answers.len() {
            _ if !self.is_solved() => 0,
            0 => 3,
            1 => 2,
            _ => 1,
        }
    }

    fn next_move(&self, side: Side) -> Option<Move> {
        let next = self.puzzle.solution.line().get(self.ply);
        next.copied().filter(|next| next.side == side)
    }
}
