mod files;
mod lesson;
mod lists;
mod results;
mod swiss;
mod systems;

use std::collections::BTreeSet;

use jiff::Timestamp;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// A Swiss gets as many rounds as it may have.
fn begun(system: System, count: usize) -> Tournament {
    let mut tournament = Tournament::default();
    let names = Vec::from_iter((0..count).map(|number| format!("P{number}")));
    tournament.enter(&names, |_| None).unwrap();
    tournament.choose_format(Format {
        system,
        rounds: usize::MAX,
    });
    tournament.begin(GameId::of_text("test"));
    tournament
}

fn every_field(system: System) -> impl Iterator<Item = Tournament> {
    (FEWEST_ENTRANTS..=format::MOST_IN_ALL_PLAY_ALL).map(move |count| begun(system, count))
}

/// The score depends on the pairing but not on who starts, and one in five is a tie.
fn true_score(pairing: &Pairing, seed: u64) -> Verdict {
    let [one, other] = pairing.players;
    let (first, second) = (one.min(other), one.max(other));
    let number = ((first * 256 + second) * 32 + pairing.round) * 32 + pairing.play_off;
    let stones = Xoshiro256PlusPlus::seed_from_u64(seed << 32 | number as u64).random_range(22..27);
    Verdict::Score(
        pairing
            .players
            .map(|it| if it == first { stones } else { 48 - stones }),
    )
}

/// Gives every open pairing a result. They are stored directly, which is much faster in a large field.
fn play_round(tournament: &mut Tournament, seed: u64) {
    let round = tournament.current_round();
    for bout in tournament.bouts() {
        if bout.is_open && bout.pairing.round <= round {
            (tournament.results).insert(bout.pairing.key(), true_score(&bout.pairing, seed));
        }
    }
    tournament.settle();
}

fn finish(tournament: &mut Tournament, seed: u64) {
    while !tournament.is_over() {
        play_round(tournament, seed);
    }
}

fn set(tournament: &mut Tournament, pairing: &Pairing, verdict: Verdict) {
    let seen = tournament.verdict(pairing);
    tournament
        .enter_result(pairing, seen, Some(verdict))
        .unwrap();
}

/// The last pairing of two entrants.
fn between(tournament: &Tournament, one: usize, other: usize) -> Pairing {
    let mut pairings = tournament.pairings().into_iter();
    pairings
        .rfind(|it| it.players.contains(&one) && it.players.contains(&other))
        .unwrap()
}

fn score(tournament: &mut Tournament, winner: usize, loser: usize, stones: u16) {
    let pairing = between(tournament, winner, loser);
    let score = (pairing.players).map(|it| if it == winner { stones } else { 48 - stones });
    set(tournament, &pairing, Verdict::Score(score));
}

fn arrive(tournament: &mut Tournament, name: &str) -> Result<(), Refusal> {
    tournament.enter(&[name.into()], |_| None)
}

fn places(tournament: &Tournament) -> Vec<(usize, usize)> {
    let rows = tournament.standings().into_iter();
    rows.map(|row| (row.place, row.entrant)).collect()
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_800_000_000 + second).unwrap()
}
