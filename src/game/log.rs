//! When each move by hand was made, and what was tried and refused. Times are the attempt's clock.

use std::sync::Arc;
use std::time::Duration;

use crate::puzzle::Peg;

const PAUSES_KEPT: usize = 3;
const SHORTEST_HESITATION: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// The move's number, counting from 1.
    pub number: u128,
    pub at: Duration,
    /// How many moves by hand were taken back to make way for it.
    pub taken_back: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused {
    /// How many moves came before it.
    pub after: u128,
    pub at: Duration,
    pub from: Peg,
    /// None if no disk could even be picked up.
    pub to: Option<Peg>,
}

/// The time between a move by hand and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub number: u128,
    pub length: Duration,
}

/// Cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// How long the start was on show before the first move, which starts the clock.
    pub planning: Duration,
    stamps: Arc<Vec<Stamp>>,
    refused: Arc<Vec<Refused>>,
    /// These follow from the stamps, and are kept up so that no frame has to read them all.
    longest: Vec<Pause>,
    pauses: u32,
    paused: Duration,
}

/// As it is stored.
pub fn to_the_millisecond(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}

impl Log {
    pub fn stamps(&self) -> &[Stamp] {
        &self.stamps
    }

    pub fn refused(&self) -> &[Refused] {
        &self.refused
    }

    /// The stamps of the first `moves` moves.
    pub fn up_to(&self, moves: u128) -> &[Stamp] {
        &self.stamps[..self.stamps.partition_point(|stamp| stamp.number <= moves)]
    }

    /// The moves by hand after so many, with those that they had replaced.
    pub(super) fn made_after(&self, moves: u128) -> u32 {
        let later = self.stamps[self.up_to(moves).len()..].iter();
        later.fold(0, |sum, stamp| sum.saturating_add(stamp.taken_back).saturating_add(1))
    }

    pub fn time_of(&self, number: u128) -> Option<Duration> {
        self.up_to(number).last().filter(|stamp| stamp.number == number).map(|stamp| stamp.at)
    }

    pub fn pause_before(&self, number: u128) -> Option<Duration> {
        self.time_of(number)?.checked_sub(self.time_of(number.checked_sub(1)?)?)
    }

    /// The longest pauses, if they last a second and twice the average.
    pub fn hesitations(&self) -> impl Iterator<Item = Pause> {
        let least = (self.paused / self.pauses.max(1)).saturating_mul(2).max(SHORTEST_HESITATION);
        self.longest.iter().copied().filter(move |pause| pause.length >= least)
    }

    /// For a move after all that have stamps.
    pub fn stamp(&mut self, stamp: Stamp) {
        let Stamp { number, at, .. } = stamp;
        Arc::make_mut(&mut self.stamps).push(Stamp { at: to_the_millisecond(at), ..stamp });
        if let Some(length) = self.pause_before(number) {
            self.pauses += 1;
            self.paused = self.paused.saturating_add(length);
            let place = self.longest.partition_point(|pause| pause.length >= length);
            self.longest.insert(place, Pause { number, length });
            self.longest.truncate(PAUSES_KEPT);
        }
    }

    pub fn refuse(&mut self, refused: Refused) {
        let place = self.refused.partition_point(|other| other.after <= refused.after);
        let refused = Refused { at: to_the_millisecond(refused.at), ..refused };
        Arc::make_mut(&mut self.refused).insert(place, refused);
    }

    pub(super) fn truncate(&mut self, moves: u128) {
        if self.refused.last().is_some_and(|last| last.after > moves) {
            Arc::make_mut(&mut self.refused).retain(|refused| refused.after <= moves);
        }
        if self.stamps.last().is_some_and(|last| last.number > moves) {
            let old = std::mem::replace(
                self,
                Self { refused: self.refused.clone(), planning: self.planning, ..Self::default() },
            );
            old.up_to(moves).iter().for_each(|stamp| self.stamp(*stamp));
        }
    }
}
