//! What a check finds.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::Diagnosis;
use super::moves::Written;
use crate::game::{Attempt, Help, History};
use crate::puzzle::{Move, Peg, Position, Puzzle, Refusal, Rules};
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

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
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
    /// The pegs' names say which is the start and which the goal.
    Roles,
    PegNames(Vec<(String, Peg)>),
    DisksFromZero,
    DisksFromLargest,
    /// The moves were told from pictures of the stacks.
    Pictures,
}

/// Each `quote` is the raw beginning of its line.
#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Lines with no move, and the first few of them.
    Skipped { count: usize, lines: Vec<u32> },
    Unread { line: u32, quote: String },
    MoveOrTitle { line: u32, quote: String },
    Crash { line: u32, quote: String },
    /// The pegs' names do not tell which is which.
    OwnNames { line: u32, quote: String },
    OtherTotal { line: u32, stated: u64, listed: usize },
    OtherSize { line: u32, stated: u64, disks: u8 },
    /// The text names another goal, or another start.
    OtherPeg { line: u32, stated: Peg, is_goal: bool },
    StepOutOfOrder { line: u32 },
    /// The list wastes no more moves with this peg as its goal.
    EqualGoal(Peg),
    FourthPeg,
    /// A saved game names its own puzzle.
    OverridesIgnored,
}

impl Warning {
    pub(super) fn unread(line: u32) -> Self {
        Self::Unread { line, quote: String::new() }
    }

    /// A warning that has one keeps its list from passing.
    pub fn line(&self) -> Option<u32> {
        match *self {
            Self::OtherTotal { line, .. }
            | Self::OtherSize { line, .. }
            | Self::OtherPeg { line, .. }
            | Self::StepOutOfOrder { line } => Some(line),
            _ => self.clone().quote().map(|(line, _)| line),
        }
    }

    pub(super) fn quote(&mut self) -> Option<(u32, &mut String)> {
        match self {
            Self::Unread { line, quote }
            | Self::MoveOrTitle { line, quote }
            | Self::Crash { line, quote }
            | Self::OwnNames { line, quote } => Some((*line, quote)),
            _ => None,
        }
    }
}

/// All that is said of one list or saved game. It holds no moves, so a class's worth is small.
#[derive(Clone, Debug)]
pub struct Findings {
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
    pub diagnoses: Vec<Diagnosis>,
    pub assumptions: Vec<Assumption>,
    pub warnings: Vec<Warning>,
}

impl Findings {
    /// How many moves longer than the best the solution is, or is bound to become.
    pub fn extra_moves(&self) -> u128 {
        self.moves + self.remaining - self.best
    }

    /// The line of the illegal move, else of the first wasted one.
    pub fn faulty_line(&self) -> Option<u32> {
        let wasted = self.first_wasted.and_then(|wasted| wasted.line);
        self.first_illegal.map(|illegal| illegal.line).or(wasted)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Played {
    /// All of a file's moves, and which of them are this list's.
    Listed(Arc<Vec<Written>>, Range<usize>),
    Saved(Box<Attempt>),
}

/// The findings together with the moves. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Findings,
    pub(super) played: Played,
    pub(super) solver: Solver,
}

impl Deref for Report {
    type Target = Findings;

    fn deref(&self) -> &Findings {
        &self.findings
    }
}

/// `disk` is the one that the move names, counting from 1.
pub(super) fn legal(
    rules: Rules,
    position: Position,
    written: &Written,
    disk: Option<u8>,
) -> Result<Move, Fault> {
    let (from, to) = written.from.zip(written.to).ok_or(Fault::UnknownPeg)?;
    match disk.zip(position.top(from)) {
        Some((named, top)) if named != top => {
            let named = Some(named).filter(|named| (1..=position.disks()).contains(named));
            Err(Fault::WrongDisk { named, top, peg: from })
        }
        _ => rules.check(position, from, to).map_err(Fault::Refused),
    }
}

/// Each move with the position before it, as far as they are legal.
pub(super) fn replay(puzzle: Puzzle, moves: &[Written]) -> impl Iterator<Item = (Position, Move)> {
    moves.iter().scan(puzzle.start(), move |position, written| {
        let step = puzzle.rules().check(*position, written.from?, written.to?).ok()?;
        Some((std::mem::replace(position, position.after(step)), step))
    })
}

impl Report {
    /// The line of the move with this number, counting from 1, even past an illegal move.
    pub fn line_of_move(&self, number: u128) -> Option<u32> {
        let Played::Listed(moves, list) = &self.played else { return None };
        Some(moves[list.clone()].get(usize::try_from(number).ok()?.checked_sub(1)?)?.line)
    }

    /// The legal moves as a judged, imported game that stands just before its fault. A saved game
    /// comes back as it was saved.
    pub fn attempt(&self) -> Attempt {
        let mut attempt = match &self.played {
            Played::Saved(attempt) => (**attempt).clone(),
            Played::Listed(moves, list) => {
                let mut history = History::new(self.puzzle);
                let legal = &moves[list.start..][..self.moves as usize];
                replay(self.puzzle, legal).for_each(|(_, step)| history.push(step));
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
