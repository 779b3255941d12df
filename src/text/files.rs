//! Sentences for files that cannot be loaded.

use super::{Text, tr};
use crate::files::stored::{Damage, LoadError};

impl Text {
    pub fn load_error(&self, error: &LoadError) -> String {
        match error {
            LoadError::Unreadable(cause) => tr!(self, "load-unreadable", cause = cause.to_string()),
            LoadError::TooLarge { limit_bytes } => {
                tr!(self, "load-too-large", mebibytes = limit_bytes >> 20)
            }
            LoadError::OtherFormat => tr!(self, "load-other-format"),
            LoadError::Newer { version } => tr!(self, "load-newer", version = *version),
            LoadError::CutOff => tr!(self, "load-cut-off"),
            LoadError::Damaged(damage) => tr!(self, "load-damaged", damage = self.damage(damage)),
        }
    }

    fn damage(&self, damage: &Damage) -> String {
        match *damage {
            // The reader quotes the offending value, which can be of any length.
            Damage::Syntax(ref detail) => {
                detail.chars().filter(|c| !c.is_control()).take(200).collect()
            }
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
