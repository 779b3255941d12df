use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use super::history::History;
use super::log::Log;
use super::review::Review;
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::{Solver, forced_move};

/// A kind of help. Any of them marks an attempt as assisted, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Hint,
    Solver,
    Import,
    Learn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Free,
    /// The player sends the tip left or right, and the forced move plays itself.
    TipOnly,
    /// The guided lesson's chapter with this number.
    Lesson(u8),
}

/// Where an attempt's moves and its clock came from, the most trustworthy first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// Played here, on a clock that has not stopped between two moves.
    Timed,
    /// Played here, but taken up again after the clock had stopped.
    Paused,
    Elsewhere,
}

/// A puzzle and its moves, with a cursor among them. The moves past the cursor are undone ones.
#[derive(Clone, Debug)]
pub struct Attempt {
    history: History,
    cursor: u128,
    position: Position,
    /// Stretches of several moves that undo as one action, in order.
    groups: Vec<Range<u128>>,
    review: Review,
    pub log: Log,
    pub mode: Mode,
    pub clock: Duration,
    pub help: BTreeSet<Help>,
    pub origin: Origin,
    /// For a line that was played over: how many moves it shares with the line that replaced it.
    /// Undo need not walk those twice.
    pub shared_moves: Option<u128>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, mode: Mode) -> Self {
        Self { mode, ..Self::from_history(History::new(puzzle), Vec::new()) }
    }

    /// Stands at the start. `groups` must be in order, apart, and within the history. Moves that
    /// arrive this way were made elsewhere.
    pub fn from_history(history: History, groups: Vec<Range<u128>>) -> Self {
        Self {
            cursor: 0,
            position: history.puzzle().start(),
            origin: if history.moves() == 0 { Origin::Timed } else { Origin::Elsewhere },
            shared_moves: None,
            history,
            groups,
            review: Review::default(),
            log: Log::default(),
            mode: Mode::Free,
            clock: Duration::ZERO,
            help: BTreeSet::new(),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.history.puzzle()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn groups(&self) -> &[Range<u128>] {
        &self.groups
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The number of moves played to reach the current position.
    pub fn cursor(&self) -> u128 {
        self.cursor
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.puzzle().goal()
    }

    pub fn is_assisted(&self) -> bool {
        !self.help.is_empty()
    }

    pub fn is_untouched(&self) -> bool {
        self.history.moves() == 0 && !self.is_assisted()
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.mode, Mode::Lesson(_))
    }

    pub fn has_undone_moves(&self) -> bool {
        self.cursor < self.history.moves()
    }

    /// Moves the cursor, no further than the end of the history.
    pub fn seek(&mut self, moves: u128) {
        self.cursor = moves.min(self.history.moves());
        self.position = self.history.position_at(self.cursor);
    }

    /// Finds the mistakes among the moves not yet judged.
    pub fn judge(&mut self, solver: &Solver) {
        self.review.catch_up(&self.history, solver);
    }

    /// The action that holds the move after `moves`.
    pub(super) fn action_after(&self, moves: u128) -> Range<u128> {
        let index = self.groups.partition_point(|group| group.end <= moves);
        self.groups
            .get(index)
            .filter(|group| group.start <= moves)
            .cloned()
            .unwrap_or(moves..moves + 1)
    }

    /// Adds to the history at the cursor, in place of any undone moves, and goes to the new end.
    pub(super) fn extend(&mut self, add: impl FnOnce(&mut History)) {
        let cursor = self.cursor;
        self.history.truncate(cursor);
        self.review.truncate(cursor);
        self.log.truncate(cursor);
        self.groups.truncate(self.groups.partition_point(|group| group.start + 1 < cursor));
        if let Some(group) = self.groups.last_mut() {
            group.end = group.end.min(cursor);
        }
        add(&mut self.history);
        (self.cursor, self.position) = (self.history.moves(), self.history.end());
    }

    pub(super) fn play(&mut self, step: Move) {
        self.extend(|history| history.push(step));
    }

    /// In tip-only play, the forced move of a pair that the cursor stands in the middle of.
    pub(super) fn owed_forced_move(&self) -> Option<Move> {
        let last = self.history.move_number(self.cursor).filter(|_| self.mode == Mode::TipOnly)?;
        forced_move(self.position).filter(|_| last.disk == 1)
    }

    pub(super) fn play_owed_forced_move(&mut self) {
        if let Some(step) = self.owed_forced_move() {
            self.play(step);
        }
    }

    /// Makes one action of everything from `start` to the cursor.
    pub(super) fn group_from(&mut self, start: u128) {
        self.groups.pop_if(|group| group.start == start);
        if self.cursor > start + 1 {
            self.groups.push(start..self.cursor);
        }
    }
}
