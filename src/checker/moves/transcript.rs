//! All that a file says: its moves, legal or not, the lines that are none, and what those claim.
//! Nothing is thrown away here. What it all weighs is for `decision` to say.

use crate::checker::lines::ReadResult;
use crate::checker::shape::Basis;
use crate::puzzle::{Peg, Position};

/// Only so many claims in one stretch of text are kept: the first and the last ones.
const MOST_CLAIMS: usize = 16;
/// Past so many skipped lines in one stretch, the rest are only counted.
const MOST_SKIPPED: usize = 16;

/// What stands between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

/// How a move's line compares with the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Regular,
    /// It has a label before it, or is written otherwise, and so could be a title.
    Irregular,
    /// It has words that no other move has, or a label such as "Goal:".
    LikeTitle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WrittenMove {
    pub line: u32,
    /// None for a name or a number that is no peg.
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// In the file's own numbering, and stopping at 255.
    pub disk: Option<u8>,
    pub gap: Gap,
    /// Its step number does not follow the one before.
    pub breaks_count: bool,
    /// It gives no source, so `from` is where its disk last went.
    pub lacks_source: bool,
    pub form: Form,
}

impl WrittenMove {
    pub fn is_irregular(&self) -> bool {
        self.form != Form::Regular
    }

    pub fn pegs(&self) -> Option<(Peg, Peg)> {
        self.from.zip(self.to)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Disks,
    Moves,
    /// The fewest moves possible, which the list need not achieve.
    FewestMoves,
    /// A number on a line of its own.
    LoneNumber,
    /// A number among words of which none is known.
    Unknown,
    /// Where the tower starts and ends. The count is its size, or 0.
    Route {
        from: Option<Peg>,
        to: Option<Peg>,
    },
}

/// How surely a claim is about the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It is plainly stated.
    Whole,
    /// It may be about one stage of the work, as a traced call is.
    Stage,
    /// It is made in passing, in a sentence that may be about anything.
    Aside,
}

/// Something that the text around the moves states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub subject: Subject,
    pub count: u64,
    pub line: u32,
    /// How many of the file's moves come before it.
    pub before: usize,
    pub scope: Scope,
}

impl Claim {
    pub fn is_firm(&self) -> bool {
        self.scope == Scope::Whole
    }
}

/// Why some text is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    /// A move that is cut off, or has lost a part.
    Damaged,
    /// Much like a move, but with words of its own.
    Similar,
    /// It could be either a move or a title.
    MoveOrTitle,
    /// It has a peg or some of a move's words, and says nothing that is understood.
    Lookalike,
    Crash,
    /// Only a word such as "None".
    Null,
    /// Like a move, but one such comes with every move.
    Commentary,
    /// A size, a total or a goal.
    Statement,
    Picture,
    /// Source code, or the trace of a crash.
    Code,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: u32,
    /// More than 1 where later lines of the same stretch were skipped for the same reason.
    pub count: u32,
    /// How many of the file's moves come before it.
    pub before: u32,
    pub reason: Skip,
    /// It is only a part of its line, and a move is the rest.
    pub is_beside_move: bool,
}

/// Everything is in the file's order, and not yet divided into lists.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub moves: Vec<WrittenMove>,
    pub claims: Vec<Claim>,
    pub skipped: Vec<Skipped>,
    /// How many moves each template or pattern gave.
    pub uses: Vec<usize>,
    /// The pictures before the first move, with their lines.
    pub opening: Vec<(u32, Position)>,
    pub basis: Basis,
    /// None where they are simply A, B and C.
    pub peg_names: Option<Vec<(String, Peg)>>,
    /// The moves are told from pictures of the stacks.
    pub is_pictured: bool,
}

impl Transcript {
    /// Makes room for so many more of everything, or fails where the memory cannot be had.
    pub(super) fn reserve(&mut self, more: usize) -> ReadResult {
        self.moves.try_reserve(more)?;
        self.claims.try_reserve(more)?;
        Ok(self.skipped.try_reserve(more)?)
    }

    pub(super) fn claim(&mut self, subject: Subject, count: u64, line: u32, scope: Scope) {
        let before = self.moves.len();
        if self.claims.iter().nth_back(MOST_CLAIMS).is_some_and(|old| old.before == before) {
            self.claims.remove(self.claims.len() - MOST_CLAIMS / 2);
        }
        self.claims.push(Claim { subject, count, line, before, scope });
    }

    /// Adds a claim about the first list that is found only after its moves have begun.
    pub(super) fn claim_first(&mut self, subject: Subject, count: u64, line: u32) {
        self.claims.insert(0, Claim { subject, count, line, before: 0, scope: Scope::Whole });
    }

    pub(super) fn skip(&mut self, line: u32, reason: Skip, is_beside_move: bool) {
        let before = self.moves.len() as u32;
        let is_crowded =
            self.skipped.iter().nth_back(MOST_SKIPPED).is_some_and(|it| it.before == before);
        let mut stretch =
            self.skipped.iter_mut().rev().take_while(|it| is_crowded && it.before == before);
        match stretch.find(|it| it.reason == reason && it.is_beside_move == is_beside_move) {
            Some(alike) => alike.count += 1,
            None => self.skipped.push(Skipped { line, count: 1, before, reason, is_beside_move }),
        }
    }

    /// What was skipped on these lines.
    pub fn skipped_on(&self, lines: std::ops::Range<u32>) -> &[Skipped] {
        let rest = &self.skipped[self.skipped.partition_point(|it| it.line < lines.start)..];
        &rest[..rest.partition_point(|it| it.line < lines.end)]
    }
}
