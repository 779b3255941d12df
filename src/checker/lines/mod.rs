//! The first stage: a file becomes rows of tokens, whether it is plain text, a table or JSON.

mod code;
mod error;
mod json;
mod lexer;
mod row;
mod source;
mod symbol;
mod table;
mod token;
mod vocabulary;

pub use code::{has_unfilled_fields, names_error_class};
pub use error::{ReadError, ReadResult, ensure_room};
pub use json::MAX_NESTING;
pub use lexer::{lex, symbols};
pub use row::{Content, TextRow, offset};
pub use source::Source;
pub use symbol::Symbol;
pub use token::{Token, ends_with_mark, has_mark, has_word, says, starts_with_mark, trimmed};
pub use vocabulary::{Alphabet, Hint, Meaning, Synonyms, VOCABULARY};

/// Takes a slice of the file, and what to read in its place.
type Take<'a> = &'a mut dyn FnMut(&str, Content<'_>) -> ReadResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Text,
    /// With the line of its headings.
    Table(u32),
    Json,
}

enum Structure {
    Lines,
    /// With where its headings begin.
    Table(table::Header, usize),
    Json,
}

/// A file's rows, which can be gone through many times.
pub struct Rows<'a> {
    file: &'a str,
    structure: Structure,
    source_lines: Vec<u32>,
}

impl<'a> Rows<'a> {
    pub fn new(source: &'a Source<'a>) -> ReadResult<Self> {
        let mut rows = Self::as_written(source)?;
        if json::is_json(rows.file)? {
            rows.structure = Structure::Json;
            return Ok(rows);
        }
        rows.source_lines = code::source_lines(rows.file);
        if let Some((header, start)) = table::Header::find(rows.file).filter(|_| !rows.has_source())
        {
            rows.structure = Structure::Table(header, start);
        }
        Ok(rows)
    }

    /// The file's own lines, whatever they are.
    pub fn as_written(source: &'a Source<'a>) -> ReadResult<Self> {
        if !source.is_text() {
            return Err(ReadError::NotText);
        }
        Ok(Self { file: source.text(), structure: Structure::Lines, source_lines: Vec::new() })
    }

    pub fn bytes(&self) -> usize {
        self.file.len()
    }

    pub fn layout(&self) -> Layout {
        match self.structure {
            Structure::Lines => Layout::Text,
            Structure::Table(_, start) => Layout::Table(newlines(&self.file[..start]) + 1),
            Structure::Json => Layout::Json,
        }
    }

    fn has_source(&self) -> bool {
        !self.source_lines.is_empty()
    }

    /// The first line of a program's source code, if the file has any.
    pub fn first_source_line(&self) -> Option<u32> {
        self.source_lines.first().copied()
    }

    pub fn each(&self, mut take: impl FnMut(TextRow<'_>) -> ReadResult) -> ReadResult {
        let mut in_pieces = |mut row: TextRow<'_>| {
            while let Some(piece) = row.take_piece() {
                take(piece)?;
            }
            take(row)
        };
        let mut line = 1;
        let mut counted = 0;
        let mut take_slice = |slice: &str, content: Content<'_>| {
            let offset = offset(self.file, slice).max(counted);
            line += newlines(&self.file[counted..offset]);
            counted = offset;
            in_pieces(TextRow { line, content, ends: true, offset })
        };
        match &self.structure {
            Structure::Json => json::rows(self.file, &mut take_slice),
            Structure::Table(header, start) => header.rows(self.file, *start, &mut take_slice),
            Structure::Lines => self.lines().try_for_each(in_pieces),
        }
    }

    /// Each line whole, however long.
    pub fn lines(&self) -> impl Iterator<Item = TextRow<'a>> {
        let mut trace = code::Trace::default();
        (1..).zip(self.file.lines()).map(move |(line, text)| {
            let is_code = trace.includes(text) || self.source_lines.binary_search(&line).is_ok();
            let content = if is_code { Content::Code } else { Content::Text(text) };
            TextRow { line, content, ends: true, offset: offset(self.file, text) }
        })
    }
}

fn newlines(text: &str) -> u32 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32
}

#[cfg(test)]
mod tests;
