//! The stones that a row is certain to bank, whatever the other row holds and does.
//!
//! The owner is given the worst of it: where there are captures, the other side takes a pit of its
//! choice in every turn, and after the present turn no move earns another. The other side can also
//! sow into the row, but that does no harm, since a fuller pit sows the same bowls and more. For the
//! same reason, a pit that reaches beyond the store counts as reaching just one bowl beyond.

use std::sync::OnceLock;

use super::board::{Board, Bounds, Row, Sowing};
use crate::rules::Capture;

const FULLEST: [u8; 6] = [7, 6, 5, 4, 3, 2];
/// What a stone in each pit adds to a row's index.
const PLACES: [u64; 6] = [1, 8, 56, 336, 1680, 6720];
const ROWS: usize = 20_160;

#[derive(Clone, Copy, Default)]
struct Banked {
    /// The certain stones if the owner is to move now, in some later turn, and after the other side's
    /// turn.
    now: u8,
    later: u8,
    waiting: u8,
}

pub struct Certain(Vec<Banked>);

impl Certain {
    pub fn of(capture: Capture) -> &'static Self {
        static CERTAIN: [OnceLock<Certain>; 2] = [const { OnceLock::new() }; 2];
        let captures = capture != Capture::None;
        CERTAIN[usize::from(captures)].get_or_init(|| Self::new(captures))
    }

    #[inline(always)]
    pub fn bounds(&self, board: Board, stones: u8) -> Bounds {
        Bounds {
            lower: self.0[index(board.own)].now,
            upper: stones - self.0[index(board.other)].waiting,
        }
    }

    fn new(captures: bool) -> Self {
        let row = |index| {
            Row::new(std::array::from_fn::<_, 6, _>(|pit| {
                (index / PLACES[pit] % u64::from(FULLEST[pit] + 1)) as u8
            }))
        };
        let mut rows: Vec<Row> = (1..ROWS as u64).map(row).collect();
        // Every move and capture leads to an earlier row.
        rows.sort_by_cached_key(|row| (row.stones(), row.rank()));
        let mut certain = Self(vec![Banked::default(); ROWS]);
        for row in rows {
            certain.0[index(row)] = certain.work_out(row, captures);
        }
        certain
    }

    fn work_out(&self, row: Row, captures: bool) -> Banked {
        let of = |row| self.0[index(row)];
        let (mut now, mut later) = (0, 0);
        for pit in row.filled_pits() {
            let sowing = Sowing::of(row, pit);
            let sown = Row(row.without(pit).0 + sowing.own);
            let mut rest = of(sown).waiting;
            if captures && sowing.lands_alone(sown) {
                // The last stone may capture, and so leave the row.
                rest = rest.min(1 + of(Row(sown.0 - sowing.landing)).waiting);
            }
            later = later.max(sowing.banked + rest);
            now = now.max(sowing.banked + if sowing.again { of(sown).now } else { rest });
        }
        let robbed = row
            .filled_pits()
            .filter(|_| captures)
            .map(|pit| of(row.without(pit)).later);
        Banked {
            now,
            later,
            waiting: robbed.fold(later, u8::min),
        }
    }
}

#[inline(always)]
fn index(row: Row) -> usize {
    const TOPS: u64 = 0x8080_8080_8080;
    const EVERY_OTHER: u64 = 0x00ff_00ff_00ff;
    let fullest = Row::new(FULLEST).0;
    let is_fuller = ((row.0 | TOPS) - fullest) & TOPS;
    let pits = row.0 ^ ((row.0 ^ fullest) & (is_fuller - (is_fuller >> 7)));
    // A product's third 16-bit digit is the sum of three pits times their places.
    let places = |first: usize| PLACES[first] << 32 | PLACES[first + 2] << 16 | PLACES[first + 4];
    let even = (pits & EVERY_OTHER).wrapping_mul(places(0));
    let odd = (pits >> 8 & EVERY_OTHER).wrapping_mul(places(1));
    usize::from((even.wrapping_add(odd) >> 32) as u16)
}
