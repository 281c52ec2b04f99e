//! Who meets whom, in which round, and who starts.

use super::{System, Tournament};

/// A game or a match between two entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The round, counted from 1.
    pub round: usize,
    /// The players, as indices into the entrants. The first starts.
    pub players: [usize; 2],
    /// How many times these two have tied in this round of a knockout.
    pub play_off: usize,
}

impl Pairing {
    /// The key under which the result is stored. It names the players, so a result never passes to
    /// others whom a correction puts in their place.
    pub fn key(&self) -> String {
        let [first, second] = self.players.map(|player| player + 1);
        format!("{}-{first}-{second}-{}", self.round, self.play_off)
    }

    /// Reads what [`Self::key`] writes. The players need not exist.
    pub(super) fn from_key(key: &str) -> Option<Self> {
        let mut numbers = key.split('-').map(|it| it.parse::<usize>().ok());
        let mut next = || numbers.next().flatten();
        Some(Self {
            round: next()?,
            players: [next()?.checked_sub(1)?, next()?.checked_sub(1)?],
            play_off: next()?,
        })
    }

    /// The round's first game between two players.
    pub(super) fn new(round: usize, players: [usize; 2]) -> Self {
        Self {
            round,
            players,
            play_off: 0,
        }
    }
}

impl Tournament {
    /// The pairings whose players are known so far, round by round.
    pub fn pairings(&self) -> Vec<Pairing> {
        if !self.has_begun() || self.entrants.len() < 2 {
            return Vec::new();
        }
        match self.system() {
            System::AllPlayAll => self.all_play_all(),
            System::Swiss => self.swiss_pairings(),
            System::Knockout => {
                let ties = self.bracket().into_iter().flatten();
                ties.flat_map(|tie| tie.pairings).collect()
            }
        }
    }

    /// How many of the entrants were there at the start. They come first in the list.
    pub(super) fn punctual(&self) -> usize {
        self.entrants
            .iter()
            .take_while(|it| it.arrived == 0)
            .count()
    }

    /// The round robin. Two entrants meet in the round that their indices add up to. Whoever would meet
    /// themselves meets the last of an even field, or rests.
    fn all_play_all(&self) -> Vec<Pairing> {
        let (count, rounds) = (self.punctual(), self.rounds());
        let mut pairings = Vec::new();
        for round in 0..rounds {
            for low in 0..rounds {
                let high = match (round + rounds - low) % rounds {
                    other if other == low => rounds,
                    other => other,
                };
                if low < high && high < count {
                    pairings.push(meeting(round + 1, low, high));
                }
            }
        }
        // A latecomer's games are added to the rounds that were left, so that no other key changes. In
        // an odd field, `resting` is the round in which the opponent has no other game.
        for (late, entrant) in self.entrants.iter().enumerate().skip(count) {
            let arrival = entrant.arrived.clamp(1, rounds);
            for other in 0..late {
                let resting = 2 * other % rounds + 1;
                let spread = arrival + other % (rounds + 1 - arrival);
                let round = if resting >= arrival { resting } else { spread };
                pairings.push(meeting(round, other, late));
            }
        }
        pairings.sort_by_key(|pairing| pairing.round);
        pairings
    }
}

/// The parity of the two indices says who starts, which gives everyone half of their starts.
fn meeting(round: usize, low: usize, high: usize) -> Pairing {
    let low_starts = (low + high) % 2 == 1;
    Pairing::new(round, if low_starts { [low, high] } else { [high, low] })
}
