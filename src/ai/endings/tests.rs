use std::collections::HashMap;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::Cancel;
use crate::rules::{Ending, Rules, Variant};

const OWARE: Rules = Rules::of(Variant::Oware);

fn table(seeds: usize) -> Endings {
    let mut builder = Builder::default();
    builder.build_up_to(seeds, &Cancel::default());
    builder.endings
}

/// Games with empty stores and up to `most_seeds` in the pits.
fn games(most_seeds: u8, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let drawn = std::iter::repeat_with(move || {
        let mut counts = [0; PITS + 2];
        for _ in 0..rng.random_range(2..=most_seeds) {
            let pit = rng.random_range(0..PITS);
            counts[pit + pit / 6] += 1;
        }
        let mover = Side::BOTH[rng.random_range(0..2)];
        Game::from_position(OWARE, Position::new(&counts, Some(mover)).ok()?).ok()
    });
    drawn.flatten().take(count)
}

/// South's lead after `depth` moves, by plain minimax.
fn minimax(position: Position, depth: u8, known: &mut HashMap<(Position, u8), Lead>) -> Lead {
    let Some(mover) = position.turn().filter(|_| depth > 0) else {
        return position.lead(Side::South);
    };
    if let Some(&lead) = known.get(&(position, depth)) {
        return lead;
    }
    let leads = OWARE.legal_pits(&position).map(|pit| {
        let next = OWARE.after(&position, pit).unwrap();
        minimax(next, depth - 1, known)
    });
    let lead = match mover {
        Side::South => leads.max(),
        Side::North => leads.min(),
    };
    *known.entry((position, depth)).or_insert(lead.unwrap())
}

#[test]
fn the_values_are_those_of_a_very_deep_search() {
    let (endings, mut known) = (table(4), HashMap::new());
    for game in games(4, 200) {
        let position = *game.position();
        let searched = minimax(position, 120, &mut known);
        assert_eq!(
            endings.lead(&position, Side::South),
            Some(searched),
            "{position}"
        );
    }
}

#[test]
fn what_can_be_gained_is_gained_without_going_round_in_circles() {
    let (endings, mut rng) = (table(7), Xoshiro256PlusPlus::seed_from_u64(2));
    let mut gains = 0;
    for mut game in games(7, 400) {
        let side = game.turn().unwrap();
        let promised = endings.lead(game.position(), side).unwrap();
        if promised <= 0 {
            continue;
        }
        while let Some(mover) = game.turn() {
            let worth = |&pit: &Pit| endings.lead(&game.preview(pit).unwrap().0, mover);
            let best = game.legal_pits().map(|pit| worth(&pit)).max().unwrap();
            let stubborn = game.legal_pits().filter(|pit| worth(pit) == best);
            let pit = if mover == side {
                endings.gaining_pit(&game)
            } else {
                stubborn.choose(&mut rng)
            };
            let Some(pit) = pit else { break };
            game.play(pit).unwrap();
        }
        // The defender may end a game by a repetition only once nothing is left to gain.
        let last =
            &game.positions()[game.ply() - usize::from(game.ending() == Some(Ending::Repetition))];
        let so_far = game.position().lead(side).max(last.lead(side));
        assert!(so_far >= promised, "{}", game.start());
        gains += 1;
    }
    assert!(gains > 50);
}

#[test]
fn a_build_that_is_stopped_again_and_again_comes_to_the_same() {
    let mut builder = Builder::default();
    while builder.endings.0[7].get().is_none() {
        builder.build_up_to(7, &Cancel::after(Duration::from_millis(1)));
    }
    assert!(builder.endings.0 == table(7).0);
}
