use super::{Peg, Rules};

/// Why some text or some parts do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A position has no disks, or more than 64.
    #[error("a puzzle has 1 to 64 disks")]
    DiskCount,
    /// A character is not a peg's letter.
    #[error("{0:?} is not a peg")]
    NotAPeg(char),
    /// No rules have this name.
    #[error("no rules are called {0:?}")]
    UnknownRules(String),
    /// The text is not of the form `rules:start:goal`.
    #[error("a puzzle code has the form rules:start:goal")]
    NotACode,
    /// The start and the goal have different numbers of disks.
    #[error("the start has {start} disks but the goal has {goal}")]
    SizesDiffer {
        /// Disks in the start.
        start: u8,
        /// Disks in the goal.
        goal: u8,
    },
    /// Exact solutions from any position stop at `limit` disks under these rules.
    #[error("{rules} rules allow at most {limit} disks, except from tower to tower")]
    TooManyDisks {
        /// The rules asked for.
        rules: Rules,
        /// The most disks they allow.
        limit: u8,
    },
    /// A position uses a peg that the rules lack.
    #[error("{rules} rules have no peg {peg}")]
    MissingPeg {
        /// The rules asked for.
        rules: Rules,
        /// The peg they lack.
        peg: Peg,
    },
}
