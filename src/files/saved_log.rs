//! The optional key of a saved attempt that holds its times and its refused attempts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Damage};
use crate::game::{Log, Refused, Stamp};
use crate::puzzle::Peg;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedLog {
    planning_ms: u64,
    times: Vec<SavedTimes>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    refused: Vec<SavedRefusal>,
}

/// The times of moves in a row, such as `0 512 900`.
#[derive(Serialize, Deserialize)]
struct SavedTimes {
    first_move: u128,
    /// To make way for the first.
    #[serde(default)]
    taken_back: u32,
    ms: String,
}

#[derive(Serialize, Deserialize)]
struct SavedRefusal {
    after_move: u128,
    ms: u64,
    /// The peg that was left, then the one aimed at, if it came to that.
    pegs: String,
}

impl SavedLog {
    pub(super) fn of(log: &Log) -> Option<Self> {
        let rows = log
            .stamps()
            .chunk_by(|one, next| one.number + 1 == next.number && next.taken_back == 0);
        let times = rows.map(|row| {
            let ms: Vec<String> = row.iter().map(|it| stored::millis(it.at).to_string()).collect();
            SavedTimes {
                first_move: row[0].number,
                taken_back: row[0].taken_back,
                ms: ms.join(" "),
            }
        });
        let refused = log.refused().iter().map(|it| SavedRefusal {
            after_move: it.after,
            ms: stored::millis(it.at),
            pegs: [it.from].into_iter().chain(it.to).map(Peg::letter).collect(),
        });
        let planning_ms = stored::millis(log.planning);
        (*log != Log::default()).then(|| Self {
            planning_ms,
            times: times.collect(),
            refused: refused.collect(),
        })
    }

    /// For a history of so many moves.
    pub(super) fn replay(&self, moves: u128) -> Result<Log, Damage> {
        let mut log = Log::default();
        log.planning = Duration::from_millis(self.planning_ms);
        for row in &self.times {
            let mut numbers = row.first_move..=moves;
            let mut taken_back = row.taken_back;
            for ms in row.ms.split_whitespace() {
                let (before, earliest) =
                    log.stamps().last().map_or((0, Duration::ZERO), |it| (it.number, it.at));
                let (number, at) = (numbers.next().zip(ms.parse().ok().map(Duration::from_millis)))
                    .filter(|&(number, at)| number > before && at >= earliest)
                    .ok_or(Damage::Field("times"))?;
                log.stamp(Stamp { number, at, taken_back: std::mem::take(&mut taken_back) });
            }
        }
        for &SavedRefusal { after_move: after, ms, ref pegs } in &self.refused {
            let mut pegs = pegs.chars().map(Peg::from_letter);
            let earliest = log.refused().last().map_or(0, |it| it.after);
            match (pegs.next(), pegs.next().transpose(), pegs.next()) {
                (Some(Ok(from)), Ok(to), None) if (earliest..=moves).contains(&after) => {
                    log.refuse(Refused { after, at: Duration::from_millis(ms), from, to });
                }
                _ => return Err(Damage::Field("refused")),
            }
        }
        Ok(log)
    }
}
