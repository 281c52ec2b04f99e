//! The whole game, with no window.
