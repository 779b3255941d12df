use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Record, Records, SpeedRun};
use crate::files::saved::SavedAttempt;
use crate::files::stored::{self, Damage, Kind, LoadError};
use crate::game::TimedGame;
use crate::puzzle::Puzzle;

const KIND: Kind = Kind { format: "hanoi-records", version: 1 };

#[derive(Serialize, Deserialize)]
pub(in crate::files) struct SavedRecords {
    records: Option<Vec<SavedRecord>>,
    /// Apart from the others, because the first release demands a time of each of those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    untimed: Vec<SavedRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runs: Vec<SavedRun>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily_days: Option<Vec<String>>,
    /// By the puzzle's code.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    stars: BTreeMap<String, u8>,
}

#[derive(Serialize, Deserialize)]
struct SavedRecord {
    puzzle: String,
    fewest_moves: u128,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_time_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best_game: Option<SavedAttempt>,
}

#[derive(Serialize, Deserialize)]
struct SavedRun {
    ended: String,
    puzzle: String,
    moves: u128,
    time_ms: u64,
}

impl Records {
    pub fn encode(&self) -> Vec<u8> {
        stored::encode(KIND, &SavedRecords::of(self))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        Ok(stored::decode::<SavedRecords>(KIND, bytes)?.replay()?)
    }
}

impl SavedRecords {
    pub fn of(all: &Records) -> Self {
        let saved = |(puzzle, record): (Puzzle, Record)| SavedRecord {
            puzzle: puzzle.to_string(),
            fewest_moves: record.moves,
            best_time_ms: record.time.map(stored::millis),
            best_game: all
                .best_game(puzzle)
                .map(|timed_game| SavedAttempt::of(&timed_game.attempt()).portable()),
        };
        let (records, untimed) =
            all.sorted().into_iter().map(saved).partition(|saved| saved.best_time_ms.is_some());
        let runs = all.runs.iter().map(|run| SavedRun {
            ended: run.ended.to_string(),
            puzzle: run.puzzle.to_string(),
            moves: run.moves,
            time_ms: stored::millis(run.time),
        });
        let daily_days =
            all.days.as_ref().map(|days| days.iter().map(ToString::to_string).collect());
        let stars = all.stars.iter().map(|(puzzle, &stars)| (puzzle.to_string(), stars)).collect();
        let records = Some(records);
        let runs = runs.collect();
        Self { records, untimed, runs, daily_days, stars }
    }

    pub fn replay(self) -> Result<Records, Damage> {
        let mut records = Records::default();
        for saved in stored::required(self.records, "records")?.into_iter().chain(self.untimed) {
            let time = saved.best_time_ms.map(Duration::from_millis);
            records.offer(
                saved.puzzle.parse().map_err(Damage::Puzzle)?,
                Record { moves: saved.fewest_moves, time },
            );
            let game = saved.best_game.map(SavedAttempt::replay).transpose()?;
            if let Some(game) = game.as_ref().and_then(TimedGame::of) {
                records.offer_best_game(game);
            }
        }
        for (code, stars) in self.stars {
            records.offer_stars(code.parse().map_err(Damage::Puzzle)?, stars);
        }
        let runs = self.runs.into_iter().map(|run| {
            Ok(SpeedRun {
                ended: run.ended.parse().map_err(|_| Damage::Field("ended"))?,
                puzzle: run.puzzle.parse().map_err(Damage::Puzzle)?,
                moves: run.moves,
                time: Duration::from_millis(run.time_ms),
            })
        });
        records.add_runs(runs.collect::<Result<Vec<SpeedRun>, Damage>>()?);
        let days = self.daily_days.map(|days| days.iter().map(|day| day.parse()).collect());
        records.days = days.transpose().map_err(|_: jiff::Error| Damage::Field("daily_days"))?;
        Ok(records)
    }
}
