//! The values of Oware's endings. `docs/ai.md` says how repetitions are treated.

mod draft;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use draft::Builder;

use crate::rules::{Game, Lead, Pit, Position, Side};

/// The most seeds in the pits. The table then takes 10 MB.
pub const MOST_SEEDS: usize = 13;
const PITS: usize = 12;

/// `CHOOSE[n][k]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u32; PITS]; MOST_SEEDS + PITS] = {
    let mut table = [[0; PITS]; MOST_SEEDS + PITS];
    let mut cell = 0;
    while cell < table.len() * PITS {
        let (n, k) = (cell / PITS, cell % PITS);
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        cell += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Entry {
    /// How many more of the seeds in the pits the mover gets than the other side.
    gain: i8,
    /// Within how many moves the side that gains can force the next capture, or the end.
    moves: u8,
}

/// A layer for each number of seeds, as far as a [`Builder`] has come. Clones share the layers.
#[derive(Clone, Default)]
pub struct Endings(Arc<[OnceLock<Vec<Entry>>; MOST_SEEDS + 1]>);

/// The position's place in its layer.
fn index_of(position: &Position, mover: Side) -> usize {
    let pits = position
        .row(mover)
        .iter()
        .chain(position.row(mover.other()));
    let (mut so_far, mut index) = (0, 0);
    for (pit, &seeds) in pits.take(PITS - 1).enumerate() {
        so_far += usize::from(seeds);
        index += CHOOSE[so_far + pit][pit + 1];
    }
    index as usize
}

impl Endings {
    fn entry(&self, position: &Position) -> Option<Entry> {
        let layer = self.0.get(usize::from(position.stones_in_pits()))?.get()?;
        Some(layer[index_of(position, position.turn()?)])
    }

    /// The final lead of `side`, if the game is over or the table has the position.
    pub fn lead(&self, position: &Position, side: Side) -> Option<Lead> {
        let gain = match position.turn() {
            None => 0,
            Some(mover) if mover == side => self.entry(position)?.gain,
            Some(_) => -self.entry(position)?.gain,
        };
        Some(position.lead(side) + Lead::from(gain))
    }

    /// The quickest way to what the mover can gain, if that is anything. A search would see every way
    /// as equal, and could go round in circles.
    pub fn gaining_pit(&self, game: &Game) -> Option<Pit> {
        let (position, mover) = (game.position(), game.turn()?);
        self.entry(position).filter(|entry| entry.gain > 0)?;
        game.legal_pits().max_by_key(|&pit| {
            let (next, _) = game.preview(pit).ok()?;
            let is_quiet = next.stores() == position.stores();
            let moves = self.entry(&next).filter(|_| is_quiet).map(|it| it.moves);
            Some((self.lead(&next, mover)?, std::cmp::Reverse(moves)))
        })
    }
}
