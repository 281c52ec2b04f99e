//! The computer opponent.

mod cancel;
pub mod solver;

pub use cancel::Cancel;
