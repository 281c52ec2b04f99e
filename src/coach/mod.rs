//! Hints, review, lessons, puzzles and the journey. The coach holds no visible text: the game words
//! what the coach returns.

pub mod adaptive;
mod hint;
pub mod journey;
pub mod lesson;
pub mod puzzle;
mod reason;
mod review;
mod study;
mod threat;
mod turn;
mod values;

pub use hint::{Hint, HintReason, hint};
pub use reason::{Explanation, Gain, Inaccuracy, Reason, explain};
pub use review::{Cost, Grade, Mark, Review, Update, move_numbers, review};
pub use study::{Findings, Mistake, Weakness, study};
pub use threat::threatened_pits;
pub use values::{PitValues, Value, pit_values};
