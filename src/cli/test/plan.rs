//! The sizes to test, and what each run is allowed.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::checker::Limits;
use crate::platform::desktop::process::Allowance;
use crate::puzzle::{Goal, MAX_DISKS, Peg, Puzzle, PuzzleSpec};
use crate::solver::Solution;
use crate::text::{Text, printable, tr};

/// A run may print so much, and so much more for each move of the shortest solution.
const BASE_BYTES: u64 = 16_000_000;
const BYTES_PER_MOVE: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Size {
    pub puzzle: Puzzle,
    pub allowance: Allowance,
}

/// From text such as `1,3,8-10`, the smallest first. `spec` has the rules and the goal.
pub fn sizes(
    written: &str,
    spec: PuzzleSpec,
    time: Duration,
    text: &Text,
) -> Result<Vec<Size>, String> {
    if !matches!(spec.goal, Some(Goal::Tower(peg)) if peg != Peg::A) {
        return Err(format!("--goal: {}", tr!(text, "test-bad-goal")));
    }
    let bad = || format!("--sizes: {}", tr!(text, "test-bad-sizes", sizes = printable(written)));
    let size = |disks: u8| {
        let spec = PuzzleSpec { disks: Some(disks), ..spec };
        let puzzle = spec.resolve().map_err(|error| text.puzzle_error(&error))?;
        let moves = Solution::new(puzzle).length();
        let limit = Limits::COMMAND_LINE;
        if moves > limit.moves as u128 {
            let id = "test-too-large";
            return Err(format!("--sizes: {}", tr!(text, id, disks = disks, limit = limit.moves)));
        }
        let bytes = (BASE_BYTES + BYTES_PER_MOVE * moves as u64).min(limit.bytes);
        Ok(Size { puzzle, allowance: Allowance { time, bytes } })
    };
    numbers(written).ok_or_else(bad)?.into_iter().map(size).collect()
}

fn numbers(written: &str) -> Option<BTreeSet<u8>> {
    let number =
        |digits: &str| digits.trim().parse().ok().filter(|it| (1..=MAX_DISKS).contains(it));
    let mut numbers = BTreeSet::new();
    for part in written.split(',') {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        let range = number(first)?..=number(last)?;
        if range.is_empty() {
            return None;
        }
        numbers.extend(range);
    }
    Some(numbers)
}

pub fn timeout(written: &str, text: &Text) -> Result<Duration, String> {
    let time = written.trim().parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    let bad = || tr!(text, "test-bad-timeout", seconds = printable(written));
    time.filter(|time| !time.is_zero()).ok_or_else(|| format!("--timeout: {}", bad()))
}
