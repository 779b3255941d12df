//! One game in progress: its attempts, their history, and playback.

mod action;
mod attempt;
mod attempts;
mod history;
mod log;
mod playback;
mod review;
mod timed_game;

use std::time::Duration;

pub use action::{Action, Blocked};
pub use attempt::{Attempt, Conditions, Help, Mode, Origin, Seen, Standing};
pub use attempts::Attempts;
pub use history::{History, Span};
pub use log::{Log, Refused, Stamp, to_the_millisecond};
pub use playback::{Playback, Speed};
pub use review::{Detour, Mistake};
pub use timed_game::{Split, TimedGame};

use crate::puzzle::{Peg, Position, Puzzle};
use crate::solver::{Hint, Solver, SplitRoute};

/// How a solved attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: u128,
    pub extra: u128,
    pub assisted: bool,
}

#[derive(Debug)]
pub struct Game {
    attempts: Attempts,
    /// Missing while a large table is being built, and where none can be. Play goes on without it.
    solver: Option<Solver>,
    /// Where the solver run that is still open began.
    run_start: Option<u128>,
    clock_runs: bool,
    /// How long this attempt has been on show with its clock stopped.
    looked: Duration,
    attempt_serial: u64,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::resume(Attempts::new(Attempt::new(puzzle, Mode::Free)))
    }

    /// The clock waits for the next move.
    pub fn resume(attempts: Attempts) -> Self {
        let mut game = Self {
            attempts,
            solver: None,
            run_start: None,
            clock_runs: false,
            looked: Duration::ZERO,
            attempt_serial: 0,
        };
        game.on_attempt_changed();
        game
    }

    pub fn attempts(&self) -> &Attempts {
        &self.attempts
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts.current
    }

    pub fn puzzle(&self) -> Puzzle {
        self.attempt().puzzle()
    }

    pub fn position(&self) -> Position {
        self.attempt().position()
    }

    pub fn cursor(&self) -> u128 {
        self.attempt().cursor()
    }

    /// Grows whenever another attempt becomes the current one.
    pub fn attempt_serial(&self) -> u64 {
        self.attempt_serial
    }

    pub fn solver(&self) -> Option<&Solver> {
        self.solver.as_ref()
    }

    /// Hands over a solver that was built elsewhere. One for another puzzle is ignored.
    pub fn install(&mut self, solver: Solver) {
        if let Some(solver) = solver.reused_for(self.puzzle()) {
            self.attempts.current.judge(&solver);
            self.solver = Some(solver);
        }
    }

    pub fn awaits_table(&self) -> bool {
        self.solver.is_none() && self.puzzle().has_hints_everywhere()
    }

    /// What stands in for the solver of a tower that is too large for a table.
    pub fn split_route(&self, position: Position) -> Option<SplitRoute> {
        let puzzle = self.puzzle();
        if puzzle.has_hints_everywhere() { None } else { SplitRoute::find(puzzle, position) }
    }

    /// Whether such a tower stands where no exact hint is known.
    pub fn is_off_route(&self) -> bool {
        !self.puzzle().has_hints_everywhere() && self.to_go().is_none()
    }

    /// The number of the latest move, up to the cursor, after which it was on its route.
    pub fn last_on_route(&self) -> u128 {
        let is_on_route = |&moves: &u128| self.split_route(self.position_at(moves)).is_some();
        (0..=self.cursor()).rfind(is_on_route).unwrap_or(0)
    }

    fn distance(&self, position: Position) -> Option<u128> {
        match self.solver() {
            Some(solver) => Some(solver.distance(position)),
            None => Some(self.split_route(position)?.to_go()),
        }
    }

    pub fn to_go(&self) -> Option<u128> {
        self.distance(self.position())
    }

    pub fn best_possible(&self) -> Option<u128> {
        self.distance(self.puzzle().start())
    }

    pub fn hint(&self) -> Option<Hint> {
        match self.solver() {
            Some(solver) => solver.hint(self.position()),
            None => self.split_route(self.position())?.hint(),
        }
    }

    /// The moves played, the undone ones, and the best finish after those.
    pub fn timeline_moves(&self) -> u128 {
        let history = self.attempt().history();
        history.moves() + self.distance(history.end()).unwrap_or(0)
    }

    /// The position at a move number on the timeline.
    pub fn position_at(&self, moves: u128) -> Position {
        let history = self.attempt().history();
        match moves.checked_sub(history.moves()) {
            Some(beyond @ 1..) => self.ahead_of(history.end(), beyond),
            _ => history.position_at(moves),
        }
    }

    /// The position so many moves into the best finish from `position`.
    pub fn ahead_of(&self, position: Position, moves: u128) -> Position {
        match self.solver() {
            Some(solver) => solver.position_after(position, moves),
            None => self.split_route(position).map_or(position, |it| it.position_after(moves)),
        }
    }

    /// A puzzle that starts at its goal cannot be won.
    pub fn win(&self) -> Option<Win> {
        let moves = self.cursor();
        if self.puzzle().start() == self.puzzle().goal() || !self.attempt().is_solved() {
            return None;
        }
        Some(Win {
            moves,
            extra: moves - self.best_possible()?,
            assisted: self.attempt().is_assisted(),
        })
    }

    /// The peg of a whole tower that the player has built in the wrong place.
    pub fn stray_tower(&self) -> Option<Peg> {
        let position = self.position();
        let puzzle = self.puzzle();
        let stray = position != puzzle.start() && position != puzzle.goal();
        position.tower_peg().filter(|_| stray && puzzle.goal().tower_peg().is_some())
    }

    pub fn can_undo(&self) -> bool {
        self.cursor() > 0 || self.attempts.undo_leaves()
    }

    /// Whether Undo would go to another attempt.
    pub fn undo_leaves(&self) -> bool {
        self.attempts.undo_leaves()
    }

    pub fn can_redo(&self) -> bool {
        self.attempt().has_undone_moves() || !self.attempts.later.is_empty()
    }

    pub fn clock_runs(&self) -> bool {
        self.clock_runs
    }

    /// For a game that is timed from when it is shown.
    pub fn start_clock(&mut self) {
        self.clock_runs = true;
    }

    /// For a game that is set aside. The clock waits for the next move.
    pub fn stop_clock(&mut self) {
        self.clock_runs = false;
    }

    /// The clock cannot be trusted between the last move and the next.
    pub fn note_stall(&mut self) {
        let attempt = &mut self.attempts.current;
        if attempt.history().moves() > 0 {
            attempt.preserve_win();
            attempt.origin = attempt.origin.max(Origin::Paused);
        }
    }

    pub fn seen_mut(&mut self) -> &mut Seen {
        &mut self.attempts.current.seen
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.clock_runs {
            self.attempts.current.clock = self.attempt().clock.saturating_add(elapsed);
        } else {
            self.looked = self.looked.saturating_add(elapsed);
        }
    }

    /// For an attempt that has just become the current one.
    fn on_attempt_changed(&mut self) {
        self.clock_runs = false;
        self.looked = Duration::ZERO;
        self.attempt_serial += 1;
        let puzzle = self.puzzle();
        let kept = self.solver.take().filter(|solver| solver.serves(puzzle));
        if let Some(solver) = kept.or_else(|| Solver::instant(puzzle)) {
            self.install(solver);
        }
    }
}

#[cfg(test)]
mod tests;
