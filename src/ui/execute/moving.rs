//! Moves by hand, and the one place where the window applies an action to the game.

use crate::files::records::Record;
use crate::files::settings::Tab;
use crate::files::storage::Change;
use crate::game::{Action, Blocked, Help, Mode};
use crate::lesson::Slip;
use crate::puzzle::{Peg, Refusal, Rules};
use crate::text::tr;
use crate::ui::app::App;
use crate::ui::board::{Hold, MOVE_SECONDS, Motion};
use crate::ui::play::Tone;

impl App {
    /// Applies an action that the player asked for, which stops Solve.
    pub(in crate::ui) fn act(&mut self, action: Action) {
        self.pause();
        self.apply(action);
    }

    pub(super) fn apply(&mut self, action: Action) {
        let (serial, cursor) = (self.play.game.attempt_serial(), self.play.game.cursor());
        let makes_moves = matches!(
            action,
            Action::Play { .. } | Action::SendTip(_) | Action::Step | Action::Run(_)
        );
        self.play.clear_passing();
        self.forget_refusal();
        if let Err(Blocked::Refused(refusal)) = self.play.game.apply(action) {
            return self.refuse(refusal);
        }
        let game = &self.play.game;
        self.board.celebration = None;
        if game.attempt_serial() != serial {
            (self.shuffling, self.play.checked) = (None, None);
            self.board.motion = Motion::at_rest(game.position());
        } else if game.cursor().abs_diff(cursor) == 2 && game.attempt().mode == Mode::TipOnly {
            // The two moves of a pair fly one after the other.
            let seconds = self.view().move_seconds();
            self.board.motion.follow(
                game.position_at(u128::midpoint(cursor, game.cursor())),
                None,
                self.now,
                seconds,
                0.0,
            );
            self.board.motion.follow(game.position(), None, self.now, seconds, seconds * 0.8);
        }
        if makes_moves && game.cursor() > cursor && game.attempt().is_solved() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        let attempt = self.play.game.attempt();
        if !self.settings.reduced_motion {
            let pieces = if attempt.is_assisted() { 28 } else { 90 };
            self.board.celebration = Some((self.now + f64::from(MOVE_SECONDS) * 0.7, pieces));
        }
        if !attempt.is_assisted() && attempt.mode != Mode::TipOnly {
            let had_one = self.records.get(attempt.puzzle()).is_some();
            let record = Record { moves: attempt.cursor(), time: attempt.clock };
            if self.records.offer(attempt.puzzle(), record) {
                self.play.new_record = had_one;
                self.keep(Change::Records(self.records.clone()));
            }
        }
    }

    pub(super) fn touch_peg(&mut self, peg: Peg) {
        self.pause();
        match self.play.hold {
            Some(hold) if hold.from == peg => self.put_back(),
            Some(hold) => self.move_by_hand(hold.from, peg),
            None => self.pick_up(peg),
        }
    }

    fn pick_up(&mut self, peg: Peg) {
        if self.reset_retry() || self.lesson_is_over() {
            return;
        }
        let pegs = self.play.game.puzzle().rules().pegs();
        let checks = || pegs.iter().map(|&to| self.play.check(peg, to));
        match self.play.check(peg, peg) {
            Err(refusal @ (Refusal::EmptyPeg(_) | Refusal::NoSuchPeg(_))) => self.refuse(refusal),
            _ if checks().any(|step| step == Err(Refusal::NotTheTip))
                && checks().all(|step| step.is_err()) =>
            {
                self.refuse(Refusal::NotTheTip);
            }
            _ => (self.play.hold, self.play.notice) = (Some(Hold::new(peg)), None),
        }
    }

    pub(in crate::ui) fn put_back(&mut self) {
        self.play.hold = None;
    }

    pub(super) fn move_by_hand(&mut self, from: Peg, to: Peg) {
        self.interrupt();
        self.reset_retry();
        if self.lesson_is_over() {
            return;
        }
        let step = match self.play.check(from, to) {
            Ok(step) => step,
            Err(refusal) => return self.refuse(refusal),
        };
        let game = &self.play.game;
        if self.play.retry.is_some() {
            self.judge_retry(step);
        } else if let Some(slip) = self
            .play
            .lesson()
            .and_then(|chapter| chapter.slip(game.position(), game.cursor(), step))
        {
            let advice = match slip {
                Slip::TipsTurn => tr!(self.text, "lesson-slip-tips-turn"),
                Slip::TipJustMoved => tr!(self.text, "lesson-slip-tip-just-moved"),
                Slip::WrongWay if self.play.shown_move().is_some() => {
                    tr!(self.text, "lesson-slip-follow-arrow")
                }
                Slip::WrongWay if game.cursor() == 0 => {
                    tr!(self.text, "lesson-slip-first-stop", disks = game.puzzle().disks())
                }
                Slip::WrongWay => tr!(self.text, "lesson-slip-wrong-way"),
            };
            self.play.notice = Some(Tone::Warning.say(tr!(self.text, "lesson-slip"), advice));
        } else if game.check(from, to).is_err() {
            self.act(Action::Step);
        } else {
            self.act_by_hand(Action::Play { from, to });
        }
    }

    pub(super) fn act_by_hand(&mut self, action: Action) {
        if self.answer_is_showing() {
            self.act(Action::Assist(Help::Learn));
        }
        self.act(action);
    }

    /// A finished chapter stays finished, so that Next does not vanish under a playful hand.
    fn lesson_is_over(&mut self) -> bool {
        let over = self.play.lesson().is_some()
            && self.play.retry.is_none()
            && self.play.game.attempt().is_solved();
        if over {
            self.play.notice = Some(
                Tone::Good.say(tr!(self.text, "lesson-over"), tr!(self.text, "lesson-over-detail")),
            );
        }
        over
    }

    fn answer_is_showing(&self) -> bool {
        let game = &self.play.game;
        let in_the_tab = match self.settings.learn_tab {
            Tab::Why | Tab::Moves => true,
            Tab::Map => game.puzzle().rules() != Rules::FourPegs,
            Tab::Review => game.attempt().review().at(game.cursor() + 1).is_some(),
        };
        let in_the_panel = in_the_tab && self.settings.learn_open && game.solver().is_some();
        in_the_panel || self.play.lesson().is_some_and(crate::lesson::Chapter::is_coached)
    }

    fn refuse(&mut self, refusal: Refusal) {
        let detail = match refusal {
            Refusal::LargerOnSmaller { .. } => tr!(self.text, "refusal-larger-detail"),
            Refusal::AgainstRules { rules, .. } => self.text.rules_summary(rules),
            Refusal::EmptyPeg(_) => tr!(self.text, "refusal-empty-detail"),
            Refusal::NotTheTip => tr!(self.text, "refusal-not-the-tip-detail"),
            Refusal::SamePeg(_) | Refusal::NoSuchPeg(_) => String::new(),
        };
        self.play.notice = Some(Tone::Bad.say(self.text.refusal(refusal), detail));
    }
}
