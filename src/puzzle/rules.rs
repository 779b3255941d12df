use std::fmt;
use std::str::FromStr;

use super::{MAX_DISKS, Move, Peg, Position, PuzzleError, Refusal, Turn};
use crate::target::MAX_TABLE_DISKS;

/// Which moves are allowed, beyond "one top disk at a time, never onto a smaller one".
///
/// Written and parsed as `classic`, `adjacent`, `cyclic` or `four-pegs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Any move among A, B and C.
    #[default]
    Classic,
    /// Only A↔B and B↔C.
    Adjacent,
    /// Only A→B, B→C and C→A.
    Cyclic,
    /// Any move among A, B, C and D.
    FourPegs,
}

impl Rules {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Adjacent, Self::Cyclic, Self::FourPegs];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
            Self::FourPegs => "four-pegs",
        }
    }

    pub(crate) fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..=self.last_peg().index()]
    }

    pub(crate) fn last_peg(self) -> Peg {
        if self == Self::FourPegs { Peg::D } else { Peg::C }
    }

    /// The most disks for which every position has an exact hint.
    pub(crate) fn max_disks(self) -> u8 {
        if self == Self::FourPegs { MAX_TABLE_DISKS } else { MAX_DISKS }
    }

    /// Whether a disk may ever go from one of these rules' pegs straight to another.
    pub(crate) fn links(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic | Self::FourPegs => from != to,
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
            Self::Cyclic => from.turned(Turn::Right) == to,
        }
    }

    /// The move of the top disk of `from` onto `to`, or why there is none.
    pub(crate) fn check(self, position: Position, from: Peg, to: Peg) -> Result<Move, Refusal> {
        if from.max(to) > self.last_peg() {
            return Err(Refusal::NoSuchPeg(from.max(to)));
        }
        let disk = position.top(from).ok_or(Refusal::EmptyPeg(from))?;
        if from == to {
            return Err(Refusal::SamePeg(from));
        }
        if !self.links(from, to) {
            return Err(Refusal::AgainstRules { rules: self, from, to });
        }
        match position.top(to) {
            Some(onto) if onto < disk => Err(Refusal::LargerOnSmaller { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Every pair of pegs that these rules link, in alphabetical order.
    pub(crate) fn linked_pairs(self) -> impl Iterator<Item = (Peg, Peg)> {
        let pegs = self.pegs();
        pegs.iter()
            .flat_map(move |&from| pegs.iter().map(move |&to| (from, to)))
            .filter(move |&(from, to)| self.links(from, to))
    }

    pub(crate) fn legal_moves(self, position: Position) -> impl Iterator<Item = Move> {
        self.linked_pairs().filter_map(move |(from, to)| self.check(position, from, to).ok())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        Self::ALL
            .into_iter()
            .find(|rules| rules.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| PuzzleError::UnknownRules(name.chars().take(40).collect()))
    }
}
