//! The computer opponent. [`Brain`] is the way in; the evaluator and the look-ahead are public for the
//! tool that fits the weights.

mod brain;
mod cancel;
mod character;
pub mod endings;
pub mod evaluator;
mod level;
pub mod lookahead;
mod oware_weights;
pub mod solver;
mod sowing;
mod starts;
pub mod terms;
#[cfg(test)]
mod tests;
mod transpositions;
pub mod tuning;

pub use brain::Brain;
pub use cancel::Cancel;
pub use level::Level;
pub use starts::NoFairStart;
