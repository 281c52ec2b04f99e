//! What a puzzle is a part of, and so what it earns and what follows it.

use bevy::prelude::*;

use super::StartPuzzle;
use crate::coach::puzzle::{Pack, Puzzle, daily_puzzle, puzzle_of_run};
use crate::game::core::requests::SetPuzzles;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::table::Table;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_on).add_observer(set_puzzles);
}

#[derive(Clone, PartialEq)]
pub enum Round {
    Pack,
    /// A set, with the puzzles still to come.
    Set(Vec<Puzzle>),
    /// A run, with how many puzzles it has solved. The first wrong answer ends it.
    Run(u8),
}

/// Sets the puzzle of a run that follows this many.
#[derive(Event, Clone)]
pub struct RunOn(pub u8);

fn run_on(run: On<RunOn>, seed: Res<RngSeed>, table: Res<Table>, mut commands: Commands) {
    if let Some(puzzle) = puzzle_of_run(
        run.0.into(),
        seed.nth(Stream::Puzzles, table.games_started()),
    ) {
        commands.trigger(StartPuzzle(puzzle.clone(), Round::Run(run.0)));
    }
}

fn set_puzzles(set: On<SetPuzzles>, mut commands: Commands) {
    if let Some(start) = first_of(&set.0) {
        commands.trigger(start);
    }
}

fn first_of(puzzles: &[Puzzle]) -> Option<StartPuzzle> {
    let (first, rest) = puzzles.split_first()?;
    Some(StartPuzzle(first.clone(), Round::Set(rest.to_vec())))
}

impl Round {
    /// A run goes on by itself.
    pub fn after(&self, puzzle: &Puzzle) -> Option<StartPuzzle> {
        match self {
            Self::Pack => {
                let same_game = Pack::ALL
                    .into_iter()
                    .filter(|it| it.variant() == puzzle.pack.variant());
                let mut rest = same_game
                    .flat_map(Pack::puzzles)
                    .skip_while(|it| it.id != puzzle.id);
                rest.nth(1).map(StartPuzzle::of)
            }
            Self::Set(rest) => first_of(rest),
            Self::Run(_) => None,
        }
    }
}

pub fn today() -> jiff::civil::Date {
    jiff::Zoned::now().date()
}

pub fn todays_puzzle() -> &'static Puzzle {
    daily_puzzle(today())
}
