//! What a check finds.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::diagnosis::{Bug, Diagnosis};
use super::explanation::Explanation;
use super::moves::{Transcript, WrittenMove};
use super::playthrough::{Fault, Playthrough};
use super::verdict::Verdict;
use crate::game::{Attempt, Help, History};
use crate::puzzle::{Move, Peg, Position, Puzzle};
use crate::set::{PuzzleSet, Score};
use crate::solver::Solver;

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

/// Something that no override settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// On this line.
    DisksDeclared(u32),
    DisksNamed,
    DisksTakenOffStart,
    /// As many as the diagnosed bug prints this list for.
    DisksOfBug,
    Start(Peg),
    /// On this line.
    StartPictured(u32),
    Goal(Peg),
    /// The goal is where the largest disk ends, or else the last peg.
    LargestEnds(Peg),
    /// The pegs' names say which is the start and which the goal.
    Roles,
    PegNames(Vec<(String, Peg)>),
    DisksFromZero,
    DisksFromLargest,
    DisksByWidth,
    /// The moves were told from pictures of the stacks.
    Pictures,
}

/// The beginning of one of the file's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u32,
    pub text: String,
}

/// Another way to take a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// Both are in the notation of `--pattern`.
    Wording {
        chosen: String,
        other: String,
    },
    /// The line is no move.
    Title,
    Disks(u8),
    Start(Position),
    Goal(Position),
    FourPegs,
}

/// What speaks against a verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The list has so many such `lines`. Unless it `is_certain`, this one only resembles a move.
    Damaged {
        is_certain: bool,
        lines: u128,
    },
    /// With this skipped line and others like it as moves, the list would be perfect.
    MissingMove,
    MoveOrTitle,
    /// Nothing but their shape says that the lines are moves.
    Unfamiliar,
    /// The file holds a program, of which the moves may be lines.
    SourceCode,
    Crash,
    /// The pegs' names have no order, and the verdict depends on it.
    OwnNames,
    /// Unless it `is_certain`, the number may be something else.
    OtherTotal {
        stated: u64,
        listed: usize,
        is_certain: bool,
    },
    OtherSize {
        stated: u64,
        disks: u8,
    },
    OtherPeg {
        stated: Peg,
        is_goal: bool,
    },
    StepOutOfOrder,
    /// The alternative is about as likely, and gives the `rival` verdict.
    Rival {
        verdict: Verdict,
        alternative: Alternative,
        rival: Verdict,
    },
}

impl Doubt {
    /// Whether it is a fact about the file, and not only a question about how it was read.
    pub(super) fn is_worth_a_warning(&self) -> bool {
        matches!(
            self,
            Self::Damaged { .. }
                | Self::OtherTotal { .. }
                | Self::OtherSize { .. }
                | Self::OtherPeg { .. }
                | Self::StepOutOfOrder
        )
    }
}

/// A doubt, and the line that raises it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub doubt: Doubt,
    pub quote: Quote,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// One that the verdict does not rest on.
    Doubt(Objection),
    /// How many lines hold no move, and the first few of them.
    Skipped {
        count: usize,
        lines: Vec<u32>,
    },
    /// A line with only a word such as "None".
    Null(Quote),
    /// The list wastes no more moves with this peg as its goal.
    EqualGoal(Peg),
    FourthPeg,
    /// Every move would be legal from this start.
    LegalFrom(Position),
}

/// One puzzle of a pupil's results.
#[derive(Clone, Debug)]
pub struct PupilResult {
    pub name: String,
    pub set: Arc<PuzzleSet>,
    /// The puzzle's, counting from 1.
    pub number: usize,
    pub prediction: Option<u32>,
    pub score: Score,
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
    /// The fewest moves from `position` to the goal. With four pegs and many disks, it may not be known.
    pub remaining: Option<u128>,
    pub first_wasted: Option<Wasted>,
    pub first_illegal: Option<Illegal>,
    /// The lines of the first and the last move. A saved game has none.
    pub lines: Option<(u32, u32)>,
    /// The error with which the program stopped.
    pub crash: Option<Quote>,
    /// A saved game is of this puzzle, and not of the one that was stated.
    pub other_puzzle: Option<Puzzle>,
    pub pupil: Option<Box<PupilResult>>,
    pub diagnoses: Vec<Diagnosis>,
    pub assumptions: Vec<Assumption>,
    pub warnings: Vec<Warning>,
    /// The lines around the [`Self::line_to_show`].
    pub excerpt: Vec<Quote>,
    /// The assignment counts extra moves as a failure.
    pub needs_optimal: bool,
    /// How the whole file was read. A saved game has none.
    pub explanation: Option<Arc<Explanation>>,
}

