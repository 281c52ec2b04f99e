//! Kalah, and Avalanche, which sows and ends as Kalah does. Each move returns who moves next.

use super::play::Board;
use super::{Bowl, Capture, Ending, Event, Pit, Position, Side};

pub fn sow_and_capture(board: &mut Board<impl FnMut(Event)>, pit: Pit, rule: Capture) -> Side {
    let mover = board.mover;
    let last = sow(board, Bowl::Pit(mover, pit));
    let Bowl::Pit(side, last_pit) = last else {
        return mover;
    };
    if side == mover && board.position[last] == 1 {
        let opposite = Bowl::Pit(mover.other(), last_pit.opposite());
        let captures = match rule {
            Capture::Standard => board.position[opposite] > 0,
            Capture::Empty => true,
            Capture::None => false,
        };
        if captures {
            board.capture(last);
            board.capture(opposite);
        }
    }
    mover.other()
}

/// Every lap leaves a stone in the mover's store, so the relays end.
pub fn sow_in_relays(board: &mut Board<impl FnMut(Event)>, pit: Pit) -> Side {
    let mut from = Bowl::Pit(board.mover, pit);
    loop {
        match sow(board, from) {
            Bowl::Store(_) => return board.mover,
            last if board.position[last] == 1 => return board.mover.other(),
            last => from = last,
        }
    }
}

pub fn ending(position: &Position) -> Option<Ending> {
    Side::BOTH
        .into_iter()
        .find(|&side| position.row_is_empty(side))
        .map(Ending::EmptyRow)
}

fn sow(board: &mut Board<impl FnMut(Event)>, from: Bowl) -> Bowl {
    let other_store = Bowl::Store(board.mover.other());
    board.sow(from, |bowl| bowl == other_store)
}
