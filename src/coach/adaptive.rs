//! The adaptive opponent, which goes up an adaptive level after the player wins and down after a loss.
//! Rises and falls must balance, so a player within its range wins about half.

use crate::ai::Level;
use crate::rules::{Rules, Side};

/// Each level is met with two steps of head start, then one, then none.
const PER_LEVEL: i8 = 3;
/// The adaptive level at which Chick gives no head start.
const CHICK_EVEN: i8 = 4;
/// The highest adaptive level: Owl, with three steps of head start for itself.
const TOP: i8 = CHICK_EVEN + 5 * PER_LEVEL + 3;
/// A streak of wins or losses moves faster, by up to this many adaptive levels a game.
pub const LONGEST_STRIDE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AdaptiveLevel(i8);

impl AdaptiveLevel {
    const FIRST: Self = Self(CHICK_EVEN + 2);

    pub fn number(self) -> u8 {
        self.0 as u8
    }

    /// The adaptive level for the next game. `played` has each game's adaptive level and its outcome
    /// for the player (1, 0 or −1), the latest first.
    pub fn after(mut played: impl Iterator<Item = (u8, i8)>) -> Self {
        let Some((number, outcome)) = played.next() else {
            return Self::FIRST;
        };
        let alike = played
            .take(LONGEST_STRIDE - 1)
            .take_while(|it| it.1 == outcome);
        let stride = outcome.signum() * (1 + alike.count() as i8);
        Self((number.min(TOP as u8) as i8 + stride).clamp(0, TOP))
    }

    pub fn level(self) -> Level {
        let index = (self.0 - CHICK_EVEN + PER_LEVEL - 1) / PER_LEVEL;
        Level::ALL[index.clamp(0, 5) as usize]
    }

    /// The player's head start in stones. A negative number is the computer's head start.
    pub fn handicap(self, rules: Rules) -> i8 {
        let step = (rules.start(Side::South).total_stones() / 16).max(1) as i8;
        step * (CHICK_EVEN + PER_LEVEL * self.level().index() as i8 - self.0)
    }
}

/// A simulated player's percentage of the points over `games`. The sides take turns to start.
#[cfg(any(test, feature = "dev"))]
pub fn simulate(rules: Rules, player: Level, games: u64) -> u64 {
    use crate::ai::Brain;
    use crate::rules::{BySide, Game};

    let (mut brain, mut played) = (Brain::default(), Vec::new());
    for seed in 0..games {
        let adaptive = AdaptiveLevel::after(played.iter().rev().copied());
        let start = rules.start(Side::BOTH[seed as usize % 2]);
        let start = rules.with_handicap(start, adaptive.handicap(rules));
        let mut game = Game::from_position(rules, start).expect("the handicap is small");
        let levels = BySide {
            south: player,
            north: adaptive.level(),
        };
        brain.play_out(&mut game, levels, seed);
        played.push((
            adaptive.number(),
            game.position().lead(Side::South).signum() as i8,
        ));
    }
    let half_points: u64 = played
        .iter()
        .map(|&(_, outcome)| (outcome + 1) as u64)
        .sum();
    50 * half_points / games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Capture, Variant};

    #[test]
    #[ignore = "scripts/test-long"]
    fn players_of_every_level_win_about_half() {
        let rules = Rules::new(Variant::Kalah, Some(3), Capture::Standard).unwrap();
        for level in Level::ALL {
            let percent = simulate(rules, level, 60);
            assert!((42..=60).contains(&percent), "level {level}: {percent}%");
        }
    }

    #[test]
    fn every_adaptive_level_is_a_game_and_harder_than_the_one_below() {
        for rules in Variant::ALL.map(Rules::of) {
            let strength = |number| {
                (
                    AdaptiveLevel(number).level(),
                    -AdaptiveLevel(number).handicap(rules),
                )
            };
            for number in 0..=TOP {
                let start = rules.with_handicap(
                    rules.start(Side::South),
                    AdaptiveLevel(number).handicap(rules),
                );
                assert_eq!(rules.validate(&start), Ok(()));
                assert!(strength(number) < strength(number + 1));
            }
        }
        assert_eq!(
            AdaptiveLevel::after([(255, 127); 9].into_iter()),
            AdaptiveLevel(TOP)
        );
    }
}
