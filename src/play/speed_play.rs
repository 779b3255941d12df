//! Speed play's guard and its ghost, and the blindfold.

use std::time::Duration;

use super::Play;
use super::command::Command;
use super::records::earned;
use crate::game::Origin;
use crate::puzzle::Position;

impl Play {
    /// Whether a game of speed play is under way that can still set a time.
    pub fn is_timed_run(&self) -> bool {
        let attempt = self.game.attempt();
        self.options.speed_play
            && self.game.clock_runs()
            && attempt.origin == Origin::Timed
            && earned(attempt).is_some()
    }

    /// Whether a run survives this command, or is meant to be given up by it.
    pub fn belongs_in_a_run(&self, command: Command) -> bool {
        match command {
            Command::Undo => !self.game.undo_leaves(),
            Command::Redo => self.game.attempt().has_undone_moves(),
            Command::Peg(_)
            | Command::Move(..)
            | Command::PutBack
            | Command::Escape
            | Command::Back
            | Command::Forward
            | Command::ForwardInHistory
            | Command::End
            | Command::Restart => true,
            _ => false,
        }
    }

    /// Where the best run stood at this time, and how long until it moves.
    pub fn ghost(&self) -> Option<(Position, Option<Duration>)> {
        let is_on = self.options.ghost && !self.is_blind();
        let runs = self.is_timed_run() || self.options.speed_play && self.replay().is_some();
        let (position, next) =
            self.to_beat().timed_game.filter(|_| is_on && runs)?.at(self.time_shown());
        Some((position, next.map(|at| at.saturating_sub(self.time_shown()))))
    }

    /// Whether the disks are hidden. A scattered start is on show until the first move, and a
    /// finished game for good.
    pub fn is_blind(&self) -> bool {
        let (history, puzzle) = (self.game.attempt().history(), self.game.puzzle());
        let is_to_be_learnt = history.moves() == 0 && puzzle.start().tower_peg().is_none();
        self.options.blindfold
            && !(is_to_be_learnt || history.end() == puzzle.goal() || self.lesson().is_some())
    }
}
