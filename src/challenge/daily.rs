//! The daily puzzle. It is frozen: a date must give the same puzzle in every release.

use jiff::civil::Date;

use crate::puzzle::{Peg, Position, Puzzle, Rules};
use crate::solver::Solution;

const DAILY_DISKS: u8 = 5;
/// How far back the earlier days go.
pub const DAYS_ON_OFFER: usize = 56;
const LEAST_MOVES: u128 = 18;

/// `SplitMix64`, spelled out because a crate's generator may change between versions.
fn next_random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}

/// This day, and each one before it.
pub fn days_back(day: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(day), |day| day.yesterday().ok())
}

/// The latest of the days on offer that had this puzzle.
pub fn day_of(puzzle: Puzzle, today: Date) -> Option<Date> {
    let days = if puzzle.disks() == DAILY_DISKS { DAYS_ON_OFFER } else { 0 };
    days_back(today).take(days).find(|&day| daily(day) == puzzle)
}

pub fn daily(date: Date) -> Puzzle {
    let [year, month, day] =
        [date.year(), date.month().into(), date.day().into()].map(i16::unsigned_abs);
    let mut state = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
    let mut scatter = || {
        Position::from_fn(DAILY_DISKS, |_| Peg::from_index((next_random(&mut state) % 3) as usize))
    };
    loop {
        let start = scatter();
        let goal = scatter();
        if let Ok(puzzle) = Puzzle::new(Rules::Classic, start, goal)
            && Solution::new(puzzle).length() >= LEAST_MOVES
        {
            return puzzle;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_give_the_puzzles_they_always_have() {
        let rows: Vec<&str> = include_str!("../../tests/data/daily.txt")
            .lines()
            .filter(|row| !row.starts_with('#'))
            .collect();
        assert_eq!(rows.len(), 12);
        for (date, code) in rows.iter().filter_map(|row| row.split_once(' ')) {
            let puzzle = daily(date.parse().unwrap());
            assert_eq!(puzzle.to_string(), code, "{date}");
        }
    }
}
