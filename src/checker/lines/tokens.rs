//! Cuts text into words, numbers, arrows and marks. Spaces, quotes and markup leave no token.

use std::collections::HashMap;

use super::symbol::{Symbol, hash_on, narrow};
use super::vocabulary::{self, Meaning};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub line: u32,
    /// Its length in bytes, up to 255.
    pub width: u8,
    pub is_capital: bool,
}

/// Whether any of the tokens has one of these meanings.
pub fn says(tokens: &[Token], wanted: &[Meaning]) -> bool {
    tokens.iter().any(|token| token.symbol.means(wanted))
}

#[derive(Default)]
pub struct Lexer {
    /// Words that are really several, such as "leftto".
    pub glued: HashMap<Symbol, Vec<Symbol>>,
    /// Filled with each word's first spelling, if it is there.
    pub spellings: Option<HashMap<Symbol, String>>,
}

impl Lexer {
    pub fn symbols(text: &str) -> Vec<Symbol> {
        let mut tokens = Vec::new();
        Self::default().read(text, 0, &mut tokens);
        tokens.iter().map(|token| token.symbol).collect()
    }

    pub fn read(&mut self, mut text: &str, line: u32, tokens: &mut Vec<Token>) {
        while let Some(first) = text.chars().next().map(narrow) {
            if first == ' ' && text.starts_with(' ') && !text[1..].starts_with('-') {
                text = &text[1..];
                continue;
            }
            let (symbol, length) = match first {
                '0'..='9' => number(text),
                _ if script(first).is_some() => word(text, first),
                _ => punctuation(text, first),
            };
            let (spelling, rest) = text.split_at(length);
            text = rest;
            let Some(symbol) = symbol else { continue };
            let width = u8::try_from(length).unwrap_or(u8::MAX);
            let token = Token { symbol, line, width, is_capital: first.is_uppercase() };
            if let Some(spellings) = self.spellings.as_mut().filter(|_| symbol.is_word()) {
                spellings.entry(symbol).or_insert_with(|| spelling.to_owned());
            }
            match (!self.glued.is_empty()).then(|| self.glued.get(&symbol)).flatten() {
                Some(parts) => tokens.extend(parts.iter().map(|&symbol| Token { symbol, ..token })),
                None => tokens.push(token),
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Han,
    Other,
}

fn script(c: char) -> Option<Script> {
    match c {
        'a'..='z' | 'A'..='Z' => Some(Script::Latin),
        '\0'..='¿' | '×' | '÷' => None,
        'À'..='ɏ' | 'Ḁ'..='ỿ' => Some(Script::Latin),
        '一'..='鿿' | '〇' => Some(Script::Han),
        _ => (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER).then_some(Script::Other),
    }
}

/// A word ends where the script changes or a capital begins another, as in "fromAtoC".
fn word(text: &str, first: char) -> (Option<Symbol>, usize) {
    let kind = script(first);
    if kind == Some(Script::Han) {
        let (symbol, length) = vocabulary::han(text);
        return (Some(symbol), length);
    }
    let (mut hash, mut length, mut previous) = (0, 0, first);
    for wide in text.chars() {
        let c = narrow(wide);
        let begins_word = || {
            previous.is_lowercase()
                || text[length + wide.len_utf8()..].starts_with(char::is_lowercase)
        };
        // An accented letter from another encoding leaves its word whole.
        let is_lost_accent = || {
            let mut after = text[length..].chars().skip(1);
            c == char::REPLACEMENT_CHARACTER
                && (0..2).all(|_| after.next().is_some_and(|c| c.is_ascii_lowercase()))
        };
        if length > 0
            && (script(c) != kind && !is_lost_accent() || c.is_uppercase() && begins_word())
        {
            break;
        }
        hash = if c.is_ascii() {
            hash_on(hash, c.to_ascii_lowercase())
        } else {
            c.to_lowercase().fold(hash, hash_on)
        };
        (length, previous) = (length + wide.len_utf8(), c);
    }
    let is_peg_letter = |c| matches!(c, 'A'..='D' | 'a'..='c' | 'X'..='Z' | 'x'..='z');
    if length == 2 && first.is_ascii() && is_peg_letter(first) && is_peg_letter(previous) {
        return (Some(Symbol::word(&text[..1])), 1);
    }
    (Some(vocabulary::number_word(hash).map_or(Symbol::Word(hash), Symbol::Number)), length)
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(narrow(c))).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    run(text, |c| c.is_ascii_digit())
}

fn number(text: &str) -> (Option<Symbol>, usize) {
    let length = digits(text);
    let goes_on = |at: usize, marks: &[char]| {
        let more = digits(text[at..].strip_prefix(marks)?);
        (more >= 2).then_some(at + 1 + more)
    };
    let is_dated = || goes_on(length, &[':', '-', '/']).filter(|&end| end == length + 3);
    let is_stamp = is_dated().is_some_and(|end| goes_on(end, &[':', '-', '/']).is_some());
    if is_stamp || goes_on(length, &['.']).is_some() {
        let marks = if is_stamp { &[':', '-', '/', '.', ','][..] } else { &['.'] };
        let end = std::iter::successors(Some(length), |&at| goes_on(at, marks)).last();
        return (Some(Symbol::Measure), end.unwrap_or(length));
    }
    let value = text[..length].chars().fold(0_u64, |value, digit| {
        value.saturating_mul(10).saturating_add(u64::from(narrow(digit)) - u64::from('0'))
    });
    // A spreadsheet may write a whole number as 3.0.
    let is_whole = text[length..]
        .strip_prefix(".0")
        .is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ';', ')', ']', '\t']));
    (Some(Symbol::Number(value)), length + 2 * usize::from(is_whole))
}

