//! A pupil's way through a puzzle set, as a file to hand in and as a part of the session.

use serde::{Deserialize, Serialize};

use super::saved::LIMIT_BYTES;
use super::saved_attempts::SavedAttempts;
use super::stored::{self, Damage, Kind, LoadError, required};
use crate::set::{MOST_NAME_CHARS, Sitting};

const KIND: Kind = Kind { format: "hanoi-results", version: 1 };

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSitting {
    pupil: Option<String>,
    /// Its code.
    set: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    prediction: Option<u32>,
    /// Counting from 0.
    on_puzzle: Option<usize>,
    /// For each puzzle, its attempts.
    attempts: Option<Vec<Vec<SavedAttempts>>>,
}

pub fn encode(sitting: &Sitting) -> Vec<u8> {
    stored::encode(KIND, &SavedSitting::of(sitting))
}

pub fn decode(bytes: &[u8]) -> Result<Sitting, LoadError> {
    if bytes.len() as u64 > LIMIT_BYTES {
        return Err(LoadError::TooLarge { limit_bytes: LIMIT_BYTES });
    }
    Ok(stored::decode::<SavedSitting>(KIND, bytes)?.replay()?)
}

/// Whether these bytes set out to be a result file, even a damaged one.
pub fn is_results(bytes: &[u8]) -> bool {
    stored::mentions(KIND, bytes)
}

impl SavedSitting {
    pub fn of(sitting: &Sitting) -> Self {
        let attempts = sitting.attempts.iter().map(|it| it.iter().map(SavedAttempts::of).collect());
        Self {
            pupil: Some(sitting.pupil.clone()),
            set: Some(sitting.set.to_string()),
            prediction: sitting.prediction,
            on_puzzle: Some(sitting.place),
            attempts: Some(attempts.collect()),
        }
    }

    pub fn replay(self) -> Result<Sitting, Damage> {
        let replay = |at_one_puzzle: Vec<SavedAttempts>| {
            at_one_puzzle.into_iter().map(SavedAttempts::replay).collect::<Result<Vec<_>, Damage>>()
        };
        let attempts = required(self.attempts, "attempts")?.into_iter().map(replay);
        let sitting = Sitting {
            set: required(self.set, "set")?.parse().map_err(|_| Damage::Field("set"))?,
            attempts: attempts.collect::<Result<_, Damage>>()?,
            place: required(self.on_puzzle, "on_puzzle")?,
            pupil: required(self.pupil, "pupil")?,
            prediction: self.prediction,
        };
        if sitting.pupil.chars().count() > MOST_NAME_CHARS {
            return Err(Damage::Field("pupil"));
        }
        if sitting.is_consistent() { Ok(sitting) } else { Err(Damage::Field("attempts")) }
    }
}
