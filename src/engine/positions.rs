//! `apply` and `move`.

use super::console::Failure;
use super::requests::{EACH_LINE, game_at, serve};
use crate::ai::{Brain, Cancel, Level};
use crate::record;
use crate::rules::{IllegalMove, Rules};

pub fn apply(rules: Rules, position: &str, moves: Option<&str>) -> Result<(), Failure> {
    if position == EACH_LINE && moves.is_some() {
        return Err(Failure::because(
            "with `-`, the moves go on each line, after the position and a tab",
        ));
    }
    serve(position, |request| {
        let (position, moves) = match moves {
            Some(moves) => (request, moves),
            None => request.split_once('\t').unwrap_or((request, "")),
        };
        let mut game = game_at(rules, position)?;
        record::play_moves(&mut game, moves)?;
        Ok(game.position().to_string())
    })
}

pub fn choose(rules: Rules, position: &str, level: Level, seed: u64) -> Result<(), Failure> {
    let mut brain = Brain::default();
    serve(position, |request| {
        let choice = brain.choose(&game_at(rules, request)?, level, seed, &Cancel::default());
        Ok(choice.ok_or(IllegalMove::GameOver)?.pit.to_string())
    })
}
