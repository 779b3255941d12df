//! A set's code, such as `set:classic:AA:CC,classic:AAAA:CCCC;help=off;title=Week%203`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::puzzle_set::{MOST_PUZZLES, MOST_TITLE_CHARS, PuzzleSet};
use crate::puzzle::{Puzzle, PuzzleError};

const PREFIX: &str = "set:";
/// Some chat and mail programs escape a whole link once more.
const ESCAPED_PREFIX: &str = "set%3A";
/// Room for the most puzzles at their largest, and the longest title.
const MOST_BYTES: usize = 8000;
/// A message quotes only so much of a wrong option.
const QUOTED_CHARS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetError {
    NotASet,
    TooLong {
        limit: usize,
    },
    TooManyPuzzles,
    TitleTooLong,
    /// Each `usize` counts the set's puzzles from 1.
    Puzzle(usize, PuzzleError),
    AlreadySolved(usize),
    /// It is unknown, repeated, or has a value that it cannot have.
    Option(String),
}

/// Whether the text sets out to be a set's code, even a damaged one.
pub fn is_set_code(text: &str) -> bool {
    begins_with(text, PREFIX) || begins_with(text, ESCAPED_PREFIX)
}

fn begins_with(text: &str, prefix: &str) -> bool {
    text.trim_start().get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

impl FromStr for PuzzleSet {
    type Err = SetError;

    fn from_str(code: &str) -> Result<Self, SetError> {
        if !is_set_code(code) {
            return Err(SetError::NotASet);
        }
        if code.len() > MOST_BYTES {
            return Err(SetError::TooLong { limit: MOST_BYTES });
        }
        if begins_with(code, ESCAPED_PREFIX) {
            return percent_decode_str(code).decode_utf8_lossy().parse();
        }
        let mut parts = code.trim()[PREFIX.len()..].split(';');
        let mut set = Self::of(puzzles(parts.next().unwrap_or_default())?);
        let mut seen: Vec<String> = Vec::new();
        for option in parts.map(str::trim).filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let name = name.trim().to_lowercase();
            if seen.contains(&name) || set.take_option(&name, value.trim()).is_none() {
                return Err(SetError::Option(option.chars().take(QUOTED_CHARS).collect()));
            }
            seen.push(name);
        }
        if set.title.chars().count() > MOST_TITLE_CHARS {
            return Err(SetError::TitleTooLong);
        }
        Ok(set)
    }
}

fn puzzles(codes: &str) -> Result<Vec<Puzzle>, SetError> {
    if codes.split(',').count() > MOST_PUZZLES {
        return Err(SetError::TooManyPuzzles);
    }
    let puzzle = |(number, code): (usize, &str)| match code.parse::<Puzzle>() {
        Ok(puzzle) if puzzle.start() == puzzle.goal() => Err(SetError::AlreadySolved(number)),
        parsed => parsed.map_err(|error| SetError::Puzzle(number, error)),
    };
    (1..).zip(codes.split(',')).map(puzzle).collect()
}

impl PuzzleSet {
    /// From a code, or a link that ends in one.
    pub fn from_link(link: &str) -> Result<Self, SetError> {
        link.split_once('#').filter(|_| !is_set_code(link)).map_or(link, |(_, code)| code).parse()
    }

    fn take_option(&mut self, name: &str, value: &str) -> Option<()> {
        let switch = || ["off", "on"].iter().position(|it| it.eq_ignore_ascii_case(value));
        match name {
            "title" => self.title = percent_decode_str(value).decode_utf8().ok()?.into_owned(),
            "help" => self.allows_help = switch()? == 1,
            "undo" => self.allows_undo = switch()? == 1,
            "seconds" => self.seconds = Some(value.parse().ok()?),
            "moves" => self.moves = Some(value.parse().ok()?),
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for PuzzleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: Vec<String> = self.puzzles.iter().map(Puzzle::to_string).collect();
        write!(f, "{PREFIX}{}", codes.join(","))?;
        if !self.allows_help {
            write!(f, ";help=off")?;
        }
        if !self.allows_undo {
            write!(f, ";undo=off")?;
        }
        if let Some(seconds) = self.seconds {
            write!(f, ";seconds={seconds}")?;
        }
        if let Some(moves) = self.moves {
            write!(f, ";moves={moves}")?;
        }
        if !self.title.is_empty() {
            write!(f, ";title={}", utf8_percent_encode(&self.title, NON_ALPHANUMERIC))?;
        }
        Ok(())
    }
}
