//! The one way into the opponent, for the game, the coach and the engine.

use std::time::{Duration, Instant};

use super::character::Character;
use super::judge::{INFINITE, Score, in_stones, verdict};
use super::lookahead::{Lookahead, Sight};
use super::{Cancel, Level};
use crate::rules::{Game, Pit};

/// When level 6 stops looking ahead, if its nodes have not run out first.
const ANSWER_TIME: Duration = Duration::from_millis(2600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub pit: Pit,
    /// The solver has shown that no other move does better.
    pub proven: bool,
}

/// Chooses and weighs moves. It holds nothing until the solver is first needed.
#[derive(Default)]
pub struct Brain {}

impl Level {
    /// Whether this level never gives up a stone in `game`.
    pub fn is_perfect_in(self, _game: &Game) -> bool {
        false
    }
}

impl Brain {
    /// The move that `level` plays; `None` if cancelled or the game is over.
    ///
    /// Below level 6 it depends on the game, the level and the seed alone. One seed will do for a
    /// whole game.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        cancel: &Cancel,
    ) -> Option<Choice> {
        let deadline = (level == Level::OWL).then(|| Instant::now() + ANSWER_TIME);
        let character = Character::of(level, game.rules().variant());
        let pit = character.choose(game, seed, deadline, cancel)?;
        (!cancel.is_cancelled()).then_some(Choice { pit, proven: false })
    }

    /// Thinks ahead so that the next [`Self::choose`] is quick. Returns at once below level 6.
    pub fn ponder(&mut self, _game: &Game, _level: Level, _cancel: &Cancel) {}

    /// The mover's likely final lead after each legal pit, by [`Pit::index`], from a search of about
    /// `node_budget` moves. `None` if cancelled or the game is over.
    pub fn estimate(
        &mut self,
        game: &Game,
        node_budget: u64,
        cancel: &Cancel,
    ) -> Option<[Option<i8>; 6]> {
        let sight = Sight {
            nodes: node_budget,
            ..Character::of(Level::OWL, game.rules().variant()).sight
        };
        let ranked = Lookahead::new(game, sight, None, cancel).rank(2 * INFINITE);
        let total = Score::from(game.position().total_stones());
        let (mut ceiling, mut better) = (total, verdict(ranked.first()?.score));
        let mut leads = [None; 6];
        for candidate in ranked {
            // A narrow sure win must still come out above a wide lead that is only hoped for.
            ceiling -= better - verdict(candidate.score);
            better = verdict(candidate.score);
            ceiling = ceiling.min(in_stones(candidate.score)).max(-total);
            leads[candidate.pit.index()] = Some(ceiling as i8);
        }
        (!cancel.is_cancelled()).then_some(leads)
    }
}
