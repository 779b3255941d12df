//! A file's text, and its lines as every report counts them.

use std::borrow::Cow;

/// So much of a file shows whether it is text.
const HEAD_BYTES: usize = 4096;
/// Text may have a few stray control characters: so many, and one more for every so many bytes.
const STRAYS_ALLOWED: usize = 2;
const BYTES_PER_STRAY: usize = 24;

pub struct Source<'a>(Cow<'a, str>);

impl<'a> Source<'a> {
    /// NULs are left out.
    pub fn new(bytes: &'a [u8]) -> Self {
        let text = crate::target::text_of(bytes);
        let is_odd = |at: usize| !text[at..].starts_with("\r\n");
        if !memchr::memchr2_iter(0, b'\r', text.as_bytes()).any(is_odd) {
            return Self(text);
        }
        Self(text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The first is line 1. LF, CR LF and CR each end one.
    pub fn lines(&self) -> std::str::Lines<'_> {
        self.0.lines()
    }

    pub(super) fn is_text(&self) -> bool {
        // PDF, and the archive that holds Word and Excel files, can begin much like text.
        let is_document = self.0.starts_with("%PDF-") || self.0.starts_with("PK\x03\x04");
        let head = &self.0.as_bytes()[..self.0.len().min(HEAD_BYTES)];
        let is_stray =
            |byte: &&u8| byte.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1b".contains(byte);
        let strays = head.iter().filter(is_stray).count();
        !is_document && strays <= STRAYS_ALLOWED + head.len() / BYTES_PER_STRAY
    }
}
