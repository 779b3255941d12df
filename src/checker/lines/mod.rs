//! The first stage: a file becomes rows of tokens, whether it is plain text, a table or JSON.

mod error;
mod json;
mod lexer;
mod row;
mod source;
mod symbol;
mod table;
mod token;
mod vocabulary;

pub use error::{ReadError, ReadResult};
pub use json::MAX_NESTING;
pub use lexer::{lex, symbols};
pub use row::TextRow;
pub use source::Source;
pub use symbol::Symbol;
pub use token::{Token, ends_with_mark, has_mark, has_word, says, starts_with_mark, trimmed};
pub use vocabulary::{Alphabet, Meaning, VOCABULARY, Words};

/// Takes a slice of the file, and the text to read in its place.
type Take<'a> = &'a mut dyn FnMut(&str, &str) -> ReadResult;

/// A file's rows, which can be gone through many times.
pub struct Rows<'a> {
    file: &'a str,
    json: Vec<&'a serde_json::value::RawValue>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'a>) -> ReadResult<Self> {
        if !source.is_text() {
            return Err(ReadError::NotText);
        }
        let file = source.text();
        Ok(Self { file, json: json::values(file)? })
    }

    pub fn each(&self, mut take: impl FnMut(TextRow<'_>) -> ReadResult) -> ReadResult {
        let mut line = 1;
        let mut counted = 0;
        let mut take = |slice: &str, text: &str| {
            let offset = row::offset(self.file, slice).max(counted);
            let passed = &self.file.as_bytes()[counted..offset];
            line += memchr::memchr_iter(b'\n', passed).count() as u32;
            counted = offset;
            let mut row = TextRow { line, text, ends: true, offset };
            while let Some(piece) = row.take_piece() {
                take(piece)?;
            }
            take(row)
        };
        match table::Header::find(self.file) {
            _ if !self.json.is_empty() => json::rows(self.file, &self.json, &mut take),
            Some((header, start)) => header.rows(self.file, start, &mut take),
            None => self.file.lines().try_for_each(|line| take(line, line)),
        }
    }
}
