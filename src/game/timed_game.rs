//! A game timed move by move, to race against.

use std::time::Duration;

use super::{Attempt, History, Log, Origin};
use crate::puzzle::{Position, Puzzle};

/// Besides the finish.
const SPLIT_DISKS: usize = 5;

/// Moves from a puzzle's start, every one made by hand. Cheap to copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedGame {
    history: History,
    log: Log,
}

/// When a disk and all larger ones were first home. Disk 1's is the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub disk: u8,
    pub at: Option<Duration>,
}

impl TimedGame {
    /// The attempt as far as its cursor, if all of that is timed.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let mut history = attempt.history().clone();
        let mut log = attempt.log.clone();
        history.truncate(attempt.cursor());
        log.truncate(attempt.cursor());
        (log.stamps().len() as u128 == history.moves()).then_some(Self { history, log })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.history.puzzle()
    }

    pub fn moves(&self) -> u128 {
        self.history.moves()
    }

    pub fn is_finished(&self) -> bool {
        self.history.end() == self.puzzle().goal()
    }

    /// The time of its last move.
    pub fn time(&self) -> Duration {
        self.log.time_of(self.moves()).unwrap_or_default()
    }

    /// Where it stood at this time, and when it next moved.
    pub fn at(&self, time: Duration) -> (Position, Option<Duration>) {
        let moves = self.log.stamps().partition_point(|stamp| stamp.at <= time) as u128;
        (self.history.position_at(moves), self.log.time_of(moves + 1))
    }

    pub fn moves_per_second(&self) -> Option<f64> {
        (!self.time().is_zero()).then(|| self.moves() as f64 / self.time().as_secs_f64())
    }

    pub fn splits(&self) -> Vec<Split> {
        let start = self.puzzle().start();
        let goal = self.puzzle().goal();
        let large = (2..=start.largest_difference(goal).unwrap_or(0)).rev().take(SPLIT_DISKS);
        let mut stamps = self.log.stamps().iter().peekable();
        let splits = large.chain([1]).map(|disk| {
            let is_away =
                |number| self.history.position_at(number).largest_difference(goal) >= Some(disk);
            while stamps.next_if(|stamp| is_away(stamp.number)).is_some() {}
            Split { disk, at: stamps.peek().map(|stamp| stamp.at) }
        });
        splits.collect()
    }

    /// As a game to look at, which can set no record again.
    pub fn attempt(&self) -> Attempt {
        let mut attempt = Attempt::from_history(self.history.clone(), Vec::new());
        attempt.seek(self.moves());
        attempt.log = self.log.clone();
        attempt.clock = self.time();
        attempt.origin = Origin::Elsewhere;
        attempt
    }
}
