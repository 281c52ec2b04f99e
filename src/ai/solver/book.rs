//! The opening book: the positions too dear to solve in play that level 6 can meet.
//!
//! `cargo dev build-book` makes it. Each line holds a position with empty stores and South to move,
//! South's final lead, and the pit to play.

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
            .get_or_init(|| Self(text(capture).lines().filter_map(parse_line).collect()))
    }

    pub fn get(&self, board: Board) -> Option<Entry> {
        self.0.get(&board).copied()
    }
}

pub(super) fn text(capture: Capture) -> &'static str {
    match capture {
        Capture::Standard => include_str!("../../../assets/book/standard.tsv"),
        Capture::Empty => include_str!("../../../assets/book/empty.tsv"),
        Capture::None => "",
    }
}

/// `None` for the header. Further columns are ignored.
pub fn parse_line(line: &str) -> Option<(Board, Entry)> {
    let mut columns = line.split('\t');
    let position: Position = columns.next()?.parse().ok()?;
    let lead: i8 = columns.next()?.parse().ok()?;
    let pit = Pit::numbered(columns.next()?.parse().ok()?)?;
    let share = position.stones_in_pits().checked_add_signed(lead)? / 2;
    Some((Board::new(&position, Side::South), Entry { share, pit }))
}
