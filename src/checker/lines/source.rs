//! A file's text, and its lines as every report counts them.

use std::borrow::Cow;

const HEAD_CHARS: usize = 4096;
/// PDF, and the archive that holds Word and Excel files. Both can begin much like text.
const DOCUMENT_SIGNATURES: [&str; 2] = ["%PDF-", "PK\x03\x04"];

pub struct Source<'a>(Cow<'a, str>);

impl<'a> Source<'a> {
    /// UTF-8, or what a byte-order mark says. Other bytes become U+FFFD, and NULs are left out.
    pub fn new(bytes: &'a [u8]) -> Self {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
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

    pub(in crate::checker) fn is_text(&self) -> bool {
        let is_stray = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\x1b';
        let strays = self.0.chars().take(HEAD_CHARS).filter(is_stray).count();
        strays <= 2 + self.0.len().min(HEAD_CHARS) / 24
            && !DOCUMENT_SIGNATURES.iter().any(|signature| self.0.starts_with(signature))
    }
}
