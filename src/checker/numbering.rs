//! How a list numbers its disks.

use super::moves::WrittenMove;
use crate::puzzle::{MAX_DISKS, Position};

/// The first moves show which disk moves most.
const MOVES_WEIGHED: usize = 64;
/// The smallest disk makes half of the moves. One that makes more than this share may be it.
const SMALLEST_SHARE: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskNumbering {
    FromOne,
    FromZero,
    /// The smallest disk has this number, and larger ones have lower numbers.
    Down(u8),
}

impl DiskNumbering {
    /// The smallest disk moves first and most, so its number tells.
    pub fn of(moves: &[WrittenMove], start: Option<Position>) -> Self {
        let named: Vec<u8> = moves.iter().take(MOVES_WEIGHED).filter_map(|it| it.disk).collect();
        let Some(&first) = named.first() else { return Self::FromOne };
        let count = |number: u8| named.iter().filter(|&&disk| disk == number).count();
        // From anything but a tower, the first move need not be the smallest disk's.
        let is_tower = start.is_none_or(|start| start.tower_peg().is_some());
        let is_outdone = |&disk: &u8| disk == first || disk < first && count(disk) < count(first);
        let first_is_smallest = is_tower && named.iter().all(is_outdone);
        let second = named.iter().copied().find(|&disk| disk != first);
        let zero_moves_most = count(0) as f32 / named.len() as f32 > SMALLEST_SHARE;

        if first == 0 || zero_moves_most && !first_is_smallest {
            Self::FromZero
        } else if first_is_smallest && second == Some(first - 1) && first <= MAX_DISKS {
            Self::Down(first)
        } else {
            Self::FromOne
        }
    }

    /// Counting from 1 for the smallest.
    pub fn disk(self, written: &WrittenMove) -> Option<u8> {
        written.disk.map(|number| match self {
            Self::FromOne => number,
            Self::FromZero => number.saturating_add(1),
            Self::Down(smallest) => (smallest + 1).saturating_sub(number),
        })
    }
}
