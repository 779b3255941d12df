use std::fmt;

use super::PuzzleError;

/// A peg, named by its letter from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Peg {
    /// The first peg.
    A,
    /// The second peg.
    B,
    /// The third peg.
    C,
    /// The fourth peg, which only [`Rules::FourPegs`](super::Rules::FourPegs) has.
    D,
}

impl Peg {
    pub(crate) const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// Only the two lowest bits of `index` count.
    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        match index & 3 {
            0 => Self::A,
            1 => Self::B,
            2 => Self::C,
            _ => Self::D,
        }
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    pub(crate) fn from_letter(letter: char) -> Result<Self, PuzzleError> {
        Self::ALL
            .into_iter()
            .find(|peg| peg.letter() == letter.to_ascii_uppercase())
            .ok_or(PuzzleError::NotAPeg(letter))
    }

    /// Among A, B and C, the peg that is neither this one nor `other`.
    #[inline]
    pub(crate) fn third(self, other: Self) -> Self {
        Self::from_index(self.index() ^ other.index() ^ 3)
    }

    /// This peg, once `a` and `b` have changed places.
    pub(crate) fn swapped(self, a: Self, b: Self) -> Self {
        [(a, b), (b, a)].into_iter().find(|&(old, _)| old == self).map_or(self, |(_, new)| new)
    }

    /// The next peg round the ring of A, B and C.
    #[inline]
    pub(crate) fn turned(self, turn: Turn) -> Self {
        match (self, turn) {
            (Self::A, Turn::Right) | (Self::C, Turn::Left) => Self::B,
            (Self::B, Turn::Right) | (Self::A, Turn::Left) => Self::C,
            _ => Self::A,
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A direction round the ring of three pegs: right is A→B→C→A.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Left,
    Right,
}

impl Turn {
    /// The direction that leads from one peg to another in one step.
    pub fn between(from: Peg, to: Peg) -> Self {
        if from.turned(Self::Right) == to { Self::Right } else { Self::Left }
    }

    pub fn reversed(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The way the tip turns to carry a whole tower: with it when it is odd, against it when even.
    pub fn carrying(disks: u8, from: Peg, to: Peg) -> Self {
        let direct = Self::between(from, to);
        if disks % 2 == 1 { direct } else { direct.reversed() }
    }
}
