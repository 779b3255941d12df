//! A side trip sets the game on the board aside and plays on a game of its own. Commands reach only
//! the innermost game, so what was set aside comes back exactly as it was.
//!
//! Replay and Retry look back at whatever is on the board, and so go on top of it. The lesson, a
//! puzzle set and a checked file take the place of any other side trip.

use super::Play;
use super::activity::Activity;
use super::code_state::CodeState;
use super::command::Event;
use super::outcome::Best;
use super::progress::Progress;
use super::replay::Replay;
use crate::files::session::Session;
use crate::game::{Attempt, Attempts, Game, Mode};

/// A game, with what is known of its current attempt only while the app runs.
#[derive(Debug)]
pub(super) struct OpenGame {
    id: u64,
    pub game: Game,
    /// The player's best as it was before this attempt's latest win.
    pub best_before_win: Option<Best>,
    pub progress: Progress,
    pub code: CodeState,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Trip {
    /// Undo leads out of the part that the lesson was entered at, but not out of a later one.
    Lesson {
        undo_leaves: bool,
    },
    /// Without a list, its game is only a placeholder, which the policy hides.
    CheckedFile {
        has_list: bool,
    },
    /// One attempt in a puzzle set.
    Set,
    Replay(Replay),
    /// Of the move with this number.
    Retry(u128),
}

#[derive(Debug)]
pub(super) struct SideTrip {
    pub trip: Trip,
    pub open: OpenGame,
}

/// Tells an attempt from every other that has been on the board since the app opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttemptId {
    game: u64,
    serial: u64,
}

impl OpenGame {
    pub fn new(id: u64, game: Game) -> Self {
        Self {
            id,
            game,
            best_before_win: None,
            progress: Progress::default(),
            code: CodeState::default(),
        }
    }
}

impl Play {
    /// What is stored. Replay, Retry and a checked file do not outlast the app.
    pub fn session(&self) -> Session {
        let mut lesson_games = self.lesson_games.clone();
        let lesson = self.trips.iter().find(|it| matches!(it.trip, Trip::Lesson { .. }));
        lesson_games.extend(lesson.map(|lesson| lesson.open.game.attempts().clone()));
        let mut sittings = self.sittings.clone();
        if let Some((sitting, game)) = sittings.last_mut().zip(self.set_game()) {
            sitting.set_current(game.attempts().clone());
        }
        Session {
            own: self.own.game.attempts().clone(),
            lesson_games,
            in_lesson: lesson.is_some(),
            sittings,
            in_set: self.set_game().is_some(),
        }
    }

    /// Shows a checked file's list. One that has none leaves the board empty.
    pub fn show_checked_file(&mut self, list: Option<Attempt>) {
        let trip = Trip::CheckedFile { has_list: list.is_some() };
        let game = match list {
            Some(attempt) => Game::resume(Attempts::new(outside_the_lesson(attempt))),
            None => Game::new(self.own.game.puzzle()),
        };
        self.leave_all_trips();
        self.begin_trip(trip, game);
    }

    pub fn has_checked_file(&self) -> bool {
        self.trips.iter().any(|it| matches!(it.trip, Trip::CheckedFile { .. }))
    }

    pub fn close_checked_file(&mut self) {
        if self.has_checked_file() {
            self.leave_all_trips();
        }
    }

    pub(super) fn adopt_game(&mut self) {
        if let Some(Trip::CheckedFile { has_list: true }) = self.trip() {
            self.open(self.game().attempt().clone());
        }
    }

    /// What Save and Export write: for a Retry or a Replay, the game that it looks back at.
    pub fn game_to_save(&self) -> (&Game, AttemptId) {
        let OpenGame { id, game, .. } = self.original();
        (game, AttemptId { game: *id, serial: game.attempt_serial() })
    }

    pub(super) fn trip(&self) -> Option<Trip> {
        self.trips.last().map(|it| it.trip)
    }

    pub(super) fn on_board(&self) -> &OpenGame {
        self.trips.last().map_or(&self.own, |it| &it.open)
    }

    pub(super) fn on_board_mut(&mut self) -> &mut OpenGame {
        self.trips.last_mut().map_or(&mut self.own, |it| &mut it.open)
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.on_board_mut().game
    }

    /// The game on the board or, where that is a copy, the one that it was copied from.
    pub(super) fn original(&self) -> &OpenGame {
        let is_copy = |trip: Trip| match trip {
            Trip::Retry(_) => true,
            Trip::Replay(replay) => !replay.is_of_a_record,
            Trip::Lesson { .. } | Trip::CheckedFile { .. } | Trip::Set => false,
        };
        self.trips.iter().rfind(|it| !is_copy(it.trip)).map_or(&self.own, |it| &it.open)
    }

    /// Whether the game on the board can earn a record.
    pub(super) fn game_counts(&self) -> bool {
        matches!(self.trip(), None | Some(Trip::Lesson { .. }))
    }

    pub(super) fn save_session(&mut self) {
        if self.game_counts() || matches!(self.trip(), Some(Trip::Set)) {
            self.note_set_attempt();
            self.events.push(Event::SaveSession);
        }
    }

    /// The attempt on the board as a game of its own, with nothing for Undo to reach.
    pub(super) fn copy_of_game(&self) -> Game {
        let mut attempt = self.game().attempt().clone();
        attempt.mode = Mode::Free;
        let mut copy = Game::resume(Attempts::new(attempt));
        if let Some(solver) = self.game().solver() {
            copy.install(solver.clone());
        }
        copy
    }

    pub(super) fn begin_trip(&mut self, trip: Trip, game: Game) {
        self.set_activity(Activity::default());
        self.game_mut().stop_clock();
        self.save_session();
        self.games_opened += 1;
        self.trips.push(SideTrip { trip, open: OpenGame::new(self.games_opened, game) });
        self.on_attempt_changed();
    }

    pub(super) fn leave_trip(&mut self) {
        self.set_activity(Activity::default());
        if let Some(Trip::Set) = self.trip() {
            self.save_session();
        }
        let Some(SideTrip { trip, open }) = self.trips.pop() else { return };
        if let Trip::Lesson { .. } = trip {
            self.lesson_games.push(open.game.attempts().clone());
            self.save_session();
        }
        self.on_attempt_changed();
    }

    pub(super) fn leave_all_trips(&mut self) {
        while !self.trips.is_empty() {
            self.leave_trip();
        }
    }

    /// Whether Undo has nothing left to take back here, and so goes back to what was set aside.
    pub(super) fn undo_leaves_trip(&self) -> bool {
        match self.trip() {
            None | Some(Trip::Set) => false,
            Some(Trip::Lesson { undo_leaves }) => undo_leaves && !self.game().can_undo(),
            Some(Trip::CheckedFile { .. }) => !self.game().can_undo(),
            Some(Trip::Replay(_)) => true,
            Some(Trip::Retry(number)) => self.game().cursor() < number,
        }
    }

    pub(super) fn on_attempt_changed(&mut self) {
        self.events.push(Event::AttemptChanged);
        self.ask_for_table();
    }
}

/// A saved game may claim a part of the lesson, which only the lesson's own side trip plays.
pub(super) fn outside_the_lesson(mut attempt: Attempt) -> Attempt {
    if let Mode::Lesson(_) = attempt.mode {
        attempt.mode = Mode::Free;
    }
    attempt
}
