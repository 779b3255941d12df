//! Cuts text into words, numbers and marks. Spaces, quotes and markup leave no token.

mod marks;
mod numbers;
mod scan;
mod words;

use super::symbol::{Symbol, half_width};
use super::vocabulary::{Form, VOCABULARY};
use scan::Lexeme;
use words::Script;

pub fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    lex(text, |symbol, _| symbols.push(symbol));
    symbols
}

/// Hands over each symbol with its spelling. All the forms of a known word have one symbol.
pub fn lex<'a>(text: &'a str, mut take: impl FnMut(Symbol, &'a str)) {
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let Lexeme { symbol, bytes } = next(before, rest, half_width(first));
        if let Some(symbol) = symbol {
            take_parts(symbol, &rest[..bytes], &mut take);
        }
        at += bytes;
    }
}

fn take_parts<'a>(symbol: Symbol, spelling: &'a str, take: &mut impl FnMut(Symbol, &'a str)) {
    if !symbol.is_word() {
        return take(symbol, spelling);
    }
    match VOCABULARY.form(symbol) {
        Form { word, ending: None } => take(word, spelling),
        Form { word, ending: Some((ending, letters)) } => {
            let cut = spelling.char_indices().nth_back(letters - 1).map_or(0, |(at, _)| at);
            take(word, &spelling[..cut]);
            take(ending.lemma(), &spelling[cut..]);
        }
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
        ('\'' | '’', _) if before.ends_with(char::is_alphanumeric) => {
            words::ending(text).unwrap_or_else(|| marks::mark(text, first))
        }
        ('n' | 'N' | '№', _) if let Some(sign) = words::number_sign(text) => sign,
        (_, Some(Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul)) => {
            words::unspaced(text)
        }
        (_, Some(_)) => words::word(text, first),
        (_, None) => marks::mark(text, first),
    }
}
