//! How a pupil did at one puzzle of a set.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::puzzle_set::PuzzleSet;
use crate::game::{Attempt, Attempts, Help};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Within the set's limits. This and the next three are of the attempt that counts.
    pub is_solved: bool,
    pub moves: u128,
    pub time: Duration,
    /// None unless it was made by hand.
    pub first_move: Option<Duration>,
    /// The rest are of all the attempts.
    pub refused: usize,
    pub attempts: usize,
    pub help: BTreeSet<Help>,
    /// Whether the attempt that counts had any.
    pub is_assisted: bool,
}

impl Score {
    /// Each of the `attempts` comes with the lines that were played over in it. Also gives the one
    /// that counts: the shortest solution, without help if there is one, and else the latest.
    pub fn of<'a>(set: &PuzzleSet, attempts: &'a [Attempts]) -> (Self, Option<&'a Attempt>) {
        let made: Vec<&Attempts> = attempts.iter().filter(|it| is_made(set, it)).collect();
        let all_lines =
            made.iter().flat_map(|&attempt| lines(attempt).map(move |it| (attempt, it)));
        let solutions = all_lines.filter(|(_, line)| set.is_solved_by(line));
        let shortest = solutions.min_by_key(|(_, it)| (!it.help.is_empty(), it.history().moves()));
        let latest = made.last().map(|&latest| (latest, &latest.current));
        let Some((attempt, counted)) = shortest.or(latest) else {
            return (Self::default(), None);
        };
        // The first move may have been taken back.
        let first_moves = lines(attempt).filter_map(|line| line.log.time_of(1));
        let score = Self {
            is_solved: shortest.is_some(),
            moves: counted.history().moves(),
            time: counted.clock,
            first_move: first_moves.min(),
            refused: made.iter().map(|it| refusals(it)).sum(),
            attempts: made.len(),
            help: made.iter().flat_map(|it| lines(it)).flat_map(|it| &it.help).copied().collect(),
            is_assisted: !counted.help.is_empty(),
        };
        (score, Some(counted))
    }
}

/// A puzzle that was only looked at has not been attempted, unless its time ran out.
pub fn is_made(set: &PuzzleSet, attempt: &Attempts) -> bool {
    let is_touched = |line: &Attempt| !line.is_untouched() || !line.log.refused().is_empty();
    lines(attempt).any(is_touched) || set.is_over(&attempt.current)
}

pub fn lines(attempt: &Attempts) -> impl Iterator<Item = &Attempt> {
    let others = attempt.earlier.iter().chain(attempt.later.iter().map(|(_, later)| later));
    [&attempt.current].into_iter().chain(others.map(Arc::as_ref))
}

/// Lines that part from each other share the refusals before that.
fn refusals(attempt: &Attempts) -> usize {
    let mut most: BTreeMap<_, usize> = BTreeMap::new();
    for line in lines(attempt) {
        for same in line.log.refused().chunk_by(|one, next| one == next) {
            let refused = same[0];
            let key = (refused.after, refused.at.as_millis(), refused.from, refused.to);
            let count = most.entry(key).or_default();
            *count = same.len().max(*count);
        }
    }
    most.values().sum()
}
