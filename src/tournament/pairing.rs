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
}

/// A place in a knockout's next round.
#[derive(Clone, Copy)]
enum Slot {
    Taken(usize),
    Empty,
    Undecided,
}

impl Tournament {
    /// The pairings whose players are known so far, round by round.
    pub fn pairings(&self) -> Vec<Pairing> {
        match self.system {
            _ if !self.has_begun() || self.entrants.len() < 2 => Vec::new(),
            System::AllPlayAll => self.all_play_all(),
            System::Knockout => self.knockout(),
        }
    }

    pub fn rounds(&self) -> usize {
        let count = self.entrants.len().max(2);
        match self.system {
            System::AllPlayAll => count - 1 + count % 2,
            System::Knockout => count.next_power_of_two().ilog2() as usize,
        }
    }

    /// The round robin. Two entrants meet in the round that their indices add up to. Whoever would meet
    /// themselves meets the last of an even field, or rests.
    fn all_play_all(&self) -> Vec<Pairing> {
        let (count, rounds) = (self.entrants.len(), self.rounds());
        let mut pairings = Vec::new();
        for round in 0..rounds {
            for low in 0..rounds {
                let high = match (round + rounds - low) % rounds {
                    other if other == low => rounds,
                    other => other,
                };
                if low < high && high < count {
                    let low_starts = (low + high) % 2 == 1;
                    pairings.push(Pairing {
                        round: round + 1,
                        players: if low_starts { [low, high] } else { [high, low] },
                        play_off: 0,
                    });
                }
            }
        }
        pairings
    }

    fn knockout(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        let mut slots = self.seeding();
        for round in 1..=self.rounds() {
            let pairs = slots.chunks(2).map(|pair| match (pair[0], pair[1]) {
                (Slot::Taken(one), Slot::Taken(other)) => {
                    self.meet(round, [one, other], &mut pairings)
                }
                (Slot::Empty, slot) | (slot, Slot::Empty) => slot,
                _ => Slot::Undecided,
            });
            slots = pairs.collect();
        }
        pairings
    }

    /// The first seeds get the byes, and cannot meet until the end.
    fn seeding(&self) -> Vec<Slot> {
        let mut seeds = vec![0];
        while seeds.len() < self.entrants.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let slot = |seed| {
            if seed < self.entrants.len() {
                Slot::Taken(seed)
            } else {
                Slot::Empty
            }
        };
        seeds.into_iter().map(slot).collect()
    }

    /// Adds the two players' pairing and any play-offs. Whoever has started less often starts.
    fn meet(&self, round: usize, mut players: [usize; 2], pairings: &mut Vec<Pairing>) -> Slot {
        let surplus = |player: usize| -> i32 {
            let seat = |pairing: &Pairing| pairing.players.iter().position(|&it| it == player);
            pairings
                .iter()
                .filter_map(seat)
                .map(|seat| [1, -1][seat])
                .sum()
        };
        players.sort_by_key(|&player| surplus(player));
        let mut pairing = Pairing {
            round,
            players,
            play_off: 0,
        };
        loop {
            pairings.push(pairing);
            match self.winner(&pairing) {
                Some(winner) => return Slot::Taken(winner),
                None if self.is_open(&pairing) => return Slot::Undecided,
                None if self.score(&pairing).is_none() => return Slot::Empty,
                None => pairing.play_off += 1,
            }
            pairing.players.reverse();
        }
    }
}
