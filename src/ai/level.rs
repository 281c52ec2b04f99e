//! The six levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well the computer plays: Chick, Rabbit, Monkey, Fox, Elephant or Owl, numbered 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 6, not `{0:.20}`")]
pub struct LevelError(String);

impl Level {
    pub const CHICK: Self = Self(1);
    pub const RABBIT: Self = Self(2);
    pub const MONKEY: Self = Self(3);
    pub const FOX: Self = Self(4);
    pub const ELEPHANT: Self = Self(5);
    pub const OWL: Self = Self(6);

    /// The levels, from the easiest to the hardest.
    pub const ALL: [Self; 6] = [
        Self::CHICK,
        Self::RABBIT,
        Self::MONKEY,
        Self::FOX,
        Self::ELEPHANT,
        Self::OWL,
    ];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level's index in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn easier(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    pub fn harder(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.number()
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::new(number).ok_or_else(|| LevelError(number.to_string()))
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let level = text.trim().parse().ok().and_then(Self::new);
        level.ok_or_else(|| LevelError(text.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
