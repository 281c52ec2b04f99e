//! Where perfect play is promised, because its proofs come in time.

use crate::ai::solver::book::Book;
use crate::ai::solver::{board_of, can_solve};
use crate::rules::{Capture, Game, Position, Side};

/// Whether a perfect move is sure to come in time for the side to move, now and for the rest of the
/// game.
pub fn is_covered(game: &Game) -> bool {
    game.turn().is_none_or(|side| is_covered_for(game, side)) && can_solve(game)
}

/// As [`is_covered`], but for `side`, whoever is to move. Few stones must be left, or `side` must have
/// kept to the book.
pub fn is_covered_for(game: &Game, side: Side) -> bool {
    let rules = game.rules();
    if !can_solve(game) {
        return false;
    } else if game.position().stones_in_pits() <= always_quick(rules.capture()) {
        return true;
    }
    let book = Book::of(rules.capture());
    let in_book = |position: &Position| book.get(board_of(position, side).ok()?);
    let positions = game.positions()[..=game.ply()].iter().enumerate();
    let turns = positions.filter(|(_, position)| position.turn() == Some(side));
    match turns
        .rev()
        .find_map(|(ply, position)| Some((ply, in_book(position)?)))
    {
        Some((ply, entry)) => game
            .moves()
            .get(ply)
            .is_none_or(|played| played.pit == entry.pit),
        // The book answers every first turn, leaving out only those that are quick to solve.
        None => {
            let start = game.start();
            Side::BOTH.map(|side| start.row(side)) == [[4; 6]; 2] && in_book(start).is_some()
        }
    }
}

/// Any position with no more stones than this in its pits is quick to solve.
pub const fn always_quick(capture: Capture) -> u8 {
    match capture {
        Capture::Standard | Capture::Empty => 36,
        Capture::None => 22,
    }
}
