//! Oware, by the Abapa rules.

use super::play::Board;
use super::{Bowl, Ending, Event, Pit, Position, Side};

pub const WINNING_SEEDS: u8 = 25;

/// Whether [`WINNING_SEEDS`] in a store end the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtMajority {
    Stop,
    PlayOn,
}

/// Returns who moves next.
pub fn sow_and_capture(board: &mut Board<impl FnMut(Event)>, pit: Pit) -> Side {
    let (mover, other) = (board.mover, board.mover.other());
    let from = Bowl::Pit(mover, pit);
    let last = board.sow(from, |bowl| bowl == from || matches!(bowl, Bowl::Store(_)));
    if let Bowl::Pit(side, last_pit) = last
        && side == other
    {
        let row = board.position.row(other);
        let taken = Pit::ALL[..=last_pit.index()]
            .iter()
            .rev()
            .take_while(|pit| matches!(row[pit.index()], 2 | 3));
        let seeds: u8 = taken.clone().map(|pit| row[pit.index()]).sum();
        if seeds == row.iter().sum::<u8>() {
            (board.emit)(Event::GrandSlam { by: mover });
        } else {
            taken.for_each(|&pit| board.capture(Bowl::Pit(other, pit)));
        }
    }
    other
}

/// Whether playing `pit` would leave an empty other row unfed.
pub fn starves(position: &Position, side: Side, pit: Pit) -> bool {
    position.row_is_empty(side.other()) && position[Bowl::Pit(side, pit)] + pit.number() <= 6
}

pub fn ending(position: &Position, mover: Side, at_majority: AtMajority) -> Option<Ending> {
    if let Some(side) = Side::BOTH
        .into_iter()
        .find(|&side| position.store(side) >= WINNING_SEEDS)
        && at_majority == AtMajority::Stop
    {
        Some(Ending::Majority(side))
    } else if position.row_is_empty(mover) {
        Some(Ending::EmptyRow(mover))
    } else if Pit::ALL
        .into_iter()
        .all(|pit| starves(position, mover, pit))
    {
        Some(Ending::CannotFeed(mover))
    } else {
        None
    }
}
