//! What is legal: pegs, positions, moves, rules and whole puzzles.

mod error;
mod moves;
mod peg;
mod position;
mod rules;
mod spec;

use std::fmt;
use std::str::FromStr;

pub use error::PuzzleError;
pub use moves::{Move, Refusal};
pub use peg::{Peg, Turn};
pub use position::{MAX_DISKS, Position};
pub use rules::Rules;
pub use spec::{Goal, PuzzleSpec};

/// Rules, a start and a goal that fit together. Every puzzle can be solved.
///
/// It is written and parsed as its code, `rules:start:goal`.
///
/// ```
/// let puzzle: hanoi::Puzzle = "classic:abca:c".parse()?;
/// assert_eq!(puzzle.to_string(), "classic:ABCA:CCCC");
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// Checks that the three parts fit together.
    ///
    /// # Errors
    /// When the positions differ in size, use a peg that the rules lack, or have more than 12 disks
    /// on four pegs without both being towers.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, PuzzleError> {
        let disks = start.disks();
        if disks != goal.disks() {
            let goal = goal.disks();
            return Err(PuzzleError::SizesDiffer { start: disks, goal });
        }
        if !rules.pegs().contains(&Peg::D) && start.top(Peg::D).or(goal.top(Peg::D)).is_some() {
            return Err(PuzzleError::MissingPeg { rules, peg: Peg::D });
        }
        let puzzle = Self { rules, start, goal };
        if puzzle.towers().is_none() && !puzzle.has_hints_everywhere() {
            return Err(PuzzleError::TooManyDisks { rules, limit: rules.max_disks() });
        }
        Ok(puzzle)
    }

    /// Whether every position that a player could reach has an exact hint. If not, it is a large
    /// four-peg tower, which has them only along its Frame–Stewart solutions.
    pub(crate) fn has_hints_everywhere(self) -> bool {
        self.disks() <= self.rules.max_disks()
    }

    /// The pegs of the start and the goal, if both are towers.
    pub(crate) fn towers(self) -> Option<(Peg, Peg)> {
        self.start.tower_peg().zip(self.goal.tower_peg())
    }

    /// The rules of play.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Where the disks begin.
    pub fn start(self) -> Position {
        self.start
    }

    /// Where the disks must end.
    pub fn goal(self) -> Position {
        self.goal
    }

    /// A whole tower to be carried to `goal`, from A unless that is the goal. The number of disks
    /// is brought within the limits, and a peg that the rules lack becomes their last.
    pub(crate) fn tower(rules: Rules, disks: u8, goal: Peg) -> Self {
        let disks = disks.clamp(1, MAX_DISKS);
        let last = rules.last_peg();
        let goal = goal.min(last);
        let from = if goal == Peg::A { last } else { Peg::A };
        Self { rules, start: Position::stacked(disks, from), goal: Position::stacked(disks, goal) }
    }

    pub(crate) fn disks(self) -> u8 {
        self.start.disks()
    }

    /// The goal peg, where the three teaching methods apply: classic rules and a tower as the goal.
    pub(crate) fn method_goal(self) -> Option<Peg> {
        self.goal.tower_peg().filter(|_| self.rules == Rules::Classic)
    }
}

impl Default for Puzzle {
    /// Three disks from A to C under classic rules.
    fn default() -> Self {
        Self::tower(Rules::Classic, 3, Peg::C)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.rules, self.start, self.goal)
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(code: &str) -> Result<Self, PuzzleError> {
        let parts: Vec<&str> = code.splitn(4, ':').map(str::trim).collect();
        let [rules, start, goal] = parts[..] else {
            return Err(PuzzleError::NotACode);
        };
        let (rules, start): (Rules, Position) = (rules.parse()?, start.parse()?);
        Self::new(rules, start, goal.parse::<Goal>()?.position(start.disks()))
    }
}

#[cfg(test)]
mod tests;
