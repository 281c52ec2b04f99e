//! A move written as the pit lifted and the pit where the last stone falls, as other sites do.

use crate::rules::{Bowl, Pit, Side, Width};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pair {
    /// PlayOK and Wikimanqala write `15` or `68X`. A store is the number after the last pit, or is
    /// left out.
    Digits(Pit, Option<u8>),
    /// PlayStrategy writes `f1c2`. Columns run from South's left, and row 1 is South's.
    Squares([(Side, Pit); 2]),
}

impl Pair {
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.split(['+', '!', '?', '$', '.']).next()?;
        // These mark a tuzdyk. The last two are Cyrillic.
        let word = word.strip_suffix(['X', 'x', 't', 'Х', 'х']).unwrap_or(word);
        let pit = |first: u8, symbol: u8| Pit::numbered(symbol.checked_sub(first - 1)?);
        let square = |column: u8, row: u8| {
            let side = Side::BOTH.get(usize::from(row.checked_sub(b'1')?))?;
            Some((*side, pit(b'a', column.to_ascii_lowercase())?))
        };
        Some(match *word.as_bytes() {
            [from] => Self::Digits(pit(b'1', from)?, None),
            [from, to] => Self::Digits(pit(b'1', from)?, Some(pit(b'1', to)?.number())),
            [a, b, c, d] => Self::Squares([square(a, b)?, square(c, d)?]),
            _ => return None,
        })
    }

    /// The pit that is lifted, and its side if the notation names one.
    pub fn lifts(self, width: Width) -> (Option<Side>, Pit) {
        match self {
            Self::Digits(pit, _) => (None, pit),
            Self::Squares([from, _]) => (Some(from.0), pit_at(from, width)),
        }
    }

    pub fn lands_in(self, last: Bowl, width: Width) -> bool {
        match (self, last) {
            (Self::Digits(_, to), Bowl::Pit(_, pit)) => to == Some(pit.number()),
            (Self::Digits(_, to), Bowl::Store(_)) => {
                to.is_none_or(|to| to == width.last().number() + 1)
            }
            (Self::Squares([_, to]), _) => last == Bowl::Pit(to.0, pit_at(to, width)),
        }
    }
}

/// A column beyond the board gives a pit beyond it.
fn pit_at((side, column): (Side, Pit), width: Width) -> Pit {
    match side {
        Side::North if width.has(column) => width.opposite(column),
        _ => column,
    }
}
