//! The slips that can be named.

use crate::puzzle::{Move, Peg, Puzzle, Rules};

/// What a peg is to one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Spare,
    /// With four pegs, the spare on which the smaller disks wait.
    Parking,
}

/// One of the three calls in a program for the adjacent rules or for four pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    First,
    Second,
    Third,
}

/// Roles in an array are those that a call passes as the source, the target and the spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    FirstCall([Role; 3]),
    SecondCall([Role; 3]),
    BothCalls([Role; 3], [Role; 3]),
    /// With n = 1 as the base case there are two print statements, and either can be wrong.
    PrintedPegs {
        from: Role,
        to: Role,
        in_base: bool,
        in_rest: bool,
    },
    SilentBase,
    BaseTwice,
    /// It prints a move at n = 0, and calls it this disk.
    TooDeep(u8),
    /// The base case goes on to the calls, until the stack overflows.
    NoReturn,
    MissingFirstCall,
    MissingSecondCall,
    PrintsBefore,
    PrintsAfter,
    DiskNumbers,

    /// Under the adjacent rules.
    ClassicSolution,
    AdjacentCall(Call, [Role; 3]),
    MissingAdjacentCall(Call),

    /// With four pegs, the carried disks are numbered from 1, as if none were parked.
    NoOffset,
    /// A tower of so many `disks`, perhaps a part of the whole, is split where it is not best.
    Split {
        disks: u8,
        parked: u8,
    },
    FourthPegUnused,
    /// A parked tower goes by the three-peg method.
    ParksOnThreePegs,
    ParkedPegAsSpare,
    FourPegCall {
        call: Call,
        from: Role,
        to: Role,
    },

    WrongPeg {
        from: Peg,
        to: Peg,
    },
    WrongSize {
        disks: u8,
    },
    /// The moves are right, and their step numbers or their total are not.
    Counter,
    /// It prints the same moves at every size.
    IgnoresInput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub rules: Rules,
    pub disks: u8,
    pub source: Peg,
    pub target: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub bug: Bug,
    /// The call that was meant.
    pub task: Task,
    /// The first line that differs from the right list, and the move that belongs there. With four
    /// pegs, many lists are right.
    pub first_difference: Option<(u32, Move)>,
}

impl Task {
    /// From where the puzzle's largest disk starts to where it must end.
    pub fn of(puzzle: Puzzle) -> Self {
        let [source, target] = [puzzle.start(), puzzle.goal()].map(|end| end.peg(end.disks()));
        Self { rules: puzzle.rules(), disks: puzzle.disks(), source, target }
    }
}

impl Call {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first-call",
            Self::Second => "second-call",
            Self::Third => "third-call",
        }
    }
}

impl Bug {
    /// As JSON and the sheet give them, with spaces between them where there are two.
    pub fn names(self) -> &'static str {
        match self {
            Self::FirstCall(_) => Call::First.name(),
            Self::SecondCall(_) => Call::Second.name(),
            Self::BothCalls(..) => "first-call second-call",
            Self::AdjacentCall(call, _) | Self::FourPegCall { call, .. } => call.name(),
            Self::PrintedPegs { .. } => "printed-pegs",
            Self::SilentBase | Self::BaseTwice | Self::TooDeep(_) | Self::NoReturn => "base-case",
            Self::MissingFirstCall | Self::MissingSecondCall | Self::MissingAdjacentCall(_) => {
                "missing-call"
            }
            Self::PrintsBefore | Self::PrintsAfter => "order",
            Self::DiskNumbers | Self::NoOffset => "disk-numbers",
            Self::ClassicSolution => "classic-solution",
            Self::Split { .. } | Self::FourthPegUnused | Self::ParksOnThreePegs => "split",
            Self::ParkedPegAsSpare => "parked-peg",
            Self::WrongPeg { .. } => "wrong-peg",
            Self::WrongSize { .. } => "wrong-size",
            Self::Counter => "counter",
            Self::IgnoresInput => "ignores-input",
        }
    }

    /// Whether moves that went unread would look just like it.
    pub fn leaves_moves_out(self) -> bool {
        matches!(
            self,
            Self::SilentBase
                | Self::MissingFirstCall
                | Self::MissingSecondCall
                | Self::MissingAdjacentCall(_)
                | Self::WrongSize { .. }
        )
    }

    /// Whether it is in how a right recursion is called.
    pub fn is_in_the_call(self) -> bool {
        matches!(self, Self::WrongPeg { .. } | Self::WrongSize { .. })
    }
}

impl Diagnosis {
    /// Each of their names, as JSON and the sheet give them.
    pub fn names(diagnoses: &[Self]) -> Vec<&'static str> {
        diagnoses.iter().flat_map(|found| found.bug.names().split(' ')).collect()
    }

    /// Whether different programs print these moves, so that only one of the bugs need be there.
    pub fn are_alternatives(diagnoses: &[Self]) -> bool {
        let is_alone = |bug: Bug| !matches!(bug, Bug::Counter | Bug::NoOffset);
        let bugs = || diagnoses.iter().map(|found| found.bug).filter(|&bug| is_alone(bug));
        let within = bugs().filter(|bug| !bug.is_in_the_call()).count();
        within + usize::from(bugs().any(Bug::is_in_the_call)) > 1
    }
}
