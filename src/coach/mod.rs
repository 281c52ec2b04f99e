//! Hints, review, lessons and puzzles. It holds no visible text: the game words what it returns.

mod hint;
mod lesson;
mod puzzle;
mod review;
mod threat;
mod turn;
mod values;

pub use hint::{Hint, Reason, hint};
pub use lesson::{Action, Lesson, Step, Topic, lessons};
#[cfg(feature = "dev")]
pub use puzzle::generate::generate_puzzles;
pub use puzzle::{Answer, Attempt, Goal, Pack, Puzzle, daily_puzzle};
pub use review::{Cost, Grade, Mark, Review, Update, review};
pub use threat::threatened_pits;
pub use values::{PitValues, Value, pit_values};
