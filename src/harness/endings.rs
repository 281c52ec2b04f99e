//! A game from the usual start whose result hangs on the person's next move.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::ai::Level;
use crate::record::Record;
use crate::rules::{Game, Pit, Rules, Side};

pub struct CloseEnding {
    /// South, the person, is to move.
    pub record: Record,
    /// The id of the pit that wins at once.
    pub winning: String,
    /// The id of a pit that loses, whatever is played after it.
    #[cfg_attr(not(test), expect(dead_code))]
    pub losing: String,
}

pub fn close_ending(level: Level) -> CloseEnding {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = Game::new(Rules::default(), Side::South);
    loop {
        if game.turn() == Some(Side::South) && game.position().stones_in_pits() <= 8 {
            let pit_that =
                |fits: fn(&Game) -> bool| game.legal_pits().find(|&pit| fits(&after(&game, pit)));
            let wins =
                |game: &Game| game.is_over() && game.position().leader() == Some(Side::South);
            if let Some(pits) = pit_that(wins).zip(pit_that(is_lost)) {
                let [winning, losing] = [pits.0, pits.1].map(|pit| format!("bowl-{}", pit.index()));
                let mut record = Record::new(game);
                record.levels.north = Some(level.number());
                return CloseEnding {
                    record,
                    winning,
                    losing,
                };
            }
        }
        match game.legal_pits().choose(&mut rng) {
            Some(pit) => _ = game.play(pit),
            None => game = Game::new(Rules::default(), Side::South),
        }
    }
}

fn after(game: &Game, pit: Pit) -> Game {
    let mut game = game.clone();
    game.play(pit).expect("the pit is legal");
    game
}

fn is_lost(game: &Game) -> bool {
    match game.is_over() {
        true => game.position().leader() == Some(Side::North),
        false => game.legal_pits().all(|pit| is_lost(&after(game, pit))),
    }
}
