//! Everything that Undo and Redo can reach. No move made by hand leaves it, within two limits.

use std::sync::Arc;

use super::Attempt;
use crate::puzzle::Puzzle;

const MAX_EARLIER_ATTEMPTS: usize = 1000;
/// Listed moves, which take up memory.
const MAX_EARLIER_MOVES: usize = 4_000_000;

/// Cheap to copy.
#[derive(Clone, Debug)]
pub struct Attempts {
    /// Oldest first.
    pub earlier: Vec<Arc<Attempt>>,
    pub current: Attempt,
    /// The next one last, each with the cursor at which the attempt before it was left.
    pub later: Vec<(u128, Arc<Attempt>)>,
}

impl Attempts {
    pub fn new(current: Attempt) -> Self {
        Self { earlier: Vec::new(), current, later: Vec::new() }
    }

    /// Whether Undo goes to the attempt before this one.
    pub(super) fn undo_leaves(&self) -> bool {
        let cursor = self.current.cursor();
        !self.earlier.is_empty() && (cursor == 0 || self.current.shared_moves == Some(cursor))
    }

    /// Tells whether another attempt became the current one, as [`Self::redo`] does.
    pub(super) fn undo(&mut self) -> bool {
        let leaves = self.undo_leaves();
        if let Some(earlier) = self.earlier.pop_if(|_| leaves) {
            let left = self.switch_to(earlier);
            self.later.push((self.current.cursor(), left));
            // A finished line keeps the verdict that it earned, until it is played on.
            if !self.current.is_solved() {
                self.inherit_help();
            }
        } else if let Some(before) = self.current.cursor().checked_sub(1) {
            self.current.seek(self.current.action_after(before).start);
        }
        leaves
    }

    pub(super) fn redo(&mut self) -> bool {
        let cursor = self.current.cursor();
        // The next attempt follows the move at which this one was left, not its undone moves.
        let left_at = self.later.last().map(|&(at, _)| at).filter(|&at| at >= cursor);
        let end = left_at.unwrap_or(self.current.history().moves());
        if cursor < end {
            self.current.seek(self.current.action_after(cursor).end.min(end));
        } else if let Some((_, later)) = self.later.pop() {
            let left = self.switch_to(later);
            self.earlier.push(left);
            return true;
        }
        false
    }

    pub(super) fn begin(&mut self, attempt: Arc<Attempt>) {
        let left = self.switch_to(attempt);
        self.put_behind(Some(left));
    }

    /// The latest attempt at a puzzle, not counting lines that were played over.
    pub fn latest_at(&self, puzzle: Puzzle) -> Option<&Attempt> {
        if self.current.puzzle() == puzzle {
            return Some(&self.current);
        }
        let later = self.later.iter().map(|(_, later)| later);
        let mut others = later.chain(self.earlier.iter().rev()).map(|other| &**other);
        others.find(|other| other.puzzle() == puzzle && other.shared_moves.is_none())
    }

    /// Takes out [`Self::latest_at`], unless that is the current attempt.
    pub(super) fn remove_latest_at(&mut self, puzzle: Puzzle) -> Option<Arc<Attempt>> {
        let latest = std::ptr::from_ref(self.latest_at(puzzle)?);
        let is_latest = |other: &Arc<Attempt>| Arc::as_ptr(other) == latest;
        if let Some(index) = self.later.iter().position(|(_, later)| is_latest(later)) {
            return Some(self.later.remove(index).1);
        }
        let index = self.earlier.iter().position(is_latest)?;
        Some(self.earlier.remove(index))
    }

    /// Makes new moves at the cursor. What lay ahead of it goes behind this attempt.
    pub(super) fn play_on(&mut self, make_moves: impl FnOnce(&mut Attempt)) {
        let cursor = self.current.cursor();
        self.current.preserve_win();
        let old = self.current.history().lists_moves_after(cursor).then(|| self.current.clone());
        self.inherit_help();
        self.current.shared_moves = None;
        make_moves(&mut self.current);
        // The solver's copy of a move does not keep it, since a run can be dropped. Nor does
        // a winning move made again keep the first win.
        let only_repeated = |old: &Attempt| {
            old.history().moves() == cursor + 1
                && !old.is_finished()
                && self.current.history().lists_moves_after(cursor)
                && old.history().end() == self.current.history().position_at(cursor + 1)
        };
        let played_over = old.filter(|old| !only_repeated(old)).map(|mut old| {
            old.shared_moves = Some(cursor);
            at_its_end(old)
        });
        if played_over.is_some() || !self.later.is_empty() {
            self.put_behind(played_over);
        }
    }

    /// A line that was played over is no way round the help taken in the line that replaced it.
    fn inherit_help(&mut self) {
        if self.current.shared_moves.is_some() {
            let puzzle = self.current.puzzle();
            for (_, later) in self.later.iter().filter(|(_, later)| later.puzzle() == puzzle) {
                self.current.help.extend(&later.help);
                self.current.seen.answer |= later.seen.answer;
            }
        }
    }

    fn switch_to(&mut self, attempt: Arc<Attempt>) -> Arc<Attempt> {
        Arc::new(std::mem::replace(&mut self.current, Arc::unwrap_or_clone(attempt)))
    }

    /// Redo cannot lead past something new, so Undo takes over the later attempts, then `newest`.
    fn put_behind(&mut self, newest: Option<Arc<Attempt>>) {
        let later = self.later.drain(..).rev().map(|(_, later)| Arc::unwrap_or_clone(later));
        let played = later.filter(|later| later.history().lists_moves_after(0)).map(at_its_end);
        self.earlier.extend(played.chain(newest));
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_EARLIER_ATTEMPTS));
        // The longest go first, so that one opened list cannot push out many games by hand.
        let sizes = |earlier: &[Arc<Attempt>]| -> Vec<usize> {
            earlier.iter().rev().skip(1).rev().map(|old| old.history().listed_moves()).collect()
        };
        while let older = sizes(&self.earlier)
            && older.iter().sum::<usize>() > MAX_EARLIER_MOVES
            && let Some(longest) = (0..older.len()).rev().max_by_key(|&index| older[index])
        {
            self.earlier.remove(longest);
        }
    }
}

fn at_its_end(mut attempt: Attempt) -> Arc<Attempt> {
    attempt.seek(u128::MAX);
    Arc::new(attempt)
}
