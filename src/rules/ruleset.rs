//! Which game is played, and with which settings.

use serde::{Deserialize, Serialize};

use super::{Facts, Position, Side, Variant, Width};

/// What a last stone in an empty pit of the mover's does in Kalah.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, clap::ValueEnum, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Capture {
    /// The stone captures if the opposite pit has stones.
    #[default]
    Standard,
    /// The stone goes to the store even when the opposite pit is empty.
    Empty,
    /// The stone captures nothing.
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

/// A game asked for with a number of stones a pit that it does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is played with {} a pit, not {}", .0.facts().name, match .0.facts().stones.clone().into_inner() {
    (least, most) if least == most => format!("{most} stones"),
    (least, most) => format!("{least} to {most} stones"), }, .1)]
pub struct RulesError(Variant, u8);

impl Rules {
    /// `stones` defaults to the variant's usual number. `capture` matters only to Kalah.
    pub fn new(variant: Variant, stones: Option<u8>, capture: Capture) -> Result<Self, RulesError> {
        let usual = Self::of(variant);
        let stones = stones.unwrap_or(usual.stones);
        if !variant.facts().stones.contains(&stones) {
            return Err(RulesError(variant, stones));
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
            stones: variant.facts().usual_stones,
            capture: Capture::Standard,
        }
    }

    pub const fn variant(self) -> Variant {
        self.variant
    }

    pub const fn facts(self) -> &'static Facts {
        self.variant.facts()
    }

    pub const fn width(self) -> Width {
        self.facts().width
    }

    pub const fn stones(self) -> u8 {
        self.stones
    }

    pub const fn capture(self) -> Capture {
        self.capture
    }

    pub fn start(self, first: Side) -> Position {
        Position::filled(self.width(), self.stones, first)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(Variant::default())
    }
}
