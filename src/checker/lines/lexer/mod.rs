//! Cuts text into words, numbers and marks. Spaces, quotes and markup leave no token.

mod marks;
mod numbers;
mod scan;
mod words;

use super::symbol::{Symbol, half_width};
use scan::Lexeme;
use words::Script;

pub fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    lex(text, |symbol, _| symbols.push(symbol));
    symbols
}

/// Hands over each symbol with its spelling.
pub fn lex<'a>(text: &'a str, mut take: impl FnMut(Symbol, &'a str)) {
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let Lexeme { symbol, bytes } = next(before, rest, half_width(first));
        if let Some(symbol) = symbol {
            take(symbol, &rest[..bytes]);
        }
        at += bytes;
    }
}

fn next(before: &str, text: &str, first: char) -> Lexeme {
    match (first, words::script(first)) {
        (' ', _) => Lexeme::silent(1),
        ('0'..='9', _) => numbers::number(text, before.ends_with(',')),
        ('-', _) => numbers::negative(before, text).unwrap_or_else(|| marks::mark(text, first)),
        ('<', _) => match marks::tag(text) {
            // A tag labels its contents as a word would.
            Some((name, bytes)) => Lexeme { symbol: symbols(name).first().copied(), bytes },
            None => marks::mark(text, first),
        },
        (_, Some(Script::Han)) => words::han(text),
        (_, Some(_)) => words::word(text, first),
        (_, None) => marks::mark(text, first),
    }
}
