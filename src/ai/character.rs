//! How each level plays. Its mistakes come from what it sees and likes, never from a random move.

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::judge::{Judge, STONE, Score};
use super::lookahead::{Candidate, Lookahead, Sight, TURN};
use super::memo::fingerprint;
use super::{Cancel, Level};
use crate::rules::{Bowl, Event, Game, Pit, Side, Variant};

/// Deeper than any budget reaches.
const ANY_DEPTH: i16 = 200 * TURN;

#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub sight: Sight,
    /// A move's worth is misjudged by up to this much either way, and usually by less.
    doubt: Score,
    /// A liking for each stone lifted.
    handful: Score,
    /// A liking for moving again.
    again: Score,
    /// A liking for each stone captured.
    greed: Score,
    /// The most it pays for a move whose greediest reply is a mistake.
    cunning: Score,
}

impl Character {
    pub fn of(level: Level, variant: Variant) -> Self {
        let pick = |kalah, avalanche, oware| match variant {
            Variant::Kalah => kalah,
            Variant::Avalanche => avalanche,
            Variant::Oware => oware,
        };
        let beginner = |turns: i16, again, doubt| Self {
            sight: Sight {
                depth: turns * TURN,
                again,
                nodes: 1_000,
                judge: Judge::BEGINNER,
            },
            doubt,
            handful: 0,
            again: 0,
            greed: 0,
            cunning: 0,
        };
        let seasoned = |depth, again, nodes, doubt| Self {
            sight: Sight {
                depth,
                again,
                nodes,
                judge: Judge::seasoned(variant),
            },
            ..beginner(1, TURN, doubt)
        };
        match level {
            Level::CHICK => Self {
                handful: STONE,
                ..beginner(1, TURN, 24 * STONE)
            },
            Level::RABBIT => Self {
                again: 2 * STONE,
                ..beginner(1, TURN, pick(5, 5, 5) * STONE)
            },
            Level::MONKEY => Self {
                greed: 4 * STONE,
                ..beginner(2, 2, pick(3, 3, 3) * STONE)
            },
            Level::FOX => Self {
                cunning: STONE,
                ..seasoned(3 * TURN, 2, 3_000, 2 * STONE)
            },
            Level::ELEPHANT => seasoned(6 * TURN, 1, 20_000, STONE),
            _ => seasoned(ANY_DEPTH, 1, 4_000_000, 1),
        }
    }

    /// The pit that seems best, unless the game is over.
    pub fn choose(
        &self,
        game: &Game,
        seed: u64,
        deadline: Option<Instant>,
        cancel: &Cancel,
    ) -> Option<Pit> {
        let mover = game.turn()?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ fingerprint(game.position()));
        let mut lookahead = Lookahead::new(game, self.sight, deadline, cancel);
        let leanings = Pit::ALL.map(|pit| {
            let error = rng.random_range(0..=self.doubt) - rng.random_range(0..=self.doubt);
            // The fraction breaks ties without favouring either end of the row.
            (self.liking(game, mover, pit) + error, rng.random::<u32>())
        });
        let spread = leanings.iter().max()?.0 - leanings.iter().min()?.0;
        let ranked = lookahead.rank(spread + self.cunning);
        let chosen = ranked.iter().max_by_key(|candidate| {
            let (leaning, fraction) = leanings[candidate.pit.index()];
            let trap = self.trap(&mut lookahead, candidate, mover);
            (candidate.score + leaning + trap, fraction)
        });
        chosen.map(|candidate| candidate.pit)
    }

    /// How much the move appeals for its own sake.
    fn liking(&self, game: &Game, mover: Side, pit: Pit) -> Score {
        let Ok((_, events)) = game.preview(pit) else {
            return 0;
        };
        let thrills = events.into_iter().map(|event| match event {
            Event::ExtraTurn { .. } => self.again,
            Event::Capture { stones, .. } => self.greed * Score::from(stones),
            _ => 0,
        });
        self.handful * Score::from(game.position()[Bowl::Pit(mover, pit)]) + thrills.sum::<Score>()
    }

    /// Half of what the opponent would lose by taking the bait that the move leaves.
    fn trap(&self, lookahead: &mut Lookahead, candidate: &Candidate, mover: Side) -> Score {
        if self.cunning == 0 {
            return 0;
        }
        let sprung = lookahead.if_bait_is_taken(candidate, mover);
        sprung.map_or(0, |score| {
            ((score - candidate.score) / 2).clamp(0, self.cunning)
        })
    }
}
