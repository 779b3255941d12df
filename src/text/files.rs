//! Sentences for files that cannot be loaded.

use super::notice::{Message, Tone};
use super::{Text, tr};
use crate::files::stored::{Damage, LoadError, Trouble};

impl Text {
    pub fn load_error(&self, error: &LoadError) -> String {
        match error {
            LoadError::Unreadable(cause) => tr!(self, "load-unreadable", cause = cause.to_string()),
            LoadError::TooLarge { limit_bytes } => {
                tr!(self, "load-too-large", mebibytes = limit_bytes >> 20)
            }
            LoadError::TooManyAtOnce => tr!(self, "load-too-many-at-once"),
            LoadError::OtherFormat => tr!(self, "load-other-format"),
            LoadError::Newer { version } => tr!(self, "load-newer", version = *version),
            LoadError::CutOff => tr!(self, "load-cut-off"),
            LoadError::Damaged(damage) => tr!(self, "load-damaged", damage = self.damage(damage)),
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> Message {
        let (title, detail, path, cause) = match trouble {
            Trouble::SetAside { kept_as, cause } => {
                ("trouble-unusable", "trouble-set-aside", kept_as, self.load_error(cause))
            }
            Trouble::LeftAlone { place, cause } => {
                ("trouble-unusable", "trouble-left-alone", place, self.load_error(cause))
            }
            Trouble::CannotWrite { place, cause } => {
                ("trouble-cannot-write", "trouble-cannot-write-detail", place, cause.to_string())
            }
        };
        Tone::Warning.say(tr!(self, title), tr!(self, detail, cause = cause, path = path))
    }

    fn damage(&self, damage: &Damage) -> String {
        match *damage {
            Damage::Misplaced { line, column } => {
                tr!(self, "damage-misplaced", line = line, column = column)
            }
            Damage::Missing(key) => tr!(self, "damage-missing", key = key),
            Damage::Puzzle(ref error) => self.puzzle_error(error),
            Damage::NotAMove { number } => tr!(self, "damage-not-a-move", number = number),
            Damage::IllegalMove { number, refusal } => {
                tr!(self, "damage-illegal-move", number = number, reason = self.refusal(refusal))
            }
            Damage::WrongRun { number } => tr!(self, "damage-wrong-run", number = number),
            Damage::Field(field) => tr!(self, "damage-field", field = field),
        }
    }
}
