//! Carries out commands.

mod moving;
mod puzzles;
mod retrying;
mod solving;

use eframe::egui::ViewportCommand;

use super::app::App;
use super::command::{Command, Setting};
use super::dialogs::Dialog;
use super::play::Tone;
use crate::files::settings::ZOOM_PERCENTS;
use crate::game::{Action, Mode};
use crate::text::{Text, tr};

impl App {
    pub(super) fn execute(&mut self, command: Command) {
        if !self.retry_takes(command) {
            self.dispatch(command);
        }
        self.send_picture_on();
        self.ctx.request_repaint();
    }

    fn dispatch(&mut self, command: Command) {
        let (cursor, recorded) =
            (self.play.game.cursor(), self.play.game.attempt().history().moves());
        match command {
            Command::Peg(peg) => self.touch_peg(peg),
            Command::Escape => self.escape(),
            Command::Move(from, to) => self.move_by_hand(from, to),
            Command::SendTip(turn) if self.play.game.attempt().mode == Mode::TipOnly => {
                self.act_by_hand(Action::SendTip(turn));
            }
            Command::Forward | Command::ForwardInHistory if cursor < recorded => {
                self.act(Action::Seek(cursor + 1));
            }
            Command::SendTip(_) | Command::ForwardInHistory => {}
            Command::Hint | Command::SolveOrPause | Command::Step | Command::Forward => {
                self.ask_solver(command);
            }
            Command::Seek(moves) if moves > recorded && self.play.game.solver().is_none() => {
                self.ask_solver(command);
            }
            Command::Seek(moves) => self.act(Action::Seek(moves)),
            Command::Back => self.act(Action::Seek(cursor.saturating_sub(1))),
            Command::Home => self.act(Action::Seek(0)),
            Command::End => self.act(Action::Seek(recorded)),
            Command::EndSeek => _ = self.play.game.apply(Action::EndRun),
            Command::BadMoveNumber => {
                let range = tr!(
                    self.text,
                    "bad-move-number-detail",
                    last = self.play.game.timeline_moves()
                );
                self.play.notice = Some(Tone::Bad.say(tr!(self.text, "bad-move-number"), range));
            }
            Command::Undo => self.act(Action::Undo),
            Command::Redo => self.act(Action::Redo),
            Command::Restart => self.act(Action::Restart),
            Command::Start(puzzle) => self.start(puzzle, Mode::Free),
            Command::SetDisks(disks) => self.set_disks(disks),
            Command::SetGoal(peg) => self.set_goal(peg),
            Command::Shuffle => self.shuffle(self.play.game.puzzle().rules()),
            Command::ShuffleUnder(rules) => self.shuffle(rules),
            Command::NextPuzzle => self.next_puzzle(),
            Command::ToggleTipOnly => self.toggle_tip_only(),
            Command::Lesson(chapter) => self.start_lesson(chapter),
            Command::LeaveLesson => self.act(Action::LeaveLesson),
            Command::Retry(number) => self.retry(number),
            Command::EndRetry => self.end_retry(),
            Command::Show(page) => {
                self.interrupt();
                let is_open =
                    self.dialog.as_ref().is_some_and(|dialog| dialog.page() == Some(page));
                self.dialog = (!is_open).then(|| Dialog::new(page, &self.play.game));
            }
            Command::ToggleLearn => {
                self.settings.learn_open ^= true;
                self.end_retry();
            }
            Command::TogglePresentation => self.toggle_presentation(),
            Command::ZoomIn | Command::ZoomOut => self.zoom(command == Command::ZoomIn),
            Command::Set(setting) => self.set(setting),
            Command::Open => self.choose_file_to_open(),
            Command::Save => self.save(),
            Command::SaveAs => self.save_as(),
            Command::Export(export) => self.export(export),
            Command::CancelExport => self.filing.cancel_export(),
            Command::CopyCode => {
                let code = self.play.game.puzzle().to_string();
                self.ctx.copy_text(code.clone());
                self.play.notice = Some(Tone::Good.say(tr!(self.text, "code-copied"), code));
            }
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::CheckAgain(overrides) => self.check_again(overrides),
            Command::ShowList(index) => self.show_list(index),
            Command::DismissAlert => _ = self.alerts.pop(),
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Stops Solve and frees the hand.
    pub(super) fn interrupt(&mut self) {
        self.pause();
        self.put_back();
    }

    fn escape(&mut self) {
        if self.play.hold.is_some() {
            self.put_back();
        } else if self.play.hint_shown || self.play.retry.is_some() || self.play.notice.is_some() {
            self.play.clear_passing();
        } else if self.alerts.pop().is_none() && self.presenting.is_some() {
            self.toggle_presentation();
        }
    }

    fn toggle_presentation(&mut self) {
        match self.presenting.take() {
            Some(learn_was_open) => self.settings.learn_open = learn_was_open,
            None => self.presenting = Some(std::mem::replace(&mut self.settings.learn_open, true)),
        }
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.presenting.is_some()));
    }

    fn zoom(&mut self, larger: bool) {
        let (now, mut steps) = (self.settings.zoom_percent, ZOOM_PERCENTS.into_iter());
        let next = if larger {
            steps.find(|&percent| percent > now)
        } else {
            steps.rfind(|&percent| percent < now)
        };
        self.settings.zoom_percent = next.unwrap_or(now);
    }

    fn set(&mut self, setting: Setting) {
        let settings = &mut self.settings;
        match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Language(language) => {
                settings.language = language.map(str::to_owned);
                self.text = language.map_or_else(Text::of_system, Text::new);
                self.play.notice = None;
            }
            Setting::Zoom(percent) => settings.zoom_percent = percent,
            Setting::ReducedMotion(on) => settings.reduced_motion = on,
            Setting::SpeedPlay(on) => settings.speed_play = on,
            Setting::Speed(share) => settings.speed = share,
            Setting::Difficulty(difficulty) => settings.difficulty = difficulty,
            Setting::ShuffleGoal(on) => settings.shuffle_goal = on,
            Setting::Tab(tab) => {
                settings.learn_tab = tab;
                self.end_retry();
            }
        }
    }
}
