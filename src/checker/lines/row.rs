//! The unit in which a file is read.

use std::borrow::Cow;

/// A longer row is handed over in pieces, so that its tokens are never all held at once.
pub const PIECE_BYTES: usize = 1 << 14;

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Text(&'a str),
    /// A table's row as it is written, and the way to make a sentence of it. That is slow, and
    /// not needed for a row that was seen before.
    Cells(&'a str, &'a dyn Fn() -> String),
    /// A line of source code, or of a crash's trace.
    Code,
}

/// A line of text, or a record of a table or of JSON with its values labelled.
#[derive(Clone, Copy)]
pub struct TextRow<'a> {
    pub line: u32,
    pub content: Content<'a>,
    /// False for all but the last piece of a long row.
    pub ends: bool,
    /// How many of the file's bytes come before it.
    pub offset: usize,
}

impl<'a> TextRow<'a> {
    /// What is to be read.
    pub fn text(&self) -> Cow<'a, str> {
        match self.content {
            Content::Text(text) => text.into(),
            Content::Cells(_, sentence) => sentence().into(),
            Content::Code => "".into(),
        }
    }

    /// Rows with the same key have the same text.
    pub fn key(&self) -> &'a str {
        match self.content {
            Content::Text(text) | Content::Cells(text, _) => text,
            Content::Code => "",
        }
    }

    /// Cuts the first piece off a long row, at the end of a word.
    pub fn take_piece(&mut self) -> Option<Self> {
        let Content::Text(text) = self.content else { return None };
        if text.len() <= 2 * PIECE_BYTES {
            return None;
        }
        let start = text.floor_char_boundary(PIECE_BYTES);
        let end = text.floor_char_boundary(start + PIECE_BYTES / 2);
        let from_word = text[start..end].trim_start_matches(|c: char| !c.is_alphanumeric());
        let after_word = from_word.trim_start_matches(char::is_alphanumeric);
        let (first, rest) = text.split_at(end - after_word.len());
        let piece = Self { content: Content::Text(first), ends: false, ..*self };
        self.content = Content::Text(rest);
        self.offset += first.len();
        Some(piece)
    }
}

/// Where a slice of a text begins.
pub fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
