//! Moves by hand.

use super::Play;
use super::activity::Hand;
use super::command::{Event, Notice};
use crate::files::settings::Tab;
use crate::game::{Action, Help};
use crate::lesson::Chapter;
use crate::puzzle::{Peg, Refusal, Rules};

impl Play {
    pub(super) fn touch_peg(&mut self, peg: Peg) {
        match self.held() {
            Some(from) if from == peg => self.put_back(),
            Some(from) => self.move_by_hand(from, peg),
            None => self.pick_up(peg),
        }
    }

    fn pick_up(&mut self, peg: Peg) {
        self.pause();
        if self.reset_retry() || self.is_over() {
            return;
        }
        if let Some(question) = self.question() {
            return self.answer(question, peg);
        }
        let checks = || Peg::ALL.into_iter().map(|to| self.check(peg, to));
        let only_the_tip = checks().any(|step| step == Err(Refusal::NotTheTip))
            && checks().all(|step| step.is_err());
        match self.check(peg, peg) {
            Err(refusal @ (Refusal::EmptyPeg(_) | Refusal::NoSuchPeg(_))) => {
                self.refuse(peg, None, refusal);
            }
            _ if only_the_tip => self.refuse(peg, None, Refusal::NotTheTip),
            _ => self.hold(Some(peg)),
        }
    }

    fn refuse(&mut self, from: Peg, to: Option<Peg>, refusal: Refusal) {
        if self.retry().is_none() && !self.game.attempt().is_solved() {
            _ = self.game.apply(Action::Refuse(from, to));
            self.events.push(Event::KeepGame);
        }
        self.decline(Notice::Refused(refusal));
    }

    fn hold(&mut self, held: Option<Peg>) {
        self.turn_to(self.activity.with_hand(Hand { held, ..self.activity.hand() }));
    }

    pub(super) fn put_back(&mut self) {
        if self.held().is_some() {
            self.hold(None);
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.pause();
        self.put_back();
    }

    pub(super) fn move_by_hand(&mut self, from: Peg, to: Peg) {
        self.interrupt();
        self.reset_retry();
        if self.is_over() {
            return;
        }
        let (game, lesson) = (&self.game, self.lesson());
        let step = match self.check(from, to) {
            Ok(step) if self.retry().is_some() => return self.judge_retry(step),
            Ok(step) => step,
            Err(refusal) => return self.refuse(from, Some(to), refusal),
        };
        if let Some(slip) = lesson.and_then(|it| it.slip(game.position(), game.cursor(), step)) {
            self.decline(Notice::LessonMistake(slip));
        } else if game.check(from, to).is_err() {
            self.act(Action::Step);
        } else {
            if self.answer_is_showing() {
                self.assist(Help::Learn);
            }
            self.act(Action::Play { from, to });
        }
    }

    /// A finished chapter or speed run stays finished under a playful hand or a stray key.
    fn is_over(&mut self) -> bool {
        let (attempt, history) = (self.game.attempt(), self.game.attempt().history());
        let run_is_over = self.options.speed_play
            && history.moves() > 0
            && history.end() == attempt.puzzle().goal();
        match (self.retry(), self.lesson()) {
            (None, Some(_)) if attempt.is_solved() => self.decline(Notice::LessonOver),
            // A notice would hide the result.
            (None, None) if run_is_over && attempt.is_solved() => {}
            (None, None) if run_is_over => self.decline(Notice::RunOver),
            _ => return false,
        }
        true
    }

    fn answer_is_showing(&self) -> bool {
        let game = &self.game;
        let in_the_panel = self.options.showing.is_some_and(|tab| match tab {
            Tab::Why | Tab::Moves => true,
            Tab::Code => self.stepped_program().is_some(),
            Tab::Map => game.puzzle().rules() != Rules::FourPegs,
            Tab::Review => game.attempt().review().at(game.cursor() + 1).is_some(),
        });
        (in_the_panel && game.solver().is_some() && !self.is_blind())
            || self.lesson().is_some_and(Chapter::is_coached)
    }
}
