//! Turns a file into rows of tokens, whether it is plain text, a table or JSON.

mod json;
mod source;
mod symbol;
mod table;
mod tokens;
mod vocabulary;

pub use source::Source;
pub use symbol::Symbol;
pub use tokens::{Token, has_word, lex, says, symbols, trimmed};
pub use vocabulary::{Alphabet, Meaning, VOCABULARY, Words};

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 64;
/// A longer row is handed over in pieces, so that its tokens are never all held at once.
const PIECE_BYTES: usize = 1 << 14;
const HEAD_BYTES: usize = 4096;

/// Why a file gives no moves to judge. Each `u32` is a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotText,
    NoMoves,
    /// The pegs were named in an encoding other than UTF-8.
    LostLetters(u32),
    /// There are no moves, but a crash.
    Crashed(u32),
    Planner(u32),
    /// Each move gives a direction or a destination, but not both pegs.
    OnePeg(u32),
    /// The first picture is neither a tower nor the start that was given.
    UnknownStart(u32),
    TooDeep(u32),
    TooManyMoves(usize),
    Cancelled,
}

pub type Flow<Value = ()> = Result<Value, ReadError>;
/// Takes a slice of the file, and the text to read in its place.
type Take<'a> = &'a mut dyn FnMut(&str, &str) -> Flow;

/// Where a slice of the file begins.
fn offset(file: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - file.as_ptr().addr()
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

/// A file's rows, which can be gone through many times.
pub struct Rows<'a> {
    file: &'a str,
    json: Vec<&'a serde_json::value::RawValue>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'a>) -> Result<Self, ReadError> {
        let file: &str = &source.0;
        let is_stray = |c: &u8| c.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1b".contains(c);
        let strays = file.bytes().take(HEAD_BYTES).filter(is_stray).count();
        // PDF, and the archive that holds Word and Excel files, can begin much like text.
        let is_document = file.starts_with("%PDF-") || file.starts_with("PK\x03\x04");
        if is_document || strays > 2 + file.len().min(HEAD_BYTES) / 24 {
            return Err(ReadError::NotText);
        }
        Ok(Self { file, json: json::values(file)? })
    }

    pub fn each(&self, mut take: impl FnMut(Row<'_>) -> Flow) -> Flow {
        let (mut line, mut counted) = (1, 0);
        let mut take = |slice: &str, text: &str| {
            let offset = offset(self.file, slice).max(counted);
            let passed = &self.file.as_bytes()[std::mem::replace(&mut counted, offset)..offset];
            line += memchr::memchr_iter(b'\n', passed).count() as u32;
            in_pieces(Row { line, text, ends: true, offset }, &mut take)
        };
        match table::Header::find(self.file) {
            _ if !self.json.is_empty() => json::rows(self.file, &self.json, &mut take),
            Some((header, start)) => header.rows(self.file, start, &mut take),
            None => self.file.lines().try_for_each(|line| take(line, line)),
        }
    }
}

fn in_pieces(mut row: Row<'_>, take: &mut impl FnMut(Row<'_>) -> Flow) -> Flow {
    while row.text.len() > 2 * PIECE_BYTES {
        let rest = &row.text[row.text.floor_char_boundary(PIECE_BYTES)..];
        let near = &rest[..rest.floor_char_boundary(PIECE_BYTES / 2)];
        // The cut is at the end of a word.
        let word = near.trim_start_matches(|c: char| !c.is_alphanumeric());
        let after = word.trim_start_matches(char::is_alphanumeric);
        let (text, rest) = row.text.split_at(offset(row.text, near) + near.len() - after.len());
        take(Row { text, ends: false, ..row })?;
        row = Row { text: rest, offset: row.offset + text.len(), ..row };
    }
    take(row)
}
