//! What a position seems to be worth, without looking ahead.

use crate::rules::{Position, Side, Variant};

/// A worth in sixteenths of a stone.
pub type Score = i32;

pub const STONE: Score = 16;

/// Added once a store holds more than half the stones, so that a sure win outranks any lead.
const WON: Score = 1000 * STONE;

/// Beyond every score.
pub const INFINITE: Score = 2 * WON;

/// What a player values besides stored stones. Each weight counts for one's own side and against
/// the other's.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Each stone in the row.
    row: Score,
    /// Each pit that can be played.
    playable: Score,
    /// Each pit of one or two, which Oware can capture.
    exposed: Score,
    /// Each pit that can sow a whole lap.
    hoard: Score,
    /// Being the side to move.
    tempo: Score,
    /// Being sure of the win.
    won: Score,
}

impl Judge {
    /// Counts the stores and nothing else.
    pub const BEGINNER: Self = Self {
        row: 0,
        playable: 0,
        exposed: 0,
        hoard: 0,
        tempo: 0,
        won: 0,
    };

    pub const fn seasoned(variant: Variant) -> Self {
        let base = Self {
            won: WON,
            ..Self::BEGINNER
        };
        match variant {
            Variant::Kalah => Self {
                row: 4,
                playable: 4,
                tempo: 24,
                ..base
            },
            Variant::Avalanche => Self {
                row: 2,
                tempo: 48,
                ..base
            },
            Variant::Oware => Self {
                row: 2,
                playable: 10,
                exposed: -6,
                hoard: 12,
                ..base
            },
        }
    }

    /// The worth of `position` to `side`.
    pub fn score(&self, position: &Position, side: Side) -> Score {
        self.holdings(position, side) - self.holdings(position, side.other())
    }

    fn holdings(&self, position: &Position, side: Side) -> Score {
        let store = position.store(side);
        let pits = position.row(side).into_iter().map(|stones| {
            self.row * Score::from(stones)
                + self.playable * Score::from(stones > 0)
                + self.exposed * Score::from(matches!(stones, 1 | 2))
                + self.hoard * Score::from(stones >= 12)
        });
        STONE * Score::from(store)
            + pits.sum::<Score>()
            + self.tempo * Score::from(position.turn() == Some(side))
            + self.won * Score::from(store > position.total_stones() / 2)
    }
}

/// 1 if the score is of a sure win, -1 if of a sure loss, otherwise 0.
pub fn verdict(score: Score) -> Score {
    (score / (WON / 2)).signum()
}

/// The lead that a score stands for, to the nearest stone.
pub fn in_stones(score: Score) -> Score {
    let lead = score - verdict(score) * WON;
    (lead + lead.signum() * STONE / 2) / STONE
}
