//! What the person at the screen may do. A kiosk takes things away here, and others ask.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy)]
pub struct Allowed {
    /// Choosing the settings, such as fullscreen and the opponent's level.
    pub settings: bool,
    /// Having their games kept. Without this, a game is replaced unasked.
    pub saving: bool,
    /// Opening a file that they bring.
    pub files: bool,
    /// Leaving the table for the review, or for the lists of lessons and puzzles.
    pub browsing: bool,
    /// How many of the basic lessons follow one another.
    pub basic_lessons: usize,
}

impl Default for Allowed {
    fn default() -> Self {
        Self {
            settings: true,
            saving: true,
            files: true,
            browsing: true,
            basic_lessons: usize::MAX,
        }
    }
}