fn punctuation(text: &str, first: char) -> (Option<Symbol>, usize) {
    const RIGHT: &str = ">→⇒⟶⟹➔➜➝➞➡⇨↦►▶»";
    const LEFT: &str = "<←⇐⟵⟸⬅◄◀«";
    const SPELT_ARROWS: [&str; 6] =
        ["&gt;", "&rarr;", r"\rightarrow", r"\Rightarrow", r"\to", r"\u003e"];
    let one = text.chars().next().map_or(1, char::len_utf8);
    let is_shaft = |c| "-=~–—─".contains(c);
    let shaft = run(text, is_shaft);
    if let Some(head) = SPELT_ARROWS.iter().find(|head| text[shaft..].starts_with(**head)) {
        return (Some(Symbol::Arrow), shaft + head.len());
    }
    let name = |skip: usize| skip + run(&text[skip..], |c| c.is_ascii_alphanumeric() || c == '_');
    match first {
        '\x1b' if text[1..].starts_with('[') => {
            let end = 2 + run(&text[2..], |c| c.is_ascii_digit() || c == ';' || c == '?');
            (None, end + usize::from(text[end..].starts_with(|c: char| c.is_ascii_alphabetic())))
        }
        // A tag is its name, and a closing tag is nothing.
        '<' if text.starts_with("</") && text[name(2)..].starts_with('>') => (None, name(2) + 1),
        '<' if one == 1 && name(1) > 1 && text[name(1)..].starts_with('>') => {
            (Lexer::symbols(&text[1..name(1)]).first().copied(), name(1) + 1)
        }
        ' ' if text[one..].starts_with('-') && digits(&text[one + 1..]) > 0 => {
            (Some(Symbol::Number(u64::MAX)), one + 1 + digits(&text[one + 1..]))
        }
        '(' | '[' | '{' | '【' => (Some(Symbol::Open), one),
        ')' | ']' | '}' | '】' => (Some(Symbol::Close), one),
        _ if first.is_whitespace() || first.is_control() => (None, one),
        _ if "\"'`*_$“”‘’「」\u{feff}\u{fe0f}\u{200b}".contains(first) => (None, one),
        _ if shaft > 0 || RIGHT.contains(first) || LEFT.contains(first) => {
            let length =
                run(text, |c| is_shaft(c) || RIGHT.contains(c) || c == first && LEFT.contains(c));
            let points_right = text[..length].contains(|c| RIGHT.contains(narrow(c)));
            let symbol = match (LEFT.contains(first), points_right) {
                (true, false) => Symbol::BackArrow,
                (false, true) => Symbol::Arrow,
                _ => Symbol::Mark(if first == '=' { '=' } else { '-' }),
            };
            (Some(symbol), length)
        }
        _ => (Some(Symbol::Mark(first)), run(text, |c| c == first)),
    }
}
