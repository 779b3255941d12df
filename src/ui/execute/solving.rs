//! Hint, Step and Solve, and the table that some rules need for them.

use std::time::Duration;

use crate::game::{Action, Help, Playback};
use crate::solver::Solver;
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::command::Command;
use crate::ui::job::Job;
use crate::ui::play::Tone;

impl App {
    pub(super) fn ask_solver(&mut self, command: Command) {
        if command == Command::SolveOrPause && self.play.playback.is_some() {
            return self.pause();
        }
        if self.play.game.solver().is_none() {
            return self.play.waiting.push(command);
        }
        let plays_the_hint = self.play.hint_shown;
        self.pause();
        self.play.clear_passing();
        if self.play.game.attempt().is_solved() {
            if self.play.game.win().is_none() {
                self.play.notice =
                    Some(Tone::Good.say(tr!(self.text, "already-solved"), String::new()));
            }
        } else if command == Command::SolveOrPause {
            self.play.playback = Some(Playback::start());
            self.run_playback(Duration::ZERO);
        } else if command == Command::Hint && !plays_the_hint {
            self.act(Action::Assist(Help::Hint));
            self.play.hint_shown = true;
        } else {
            self.act(Action::Step);
        }
    }

    pub(in crate::ui) fn pause(&mut self) {
        if self.play.playback.take().is_some() {
            _ = self.play.game.apply(Action::EndRun);
        }
    }

    /// However fast it runs, this is one action a frame.
    pub(in crate::ui) fn run_playback(&mut self, elapsed: Duration) {
        let Some(mut playback) = self.play.playback else { return };
        let moves_per_second = self.view().moves_per_second();
        let due = playback.moves_due(elapsed, moves_per_second);
        self.play.playback = Some(playback);
        if due > 0 {
            self.apply(Action::Run(due));
            self.send_picture_on();
        }
        if self.play.game.attempt().is_solved() {
            self.pause();
        } else {
            self.ctx.request_repaint_after(playback.until_next_move(moves_per_second));
        }
    }

    /// Keeps a table under construction for as long as the puzzle lacks one.
    pub(in crate::ui) fn tend_table(&mut self) {
        if let Some(solver) = Job::finished(&mut self.table).flatten() {
            self.play.game.install(solver);
        }
        let puzzle = self.play.game.puzzle();
        if self.play.game.solver().is_some() {
            self.table = None;
            std::mem::take(&mut self.play.waiting)
                .into_iter()
                .for_each(|command| self.execute(command));
        } else if self.table.is_none() || self.table_goal != Some((puzzle.rules(), puzzle.goal())) {
            self.table_goal = Some((puzzle.rules(), puzzle.goal()));
            self.table = Some(Job::start(&self.ctx, move |progress| {
                Solver::build(puzzle, &mut |share| progress.go_on(share))
            }));
        }
    }
}
