//! What the lexers of words, numbers and marks share.

use crate::checker::lines::symbol::{Symbol, half_width};

/// What begins a text.
pub struct Lexeme {
    /// None for what leaves no token.
    pub symbol: Option<Symbol>,
    pub bytes: usize,
}

impl Lexeme {
    pub fn new(symbol: Symbol, bytes: usize) -> Self {
        Self { symbol: Some(symbol), bytes }
    }

    pub fn silent(bytes: usize) -> Self {
        Self { symbol: None, bytes }
    }
}

/// How many bytes at the start of `text` are of such characters.
pub fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(half_width(c))).unwrap_or(text.len())
}

pub fn run_of_digits(text: &str) -> usize {
    run_of(text, |c| c.is_ascii_digit())
}
