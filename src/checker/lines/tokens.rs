//! Cuts text into words, numbers and marks. Spaces, quotes and markup leave no token.

use std::ops::Deref;

use super::symbol::{Symbol, hash_on, narrow};
use super::vocabulary::{Meaning, VOCABULARY};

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

/// Without the indentation, bullets, brackets and stops at either end.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let start = tokens.iter().position(|token| token.is_value()).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(|token| token.is_value()).map_or(0, |end| end + 1)]
}

pub fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    lex(text, |symbol, _| symbols.push(symbol));
    symbols
}

/// Hands over each symbol with its spelling.
pub fn lex(text: &str, mut take: impl FnMut(Symbol, &str)) {
    let mut at = 0;
    while let Some(first) = text[at..].chars().next().map(narrow) {
        let (before, rest) = text.split_at(at);
        let (symbol, length) = match (first, script(first)) {
            (' ', _) => (None, 1),
            ('0'..='9', _) => number(rest, before.ends_with(',')),
            ('-', _) if before.ends_with(' ') && rest.strip_prefix('-').map(digits) > Some(0) => {
                (Some(Symbol::Number(u64::MAX)), 1 + digits(&rest[1..]))
            }
            (_, Some(Script::Han)) => han(rest),
            (_, Some(_)) => word(rest, first),
            _ => punctuation(rest, first),
        };
        at += length;
        let Some(symbol) = symbol else { continue };
        take(symbol, &rest[..length]);
    }
}

/// What begins a text, and how many bytes it takes.
type Lexeme = (Option<Symbol>, usize);

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Han,
    Other,
}

fn script(c: char) -> Option<Script> {
    match c {
        '\0'..='¿' | '×' | '÷' => c.is_ascii_alphabetic().then_some(Script::Latin),
        'À'..='ɏ' | 'Ḁ'..='ỿ' => Some(Script::Latin),
        '一'..='鿿' => Some(Script::Han),
        _ => (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER).then_some(Script::Other),
    }
}

/// A word ends where the script changes or a capital begins another, as in "fromAtoC".
fn word(text: &str, first: char) -> Lexeme {
    let (mut hash, mut length, mut previous) = (0, 0, first);
    for wide in text.chars() {
        let c = narrow(wide);
        let next = || text[length..].chars().skip(1).take_while(|c| c.is_lowercase());
        let begins_word = c.is_uppercase() && (previous.is_lowercase() || next().next().is_some());
        // An accented letter from another encoding leaves its word whole.
        let is_lost_accent = c == char::REPLACEMENT_CHARACTER && next().nth(1).is_some();
        if length > 0 && (begins_word || script(c) != script(first) && !is_lost_accent) {
            break;
        }
        (hash, length, previous) = (hash_on(hash, c), length + wide.len_utf8(), c);
    }
    let is_peg_letter = |c| matches!(c, 'A'..='D' | 'a'..='c' | 'X'..='Z' | 'x'..='z');
    if length == 2 && is_peg_letter(first) && is_peg_letter(previous) {
        return (Some(Symbol::word(&text[..1])), 1);
    }
    let number = VOCABULARY.numbers.0.iter().position(|&number| number == Symbol::Word(hash));
    (Some(number.map_or(Symbol::Word(hash), |index| Symbol::Number(index as u64 + 1))), length)
}

/// The longest known word or the number at the start of Chinese text, else one character.
fn han(text: &str) -> Lexeme {
    const CHAR_BYTES: usize = 3;
    const NUMERALS: &str = "零一二三四五六七八九十百千两";
    let word = |chars| text.get(..chars * CHAR_BYTES).map(|word| (Symbol::word(word), word.len()));
    let is_known = |&(word, _): &(Symbol, _)| word.meaning().is_some() || word.is_peg_name();
    let length = run(text, |c| NUMERALS.contains(c));
    let values = text[..length].chars().filter_map(|c| NUMERALS.chars().position(|it| it == c));
    let (total, digit) = values.fold((0, 0), |(total, digit), value| match value as u64 {
        place @ 10..=12 => (total + u64::max(digit, 1) * 10_u64.pow(place as u32 - 9), 0),
        value => (total, if value > 12 { 2 } else { value }),
    });
    let number = (length > 0).then_some((Symbol::Number(total + digit), length));
    let found = [3, 2].into_iter().filter_map(word).find(is_known).or(number).or(word(1));
    found.map_or((None, text.len()), |(symbol, length)| (Some(symbol), length))
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|c| !belongs(narrow(c))).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    run(text, |c| c.is_ascii_digit())
}

