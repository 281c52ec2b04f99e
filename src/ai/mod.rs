//! The computer opponent.

mod brain;
mod cancel;
mod character;
mod judge;
mod level;
mod lookahead;
mod memo;
pub mod solver;
#[cfg(test)]
mod tests;

pub use brain::{Brain, Choice};
pub use cancel::Cancel;
pub use level::Level;
