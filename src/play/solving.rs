//! Hint, Step and Solve, the passing of time, and the table that some rules need.

use std::time::Duration;

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Command, Event, Notice};
use super::work::{Done, Work};
use crate::game::{Action, Help, Mode, Playback};

impl Play {
    /// However fast Solve runs, this is one action.
    pub fn tick(&mut self, elapsed: Duration) {
        self.game.tick(elapsed);
        let mut playback = match self.activity {
            Activity::Solving(playback) => playback,
            Activity::Replaying(replay) => return self.advance_replay(replay, elapsed),
            _ => return,
        };
        let due = playback.moves_due(elapsed, self.moves_per_second());
        self.activity = Activity::Solving(playback);
        if due > 0 {
            self.notice = None;
            self.apply(Action::Run(due));
        }
        if self.game.attempt().is_solved() {
            self.pause();
        }
    }

    /// How long until Solve or Replay makes its next move.
    pub fn next_move_in(&self) -> Option<Duration> {
        match self.activity {
            Activity::Solving(playback) => Some(playback.until_next_move(self.moves_per_second())),
            Activity::Replaying(replay) => Some(self.next_replayed_in(replay)),
            _ => None,
        }
    }

    pub fn moves_per_second(&self) -> f64 {
        let longest = self.game.best_possible().max(self.game.to_go());
        self.options.speed.moves_per_second(longest.unwrap_or(0))
    }

    /// Takes the result of the latest [`Event::Work`].
    pub fn finish(&mut self, done: Done) {
        self.work = None;
        match done {
            Done::Table(Some(solver)) => self.game.install(solver),
            Done::Dealt(Some(puzzle)) => self.start(puzzle, Mode::Free),
            Done::Table(None) | Done::Dealt(None) => {}
        }
        self.ask_for_table();
        if let Activity::Waiting(commands) = self.activity.clone() {
            self.turn_to(Activity::default());
            for command in commands {
                self.execute(command);
            }
        }
    }

    pub(super) fn ask_for_table(&mut self) {
        self.hand_out(self.game.solver().is_none().then(|| Work::Table(self.game.puzzle())));
    }

    pub(super) fn hand_out(&mut self, work: Option<Work>) {
        if self.work != work {
            self.events.push(Event::Work(work.clone()));
            self.work = work;
        }
    }

    pub(super) fn ask_solver(&mut self, command: Command) {
        if self.game.solver().is_none() {
            match &mut self.activity {
                Activity::Waiting(commands) => commands.push(command),
                _ => self.turn_to(Activity::Waiting(vec![command])),
            }
        } else if self.game.attempt().is_solved() {
            self.turn_to(Activity::default());
            if self.game.win().is_none() {
                self.decline(Notice::AlreadySolved);
            }
        } else if command == Command::SolveOrPause {
            self.turn_to(Activity::Solving(Playback::start()));
            self.tick(Duration::ZERO);
        } else if command == Command::Hint && !self.activity.hand().hinted {
            self.show_hint();
        } else {
            self.act(Action::Step);
        }
    }

    pub(super) fn show_hint(&mut self) {
        self.turn_to(self.activity.with_hand(Hand {
            held: None,
            hinted: true,
            ..self.activity.hand()
        }));
        self.assist(Help::Hint);
    }

    pub(super) fn pause(&mut self) {
        if self.is_solving() || self.replay().is_some() {
            self.turn_to(Activity::default());
        }
    }
}
