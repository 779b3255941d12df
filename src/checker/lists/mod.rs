//! Reads move lists as programs and people write them.
//!
//! One pass turns bytes into plain text, tokens, labelled fields and then rows that might be
//! moves. Only then is one reading chosen for the whole file: which rows are the moves, what
//! their unlabelled numbers mean, and which peg each name stands for.

mod columns;
mod encoding;
mod fields;
mod groups;
mod header;
mod labels;
mod line_set;
mod pegs;
mod plain;
mod reading;
mod scanner;
mod sheet;
mod statement;
mod tokens;
mod vocabulary;

pub use columns::Column;
pub use encoding::Source;
pub use line_set::LineSet;

use crate::puzzle::{Peg, Rules};

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotText,
    NoMoves,
    TooManyMoves { limit: usize },
    TooDeep { line: u32 },
}

/// What stands between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

/// A move as the file gives it, legal or not.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    pub line: u32,
    /// None for a name or a number that is no peg.
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// Counting from 1, and stopping at 255.
    pub disk: Option<u8>,
    pub gap: Gap,
    /// It is unlike the other moves, as a title such as "From A to C" is. Only play can tell.
    pub may_be_remark: bool,
    /// Its step number does not follow the one before.
    pub breaks_count: bool,
}

impl Written {
    pub fn pegs(&self) -> Option<(Peg, Peg)> {
        self.from.zip(self.to)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Disks,
    Moves,
    /// A number on a line of its own.
    Unsaid,
}

/// A count that the file states.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub subject: Subject,
    pub count: u64,
    pub line: u32,
    /// How many of the file's moves come before it.
    pub before: usize,
    /// It is not an aside in prose, nor the size of one stage of the work.
    pub is_firm: bool,
}

/// A way of writing that the file was taken to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Convention {
    PegNames(Vec<(String, Peg)>),
    /// The number of peg A.
    PegsFrom(u8),
    DisksFromZero,
    Columns(Vec<Column>),
}

/// Something that the chosen reading leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    PegsFromZero,
    /// This order of the numbers fits as well.
    Columns(Vec<Column>),
    UnusedNumbers,
}

/// All the moves of a file, not yet divided into lists.
#[derive(Debug)]
pub struct Listing {
    pub moves: Vec<Written>,
    /// In the file's order.
    pub claims: Vec<Claim>,
    /// The lines and the target pegs of summaries such as "Move 3 disks from A to C", in order.
    pub aims: Vec<(u32, Peg)>,
    /// Lines with words or numbers but no move.
    pub skipped: LineSet,
    /// Lines with something like a move that was not read as one.
    pub suspect: LineSet,
    pub conventions: Vec<Convention>,
    pub doubts: Vec<Doubt>,
}

/// `rules` only tell how many pegs to expect.
pub fn read(source: Source<'_>, rules: Rules, most_moves: usize) -> Result<Listing, ReadError> {
    reading::read(scanner::scan(source, most_moves)?, rules).ok_or(ReadError::NoMoves)
}
