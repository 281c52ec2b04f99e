//! How hard the stages are, by letting the levels try them.

use super::{CHAPTER, JourneyStage, stages};
use crate::ai::{Brain, Level};
use crate::rules::BySide;

/// The simulated players.
pub const PANEL: [Level; 4] = [Level::RABBIT, Level::MONKEY, Level::FOX, Level::ELEPHANT];

/// Whether `player` meets the goal of a stage that is a game.
pub fn passes(brain: &mut Brain, stage: &JourneyStage, player: Level, seed: u64) -> Option<bool> {
    let challenge = stage.challenge()?;
    let mut game = challenge.game();
    let levels = BySide {
        south: player,
        north: stage.host(),
    };
    brain.play_out(&mut game, levels, seed);
    Some(challenge.goal.is_met(&game))
}

/// The percentage of attempts that succeed, when each level of [`PANEL`] has `tries`.
pub fn pass_rate(brain: &mut Brain, stage: &JourneyStage, tries: u64) -> Option<u64> {
    let mut passed = 0;
    for player in PANEL {
        for seed in 0..tries {
            passed += u64::from(passes(brain, stage, player, seed)?);
        }
    }
    Some(100 * passed / (tries * PANEL.len() as u64))
}

/// The pass rates of each chapter's games.
pub fn pass_rates(tries: u64) -> Vec<Vec<u64>> {
    let mut brain = Brain::default();
    let mut rates = |chapter: &[JourneyStage]| {
        Vec::from_iter(
            chapter
                .iter()
                .filter_map(|stage| pass_rate(&mut brain, stage, tries)),
        )
    };
    stages().chunks(CHAPTER).map(&mut rates).collect()
}
