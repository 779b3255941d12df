//! Sentences for what the game tells the player.

use super::{Text, tr};
use crate::play::{Notice, Restriction};
use crate::puzzle::Refusal;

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
    pub fn say(self, title: String, detail: String) -> Message {
        Message { tone: self, title, detail }
    }
}

impl Text {
    /// `restart` is the key that begins another run.
    pub fn notice(&self, notice: &Notice, restart: &str) -> Message {
        match *notice {
            Notice::Refused(refusal) => Tone::Bad.say(self.refusal(refusal), self.remedy(refusal)),
            Notice::LessonMistake(mistake) => self.lesson_mistake(mistake),
            Notice::AlreadySolved => Tone::Good.say(tr!(self, "already-solved"), String::new()),
            Notice::RefusedUnseen => Tone::Bad.say(tr!(self, "blind-refused"), String::new()),
            Notice::Forbidden(restriction) => self.forbidden(restriction, restart),
            Notice::ConditionsWait => {
                Tone::Advice.say(tr!(self, "conditions-wait"), tr!(self, "conditions-wait-detail"))
            }
            Notice::NoSuchMove { last } => Tone::Bad.say(
                tr!(self, "bad-move-number"),
                tr!(self, "bad-move-number-detail", last = last),
            ),
            Notice::OffRoute { left_after } => Tone::Warning.say(
                tr!(self, "off-route"),
                tr!(self, "off-route-detail", number = left_after + 1),
            ),
            Notice::NoSuchPuzzle(ref error) => {
                Tone::Warning.say(self.puzzle_error(error), String::new())
            }
        }
    }

    fn forbidden(&self, restriction: Restriction, restart: &str) -> Message {
        let (tone, title, detail) = match restriction {
            Restriction::NoList => (Tone::Plain, "no-list", Some("no-list-detail")),
            Restriction::Replay | Restriction::UnfinishedReplay => {
                (Tone::Advice, "off-in-replay", Some("off-in-trip-detail"))
            }
            Restriction::Retry => (Tone::Advice, "off-in-retry", Some("off-in-trip-detail")),
            Restriction::Blindfold => (Tone::Plain, "blind-learn", None),
            Restriction::FinishedLesson => (Tone::Good, "lesson-over", Some("lesson-over-detail")),
            Restriction::FinishedRun => (Tone::Good, "run-over", Some("run-over-detail")),
            Restriction::SpeedPlay => (Tone::Plain, "speed-no-help", None),
            Restriction::TimedRun => (Tone::Plain, "run-guarded", Some("run-guarded-detail")),
            Restriction::Set => (Tone::Plain, "set-fixed", None),
            Restriction::NoHelp => (Tone::Plain, "set-no-help", None),
            Restriction::NoUndo => (Tone::Plain, "set-no-undo", None),
            Restriction::FinishedSetAttempt => (Tone::Plain, "set-attempt-over", None),
        };
        let detail = detail.map(|id| tr!(self, id, key = restart));
        tone.say(tr!(self, title), detail.unwrap_or_default())
    }

    /// Stands in for something that the restriction hides.
    pub fn hidden_by(&self, restriction: Restriction) -> String {
        let id = match restriction {
            Restriction::NoList => "no-list",
            Restriction::Blindfold => "blind-learn",
            Restriction::NoHelp => "set-no-help",
            Restriction::Replay | Restriction::UnfinishedReplay => "hidden-in-replay",
            _ => "hidden-in-retry",
        };
        tr!(self, id)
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
