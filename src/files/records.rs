use std::collections::HashMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Damage, Kind, LoadError};
use crate::puzzle::Puzzle;

const KIND: Kind = Kind { format: "hanoi-records", version: 1 };

/// The two bests for a puzzle, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub moves: u128,
    /// None until a game is played without a pause.
    pub time: Option<Duration>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(HashMap<Puzzle, Record>);

#[derive(Serialize, Deserialize)]
struct SavedRecords {
    records: Vec<SavedRecord>,
    /// Apart from the others, because the first release demands a time of each of those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    untimed: Vec<SavedRecord>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    puzzle: String,
    fewest_moves: u128,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_time_ms: Option<u64>,
}

impl Records {
    pub fn get(&self, puzzle: Puzzle) -> Option<Record> {
        self.0.get(&puzzle).copied()
    }

    /// Keeps the better of each figure, and tells whether either was better.
    pub fn offer(&mut self, puzzle: Puzzle, mut offered: Record) -> bool {
        // To the millisecond, as it is stored.
        offered.time = offered.time.map(|time| Duration::from_millis(stored::millis(time)));
        let old = self.get(puzzle);
        let best = old.map_or(offered, |old| Record {
            moves: old.moves.min(offered.moves),
            time: old.time.into_iter().chain(offered.time).min(),
        });
        self.0.insert(puzzle, best);
        old != Some(best)
    }

    pub fn merge(&mut self, other: &Self) {
        for (&puzzle, &record) in &other.0 {
            self.offer(puzzle, record);
        }
    }

    /// By rules, then by size.
    pub fn sorted(&self) -> Vec<(Puzzle, Record)> {
        let mut rows: Vec<(Puzzle, Record)> =
            self.0.iter().map(|(&puzzle, &record)| (puzzle, record)).collect();
        rows.sort_by_cached_key(|(puzzle, _)| {
            (puzzle.rules() as u8, puzzle.disks(), puzzle.to_string())
        });
        rows
    }

    pub fn encode(&self) -> Vec<u8> {
        let saved = |(puzzle, record): (Puzzle, Record)| SavedRecord {
            puzzle: puzzle.to_string(),
            fewest_moves: record.moves,
            best_time_ms: record.time.map(stored::millis),
        };
        let (records, untimed) =
            self.sorted().into_iter().map(saved).partition(|saved| saved.best_time_ms.is_some());
        stored::encode(KIND, &SavedRecords { records, untimed })
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut records = Self::default();
        let stored: SavedRecords = stored::decode(KIND, bytes)?;
        for saved in stored.records.into_iter().chain(stored.untimed) {
            let record = Record {
                moves: saved.fewest_moves,
                time: saved.best_time_ms.map(Duration::from_millis),
            };
            records.offer(saved.puzzle.parse().map_err(Damage::Puzzle)?, record);
        }
        Ok(records)
    }
}