impl Findings {
    pub fn has_wrong_counter(&self) -> bool {
        self.diagnoses.iter().any(|diagnosis| diagnosis.bug == Bug::Counter)
    }

    /// Whether it solves the puzzle, but with extra moves that the assignment does not allow.
    pub fn is_too_long(&self) -> bool {
        self.needs_optimal && self.verdict == Verdict::Solved
    }

    /// Whether it does all that was asked.
    pub fn passes(&self) -> bool {
        self.verdict.is_solved() && !self.is_too_long() && !self.has_wrong_counter()
    }

    /// The place of the list that most needs a look. One that is right must not hide one that is
    /// wrong, and of equals the first counts.
    pub fn worst<'a>(lists: impl IntoIterator<Item = &'a Self>) -> usize {
        let merit = |list: &Self| {
            (list.verdict != Verdict::Illegal, list.passes(), list.verdict == Verdict::Optimal)
        };
        lists.into_iter().enumerate().min_by_key(|(_, list)| merit(list)).map_or(0, |it| it.0)
    }

    /// How many moves longer than the best the solution is, or is bound to become.
    pub fn extra_moves(&self) -> Option<u128> {
        Some(self.moves + self.remaining? - self.best)
    }

    /// The line of the illegal move, else of the first wasted one.
    pub fn faulty_line(&self) -> Option<u32> {
        let wasted = self.first_wasted.and_then(|wasted| wasted.line);
        self.first_illegal.map(|illegal| illegal.line).or(wasted)
    }

    /// The faulty line, else the last move of a list that stops too soon, else a line that puts
    /// its count in doubt.
    pub fn line_to_show(&self) -> Option<u32> {
        let last = self.lines.filter(|_| self.verdict == Verdict::Unfinished).map(|it| it.1);
        let doubted = self.warnings.iter().find_map(|warning| match warning {
            Warning::Doubt(objection) if self.has_wrong_counter() => Some(objection.quote.line),
            _ => None,
        });
        self.faulty_line().or(last).or(doubted)
    }
}

/// The findings together with the moves. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Findings,
    /// All of a file's moves, and which of them are this list's.
    pub(super) transcript: Arc<Transcript>,
    pub(super) list: Range<usize>,
    pub(super) saved: Option<Box<Attempt>>,
    /// None for a puzzle that is too large for one.
    pub(super) solver: Option<Solver>,
}

impl Deref for Report {
    type Target = Findings;

    fn deref(&self) -> &Findings {
        &self.findings
    }
}

impl Report {
    pub(super) fn written_moves(&self) -> &[WrittenMove] {
        &self.transcript.moves[self.list.clone()]
    }

    /// The line of the move with this number, counting from 1, even past an illegal move.
    pub fn line_of_move(&self, number: u128) -> Option<u32> {
        let index = usize::try_from(number).ok()?.checked_sub(1)?;
        Some(self.written_moves().get(index)?.line)
    }

    /// The legal moves as a judged, imported game that stands just before its fault. A saved game
    /// comes back as it was saved.
    pub fn attempt(&self) -> Attempt {
        let mut attempt = self.saved.as_deref().cloned().unwrap_or_else(|| self.imported());
        if let Some(solver) = &self.solver {
            attempt.judge(solver);
        }
        attempt
    }

    fn imported(&self) -> Attempt {
        let (puzzle, mut history) = (self.puzzle, History::new(self.puzzle));
        let legal = &self.written_moves()[..self.moves as usize];
        Playthrough::new(puzzle.rules(), puzzle.start())
            .legal_moves(legal)
            .for_each(|(_, it)| history.push(it));
        let whole = (self.moves > 1).then_some(0..self.moves);
        let mut attempt = Attempt::from_history(history, whole.into_iter().collect());
        attempt.help.insert(Help::Import);
        let wasted = self.first_wasted.filter(|_| self.first_illegal.is_none());
        attempt.seek(wasted.map_or(self.moves, |wasted| wasted.number - 1));
        attempt
    }
}
