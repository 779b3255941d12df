//! All that a player has earned, in one file that can be carried to another device.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::records::{Records, SavedRecords};
use super::stored::{self, Kind, LoadError, required};

const KIND: Kind = Kind { format: "hanoi-progress", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub records: Records,
    /// The ids of the lessons' parts that are done.
    pub lesson_parts: BTreeSet<u8>,
}

#[derive(Serialize, Deserialize)]
struct SavedProgress {
    records: Option<SavedRecords>,
    lesson_parts: Option<BTreeSet<u8>>,
}

impl Progress {
    /// Whether these bytes set out to be such a file, even a damaged one.
    pub fn is_in(bytes: &[u8]) -> bool {
        stored::mentions(KIND, bytes)
    }

    pub fn encode(&self) -> Vec<u8> {
        let records = Some(SavedRecords::of(&self.records));
        stored::encode(
            KIND,
            &SavedProgress { records, lesson_parts: Some(self.lesson_parts.clone()) },
        )
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        let saved: SavedProgress = stored::decode(KIND, bytes)?;
        Ok(Self {
            records: required(saved.records, "records")?.replay()?,
            lesson_parts: required(saved.lesson_parts, "lesson_parts")?,
        })
    }
}
