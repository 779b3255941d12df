//! Working through a puzzle set, which is a side trip that outlasts the app.
//!
//! Each attempt is a game of its own, so Undo cannot lead from one to another. Its clock runs from
//! when the puzzle is shown, since the time spent planning is what a tester wants to know.

use std::time::Duration;

use super::Play;
use super::activity::Activity;
use super::command::SetCommand;
use super::side_trip::Trip;
use crate::game::Game;
use crate::set::{MOST_NAME_CHARS, PuzzleSet, Sitting};

/// Work on older sets than these is dropped.
const SETS_KEPT: usize = 30;

impl Play {
    /// Goes on from where it was left, or begins it.
    pub fn open_set(&mut self, set: PuzzleSet) {
        self.leave_all_trips();
        let earlier = self.sittings.iter().position(|sitting| sitting.set == set);
        let sitting =
            earlier.map_or_else(|| Sitting::new(set), |index| self.sittings.remove(index));
        self.sittings.retain(Sitting::is_begun);
        self.sittings.drain(..self.sittings.len().saturating_sub(SETS_KEPT - 1));
        self.sittings.push(sitting);
        self.enter_set();
    }

    /// What is to be handed in, under this name.
    pub fn results(&mut self, pupil: &str) -> Option<Sitting> {
        self.sitting()?;
        self.sittings.last_mut()?.pupil = pupil.trim().chars().take(MOST_NAME_CHARS).collect();
        self.save_session();
        self.sitting().cloned()
    }

    /// Puts the latest sitting's attempt on the board.
    pub(super) fn enter_set(&mut self) {
        let Some(sitting) = self.sittings.last() else { return };
        self.begin_trip(Trip::Set, Game::resume(sitting.current().clone()));
        self.tick_set(Duration::ZERO);
        self.save_session();
    }

    /// The set that is open, even under a Replay or a Retry.
    pub(super) fn sitting(&self) -> Option<&Sitting> {
        self.sittings.last().filter(|_| self.set_game().is_some())
    }

    pub(super) fn set_game(&self) -> Option<&Game> {
        self.trips.iter().find(|it| matches!(it.trip, Trip::Set)).map(|it| &it.open.game)
    }

    /// Brings the sitting up to date with the board.
    pub(super) fn note_set_attempt(&mut self) {
        let attempt = self.set_game().map(|game| game.attempts().clone());
        if let Some((sitting, attempt)) = self.sittings.last_mut().zip(attempt) {
            sitting.set_current(attempt);
        }
    }

    /// Whether the set's attempt is solved, or has reached a limit.
    pub(super) fn is_set_attempt_over(&self) -> bool {
        self.sitting().zip(self.set_game()).is_some_and(|(it, game)| it.set.is_over(game.attempt()))
    }

    /// Whether the set has shown its answers, so that any more moves are made with help.
    pub(super) fn has_set_revealed(&self) -> bool {
        self.sitting().is_some_and(|sitting| sitting.prediction.is_some())
    }

    pub(super) fn control_set(&mut self, command: SetCommand) {
        if self.sitting().is_none() {
            return;
        }
        self.leave_all_trips();
        if let Some(sitting) = self.sittings.last_mut() {
            match command {
                SetCommand::Leave => return,
                SetCommand::Next if sitting.is_on_last() => {}
                SetCommand::Next => sitting.go_to(sitting.place + 1),
                SetCommand::GoTo(place) => sitting.go_to(place),
                SetCommand::Restart => sitting.restart(),
                SetCommand::Predict(moves) => _ = sitting.prediction.get_or_insert(moves),
                SetCommand::StartAfresh => *sitting = Sitting::new(sitting.set.clone()),
            }
        }
        self.enter_set();
    }

    /// In place of the game's own tick. It stops at the limit exactly.
    pub(super) fn tick_set(&mut self, elapsed: Duration) {
        let Some(sitting) = self.sitting() else { return };
        let left =
            sitting.set.time_limit().map(|it| it.saturating_sub(self.game().attempt().clock));
        if self.is_set_attempt_over() {
            self.game_mut().stop_clock();
        } else if self.game().clock_runs() {
            self.game_mut().tick(left.map_or(elapsed, |left| left.min(elapsed)));
            self.end_set_attempt_if_over();
        } else {
            self.game_mut().start_clock();
        }
    }

    pub(super) fn end_set_attempt_if_over(&mut self) {
        if matches!(self.trip(), Some(Trip::Set)) && self.is_set_attempt_over() {
            self.set_activity(Activity::default());
            self.game_mut().stop_clock();
            self.save_session();
        }
    }
}
