//! Mancala: the game and its command-line engine.
//!
//! The programs' flags and text formats are the stable interface. This library exports only their
//! entry points.

// Without the window, much of the shared code has no caller.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod ai;
mod art;
mod coach;
#[cfg(feature = "dev")]
mod dev;
mod engine;
#[cfg(feature = "game")]
mod game;
mod record;
mod rules;
mod sound;
mod storage;

#[cfg(feature = "dev")]
#[doc(hidden)]
pub use dev::run_dev;
pub use engine::run_engine;
#[cfg(feature = "game")]
pub use game::run_game;
