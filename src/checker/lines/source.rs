//! A file's text, and its lines as every report counts them.

use std::borrow::Cow;

use super::Row;

const QUOTE_CHARS: usize = 60;
const HEAD_CHARS: usize = 4096;
/// PDF, and the archive that holds Word and Excel files. Both can begin much like text.
const DOCUMENT_SIGNATURES: [&str; 2] = ["%PDF-", "PK\x03\x04"];

pub struct Source<'a>(Cow<'a, str>);

impl<'a> Source<'a> {
    /// UTF-8, or what a byte-order mark says. Other bytes become U+FFFD, and NULs are left out.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Self(if text.contains('\0') { text.replace('\0', "").into() } else { text })
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The first is line 1. LF, CR LF and CR each end one.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.text();
        std::iter::from_fn(move || {
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (line, after) = (!rest.is_empty()).then(|| rest.split_at(end))?;
            rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
            Some(line)
        })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let offset = |text: &str| text.as_ptr().addr() - self.0.as_ptr().addr();
        let row = move |(text, line)| Row { line, text, ends: true, offset: offset(text) };
        self.lines().zip(1..).map(row)
    }

    pub(in crate::checker) fn is_text(&self) -> bool {
        let is_stray = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\x1b';
        let strays = self.0.chars().take(HEAD_CHARS).filter(is_stray).count();
        strays <= 2 + self.0.len().min(HEAD_CHARS) / 24
            && !DOCUMENT_SIGNATURES.iter().any(|signature| self.0.starts_with(signature))
    }

    /// Fills each blank with the beginning of its line, in one pass.
    pub(in crate::checker) fn quote(&self, mut blanks: Vec<(u32, &mut String)>) {
        blanks.sort_by_key(|&(line, _)| line);
        let mut rows = self.rows().peekable();
        for (line, blank) in blanks {
            while rows.next_if(|row| row.line < line).is_some() {}
            let mut chars = rows.peek().map_or("", |row| row.text.trim()).chars();
            blank.extend(chars.by_ref().take(QUOTE_CHARS));
            blank.extend(chars.next().map(|_| '…'));
        }
    }
}

/// Finds the lines of ascending offsets, for the parsers that give only those.
pub struct LineCounter<'a> {
    bytes: &'a [u8],
    offset: usize,
    line: u32,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn row<'b>(&mut self, offset: usize, text: &'b str) -> Row<'b> {
        let is_ending = |&at: &usize| match self.bytes[at] {
            b'\r' => self.bytes.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.offset..offset).filter(is_ending).count() as u32;
        self.offset = self.offset.max(offset);
        Row { line: self.line, text, ends: true, offset }
    }
}
