//! Turns a file into rows of tokens, whether it is plain text, a table or JSON.

mod json;
mod source;
mod symbol;
mod table;
mod tokens;
mod vocabulary;

use std::ops::ControlFlow;

pub use source::Source;
pub use symbol::Symbol;
pub use tokens::{Lexer, Token, says};
pub use vocabulary::{ALPHABETS, Alphabet, Meaning};

use table::Header;

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 64;
/// A longer row is handed over in pieces, so that its tokens are never all held at once.
const PIECE_BYTES: usize = 1 << 14;

/// Why a file gives no moves to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotText,
    NoMoves,
    /// There are no moves, but this line tells of a crash.
    Crashed {
        line: u32,
    },
    Planner {
        line: u32,
    },
    /// Each move gives a direction or a destination, but not both pegs.
    OnePeg {
        line: u32,
    },
    /// The first picture is neither a tower nor the start that was given.
    UnknownStart {
        line: u32,
    },
    TooManyMoves {
        limit: usize,
    },
    TooDeep {
        line: u32,
    },
    Cancelled,
}

/// A line of text, or a record of a table or of JSON with its values labelled.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    pub text: &'a str,
    /// False for all but the last piece of a long row.
    pub ends: bool,
    /// How many of the file's bytes come before it.
    pub offset: usize,
}

/// Breaks with no error when it has merely seen enough.
pub type Flow = ControlFlow<Option<ReadError>>;
type Take<'a> = &'a mut dyn FnMut(Row<'_>) -> Flow;

enum Format {
    Json,
    Table(Header),
    Plain,
}

/// A file's rows, which can be gone through many times.
pub struct Rows<'a> {
    source: &'a Source<'a>,
    format: Format,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let format = if json::is_json(source.text()) {
            Format::Json
        } else {
            Header::find(source).map_or(Format::Plain, Format::Table)
        };
        Self { source, format }
    }

    pub fn share_before(&self, row: &Row<'_>) -> f32 {
        row.offset as f32 / self.source.text().len().max(1) as f32
    }

    pub fn each(&self, mut take: impl FnMut(Row<'_>) -> Flow) -> Result<(), ReadError> {
        let mut take = |row: Row<'_>| in_pieces(row, &mut take);
        let flow = match &self.format {
            Format::Json => json::rows(self.source.text(), &mut take),
            Format::Table(header) => header.rows(self.source, &mut take),
            Format::Plain => self.source.rows().try_for_each(take),
        };
        flow.break_value().flatten().map_or(Ok(()), Err)
    }
}

fn in_pieces(mut row: Row<'_>, take: &mut impl FnMut(Row<'_>) -> Flow) -> Flow {
    while row.text.len() > 2 * PIECE_BYTES {
        let bound = |pieces| row.text.floor_char_boundary(pieces * PIECE_BYTES);
        let near = &row.text[bound(1)..bound(2)];
        let mut pairs = near.chars().zip(near.char_indices().skip(1));
        let word_end = pairs.find(|&(c, (_, next))| c.is_alphanumeric() && !next.is_alphanumeric());
        let (text, rest) = row.text.split_at(bound(1) + word_end.map_or(0, |(_, (at, _))| at));
        take(Row { text, ends: false, ..row })?;
        row = Row { text: rest, offset: row.offset + text.len(), ..row };
    }
    take(row)
}
