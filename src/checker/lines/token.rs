//! A symbol at its place in the file.

use std::ops::Deref;

use super::symbol::Symbol;
use super::vocabulary::Meaning;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub line: u32,
    pub is_capital: bool,
}

impl Deref for Token {
    type Target = Symbol;

    fn deref(&self) -> &Symbol {
        &self.symbol
    }
}

/// Whether any of the tokens has one of these meanings.
pub fn says(tokens: &[Token], wanted: &[Meaning]) -> bool {
    tokens.iter().any(|token| token.means(wanted))
}

pub fn has_word(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is_word())
}

pub fn has_mark(tokens: &[Token], among: &str) -> bool {
    tokens.iter().any(|token| token.is_mark(among))
}

pub fn starts_with_mark(tokens: &[Token], among: &str) -> bool {
    tokens.first().is_some_and(|token| token.is_mark(among))
}

pub fn ends_with_mark(tokens: &[Token], among: &str) -> bool {
    tokens.last().is_some_and(|token| token.is_mark(among))
}

/// Without the indentation, bullets, brackets and stops at either end.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let start = tokens.iter().position(|token| token.is_value()).unwrap_or(0);
    let end = tokens.iter().rposition(|token| token.is_value()).map_or(0, |last| last + 1);
    &tokens[start..end]
}
