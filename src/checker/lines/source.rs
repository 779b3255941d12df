//! A file's text, and its lines as every report counts them.

use std::borrow::Cow;

pub struct Source<'a>(pub(in crate::checker) Cow<'a, str>);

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

    /// The first is line 1. LF, CR LF and CR each end one.
    pub fn lines(&self) -> std::str::Lines<'_> {
        self.0.lines()
    }
}
