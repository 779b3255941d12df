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
    pub time: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(HashMap<Puzzle, Record>);

#[derive(Serialize, Deserialize)]
struct SavedRecords {
    records: Vec<SavedRecord>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    puzzle: String,
    fewest_moves: u128,
    best_time_ms: u64,
}

impl Records {
    pub fn get(&self, puzzle: Puzzle) -> Option<Record> {
        self.0.get(&puzzle).copied()
    }

    /// Keeps the better of each figure, and tells whether either was better.
    pub fn offer(&mut self, puzzle: Puzzle, mut offered: Record) -> bool {
        // To the millisecond, as it is stored.
        offered.time =
            Duration::new(offered.time.as_secs(), offered.time.subsec_millis() * 1_000_000);
        let old = self.get(puzzle);
        let best = old.map_or(offered, |old| Record {
            moves: old.moves.min(offered.moves),
            time: old.time.min(offered.time),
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
            best_time_ms: record.time.as_millis().try_into().unwrap_or(u64::MAX),
        };
        stored::encode(
            KIND,
            &SavedRecords { records: self.sorted().into_iter().map(saved).collect() },
        )
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut records = Self::default();
        for saved in stored::decode::<SavedRecords>(KIND, bytes)?.records {
            let record = Record {
                moves: saved.fewest_moves,
                time: Duration::from_millis(saved.best_time_ms),
            };
            records.offer(saved.puzzle.parse().map_err(Damage::Puzzle)?, record);
        }
        Ok(records)
    }
}
