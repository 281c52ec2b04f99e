//! Reading the result of a game that ended early.

use super::EarlyEnd;
use super::lexer::{DASHES, HALVES};
use super::tags::Tags;
use crate::rules::{Game, Side};

impl EarlyEnd {
    /// `last_word` is the score that follows the moves.
    pub(super) fn read(tags: &Tags, last_word: Option<&str>, game: &Game) -> Option<Self> {
        let last = game.positions().last().filter(|it| it.turn().is_some())?;
        let mut results = tags.hint("result").into_iter().chain(last_word);
        let loser = results.find_map(parse_points)?;
        let Some(loser) = loser else {
            return Some(Self::Agreed);
        };
        let cause = tags.hint("termination").unwrap_or_default().to_lowercase();
        let names_sides = ["white", "p1"].into_iter().any(|name| tags.has(name));
        let could_be_stores = last.store(loser) == 0 && last.store(loser.other()) == 1;
        if cause.contains("time") {
            Some(Self::OutOfTime(loser))
        // With stones left, PlayStrategy's normal ending can only be a resignation.
        } else if cause.contains("resign") || cause == "normal" {
            Some(Self::Resigned(loser))
        } else if could_be_stores && cause.is_empty() && !names_sides {
            None
        } else {
            Some(Self::Forfeited(loser))
        }
    }
}

/// The loser, if `text` is a result in points.
fn parse_points(text: &str) -> Option<Option<Side>> {
    let (south, north) = text.split_once(DASHES)?;
    let south = south.trim_start_matches(|c: char| !c.is_numeric());
    match (south.trim(), north.trim()) {
        ("1", "0") => Some(Some(Side::North)),
        ("0", "1") => Some(Some(Side::South)),
        (south, north) if HALVES.contains(&south) && HALVES.contains(&north) => Some(None),
        _ => None,
    }
}
