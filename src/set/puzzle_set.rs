use std::num::NonZero;
use std::time::Duration;

use crate::game::Attempt;
use crate::puzzle::Puzzle;

pub const MOST_PUZZLES: usize = 40;
pub const MOST_TITLE_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    pub title: String,
    /// At least one, and none that starts at its goal.
    pub puzzles: Vec<Puzzle>,
    pub allows_help: bool,
    pub allows_undo: bool,
    /// For each attempt, from when its puzzle is shown.
    pub seconds: Option<NonZero<u32>>,
    /// For each attempt.
    pub moves: Option<NonZero<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Moves,
}

impl PuzzleSet {
    /// Untitled, with everything allowed.
    pub fn of(puzzles: Vec<Puzzle>) -> Self {
        Self {
            title: String::new(),
            puzzles,
            allows_help: true,
            allows_undo: true,
            seconds: None,
            moves: None,
        }
    }

    pub fn time_limit(&self) -> Option<Duration> {
        self.seconds.map(|seconds| Duration::from_secs(seconds.get().into()))
    }

    /// The limit that has ended an attempt before it was solved.
    pub fn limit_reached(&self, attempt: &Attempt) -> Option<Limit> {
        let is_solved = attempt.is_finished();
        let moves = attempt.history().moves();
        // The last move that is allowed may solve it.
        let is_out_of_moves =
            |most: NonZero<u32>| moves >= u128::from(most.get()) + u128::from(is_solved);
        let is_out_of_time =
            |limit: Duration| attempt.clock > limit || attempt.clock == limit && !is_solved;
        if self.moves.is_some_and(is_out_of_moves) {
            Some(Limit::Moves)
        } else {
            self.time_limit().filter(|&limit| is_out_of_time(limit)).map(|_| Limit::Time)
        }
    }

    pub fn is_solved_by(&self, attempt: &Attempt) -> bool {
        attempt.is_finished() && self.limit_reached(attempt).is_none()
    }

    /// Whether an attempt is solved, or has reached a limit.
    pub fn is_over(&self, attempt: &Attempt) -> bool {
        attempt.is_finished() || self.limit_reached(attempt).is_some()
    }
}
