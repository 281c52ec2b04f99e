//! A newcomer's first game: one that they will probably win.

use crate::ai::Level;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::record::Record;
use crate::rules::{Bowl, BySide, Game, Position, Rules, Side};
use crate::setup::{Opponent, Setup};

pub const OPPONENT: Level = Level::CHICK;
/// Stones in the newcomer's store.
pub const HEAD_START: u8 = 10;

/// They have never played the computer, and have not said what they would like instead.
pub fn is_due(setup: &Setup, progress: &Progress, saved: &SavedGame) -> bool {
    let usual = Setup {
        opponent: setup.opponent,
        names: setup.names.clone(),
        seats: setup.seats.clone(),
        ..Setup::default()
    };
    let has_met_computer = saved
        .0
        .as_ref()
        .is_some_and(|record| record.levels != BySide::default());
    *setup == usual && !progress.has_results() && !has_met_computer
}

pub fn is(played: &Game) -> bool {
    played.start() == game().start()
}

pub fn record() -> Record {
    Record {
        levels: Opponent::Computer.levels(OPPONENT),
        ..Record::new(game())
    }
}

fn game() -> Game {
    let rules = Rules::default();
    let start = rules.start(Side::South);
    let stones = |bowl| {
        if bowl == Bowl::Store(Side::South) {
            HEAD_START
        } else {
            start[bowl]
        }
    };
    let position = Position::new(
        &Vec::from_iter(rules.width().bowls().map(stones)),
        start.turn(),
    );
    Game::from_position(rules, position.expect("the stones are few")).expect("the rows are full")
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::ai::{Brain, Cancel};

    #[test]
    fn random_play_wins_seven_first_games_in_ten() {
        let is_won = |&seed: &u64| {
            let (mut game, mut rng) = (game(), Xoshiro256PlusPlus::seed_from_u64(seed));
            while let Some(side) = game.turn() {
                let pit = match side {
                    Side::South => game.legal_pits().choose(&mut rng),
                    Side::North => Brain::default()
                        .choose(&game, OPPONENT, seed, &Cancel::default())
                        .map(|choice| choice.pit),
                };
                game.play(pit.unwrap()).unwrap();
            }
            game.position().leader() == Some(Side::South)
        };
        let wins = (0..1000).filter(is_won).count();
        assert!(wins >= 700, "{wins} of 1000");
    }
}
