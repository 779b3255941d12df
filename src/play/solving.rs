//! Hint, Step and Solve, the passing of time, and the table that some rules need.

use std::time::Duration;

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Command, Event, Notice};
use super::restriction::Source;
use super::side_trip::Trip;
use super::work::{Done, Work};
use crate::game::{Action, Help, Mode, Playback};

impl Play {
    /// Once a frame, before that frame's commands.
    pub fn tick(&mut self, elapsed: Duration) {
        self.note_what_learn_shows();
        let speed_play = self.game().attempt().conditions.speed_play;
        let is_late = self.stalls.note_frame(elapsed, self.options.now, speed_play);
        if is_late && self.game().clock_runs() {
            self.game_mut().note_stall();
        }
        match self.trip() {
            Some(Trip::Set) => self.tick_set(elapsed),
            _ => self.game_mut().tick(elapsed),
        }
        match self.replay() {
            Some(replay) => self.advance_replay(replay, elapsed),
            None => self.advance_solver(elapsed),
        }
    }

    /// However fast Solve runs, this is one action.
    fn advance_solver(&mut self, elapsed: Duration) {
        let Activity::Solving(mut playback) = self.activity else { return };
        let due = playback.moves_due(elapsed, self.moves_per_second());
        self.activity = Activity::Solving(playback);
        if due > 0 {
            self.notice = None;
            self.apply(Action::Run(due));
        }
        if self.game().attempt().is_solved() {
            self.stop_solver();
        }
    }

    /// How long until Solve or Replay makes its next move.
    pub(super) fn next_move_in(&self) -> Option<Duration> {
        match (&self.activity, self.replay()) {
            (Activity::Solving(playback), _) => {
                Some(playback.until_next_move(self.moves_per_second()))
            }
            (_, Some(replay)) if !replay.is_paused => Some(self.next_replayed_in(replay)),
            _ => None,
        }
    }

    pub(super) fn moves_per_second(&self) -> f64 {
        let longest = self.game().best_possible().max(self.game().to_go());
        self.options.speed.moves_per_second(longest.unwrap_or(0))
    }

    /// Takes the result of the latest [`Event::Work`].
    pub fn on_work_done(&mut self, done: Done) {
        self.work = None;
        match done {
            Done::Table(Some(solver)) => {
                let on_trips = self.trips.iter_mut().map(|trip| &mut trip.open);
                for open in on_trips.chain([&mut self.own]) {
                    open.game.install(solver.clone());
                }
            }
            Done::Dealt(Some(puzzle)) => self.start(puzzle, Mode::Free),
            Done::Table(None) | Done::Dealt(None) => {}
        }
        self.ask_for_table();
        if let Activity::Waiting(commands) = self.activity.clone() {
            self.set_activity(Activity::default());
            for command in commands {
                self.execute(command, Source::Pointer);
            }
        }
    }

    pub(super) fn ask_for_table(&mut self) {
        let game = self.game();
        self.hand_out(game.awaits_table().then(|| Work::Table(game.puzzle())));
    }

    pub(super) fn hand_out(&mut self, work: Option<Work>) {
        if self.work != work {
            self.events.push(Event::Work(work.clone()));
            self.work = work;
        }
    }

    pub(super) fn wait_for_table(&mut self, command: Command) {
        match &mut self.activity {
            Activity::Waiting(commands) => commands.push(command),
            _ => self.set_activity(Activity::Waiting(vec![command])),
        }
    }

    pub(super) fn ask_solver(&mut self, command: Command) {
        if self.game().awaits_table() {
            self.wait_for_table(command);
        } else if self.game().is_off_route() {
            self.set_activity(Activity::default());
            self.decline(Notice::OffRoute { left_after: self.game().last_on_route() });
        } else if self.game().attempt().is_solved() {
            self.set_activity(Activity::default());
            if self.game().win().is_none() {
                self.decline(Notice::AlreadySolved);
            }
        } else if command == Command::SolveOrPause {
            self.set_activity(Activity::Solving(Playback::start()));
            self.advance_solver(Duration::ZERO);
        } else if command == Command::Hint && !self.activity.hand().hinted {
            let hand = Hand { held: None, hinted: true, ..self.activity.hand() };
            self.set_activity(Activity::Playing(hand));
            self.assist(Help::Hint);
        } else {
            self.act(Action::Step);
        }
    }

    /// Whether Solve is running, or any help is waiting for the table.
    pub(super) fn is_solver_busy(&self) -> bool {
        matches!(self.activity, Activity::Solving(_) | Activity::Waiting(_))
    }

    pub(super) fn stop_solver(&mut self) {
        if self.is_solver_busy() {
            self.set_activity(Activity::default());
        }
    }
}
