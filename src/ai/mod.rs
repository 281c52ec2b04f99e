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

pub use brain::Brain;
pub use cancel::Cancel;
pub use level::Level;
