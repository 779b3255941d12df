//! Moves by hand, and what the player had seen before making them.

use super::Play;
use super::activity::{Activity, Hand};
use super::command::Notice;
use super::restriction::Fact;
use crate::files::settings::Tab;
use crate::game::{Action, Help};
use crate::lesson::Part;
use crate::puzzle::{Peg, Refusal};

impl Play {
    pub(super) fn touch_peg(&mut self, peg: Peg) {
        match self.held() {
            Some(from) if from == peg => self.put_back(),
            Some(from) => self.move_by_hand(from, peg),
            None => self.pick_up(peg),
        }
    }

    fn pick_up(&mut self, peg: Peg) {
        self.stop_solver();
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
        if !self.game().attempt().is_solved() {
            _ = self.game_mut().apply(Action::Refuse(from, to));
            self.save_session();
        }
        self.decline(Notice::Refused(refusal));
    }

    fn hold(&mut self, held: Option<Peg>) {
        self.set_activity(Activity::Playing(Hand { held, ..self.activity.hand() }));
    }

    pub(super) fn put_back(&mut self) {
        if self.held().is_some() {
            self.hold(None);
        }
    }

    pub(super) fn interrupt(&mut self) {
        self.stop_solver();
        self.put_back();
    }

    pub(super) fn move_by_hand(&mut self, from: Peg, to: Peg) {
        self.interrupt();
        let step = match self.check(from, to) {
            Ok(step) => step,
            Err(refusal) => return self.refuse(from, Some(to), refusal),
        };
        let game = self.game();
        let lesson = self.lesson();
        if let Some(mistake) =
            lesson.and_then(|it| it.mistake(game.position(), game.cursor(), step))
        {
            return self.decline(Notice::LessonMistake(mistake));
        }
        // A hinted move that tip-only play leaves to the solver.
        if game.check(from, to).is_err() {
            return self.act(Action::Step);
        }
        if lesson.is_some_and(Part::is_coached) || self.has_set_revealed() {
            self.assist(Help::Learn);
        }
        if self.stalls.note_move() {
            self.game_mut().note_stall();
        }
        self.act(Action::Play { from, to });
    }

    /// Closing the panel does not make the player forget, so the attempt remembers too.
    pub(super) fn note_what_learn_shows(&mut self) {
        let game = self.game();
        let Some(tab) = self.options.showing.filter(|_| !game.awaits_table()) else { return };
        if self.tab_holds_answer() && !self.covers_answer() && self.reveals(Fact::BestMoves).is_ok()
        {
            self.note_answer_seen();
        } else if tab == Tab::Review
            && game.solver().is_some()
            && self.reveals(Fact::Mistakes).is_ok()
        {
            let last = game.attempt().review().mistakes().last();
            self.note_corrections_seen(last.map_or(0, |mistake| mistake.number));
        }
    }

    pub(super) fn note_answer_seen(&mut self) {
        let attempt = self.game().attempt();
        if !attempt.seen.answer && !attempt.is_solved() {
            self.game_mut().seen_mut().answer = true;
            self.save_session();
        }
    }

    pub(super) fn note_corrections_seen(&mut self, up_to: u128) {
        if up_to > self.game().attempt().seen.corrections_up_to {
            self.game_mut().seen_mut().corrections_up_to = up_to;
            self.save_session();
        }
    }
}
