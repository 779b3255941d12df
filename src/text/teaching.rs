//! Sentences for the lesson's questions, for mistakes against it, and for the causes of mistakes.

use super::{Message, Text, Tone, tr};
use crate::game::Detour;
use crate::lesson::{Cause, LessonMistake, Question, Stray, WrongAnswer};
use crate::puzzle::Move;

impl Text {
    /// `follows_on` if it comes straight after a right answer.
    pub fn question(&self, question: Question, follows_on: bool) -> String {
        let yes = follows_on.then(|| tr!(self, "ask-yes"));
        match question {
            Question::Largest(link) => tr!(self, "ask-largest", to = link.to),
            Question::InTheWay { link, has_several, is_first_link, .. } => {
                let aim = if follows_on && !is_first_link { "ask-new-goal" } else { "ask-must-go" };
                let aim = tr!(self, aim, disk = link.disk, to = link.to);
                let asked = if has_several { "ask-largest-in-the-way" } else { "ask-in-the-way" };
                self.sentences(yes.into_iter().chain([aim, tr!(self, asked)]))
            }
            Question::Wait { link, disk } => {
                let asked = tr!(self, "ask-wait", disk = disk, larger = link.disk);
                self.sentences(yes.into_iter().chain([asked]))
            }
            Question::SmallTower(_) => tr!(self, "ask-piece"),
        }
    }

    fn wrong_answer(&self, wrong: WrongAnswer) -> String {
        match wrong {
            WrongAnswer::EmptyPeg(peg) => tr!(self, "answer-empty", peg = peg),
            WrongAnswer::OnTheGoal(disk) => tr!(self, "answer-on-the-goal", disk = disk),
            WrongAnswer::NotTheLargest(disk) => tr!(self, "answer-not-largest", disk = disk),
            WrongAnswer::OutOfTheWay(link, peg) => {
                tr!(self, "answer-out-of-the-way", disk = link.disk, peg = peg)
            }
            WrongAnswer::NothingSmaller(link, peg) => {
                tr!(self, "answer-nothing-smaller", disk = link.disk, peg = peg)
            }
            WrongAnswer::SmallerBlocker(disk) => tr!(self, "answer-smaller-blocker", disk = disk),
            WrongAnswer::OnTop(link) => {
                tr!(self, "answer-on-top", disk = link.disk, peg = link.from)
            }
            WrongAnswer::Underneath(link) => {
                tr!(self, "answer-underneath", disk = link.disk, peg = link.to)
            }
        }
    }

    pub(super) fn lesson_mistake(&self, mistake: LessonMistake) -> Message {
        let why = match mistake {
            LessonMistake::Answered(question, wrong) => {
                let detail =
                    self.sentences([self.wrong_answer(wrong), self.question(question, false)]);
                return Tone::Warning.say(tr!(self, "lesson-wrong-answer"), detail);
            }
            LessonMistake::TipsTurn => tr!(self, "lesson-slip-tips-turn"),
            LessonMistake::TipJustMoved => tr!(self, "lesson-slip-tip-just-moved"),
            LessonMistake::OffTheArrow => tr!(self, "lesson-slip-follow-arrow"),
            LessonMistake::WrongStart(disks) => self.first_stop(disks),
            LessonMistake::Strayed(stray) => self.stray(stray),
        };
        Tone::Warning.say(tr!(self, "lesson-slip"), why)
    }

    /// Where the tip of a whole tower goes first.
    pub fn first_stop(&self, disks: u8) -> String {
        tr!(
            self,
            if disks % 2 == 1 { "lesson-slip-odd" } else { "lesson-slip-even" },
            disks = disks
        )
    }

    fn stray(&self, stray: Stray) -> String {
        match stray {
            Stray::Missed(link) => tr!(self, "stray-missed", disk = link.disk, to = link.to),
            Stray::Blocks { disk, larger: Move { disk: larger, from, to } } => {
                tr!(self, "stray-blocks", disk = disk, larger = larger, from = from, to = to)
            }
            Stray::InPlace { disk, peg } => tr!(self, "stray-in-place", disk = disk, peg = peg),
            Stray::TooSoon(link) => tr!(self, "stray-too-soon", disk = link.disk, to = link.to),
        }
    }

    pub fn cause(&self, cause: Cause, Detour { first, last, .. }: Detour) -> String {
        match cause {
            Cause::WrongStart(peg) => tr!(self, "cause-wrong-start", last = last, peg = peg),
            Cause::WrongTower { disks, peg } => {
                tr!(self, "cause-wrong-tower", disks = disks, peg = peg)
            }
            Cause::TookBack => tr!(self, "cause-took-back", earlier = first - 1),
            Cause::Strayed(stray) => self.stray(stray),
        }
    }
}
