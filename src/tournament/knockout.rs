//! The knockout's bracket, which follows from the seeding and the results.

use std::collections::BTreeSet;

use super::{Pairing, System, Tournament};

/// A place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Entrant(usize),
    /// Nobody will take this place, so the other side goes through.
    Bye,
    /// The place waits for an earlier result.
    Undecided,
}

/// Two places in the bracket. The winner of tie `n` takes a place in tie `n / 2` of the next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    pub slots: [Slot; 2],
    /// The game and its play-offs, once both players are known.
    pub pairings: Vec<Pairing>,
    pub winner: Slot,
}

impl Tie {
    /// The entrant who goes through for want of an opponent.
    pub fn bye(&self) -> Option<usize> {
        match self.slots {
            [Slot::Entrant(it), Slot::Bye] | [Slot::Bye, Slot::Entrant(it)] => Some(it),
            _ => None,
        }
    }
}

impl Tournament {
    /// The ties of each round, from top to bottom. The other systems have none.
    pub(super) fn bracket(&self) -> Vec<Vec<Tie>> {
        let mut rounds = Vec::new();
        if !self.has_begun() || self.system() != System::Knockout {
            return rounds;
        }
        let mut surplus = vec![0; self.entrants.len()];
        let mut slots = self.seeding();
        while slots.len() > 1 {
            let round = rounds.len() + 1;
            let ties = slots
                .chunks(2)
                .map(|it| self.tie(round, [it[0], it[1]], &mut surplus));
            let ties = Vec::from_iter(ties);
            slots = ties.iter().map(|tie| tie.winner).collect();
            rounds.push(ties);
        }
        rounds
    }

    /// The first seeds get the byes, and cannot meet until the end.
    fn seeding(&self) -> Vec<Slot> {
        let mut seeds = vec![0];
        while seeds.len() < self.entrants.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
        }
        let slot = |seed| {
            self.entrants
                .get(seed)
                .map_or(Slot::Bye, |_| Slot::Entrant(seed))
        };
        seeds.into_iter().map(slot).collect()
    }

    /// `surplus` holds how many more games each entrant has started than not.
    fn tie(&self, round: usize, slots: [Slot; 2], surplus: &mut [i32]) -> Tie {
        let mut pairings = Vec::new();
        let winner = match slots {
            [Slot::Entrant(one), Slot::Entrant(other)] => {
                let mut pairing = self.first_game(round, [one, other], surplus);
                loop {
                    pairings.push(pairing);
                    surplus[pairing.players[0]] += 1;
                    surplus[pairing.players[1]] -= 1;
                    let bout = self.bout(&pairing);
                    match bout.winner {
                        Some(winner) => break Slot::Entrant(winner),
                        None if bout.is_open => break Slot::Undecided,
                        None if bout.verdict.is_none() => break Slot::Bye,
                        None => pairing.play_off += 1,
                    }
                    pairing.players.reverse();
                }
            }
            [Slot::Bye, slot] | [slot, Slot::Bye] => slot,
            _ => Slot::Undecided,
        };
        Tie {
            slots,
            pairings,
            winner,
        }
    }

    /// Whoever has started less often starts. A game that has been played stays as it was played, even if
    /// a correction has since changed that count.
    fn first_game(&self, round: usize, mut players: [usize; 2], surplus: &[i32]) -> Pairing {
        players.sort_by_key(|&player| surplus[player]);
        let due = Pairing::new(round, players);
        let reversed = Pairing::new(round, [players[1], players[0]]);
        let played = [due, reversed]
            .into_iter()
            .find(|it| self.verdict(it).is_some());
        played.unwrap_or(due)
    }

    /// The furthest round that each entrant has reached, and whether they are still in. The champion has
    /// reached the round after the final.
    pub(super) fn progress(&self) -> Vec<(usize, bool)> {
        let mut progress = vec![(1, true); self.entrants.len()];
        for (round, ties) in (1..).zip(self.bracket()) {
            for tie in ties {
                for slot in tie.slots {
                    if let Slot::Entrant(entrant) = slot {
                        let has_won = tie.winner == slot;
                        let is_in = has_won || tie.winner == Slot::Undecided;
                        progress[entrant] = (round + usize::from(has_won), is_in);
                    }
                }
            }
        }
        progress
    }

    /// The stored results that the bracket can no longer lead to. One that only waits for an earlier
    /// result is not among them, since its players may yet meet.
    pub(super) fn unreachable_results(&self) -> Vec<Pairing> {
        let progress = self.progress();
        let current = BTreeSet::from_iter(self.pairings().iter().map(Pairing::key));
        let others = self.results.keys().filter(|key| !current.contains(*key));
        let is_unreachable = |pairing: &Pairing| {
            let mut players = pairing.players.iter().filter_map(|&it| progress.get(it));
            players.clone().count() == 2
                && players.any(|&(round, is_in)| !is_in && round <= pairing.round)
        };
        others
            .filter_map(|key| Pairing::from_key(key))
            .filter(is_unreachable)
            .collect()
    }

    /// Whether a result has been entered further up the bracket than the entrant's last tie.
    pub(super) fn has_bracket_passed(&self, bracket: &[Vec<Tie>], entrant: usize) -> bool {
        let (mut place, mut has_passed) = (0, false);
        for ties in bracket {
            let own = ties
                .iter()
                .position(|tie| tie.slots.contains(&Slot::Entrant(entrant)));
            place = own.unwrap_or(place / 2);
            has_passed |= own.is_none()
                && ties[place]
                    .pairings
                    .iter()
                    .any(|it| self.verdict(it).is_some());
        }
        has_passed
    }
}
