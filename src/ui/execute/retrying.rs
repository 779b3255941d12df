//! A second try at a mistake, during which the controls leave the game alone.

use crate::game::Mode;
use crate::puzzle::Move;
use crate::ui::app::App;
use crate::ui::command::Command;
use crate::ui::play::Retry;

impl App {
    pub(super) fn retry(&mut self, number: u128) {
        self.pause();
        self.play.clear_passing();
        let position = self.play.game.position_at(number.saturating_sub(1));
        self.play.retry = Some(Retry { number, position, cost: None });
    }

    pub(super) fn end_retry(&mut self) {
        if self.play.retry.is_some() {
            self.play.clear_passing();
        }
    }

    /// Takes back a try that has been judged. Tells whether there was one.
    pub(super) fn reset_retry(&mut self) -> bool {
        let judged = self.play.retry.filter(|retry| retry.cost.is_some());
        judged.inspect(|retry| self.retry(retry.number)).is_some()
    }

    pub(super) fn judge_retry(&mut self, step: Move) {
        (self.play.hold, self.play.notice, self.play.hint_shown) = (None, None, false);
        if let (Some(retry), Some(solver)) = (&mut self.play.retry, self.play.game.solver()) {
            retry.cost = Some(solver.waste(retry.position, retry.position.after(step)));
            retry.position = retry.position.after(step);
        }
    }

    /// Applies a command to the retry, if there is one and the command means something there.
    pub(super) fn retry_takes(&mut self, command: Command) -> bool {
        let Some(retry) = self.play.retry else { return false };
        match command {
            Command::Undo | Command::Back if !self.reset_retry() => self.end_retry(),
            Command::Hint if !self.play.hint_shown => {
                self.retry(retry.number);
                self.play.hint_shown = true;
            }
            Command::Hint | Command::Step | Command::Forward | Command::SolveOrPause => {
                self.reset_retry();
                if let Some(hint) = self.play.hint() {
                    self.judge_retry(hint.step);
                }
            }
            Command::SendTip(turn) if self.play.game.attempt().mode == Mode::TipOnly => {
                self.reset_retry();
                let from = self.play.position().peg(1);
                self.move_by_hand(from, from.turned(turn));
            }
            Command::Undo | Command::Back | Command::Redo | Command::ForwardInHistory => {}
            _ => return false,
        }
        true
    }
}
