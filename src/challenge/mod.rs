//! Where fresh puzzles come from: Shuffle, the daily puzzle and the journey; and the stars for a win.

mod daily;
pub mod journey;
mod shuffle;

pub use daily::{DAYS_ON_OFFER, daily, day_of, days_back};
pub use shuffle::{Difficulty, scatter, shuffle};

/// For a game that was finished by hand, with help.
pub const STARS_WITH_HELP: u8 = 1;

/// Three for a perfect game, two for at most a quarter more moves, one for any finish.
pub fn stars(moves: u128, best: u128) -> u8 {
    match moves.saturating_sub(best) {
        0 => 3,
        extra if extra <= best.div_ceil(4) => 2,
        _ => 1,
    }
}
