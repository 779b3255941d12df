use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use jiff::civil::DateTime;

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

impl Help {
    /// As a sheet gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Solver => "solver",
            Self::Import => "import",
            Self::Learn => "learn",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Free,
    /// The player sends the tip left or right, and the forced move plays itself.
    TipOnly,
    /// The part of a guided lesson that has this id.
    Lesson(u8),
}

/// Where an attempt's moves and its clock came from, the most trustworthy first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// Played here, on a clock that has not stopped between two moves.
    Timed,
    /// Played here, but the clock stopped or stalled between two moves.
    Paused,
    Elsewhere,
}

/// How an attempt is played. They are fixed by its first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub speed_play: bool,
    pub blindfold: bool,
}

/// What the Learn panel has shown of an attempt. It becomes help once a move can profit from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seen {
    /// The best way on.
    pub answer: bool,
    /// The better move for each mistake up to this move number.
    pub corrections_up_to: u128,
}

/// What an attempt is judged by, after so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub moves: u128,
    pub clock: Duration,
    pub assisted: bool,
    pub origin: Origin,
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
    pub conditions: Conditions,
    /// By the local clock.
    pub began: Option<DateTime>,
    pub seen: Seen,
    /// Wins as they stood before help was taken or more moves were made.
    pub wins: Vec<Standing>,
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
            conditions: Conditions::default(),
            began: None,
            seen: Seen::default(),
            wins: Vec::new(),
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

    /// Whether its last move reaches the goal, wherever the cursor is.
    pub fn is_finished(&self) -> bool {
        self.history.moves() > 0 && self.history.end() == self.puzzle().goal()
    }

    /// At the cursor. Nothing done after a win changes how that win stands.
    pub fn standing(&self) -> Standing {
        self.standing_after(self.cursor)
    }

    fn standing_after(&self, moves: u128) -> Standing {
        let win = self.wins.iter().find(|win| win.moves == moves);
        win.copied().unwrap_or(Standing {
            moves,
            clock: self.clock,
            assisted: !self.help.is_empty(),
            origin: self.origin,
        })
    }

    /// Comes before any change to the help, the clock or the origin.
    pub(super) fn preserve_win(&mut self) {
        let moves = self.history.moves();
        if self.is_finished() && self.wins.iter().all(|win| win.moves != moves) {
            self.wins.push(self.standing_after(moves));
        }
    }

    /// Whether a move at the cursor would be made with an answer in mind.
    pub fn has_seen_the_answer(&self) -> bool {
        let corrected = self.review.up_to(self.seen.corrections_up_to).last();
        self.seen.answer || corrected.is_some_and(|mistake| mistake.number > self.cursor)
    }

    pub fn is_assisted(&self) -> bool {
        self.standing().assisted
    }

    pub fn is_untouched(&self) -> bool {
        self.history.moves() == 0 && !self.is_assisted()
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
        self.wins.retain(|win| win.moves <= cursor);
        self.seen.corrections_up_to = self.seen.corrections_up_to.min(cursor);
        self.groups.truncate(self.groups.partition_point(|group| group.start + 1 < cursor));
        if let Some(group) = self.groups.last_mut() {
            group.end = group.end.min(cursor);
        }
        add(&mut self.history);
        self.cursor = self.history.moves();
        self.position = self.history.end();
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
