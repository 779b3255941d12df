use std::sync::Arc;

use crate::checker::lists::{Convention, Doubt};
use crate::game::{Attempt, Help, History};
use crate::puzzle::{Move, Peg, Position, Puzzle, Refusal};
use crate::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        }
    }
}

/// A legal move that made the solution longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wasted {
    /// Counting from 1.
    pub number: u128,
    /// A saved game has no lines.
    pub line: Option<u32>,
    pub played: Move,
    /// None if the puzzle was solved already.
    pub better: Option<Move>,
    pub cost: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Counting from 1.
    pub number: u128,
    pub line: u32,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Refused(Refusal),
    /// `named` is none if the puzzle has no such disk.
    WrongDisk {
        named: Option<u8>,
        top: u8,
        peg: Peg,
    },
    UnknownPeg,
}

/// Where the number of disks came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeBasis {
    Declared { line: u32 },
    LargestNamed,
    TakenOffStart,
}

/// Something that no override settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    Disks(SizeBasis),
    Start(Peg),
    Goal(Peg),
    Written(Convention),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Lines with no move, and the first few of them.
    Skipped {
        count: usize,
        lines: Vec<u32>,
    },
    /// A line that looks like a move. `quote` is its raw beginning.
    Unread {
        line: u32,
        quote: String,
    },
    OtherTotal {
        line: u32,
        stated: u64,
        listed: usize,
    },
    OtherSize {
        line: u32,
        stated: u64,
    },
    /// A number alone on its line was taken for the size, but could be a wrong total.
    LoneNumber {
        line: u32,
    },
    StepOutOfOrder {
        line: u32,
    },
    /// The list wastes no more moves with this peg as its goal.
    EqualGoal(Peg),
    /// The text ahead of the list names another goal than the one inferred.
    OtherGoal {
        line: u32,
        stated: Peg,
    },
    /// A few moves stand among more lines of something else.
    MostlyText,
    FourthPeg,
    Ambiguous(Doubt),
    /// A saved game names its own puzzle.
    OverridesIgnored,
}

#[derive(Clone, Debug)]
pub(super) enum Played {
    Listed(Arc<Vec<Move>>),
    Saved(Box<Attempt>),
}

/// The findings on one list or saved game. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Report {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
    /// The legal moves before any illegal one, which lead to `position`.
    pub moves: u128,
    /// The fewest moves that solve the puzzle.
    pub best: u128,
    pub position: Position,
    /// The fewest moves from `position` to the goal.
    pub remaining: u128,
    pub first_wasted: Option<Wasted>,
    pub first_illegal: Option<Illegal>,
    /// The lines of the first and the last move. A saved game has none.
    pub lines: Option<(u32, u32)>,
    pub assumptions: Vec<Assumption>,
    pub warnings: Vec<Warning>,
    pub(super) played: Played,
    pub(super) solver: Solver,
}

impl Report {
    /// How many moves longer than the best the solution is, or is bound to become.
    pub fn extra_moves(&self) -> u128 {
        self.moves + self.remaining - self.best
    }

    /// The legal moves as a judged, imported game that stands just before its fault. A saved game
    /// comes back as it was saved.
    pub fn attempt(&self) -> Attempt {
        let mut attempt = match &self.played {
            Played::Saved(attempt) => (**attempt).clone(),
            Played::Listed(moves) => {
                let mut history = History::new(self.puzzle);
                moves.iter().for_each(|&step| history.push(step));
                let whole = (self.moves > 1).then_some(0..self.moves);
                let mut attempt = Attempt::from_history(history, whole.into_iter().collect());
                attempt.help.insert(Help::Import);
                let fault = (self.first_illegal.map(|illegal| illegal.number))
                    .or(self.first_wasted.map(|wasted| wasted.number));
                attempt.seek(fault.map_or(self.moves, |number| number - 1));
                attempt
            }
        };
        attempt.judge(&self.solver);
        attempt
    }
}
