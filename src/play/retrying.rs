//! A second try at a mistake, during which the controls leave the game's moves alone.

use super::Play;
use super::activity::{Activity, Hand, Retry};
use super::command::Command;
use crate::game::Help;
use crate::puzzle::Move;

impl Play {
    pub(super) fn begin_retry(&mut self, number: u128) {
        if self.game.attempt().review().at(number).is_some() {
            let retry = Retry { number, position: self.game.position_at(number - 1), cost: None };
            self.turn_to(Activity::Retrying(retry, Hand::default()));
        }
    }

    /// Takes back a try that has been judged. Tells whether there was one.
    pub(super) fn reset_retry(&mut self) -> bool {
        let judged = self.retry().filter(|retry| retry.cost.is_some());
        judged.inspect(|retry| self.begin_retry(retry.number)).is_some()
    }

    pub(super) fn judge_retry(&mut self, step: Move) {
        if let (Some(retry), Some(solver)) = (self.retry(), self.game.solver()) {
            let position = retry.position.after(step);
            let cost = Some(solver.waste(retry.position, position));
            self.turn_to(Activity::Retrying(Retry { position, cost, ..retry }, Hand::default()));
        }
    }

    /// Applies a command to the retry, if there is one and the command means something there.
    pub(super) fn retry_takes(&mut self, command: Command) -> bool {
        match command {
            _ if self.retry().is_none() => return false,
            Command::Undo | Command::Back if self.reset_retry() => {}
            Command::Undo | Command::Back | Command::EndRetry => self.turn_to(Activity::default()),
            Command::Hint if !self.activity.hand().hinted => {
                self.reset_retry();
                self.show_hint();
            }
            Command::Hint | Command::Step | Command::Forward | Command::SolveOrPause => {
                self.reset_retry();
                if let Some(step) = self.game.solver().and_then(|it| it.best_move(self.position()))
                {
                    self.assist(Help::Hint);
                    self.judge_retry(step);
                }
            }
            Command::SendTip(_) => {
                self.reset_retry();
                return false;
            }
            Command::Redo | Command::ForwardInHistory => {}
            _ => return false,
        }
        true
    }
}
