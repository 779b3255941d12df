use std::str::FromStr;

use super::{Peg, Position, Puzzle, PuzzleError, Rules};

/// A goal as people give it: one letter for a tower of any size, or a whole position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Tower(Peg),
    Exact(Position),
}

impl Goal {
    /// `disks` is at most 64, and sizes a tower only.
    pub fn position(self, disks: u8) -> Position {
        match self {
            Self::Tower(peg) => Position::stacked(disks, peg),
            Self::Exact(position) => position,
        }
    }
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(letters: &str) -> Result<Self, PuzzleError> {
        let position: Position = letters.parse()?;
        Ok(if position.disks() == 1 { Self::Tower(position.peg(1)) } else { Self::Exact(position) })
    }
}

/// The parts of a puzzle that someone named, not yet checked against each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub rules: Option<Rules>,
    pub disks: Option<u8>,
    pub start: Option<Position>,
    pub goal: Option<Goal>,
}

impl PuzzleSpec {
    /// The number of disks, if any part settles it.
    pub fn known_disks(self) -> Option<u8> {
        let of_goal = match self.goal {
            Some(Goal::Exact(position)) => Some(position.disks()),
            _ => None,
        };
        self.start.map(Position::disks).or(self.disks).or(of_goal)
    }

    /// Fills the gaps with classic rules, three disks on A, and a tower on the last peg.
    pub fn resolve(self) -> Result<Puzzle, PuzzleError> {
        let rules = self.rules.unwrap_or_default();
        let disks = self.known_disks().unwrap_or(Puzzle::default().disks());
        let start = self.start.map_or_else(|| Position::tower(disks, Peg::A), Ok)?;
        let goal = self.goal.unwrap_or(Goal::Tower(rules.last_peg()));
        Puzzle::new(rules, start, goal.position(disks))
    }
}

impl From<Puzzle> for PuzzleSpec {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            rules: Some(puzzle.rules()),
            disks: Some(puzzle.disks()),
            start: Some(puzzle.start()),
            goal: Some(Goal::Exact(puzzle.goal())),
        }
    }
}
