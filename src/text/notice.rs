//! Sentences for what the game tells the player.

use super::{Text, tr};
use crate::checker::Verdict;
use crate::lesson::LessonMistake;
use crate::play::Notice;
use crate::puzzle::{PuzzleError, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Advice,
    Good,
    Warning,
    Bad,
}

/// Made anew for each frame, so that it follows the language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub tone: Tone,
    pub title: String,
    pub detail: String,
}

impl Tone {
    pub fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Optimal => Self::Good,
            Verdict::Solved | Verdict::Unfinished => Self::Warning,
            Verdict::Illegal => Self::Bad,
        }
    }

    pub fn say(self, title: String, detail: String) -> Message {
        Message { tone: self, title, detail }
    }
}

impl Text {
    /// `restart` is the key that begins another run.
    pub fn notice(&self, notice: &Notice, restart: &str) -> Message {
        match *notice {
            Notice::Refused(refusal) => Tone::Bad.say(self.refusal(refusal), self.remedy(refusal)),
            Notice::LessonMistake(slip @ LessonMistake::Answered(..)) => {
                Tone::Warning.say(tr!(self, "lesson-wrong-answer"), self.lesson_slip(slip))
            }
            Notice::LessonMistake(slip) => {
                Tone::Warning.say(tr!(self, "lesson-slip"), self.lesson_slip(slip))
            }
            Notice::AlreadySolved => Tone::Good.say(tr!(self, "already-solved"), String::new()),
            Notice::LessonOver => {
                Tone::Good.say(tr!(self, "lesson-over"), tr!(self, "lesson-over-detail"))
            }
            Notice::RunOver => {
                Tone::Good.say(tr!(self, "run-over"), tr!(self, "run-over-detail", key = restart))
            }
            Notice::NoSuchMove { last } => Tone::Bad.say(
                tr!(self, "bad-move-number"),
                tr!(self, "bad-move-number-detail", last = last),
            ),
            Notice::NoSuchPuzzle(PuzzleError::TooManyDisks { limit, .. }) => {
                let (title, why) = self.too_many_disks(limit);
                Tone::Warning.say(title, why)
            }
            Notice::NoSuchPuzzle(ref error) => {
                Tone::Warning.say(self.puzzle_error(error), String::new())
            }
        }
    }

    fn remedy(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::LargerOnSmaller { .. } => tr!(self, "refusal-larger-detail"),
            Refusal::AgainstRules { rules, .. } => self.rules_summary(rules),
            Refusal::EmptyPeg(_) => tr!(self, "refusal-empty-detail"),
            Refusal::NotTheTip => tr!(self, "refusal-not-the-tip-detail"),
            Refusal::SamePeg(_) | Refusal::NoSuchPeg(_) => String::new(),
        }
    }
}
