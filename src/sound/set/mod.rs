//! What each theme is made of, to the ear.

mod carton;
mod contrast;
mod sand;
mod wood;

use std::fmt;

use super::Surface;
use super::body::Body;

/// The sounds of one theme.
#[derive(Clone, Copy, PartialEq)]
pub struct SoundSet {
    pub name: &'static str,
    bare: &'static [Contact],
    stones: &'static [Contact],
    store: &'static [Contact],
    /// One piece against another.
    pub(super) piece: &'static Body,
    /// Pieces sliding over the board.
    pub(super) brush: &'static Body,
    /// The instrument that plays the cues.
    pub(super) chime: &'static Body,
}

impl SoundSet {
    /// Glass stones on carved wood.
    pub const WOOD: Self = wood::SET;
    /// Beans and beads on card, with felt-lined tins as stores.
    pub const CARTON: Self = carton::SET;
    /// Shells and pebbles on sand.
    pub const SAND: Self = sand::SET;
    /// Clean tones that are easy to tell apart.
    pub const CONTRAST: Self = contrast::SET;

    pub(super) fn landing(&self, surface: Surface) -> &'static [Contact] {
        match surface {
            Surface::Bare => self.bare,
            Surface::Stones => self.stones,
            Surface::Store => self.store,
        }
    }
}

impl fmt::Debug for SoundSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

/// One of the things that sound when a stone lands.
#[derive(PartialEq)]
pub(super) struct Contact {
    pub body: &'static Body,
    pub level: f32,
    /// Roughly how many seconds after the first touch this contact sounds.
    pub after: f32,
}

const fn contact(body: &'static Body, level: f32, after: f32) -> Contact {
    Contact { body, level, after }
}
