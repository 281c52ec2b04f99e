//! Which game is played, and with which settings.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Position, Side};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[default]
    Kalah,
    Avalanche,
    Oware,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::Kalah, Self::Avalanche, Self::Oware];

    pub const fn default_stones(self) -> u8 {
        match self {
            Self::Kalah | Self::Oware => 4,
            // With four, the first player can bank a majority in one turn.
            Self::Avalanche => 3,
        }
    }

    /// How many stones a pit may start with.
    pub const fn stone_range(self) -> RangeInclusive<u8> {
        match self {
            Self::Kalah | Self::Avalanche => 3..=6,
            Self::Oware => 4..=4,
        }
    }
}

/// What a last stone in an empty pit of the mover's does in Kalah.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Capture {
    /// It captures if the opposite pit has stones.
    #[default]
    Standard,
    /// It goes to the store even when the opposite pit is empty.
    Empty,
    /// Nothing.
    None,
}

impl Capture {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Empty, Self::None];
}

/// A variant with valid settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    stones: u8,
    capture: Capture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("a pit starts with 3 to 6 stones, not {0}")]
    Stones(u8),
    #[error("Oware is played with 4 seeds a pit, not {0}")]
    OwareSeeds(u8),
}

impl Rules {
    /// `stones` defaults to the variant's usual number. `capture` matters only to Kalah.
    pub fn new(variant: Variant, stones: Option<u8>, capture: Capture) -> Result<Self, RulesError> {
        let usual = Self::of(variant);
        let stones = stones.unwrap_or(usual.stones);
        match variant {
            _ if variant.stone_range().contains(&stones) => {}
            Variant::Oware => return Err(RulesError::OwareSeeds(stones)),
            _ => return Err(RulesError::Stones(stones)),
        }
        let capture = if variant == Variant::Kalah {
            capture
        } else {
            usual.capture
        };
        Ok(Self {
            variant,
            stones,
            capture,
        })
    }

    /// The variant as it is usually played.
    pub const fn of(variant: Variant) -> Self {
        Self {
            variant,
            stones: variant.default_stones(),
            capture: Capture::Standard,
        }
    }

    pub const fn variant(self) -> Variant {
        self.variant
    }

    pub const fn stones(self) -> u8 {
        self.stones
    }

    pub const fn capture(self) -> Capture {
        self.capture
    }

    pub fn start(self, first: Side) -> Position {
        Position::filled(self.stones, first)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Variant::default())
    }
}
