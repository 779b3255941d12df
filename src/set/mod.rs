//! Puzzle sets: a teacher's list of puzzles with what is allowed, and a pupil's way through one.

mod code;
mod puzzle_set;
mod score;
mod shipped;
mod sitting;

pub use code::{SetError, is_set_code};
pub use puzzle_set::{Limit, MOST_PUZZLES, MOST_TITLE_CHARS, PuzzleSet};
pub use score::Score;
pub use shipped::Shipped;
pub use sitting::{MOST_NAME_CHARS, Sitting};

#[cfg(test)]
mod tests;
