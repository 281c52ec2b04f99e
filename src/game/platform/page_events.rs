//! What a page tells the game.

use bevy::prelude::*;

/// The player has chosen or dropped a file with these bytes.
#[derive(Event)]
pub struct FileOpened(pub Vec<u8>);

#[derive(Event)]
pub struct LinkCopied;

/// The browser has left fullscreen of its own accord.
#[derive(Event)]
pub struct FullscreenEnded;

/// The browser's Back.
#[derive(Event)]
pub struct BackPressed;
