//! How a list numbers its disks.

use super::Written;
use crate::puzzle::MAX_DISKS;

/// The first moves show which disk moves most.
const MOVES_WEIGHED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
    /// The smallest disk has this number, and larger ones have lower numbers.
    Down(u8),
}

impl Numbering {
    /// The smallest disk moves first and most, so its number tells.
    pub fn of(moves: &[Written]) -> Self {
        let disks = || moves.iter().take(MOVES_WEIGHED).filter_map(|written| written.disk);
        let count = |number| disks().filter(|&disk| disk == number).count();
        let (all, first) = (disks().count(), disks().next().unwrap_or(1));
        let leads = disks().all(|disk| disk == first || disk < first && count(disk) < count(first));
        let falls = disks().find(|&disk| disk != first) == first.checked_sub(1);
        match first {
            _ if first == 0 || count(0) * 3 > all && !leads => Self::FromZero,
            ..=MAX_DISKS if leads && falls => Self::Down(first),
            _ => Self::FromOne,
        }
    }

    /// Counting from 1 for the smallest.
    pub fn disk(self, written: &Written) -> Option<u8> {
        written.disk.map(|number| match self {
            Self::FromOne => number,
            Self::FromZero => number.saturating_add(1),
            Self::Down(smallest) => (smallest + 1).saturating_sub(number),
        })
    }
}
