//! Punctuation, arrows and markup.

use super::scan::{Lexeme, run_of};
use crate::checker::lines::symbol::{Symbol, half_width};

/// Quotes, emphasis and what cannot be seen.
const SILENT: &str = "\"'`*_$“”‘’「」\u{feff}\u{fe0f}\u{200b}";
/// In HTML and TeX.
const SPELT_ARROWS: [&str; 5] = ["&gt;", "&rarr;", r"\rightarrow", r"\Rightarrow", r"\to"];

/// `first` is the first character of `text`, at half width.
pub fn mark(text: &str, first: char) -> Lexeme {
    let one = text.ceil_char_boundary(1);
    if let Some(markup) = spelt_arrow(text).or_else(|| terminal_colour(text)) {
        return markup;
    }
    match first {
        '(' | '[' | '{' | '【' => Lexeme::new(Symbol::Mark('('), one),
        ')' | ']' | '}' | '】' => Lexeme::new(Symbol::Mark(')'), one),
        _ if first.is_whitespace() || first.is_control() || SILENT.contains(first) => {
            Lexeme::silent(one)
        }
        _ if is_shaft(first) || points_right(first) || points_left(first) => arrow(text, first),
        _ => Lexeme::new(Symbol::Mark(first), run_of(text, |c| c == first)),
    }
}

/// The name in an opening XML tag, or "" for a closing one, and the bytes that the tag takes.
pub fn tag(text: &str) -> Option<(&str, usize)> {
    let is_closing = text.starts_with("</");
    let start = if is_closing { 2 } else { text.ceil_char_boundary(1) };
    let end = start + run_of(&text[start..], |c| c.is_ascii_alphanumeric() || c == '_');
    let is_tag = text[end..].starts_with('>') && (is_closing || end > start);
    is_tag.then(|| (if is_closing { "" } else { &text[start..end] }, end + 1))
}

fn is_shaft(c: char) -> bool {
    matches!(c, '-' | '=' | '~' | '–' | '—' | '─')
}

fn points_right(c: char) -> bool {
    c == '>' || !c.is_ascii() && "→⇒⟶⟹➔➜➝➞➡⇨↦►▶»".contains(c)
}

fn points_left(c: char) -> bool {
    c == '<' || !c.is_ascii() && "←⇐⟵⟸⬅◄◀«".contains(c)
}

fn spelt_arrow(text: &str) -> Option<Lexeme> {
    let shaft = run_of(text, is_shaft);
    let head = SPELT_ARROWS.iter().find(|head| text[shaft..].starts_with(**head))?;
    Some(Lexeme::new(Symbol::Mark('→'), shaft + head.len()))
}

fn terminal_colour(text: &str) -> Option<Lexeme> {
    let code = text.strip_prefix("\x1b[")?;
    let numbers = run_of(code, |c| c.is_ascii_digit() || c == ';' || c == '?');
    let letter = usize::from(code[numbers..].starts_with(|c: char| c.is_ascii_alphabetic()));
    Some(Lexeme::silent(2 + numbers + letter))
}

/// With no head, or one at each end, it is only a line.
fn arrow(text: &str, first: char) -> Lexeme {
    let bytes = run_of(text, |c| is_shaft(c) || points_right(c) || c == first);
    let has_right_head = text[..bytes].contains(|c| points_right(half_width(c)));
    let mark = match (points_left(first), has_right_head) {
        (false, true) => '→',
        (true, false) => '←',
        _ if first == '=' => '=',
        _ => '-',
    };
    Lexeme::new(Symbol::Mark(mark), bytes)
}
