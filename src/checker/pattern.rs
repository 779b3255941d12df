//! The wording of a move as the user states it, such as `Move {disk} from {from} to {to}`.
//!
//! It is matched against the text itself, so that it works where the lexer's rules do not.

use std::ops::Range;
use std::str::FromStr;

use regex_lite::Regex;

const LONGEST_PATTERN: usize = 1000;
const SLOTS: [&str; 4] = ["from", "to", "disk", "step"];
/// A run of digits and Latin letters, or a run in some other script, or of emoji.
const NAME: &str = concat!(
    r"(?:[0-9A-Za-z_\u{c0}-\u{24f}]+|",
    r"[\u{250}-\u{1fff}\u{3040}-\u{fdff}\u{ff10}-\u{ff19}\u{ff21}-\u{ff3a}\u{fffd}-\u{10ffff}]+)"
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternError {
    /// It needs `{to}`, and `{from}` or `{disk}`.
    Incomplete,
    Repeated(&'static str),
    UnknownSlot(String),
    TooLong {
        limit: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    regex: Regex,
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Pattern {}

/// A part of a line that has a pattern's wording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match<'a> {
    pub range: Range<usize>,
    pub from: Option<&'a str>,
    pub to: &'a str,
    pub disk: Option<&'a str>,
    pub step: Option<&'a str>,
}

impl Pattern {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The first match that begins at `start` or later.
    pub fn find<'a>(&self, line: &'a str, start: usize) -> Option<Match<'a>> {
        let found = self.regex.captures_at(line, start)?;
        let [from, to, disk, step] = SLOTS.map(|slot| found.name(slot).map(|it| it.as_str()));
        Some(Match { range: found.get(0)?.range(), from, to: to?, disk, step })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Slot(&'static str),
    Anything,
    Space,
    Literal(char),
}

impl Piece {
    fn is_wordlike(self) -> bool {
        matches!(self, Self::Slot(_))
            || matches!(self, Self::Literal(c) if c.is_ascii_alphanumeric())
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let too_long = PatternError::TooLong { limit: LONGEST_PATTERN };
        if text.chars().count() > LONGEST_PATTERN {
            return Err(too_long);
        }
        let text = text.trim();
        let (anchor, wording) = text.strip_prefix('^').map_or(("", text), |rest| (r"^\s*", rest));
        let pieces = pieces(wording.trim())?;
        let uses = |slot| pieces.iter().filter(|&&piece| piece == Piece::Slot(slot)).count();
        if let Some(slot) = SLOTS.into_iter().find(|&slot| uses(slot) > 1) {
            return Err(PatternError::Repeated(slot));
        }
        if uses("to") == 0 || uses("from") + uses("disk") == 0 {
            return Err(PatternError::Incomplete);
        }
        let body: String = (0..pieces.len()).map(|at| expression(&pieces, at)).collect();
        let regex = Regex::new(&format!("(?i){anchor}{body}")).map_err(|_| too_long)?;
        Ok(Self { text: text.to_owned(), regex })
    }
}

/// Braces around anything but a word are text, as in JSON.
fn pieces(mut text: &str) -> Result<Vec<Piece>, PatternError> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let braced = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (piece, rest) = match braced {
            Some(("", rest)) => (Piece::Anything, rest),
            Some((name, rest)) if name.chars().all(char::is_alphabetic) => {
                let slot = SLOTS.into_iter().find(|slot| slot.eq_ignore_ascii_case(name));
                (Piece::Slot(slot.ok_or_else(|| PatternError::UnknownSlot(name.into()))?), rest)
            }
            _ if first.is_whitespace() => (Piece::Space, text.trim_start()),
            _ => (Piece::Literal(first), &text[first.len_utf8()..]),
        };
        pieces.push(piece);
        text = rest;
    }
    Ok(pieces)
}

fn expression(pieces: &[Piece], at: usize) -> String {
    match pieces[at] {
        Piece::Slot("step") => r"(?P<step>[0-9]+)".to_owned(),
        // The word "disk" may be left out of the pattern.
        Piece::Slot("disk") => format!(r"(?:[a-z]+\s+)??(?P<disk>-?[0-9]+|{NAME})"),
        Piece::Slot(peg) => format!("(?P<{peg}>{NAME})"),
        // At the end it takes the rest of the line, which is then no stray text.
        Piece::Anything if at + 1 == pieces.len() => ".*".to_owned(),
        Piece::Anything => ".*?".to_owned(),
        // A space is needed only to part two words. Beside punctuation there may always be some.
        Piece::Space if pieces[at - 1].is_wordlike() && pieces[at + 1].is_wordlike() => {
            r"\s+".to_owned()
        }
        Piece::Space => r"\s*".to_owned(),
        Piece::Literal(c) if c.is_ascii_punctuation() && at + 1 < pieces.len() => {
            format!(r"{}\s*", regex_lite::escape(&c.to_string()))
        }
        Piece::Literal(c) => regex_lite::escape(&c.to_string()),
    }
}
