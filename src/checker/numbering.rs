//! How a list numbers its disks.

use super::moves::WrittenMove;
use super::playthrough::Playthrough;
use crate::puzzle::{MAX_DISKS, Position, Rules};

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
    /// The disks are named by their widths, such as 1, 3, 5 or 10, 20, 30.
    Widths {
        smallest: u8,
        step: u8,
    },
}

impl DiskNumbering {
    /// The smallest disk moves first and most, so its number tells.
    pub fn of(moves: &[WrittenMove], start: Option<Position>) -> Self {
        let named: Vec<u8> = moves.iter().take(MOVES_WEIGHED).filter_map(|it| it.disk).collect();
        let Some(&first) = named.first() else { return Self::FromOne };
        let mut counts = [0_usize; 256];
        for &disk in &named {
            counts[usize::from(disk)] += 1;
        }
        let count = |number: u8| counts[usize::from(number)];
        // From anything but a tower, the first move need not be the smallest disk's.
        let is_tower = start.is_none_or(|start| start.tower_peg().is_some());
        let is_outdone = |&disk: &u8| disk == first || disk < first && count(disk) < count(first);
        let first_is_smallest = is_tower && named.iter().all(is_outdone);
        let second = named.iter().copied().find(|&disk| disk != first);
        let zero_moves_most = count(0) as f32 / named.len() as f32 > SMALLEST_SHARE;

        let are_all_named = named.len() == moves.len().min(MOVES_WEIGHED);
        if is_tower && !are_all_named {
            Self::by_play(moves)
        } else if let Some(widths) = Self::widths(&named).filter(|_| is_tower) {
            widths
        } else if first == 0 || zero_moves_most && !first_is_smallest {
            Self::FromZero
        } else if first_is_smallest && second == Some(first - 1) && first <= MAX_DISKS {
            Self::Down(first)
        } else {
            Self::FromOne
        }
    }

    /// Where only one of two print statements names its disk, the smallest may never be named. So
    /// the numbers are compared with the disks that really move.
    fn by_play(moves: &[WrittenMove]) -> Self {
        let moves = &moves[..moves.len().min(MOVES_WEIGHED)];
        let Some(start) = moves[0].from else { return Self::FromOne };
        let tower = Playthrough::new(Rules::FourPegs, Position::stacked(MAX_DISKS, start));
        let named: Vec<(&WrittenMove, u8)> = moves
            .iter()
            .zip(tower.legal_moves(moves))
            .filter_map(|(written, (_, step))| written.disk.map(|_| (written, step.disk)))
            .collect();
        let varies = named.iter().any(|&(_, disk)| disk != named[0].1);
        let down = named.first().filter(|_| varies).and_then(|(written, disk)| {
            Some(written.disk?.checked_add(disk - 1)?).filter(|&it| it <= MAX_DISKS).map(Self::Down)
        });
        let agreed =
            |way: &Self| named.iter().filter(|(it, disk)| way.disk(it) == Some(*disk)).count();
        let ways = [Self::FromOne, Self::FromZero].into_iter().chain(down);
        ways.rev().max_by_key(agreed).unwrap_or(Self::FromOne)
    }

    /// Evenly spaced numbers. Two could be one wrong number, unless they are tens.
    fn widths(named: &[u8]) -> Option<Self> {
        let mut sizes = named.to_vec();
        sizes.sort_unstable();
        sizes.dedup();
        let &[smallest, second, ..] = &sizes[..] else { return None };
        let step = second - smallest;
        let is_even = sizes.windows(2).all(|pair| pair[1] - pair[0] == step);
        let is_telling = sizes.len() > 2 || (smallest, step) == (10, 10);
        let is_width = step > 1 && smallest > 0 && smallest == named[0];
        (is_even && is_telling && is_width).then_some(Self::Widths { smallest, step })
    }

    /// Counting from 1 for the smallest. 0 for a number that no disk has.
    pub fn disk(self, written: &WrittenMove) -> Option<u8> {
        written.disk.map(|number| match self {
            Self::FromOne => number,
            Self::FromZero => number.saturating_add(1),
            Self::Down(smallest) => (smallest + 1).saturating_sub(number),
            Self::Widths { smallest, step } => match number.checked_sub(smallest) {
                Some(wider) if wider % step == 0 => wider / step + 1,
                _ => 0,
            },
        })
    }
}
