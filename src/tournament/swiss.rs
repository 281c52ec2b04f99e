//! The Swiss system. Each round is a maximum-weight matching among those who have yet to meet.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Pairing, Tournament, is_default};

// Each weight outweighs all of those below it, added up over a whole round.
const A_GAME: i64 = 10_i64.pow(17);
const A_BYE: i64 = A_GAME / 2;
const PER_EARLIER_BYE: i64 = 10_i64.pow(15);
const LOPSIDED_STARTS: i64 = 10_i64.pow(12);
const BYE_FOR_LATECOMER: i64 = LOPSIDED_STARTS;
const PER_SQUARED_HALF_POINT: i64 = 10_i64.pow(6);
const SAME_TURN_TO_START: i64 = 1000;

/// A round as it was drawn. Its numbers are indices into the entrants.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draw {
    /// The first of each pair starts.
    pub pairs: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub byes: Vec<usize>,
    /// These had withdrawn when the round ended, and their games stay lost if they return.
    #[serde(skip_serializing_if = "is_default")]
    pub absent: Vec<usize>,
}

/// What the draw knows of an entrant.
#[derive(Clone, Default)]
struct Card {
    half_points: i64,
    byes: i64,
    opponents: BTreeSet<usize>,
    /// How many more games the entrant has started than not.
    surplus: i64,
    started_last: bool,
    /// The entrant leads before the last round, when meeting another leader matters more than who starts.
    plays_for_title: bool,
}

impl Tournament {
    /// A pair that an edited file has made impossible is left out.
    pub(super) fn swiss_pairings(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (round, draw) in (1..).zip(&self.draws) {
            let mut is_free = vec![true; self.entrants.len()];
            for &[first, second] in &draw.pairs {
                if first != second
                    && [first, second]
                        .iter()
                        .all(|&it| is_free.get(it) == Some(&true))
                {
                    (is_free[first], is_free[second]) = (false, false);
                    pairings.push(Pairing::new(round, [first, second]));
                }
            }
        }
        pairings
    }

    /// The entrants who get a point without a game in a Swiss round.
    pub(super) fn swiss_byes(&self, round: usize) -> impl Iterator<Item = usize> {
        let draw = self.draws.get(round.wrapping_sub(1));
        let byes = draw.into_iter().flat_map(|draw| draw.byes.iter().copied());
        byes.filter(|&it| it < self.entrants.len())
    }

    /// Draws the next round once every result is in. If withdrawals have left no two who have yet to
    /// meet, nothing is drawn and the tournament is over.
    pub(super) fn draw_if_due(&mut self) {
        let pairings = self.swiss_pairings();
        if self.draws.len() >= self.rounds() || pairings.iter().any(|it| self.is_open(it)) {
            return;
        }
        let present = (0..self.entrants.len()).filter(|&it| !self.entrants[it].withdrawn);
        let draw = pair_off(present.collect(), &self.cards(), self.draws.len());
        if draw.pairs.is_empty() {
            return;
        }
        for pairing in &pairings {
            for player in pairing.players {
                let is_forfeit = self.entrants[player].withdrawn && self.verdict(pairing).is_none();
                let absent = &mut self.draws[pairing.round - 1].absent;
                if is_forfeit && !absent.contains(&player) {
                    absent.push(player);
                }
            }
        }
        self.draws.push(draw);
    }

    /// Gives those who have just arrived or returned a game in the round being played, against each other
    /// or whoever has the bye. One who is left over waits for the next round, and gets no point.
    pub(super) fn pair_newcomers(&mut self) {
        if self.is_over() {
            return;
        }
        let (cards, rounds) = (self.cards(), self.draws.len());
        let Some(draw) = self.draws.last_mut() else {
            return;
        };
        let paired = BTreeSet::from_iter(draw.pairs.iter().flatten().copied());
        let is_idle = |it: &usize| !self.entrants[*it].withdrawn && !paired.contains(it);
        let idle = (0..self.entrants.len()).filter(is_idle).collect();
        let pairs = pair_off(idle, &cards, rounds - 1).pairs;
        draw.byes.retain(|it| !pairs.as_flattened().contains(it));
        draw.pairs.extend(pairs);
    }

    fn cards(&self) -> Vec<Card> {
        let mut cards = vec![Card::default(); self.entrants.len()];
        for bout in self.bouts() {
            let players = bout.pairing.players;
            for seat in 0..2 {
                let card = &mut cards[players[seat]];
                card.opponents.insert(players[1 - seat]);
                card.half_points += bout.half_points(players[seat]) as i64;
                if bout.verdict.is_some() {
                    card.surplus += [1, -1][seat];
                    card.started_last = seat == 0;
                }
            }
        }
        for player in (1..=self.draws.len()).flat_map(|round| self.swiss_byes(round)) {
            cards[player].half_points += 2;
            cards[player].byes += 1;
        }
        if self.draws.len() + 1 == self.rounds() {
            let most = cards.iter().map(|card| card.half_points).max();
            for card in &mut cards {
                card.plays_for_title = Some(card.half_points) == most;
            }
        }
        cards
    }
}

/// Pairs as many of `players` as can be paired, with the leaders first. The rest get byes.
fn pair_off(mut players: Vec<usize>, cards: &[Card], earlier_rounds: usize) -> Draw {
    players.sort_by_key(|&it| Reverse(cards[it].half_points));
    // In an odd field, one more vertex stands for the bye.
    let (count, size) = (players.len(), players.len().next_multiple_of(2));
    let mut weights = vec![0; size * size];
    for (rank, &player) in players.iter().enumerate() {
        let card = &cards[player];
        for (other_rank, other) in players.iter().enumerate().skip(rank + 1) {
            if !card.opponents.contains(other) {
                weights[rank * size + other_rank] = A_GAME - cost_of_game(card, &cards[*other]);
            }
        }
        if size > count {
            weights[rank * size + count] = A_BYE - cost_of_bye(card, earlier_rounds) + rank as i64;
        }
    }
    let mates = integer_blossom::max_weight_matching(&weights, size);
    let mut draw = Draw::default();
    for (rank, &player) in players.iter().enumerate() {
        match mates[rank].filter(|&mate| mate < count) {
            Some(mate) if mate < rank => {}
            Some(mate) => {
                // Where both have the same claim to start, the lower in the standings does.
                let mut pair = [players[mate], player];
                pair.sort_by_key(|&it| (cards[it].surplus, cards[it].started_last));
                draw.pairs.push(pair);
            }
            None => draw.byes.push(player),
        }
    }
    draw
}

fn cost_of_game(one: &Card, other: &Card) -> i64 {
    let starts = match one.surplus * other.surplus {
        ..=0 => 0,
        _ if one.plays_for_title && other.plays_for_title => SAME_TURN_TO_START,
        _ if one.surplus.abs().min(other.surplus.abs()) >= 2 => LOPSIDED_STARTS,
        _ => SAME_TURN_TO_START,
    };
    starts + cost_of_gap(one.half_points - other.half_points)
}

/// The bye goes to the lowest score, but not to someone who has already missed a round.
fn cost_of_bye(card: &Card, earlier_rounds: usize) -> i64 {
    let has_missed = card.opponents.len() + (card.byes as usize) < earlier_rounds;
    card.byes.min(15) * PER_EARLIER_BYE
        + i64::from(has_missed) * BYE_FOR_LATECOMER
        + cost_of_gap(card.half_points)
}

/// The square makes two small gaps cheaper than one large one.
fn cost_of_gap(half_points: i64) -> i64 {
    half_points.abs().min(30).pow(2) * PER_SQUARED_HALF_POINT
}
