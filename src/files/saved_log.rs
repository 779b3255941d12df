//! The optional keys of a saved attempt that hold its times and its refused attempts.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Damage};
use crate::game::{Log, Refused};
use crate::puzzle::Peg;

/// The times of moves in a row, such as `0 512 900`.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedTimes {
    first_move: u128,
    ms: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedRefusal {
    after_move: u128,
    ms: u64,
    /// The peg that was left, then the one aimed at, if it came to that.
    pegs: String,
}

pub(super) fn times(log: &Log) -> Vec<SavedTimes> {
    let rows = log.stamps().chunk_by(|one, next| one.number + 1 == next.number).map(|row| {
        let ms: Vec<String> =
            row.iter().map(|stamp| stored::millis(stamp.at).to_string()).collect();
        SavedTimes { first_move: row[0].number, ms: ms.join(" ") }
    });
    rows.collect()
}

pub(super) fn refusals(log: &Log) -> Vec<SavedRefusal> {
    let saved = |it: &Refused| SavedRefusal {
        after_move: it.after,
        ms: stored::millis(it.at),
        pegs: [it.from].into_iter().chain(it.to).map(Peg::letter).collect(),
    };
    log.refused().iter().map(saved).collect()
}

/// The log of a history of so many moves.
pub(super) fn log(
    times: &[SavedTimes],
    refusals: &[SavedRefusal],
    moves: u128,
) -> Result<Log, Damage> {
    let mut log = Log::default();
    for row in times {
        let mut numbers = row.first_move..=moves;
        for ms in row.ms.split_whitespace() {
            let (before, earliest) =
                log.stamps().last().map_or((0, Duration::ZERO), |it| (it.number, it.at));
            let (number, at) = (numbers.next().zip(ms.parse().ok().map(Duration::from_millis)))
                .filter(|&(number, at)| number > before && at >= earliest)
                .ok_or(Damage::Field("times"))?;
            log.stamp(number, at);
        }
    }
    for &SavedRefusal { after_move: after, ms, ref pegs } in refusals {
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
