//! Sentences for the lesson's questions, for mistakes against it, and for the causes of mistakes.

use super::{Text, tr};
use crate::game::Detour;
use crate::lesson::{Cause, LessonMistake, Question, Stray};
use crate::puzzle::Move;

impl Text {
    pub fn question(&self, question: Question, is_first: bool) -> String {
        match question {
            Question::Largest { link, .. } if is_first => tr!(self, "ask-largest", to = link.to),
            Question::Largest { among, link } => {
                tr!(self, "ask-again", among = among, to = link.to)
            }
            Question::ThirdPeg(Move { disk, from, to }) => {
                tr!(self, "ask-third-peg", disk = disk, from = from, to = to, smaller = disk - 1)
            }
        }
    }

    pub(super) fn lesson_mistake(&self, mistake: LessonMistake) -> String {
        match mistake {
            LessonMistake::TipsTurn => tr!(self, "lesson-slip-tips-turn"),
            LessonMistake::TipJustMoved => tr!(self, "lesson-slip-tip-just-moved"),
            LessonMistake::OffTheArrow => tr!(self, "lesson-slip-follow-arrow"),
            LessonMistake::WrongStart(disks) => tr!(self, "lesson-slip-first-stop", disks = disks),
            LessonMistake::WrongWay => tr!(self, "lesson-slip-wrong-way"),
            LessonMistake::Strayed(stray) => self.stray(stray),
            LessonMistake::Answered(Question::Largest { among, link }, _) => {
                tr!(self, "answer-not-largest", among = among, to = link.to)
            }
            LessonMistake::Answered(Question::ThirdPeg(link), peg) if peg == link.from => {
                tr!(self, "answer-on-top", disk = link.disk, peg = peg)
            }
            LessonMistake::Answered(Question::ThirdPeg(link), _) => {
                tr!(self, "answer-underneath", disk = link.disk, peg = link.to)
            }
        }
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
