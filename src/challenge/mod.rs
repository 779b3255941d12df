//! Where fresh puzzles come from: Shuffle, the daily puzzle and the ladder; and the stars for a win.

mod daily;
pub mod ladder;
mod shuffle;

pub use daily::{DAYS_ON_OFFER, daily, day_of, days_back};
pub use shuffle::{Difficulty, shuffle};

/// Three for a perfect game, two for at most a quarter more moves, one for any finish.
pub fn stars(moves: u128, best: u128) -> u8 {
    match moves.saturating_sub(best) {
        0 => 3,
        extra if extra <= best.div_ceil(4) => 2,
        _ => 1,
    }
}
