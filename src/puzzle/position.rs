use std::fmt;
use std::str::FromStr;

use super::{Move, Peg, PuzzleError};

pub const MAX_DISKS: u8 = 64;

/// The peg of every disk. Disk 1 is the smallest.
///
/// It is written and parsed as one letter per disk, largest disk first. Disks on one peg are
/// always in order, so every such word is a legal position.
///
/// ```
/// use hanoi::{Peg, Position};
/// let position: Position = "ABCA".parse()?;
/// assert_eq!(position.stack(Peg::A).collect::<Vec<_>>(), [4, 1]);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // The two bits of each disk's peg, kept apart so that a peg's disks are one mask.
    low: u64,
    high: u64,
    disks: u8,
}

/// The mask of disks 1 to `disks`.
fn smallest_mask(disks: u8) -> u64 {
    u64::MAX.checked_shr(u32::from(MAX_DISKS - disks)).unwrap_or(0)
}

/// `mask` in each of the two planes where the peg's index has that bit.
#[inline]
fn spread(peg: Peg, mask: u64) -> (u64, u64) {
    let index = peg as u64;
    (mask * (index & 1), mask * (index >> 1))
}

impl Position {
    /// All the disks on one peg.
    ///
    /// # Errors
    /// Unless there are 1 to 64 disks.
    pub fn tower(disks: u8, peg: Peg) -> Result<Self, PuzzleError> {
        if (1..=MAX_DISKS).contains(&disks) {
            Ok(Self::stacked(disks, peg))
        } else {
            Err(PuzzleError::DiskCount)
        }
    }

    /// How many disks there are.
    pub fn disks(self) -> u8 {
        self.disks
    }

    /// The disks on a peg, from the bottom up.
    pub fn stack(self, peg: Peg) -> impl Iterator<Item = u8> + use<> {
        let mask = self.mask(peg);
        (1..=self.disks).rev().filter(move |disk| mask >> (disk - 1) & 1 == 1)
    }

    /// Like [`Self::tower`], for a count known to be at most 64. It may be none.
    pub(crate) fn stacked(disks: u8, peg: Peg) -> Self {
        let (low, high) = spread(peg, smallest_mask(disks));
        Self { low, high, disks }
    }

    /// Asks for each disk's peg, largest disk first.
    pub(crate) fn from_fn(disks: u8, mut peg_of: impl FnMut(u8) -> Peg) -> Self {
        (1..=disks)
            .rev()
            .fold(Self::stacked(disks, Peg::A), |position, disk| position.with(disk, peg_of(disk)))
    }

    #[inline]
    pub(crate) fn peg(self, disk: u8) -> Peg {
        let bit = |plane: u64| (plane >> (disk - 1) & 1) as usize;
        Peg::from_index(bit(self.low) | bit(self.high) << 1)
    }

    /// The disks on a peg, with disk 1 as the lowest bit.
    #[inline]
    pub(crate) fn mask(self, peg: Peg) -> u64 {
        let (low, high) = spread(peg, u64::MAX);
        !((self.low ^ low) | (self.high ^ high)) & smallest_mask(self.disks)
    }

    #[inline]
    pub(crate) fn top(self, peg: Peg) -> Option<u8> {
        let mask = self.mask(peg);
        (mask != 0).then(|| mask.trailing_zeros() as u8 + 1)
    }

    /// How many disks lie under `disk`.
    pub(crate) fn level(self, disk: u8) -> u8 {
        (self.mask(self.peg(disk)) & !smallest_mask(disk)).count_ones() as u8
    }

    /// The peg that holds every disk, if one does.
    pub(crate) fn tower_peg(self) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self == Self::stacked(self.disks, peg))
    }

    /// The same position with `disk` on `peg`, whether or not a move could take it there.
    #[inline]
    pub(crate) fn with(self, disk: u8, peg: Peg) -> Self {
        let bit = 1 << (disk - 1);
        let (low, high) = spread(peg, bit);
        Self { low: self.low & !bit | low, high: self.high & !bit | high, disks: self.disks }
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(self, step: Move) -> Self {
        self.with(step.disk, step.to)
    }

    /// Disks 1 to `disks` alone. Where that adds disks, they are on A.
    pub(crate) fn smallest(self, disks: u8) -> Self {
        let mask = smallest_mask(disks);
        Self { low: self.low & mask, high: self.high & mask, disks }
    }

    /// This position with its smallest disks placed as in `part`.
    pub(crate) fn with_smallest(self, part: Self) -> Self {
        let kept = !smallest_mask(part.disks);
        Self {
            low: self.low & kept | part.low,
            high: self.high & kept | part.high,
            disks: self.disks,
        }
    }

    /// The largest disk that is on another peg in `other`.
    pub(crate) fn largest_difference(self, other: Self) -> Option<u8> {
        let differing = (self.low ^ other.low) | (self.high ^ other.high);
        differing.checked_ilog2().map(|bit| bit as u8 + 1)
    }

    /// The move that turns this position into `next`, if just one free disk changed pegs.
    pub(crate) fn move_to(self, next: Self) -> Option<Move> {
        let disk = self.largest_difference(next).filter(|_| self.disks == next.disks)?;
        let step = Move { disk, from: self.peg(disk), to: next.peg(disk) };
        let free = self.top(step.from) == Some(disk) && next.top(step.to) == Some(disk);
        (free && self.after(step) == next).then_some(step)
    }

    /// The low and the high bit of every disk's peg index.
    #[inline]
    pub(crate) fn planes(self) -> (u64, u64) {
        (self.low, self.high)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: String = (1..=self.disks).rev().map(|disk| self.peg(disk).letter()).collect();
        f.pad(&letters)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(letters: &str) -> Result<Self, PuzzleError> {
        let pegs: Vec<Peg> = letters
            .chars()
            .take(usize::from(MAX_DISKS) + 1)
            .map(Peg::from_letter)
            .collect::<Result<_, _>>()?;
        let disks = Self::tower(pegs.len() as u8, Peg::A)?.disks;
        Ok(Self::from_fn(disks, |disk| pegs[usize::from(disks - disk)]))
    }
}
