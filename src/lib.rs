//! Mancala: the game and its command-line engine.
//!
//! The programs' flags and text formats are the stable interface. This library exports only their
//! entry points.

// Only the desktop game has a caller for all of the shared code.
#![cfg_attr(
    any(not(feature = "game"), target_family = "wasm"),
    allow(dead_code, unused_imports)
)]

mod ai;
mod art;
mod coach;
#[cfg(feature = "dev")]
mod dev;
mod engine;
#[cfg(feature = "game")]
mod game;
#[cfg(all(feature = "game", any(test, feature = "dev")))]
mod harness;
mod jobs;
mod record;
mod rules;
mod setup;
mod sound;
mod storage;
mod tournament;

#[cfg(feature = "dev")]
#[doc(hidden)]
pub use dev::run_dev;
#[cfg(not(target_family = "wasm"))]
pub use engine::run_engine;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
pub use game::run_game;
