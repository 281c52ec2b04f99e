//! The opening book: the positions that level 6 can meet and that are too slow to solve in play.
//!
//! `cargo dev build-book` makes the book. Each line holds a position with empty stores and South to
//! move, South's final lead, and the pit to play.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::board::Board;
use crate::rules::{Capture, Pit, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub share: u8,
    pub pit: Pit,
}

pub struct Book(HashMap<Board, Entry>);

impl Book {
    pub fn of(capture: Capture) -> &'static Self {
        static BOOKS: [OnceLock<Book>; 3] = [const { OnceLock::new() }; 3];
        BOOKS[capture as usize]
            .get_or_init(|| Self(lines(capture).filter_map(parse_line).collect()))
    }

    pub fn get(&self, board: Board) -> Option<Entry> {
        self.0.get(&board).copied()
    }
}

/// The lines of both books. Where both have a position the later line holds, which is the four-stone
/// book's, because that book follows its move further.
pub(super) fn lines(capture: Capture) -> impl Iterator<Item = &'static str> {
    let books = match capture {
        Capture::Standard => [
            include_str!("../../../assets/book/5-standard.tsv"),
            include_str!("../../../assets/book/4-standard.tsv"),
        ],
        Capture::Empty => [
            include_str!("../../../assets/book/5-empty.tsv"),
            include_str!("../../../assets/book/4-empty.tsv"),
        ],
        Capture::None => [""; 2],
    };
    books.into_iter().flat_map(|book| book.lines().skip(1))
}

pub fn parse_line(line: &str) -> Option<(Board, Entry)> {
    let mut columns = line.split('\t');
    let position: Position = columns.next()?.parse().ok()?;
    let lead: i8 = columns.next()?.parse().ok()?;
    let pit = Pit::numbered(columns.next()?.parse().ok()?)?;
    let share = position.stones_in_pits().checked_add_signed(lead)? / 2;
    Some((Board::new(&position, Side::South), Entry { share, pit }))
}
