//! The unit in which a file is read.

/// A longer row is handed over in pieces, so that its tokens are never all held at once.
const PIECE_BYTES: usize = 1 << 14;

/// A line of text, or a record of a table or of JSON with its values labelled.
#[derive(Clone, Copy)]
pub struct TextRow<'a> {
    pub line: u32,
    pub text: &'a str,
    /// False for all but the last piece of a long row.
    pub ends: bool,
    /// How many of the file's bytes come before it.
    pub offset: usize,
}

impl TextRow<'_> {
    /// Cuts the first piece off a long row, at the end of a word.
    pub fn take_piece(&mut self) -> Option<Self> {
        if self.text.len() <= 2 * PIECE_BYTES {
            return None;
        }
        let start = self.text.floor_char_boundary(PIECE_BYTES);
        let end = self.text.floor_char_boundary(start + PIECE_BYTES / 2);
        let from_word = self.text[start..end].trim_start_matches(|c: char| !c.is_alphanumeric());
        let after_word = from_word.trim_start_matches(char::is_alphanumeric);
        let (text, rest) = self.text.split_at(end - after_word.len());
        let piece = Self { text, ends: false, ..*self };
        self.text = rest;
        self.offset += text.len();
        Some(piece)
    }
}

/// Where a slice of a text begins.
pub fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
