//! Where fresh puzzles come from: Shuffle, the daily puzzle and the ladder.

mod daily;
pub mod ladder;
mod shuffle;

pub use daily::{DAILY_DISKS, daily};
pub use shuffle::{Difficulty, shuffle};