fn number(text: &str, follows_comma: bool) -> Lexeme {
    let whole = digits(text);
    // Where the number ends if groups of digits, each after one of these marks, belong to it.
    let with_groups = |marks: &[char], is_width: fn(usize) -> bool| {
        let group = |&at: &usize| {
            let width = digits(text[at..].strip_prefix(marks)?);
            is_width(width).then_some(at + 1 + width)
        };
        std::iter::successors(Some(whole), group).enumerate().last().unwrap_or_default()
    };
    let is_dated = with_groups(&[':', '-', '/'], |width| width == 2 || width == 4).0 > 1;
    if is_dated || with_groups(&['.'], |width| width > 1).0 > 0 {
        return (Some(Symbol::Mark('%')), with_groups(&[':', '-', '/', '.', ','], |n| n > 1).1);
    }
    // Commas mark thousands, unless they divide a row's cells.
    let (_, end) = with_groups(&[','], |width| width == 3);
    let length = if follows_comma || text[end..].starts_with(',') { whole } else { end };
    let value = (text[..length].chars().filter_map(|c| narrow(c).to_digit(10)))
        .fold(0_u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into()));
    // A spreadsheet may write a whole number as 3.0.
    let is_whole = (text[length..].strip_prefix(".0"))
        .is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ';', ')', ']', '\t']));
    (Some(Symbol::Number(value)), length + 2 * usize::from(is_whole))
}

fn punctuation(text: &str, first: char) -> Lexeme {
    const SILENT: &str = "\"'`*_$“”‘’「」\u{feff}\u{fe0f}\u{200b}";
    const SPELT_ARROWS: [&str; 5] = ["&gt;", "&rarr;", r"\rightarrow", r"\Rightarrow", r"\to"];
    let is_shaft = |c| matches!(c, '-' | '=' | '~' | '–' | '—' | '─');
    let points_right = |c: char| c == '>' || !c.is_ascii() && "→⇒⟶⟹➔➜➝➞➡⇨↦►▶»".contains(c);
    let points_left = first == '<' || !first.is_ascii() && "←⇐⟵⟸⬅◄◀«".contains(first);
    let (one, shaft) = (text.ceil_char_boundary(1), run(text, is_shaft));
    let name = |skip: usize| skip + run(&text[skip..], |c| c.is_ascii_alphanumeric() || c == '_');
    if let Some(head) = SPELT_ARROWS.iter().find(|head| text[shaft..].starts_with(**head)) {
        return (Some(Symbol::Mark('→')), shaft + head.len());
    }
    match first {
        '\x1b' if text[1..].starts_with('[') => {
            let end = 2 + run(&text[2..], |c| c.is_ascii_digit() || c == ';' || c == '?');
            (None, end + usize::from(text[end..].starts_with(|c: char| c.is_ascii_alphabetic())))
        }
        // A tag is its name, and a closing tag is nothing.
        '<' if text.starts_with("</") && text[name(2)..].starts_with('>') => (None, name(2) + 1),
        '<' if name(one) > one && text[name(one)..].starts_with('>') => {
            (symbols(&text[one..name(one)]).first().copied(), name(one) + 1)
        }
        '(' | '[' | '{' | '【' => (Some(Symbol::Mark('(')), one),
        ')' | ']' | '}' | '】' => (Some(Symbol::Mark(')')), one),
        _ if first.is_whitespace() || first.is_control() || SILENT.contains(first) => (None, one),
        _ if shaft > 0 || points_right(first) || points_left => {
            let length = run(text, |c| is_shaft(c) || points_right(c) || c == first);
            let has_head = text[..length].contains(|c| points_right(narrow(c)));
            let arrow = if has_head { '→' } else { '←' };
            let rule = if first == '=' { '=' } else { '-' };
            (Some(Symbol::Mark(if has_head == points_left { rule } else { arrow })), length)
        }
        _ => (Some(Symbol::Mark(first)), run(text, |c| c == first)),
    }
}
