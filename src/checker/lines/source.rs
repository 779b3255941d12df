//! A file's text, and its lines as every report counts them.

use std::borrow::Cow;

use super::error::{ReadResult, ensure_room};
use crate::target::Encoding;

/// So much of a file shows whether it is text.
const HEAD_BYTES: usize = 4096;
/// Text may have a few stray control characters: so many, and one more for every so many bytes.
const STRAYS_ALLOWED: usize = 2;
const BYTES_PER_STRAY: usize = 24;

/// Decoding a byte gives at most this many, and the decoder rounds its buffer up.
const MOST_GROWTH: usize = 4;

pub struct Source<'a>(Cow<'a, str>);

impl<'a> Source<'a> {
    /// NULs are left out.
    pub fn new(bytes: &'a [u8], encoding: &Encoding) -> ReadResult<Self> {
        if *encoding != Encoding::default() || str::from_utf8(bytes).is_err() {
            ensure_room(bytes.len().saturating_mul(MOST_GROWTH))?;
        }
        let text = encoding.decode(bytes);
        let is_odd = |at: usize| !text[at..].starts_with("\r\n");
        if !memchr::memchr2_iter(0, b'\r', text.as_bytes()).any(is_odd) {
            return Ok(Self(text));
        }
        let mut plain = String::new();
        plain.try_reserve_exact(text.len())?;
        let mut chars = text.chars().filter(|&c| c != '\0').peekable();
        while let Some(c) = chars.next() {
            match c {
                '\r' if chars.peek() == Some(&'\n') => {}
                '\r' => plain.push('\n'),
                c => plain.push(c),
            }
        }
        Ok(Self(plain.into()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The first is line 1. LF, CR LF and CR each end one.
    pub fn lines(&self) -> std::str::Lines<'_> {
        self.0.lines()
    }

    /// The first line with letters that were lost in decoding.
    pub fn first_lost_line(&self) -> Option<u32> {
        let at = self.0.find(char::REPLACEMENT_CHARACTER)?;
        Some(self.0[..at].matches('\n').count() as u32 + 1)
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
