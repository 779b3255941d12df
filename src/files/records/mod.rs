//! All that the player has earned.

mod format;
mod stars;

pub(super) use format::SavedRecords;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use jiff::civil::{Date, DateTime};

use crate::game::{TimedGame, to_the_millisecond};
use crate::puzzle::Puzzle;

/// A longer best game keeps its time, but not its moves. These are those of 14 disks.
const LONGEST_BEST_GAME: u128 = 1 << 14;
const RUNS_OF_A_PUZZLE: usize = 12;
const RUNS_IN_ALL: usize = 600;

/// The two bests for a puzzle, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub moves: u128,
    /// None until a game is played without a pause.
    pub time: Option<Duration>,
}

impl Record {
    pub fn has_fewer_moves_than(self, old: Self) -> bool {
        self.moves < old.moves
    }

    /// Times are compared as they are stored.
    pub fn is_faster_than(self, old: Self) -> bool {
        let time = self.time.map(to_the_millisecond);
        time.is_some_and(|time| old.time.is_none_or(|old| time < old))
    }
}

/// A window stores only what it changed, so that it cannot undo another's work.
#[derive(Clone, Debug)]
pub enum RecordChange {
    Add(Records),
    /// The puzzle's bests, stars and runs. Its day stays in the streak.
    Delete(Puzzle),
}

/// A finished game of speed play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeedRun {
    /// By the local clock.
    pub ended: DateTime,
    pub puzzle: Puzzle,
    pub moves: u128,
    pub time: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    bests: HashMap<Puzzle, Record>,
    /// The games that set the best times.
    best_games: HashMap<Puzzle, TimedGame>,
    /// The most that a win has earned, with help or without. Earlier releases kept none.
    stars: HashMap<Puzzle, u8>,
    /// The latest first.
    runs: Vec<SpeedRun>,
    /// The days whose daily puzzle was solved on the day. None in records of the first release.
    pub days: Option<BTreeSet<Date>>,
}

impl Records {
    pub fn get(&self, puzzle: Puzzle) -> Option<Record> {
        self.bests.get(&puzzle).copied()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.bests.keys().copied()
    }

    pub fn best_game(&self, puzzle: Puzzle) -> Option<&TimedGame> {
        self.best_games.get(&puzzle)
    }

    /// The latest first.
    pub fn runs(&self, puzzle: Puzzle) -> impl Iterator<Item = SpeedRun> {
        self.runs.iter().copied().filter(move |run| run.puzzle == puzzle)
    }

    /// Of the last five runs, the mean of the three that were neither the fastest nor the slowest.
    pub fn average_of_five(&self, puzzle: Puzzle) -> Option<Duration> {
        let mut times: Vec<Duration> = self.runs(puzzle).take(5).map(|run| run.time).collect();
        times.sort_unstable();
        let [_, a, b, c, _] = times[..] else { return None };
        Some((a + b + c) / 3)
    }

    /// Keeps the better of each figure.
    pub fn offer(&mut self, puzzle: Puzzle, offered: Record) {
        let best = self.bests.entry(puzzle).or_insert(Record { time: None, ..offered });
        if offered.has_fewer_moves_than(*best) {
            best.moves = offered.moves;
        }
        if offered.is_faster_than(*best) {
            best.time = offered.time.map(to_the_millisecond);
            self.best_games.remove(&puzzle);
        }
    }

    /// Keeps the game if it is the one that set its puzzle's best time.
    pub fn offer_best_game(&mut self, timed_game: TimedGame) {
        let best_time = self.get(timed_game.puzzle()).and_then(|record| record.time);
        if timed_game.is_finished()
            && best_time == Some(timed_game.time())
            && timed_game.moves() <= LONGEST_BEST_GAME
        {
            self.best_games.entry(timed_game.puzzle()).or_insert(timed_game);
        }
    }

    pub fn add_runs(&mut self, runs: impl IntoIterator<Item = SpeedRun>) {
        self.runs.extend(runs);
        // A total order, so that every window keeps the same runs.
        self.runs.sort_by_cached_key(|run| {
            std::cmp::Reverse((run.ended, run.time, run.moves, run.puzzle.to_string()))
        });
        self.runs.dedup();
        let mut counts: HashMap<Puzzle, usize> = HashMap::new();
        self.runs.retain(|run| {
            *counts.entry(run.puzzle).and_modify(|it| *it += 1).or_insert(1) <= RUNS_OF_A_PUZZLE
        });
        self.runs.truncate(RUNS_IN_ALL);
    }

    pub fn apply(&mut self, change: &RecordChange) {
        match change {
            RecordChange::Add(records) => self.merge(records),
            RecordChange::Delete(puzzle) => {
                self.bests.remove(puzzle);
                self.stars.remove(puzzle);
                self.best_games.remove(puzzle);
                self.runs.retain(|run| run.puzzle != *puzzle);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.bests.iter().for_each(|(&puzzle, &record)| self.offer(puzzle, record));
        other.best_games.values().for_each(|timed_game| self.offer_best_game(timed_game.clone()));
        other.stars.iter().for_each(|(&puzzle, &stars)| self.offer_stars(puzzle, stars));
        self.add_runs(other.runs.iter().copied());
        if let Some(days) = &other.days {
            self.days.get_or_insert_default().extend(days);
        }
    }

    /// By rules, then by size.
    pub fn sorted(&self) -> Vec<(Puzzle, Record)> {
        let mut rows: Vec<(Puzzle, Record)> =
            self.bests.iter().map(|(&puzzle, &record)| (puzzle, record)).collect();
        rows.sort_by_cached_key(|(puzzle, _)| {
            (puzzle.rules() as u8, puzzle.disks(), puzzle.to_string())
        });
        rows
    }
}
