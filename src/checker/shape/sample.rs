//! A stretch of a file, from which its wording is learnt.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::prompts;
use super::slots::Slots;
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Meaning, ReadError, Rows, Symbol, Token, lex, offset};

pub const SAMPLE_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Sample {
    /// Each row's line and text.
    texts: Vec<(u32, String)>,
    /// Each word as it was first written.
    spellings: FxHashMap<Symbol, String>,
    /// Words that are really several, such as "leftto".
    glued: FxHashMap<Symbol, Vec<Symbol>>,
    /// Words that make one name with the number after them, as in "aux1" and "aux2".
    numbered: Vec<Symbol>,
}

impl Sample {
    /// The beginning of another text, cut into words as this one is.
    pub fn for_other(&self, rows: &Rows<'_>) -> Self {
        Self {
            texts: texts(rows, 0),
            spellings: self.spellings.clone(),
            glued: self.glued.clone(),
            numbered: self.numbered.clone(),
        }
    }

    /// It begins after `start` bytes of the file.
    pub fn take(rows: &Rows<'_>, given: &Overrides, start: usize) -> Self {
        let mut sample = Self { texts: texts(rows, start), ..Self::default() };
        sample.numbered = numbered_names(&sample.lines(), given);
        let mut seen = FxHashSet::default();
        for (_, text) in sample.texts.iter().filter(|(_, text)| seen.insert(text)) {
            lex_names(&sample.numbered, text, |symbol, spelling| {
                sample.spellings.entry(symbol).or_insert_with(|| spelling.to_owned());
            });
        }
        let slots = Slots::find(&sample.lines(), given);
        for (word, spelling) in sample.spellings.clone() {
            for part in slots.unglued(&spelling).into_iter().flatten() {
                let symbol = Symbol::word(part).lemma();
                sample.glued.entry(word).or_default().push(symbol);
                sample.spellings.entry(symbol).or_insert(part.to_lowercase());
            }
        }
        sample
    }

    /// Each row's line and text.
    pub fn texts(&self) -> impl Iterator<Item = (u32, &str)> {
        self.texts.iter().map(|(line, text)| (*line, text.as_str()))
    }

    pub fn lines(&self) -> Vec<Vec<Token>> {
        // A list repeats a few dozen lines, which are cut only once.
        let mut known: FxHashMap<&str, Vec<Token>> = FxHashMap::default();
        let tokens = |(line, text)| {
            let first = known.entry(text).or_insert_with(|| {
                let mut tokens = Vec::new();
                self.add_tokens(text, line, &mut tokens);
                tokens
            });
            first.iter().map(|&token| Token { line, ..token }).collect()
        };
        self.texts().map(tokens).collect()
    }

    pub fn spelling(&self, symbol: Symbol) -> Option<&str> {
        self.spellings.get(&symbol).map(String::as_str)
    }

    /// The text in which these tokens of the sample were written: the piece that is each token, and
    /// the spaces and marks around them. So it has one more than twice as many pieces as tokens.
    pub fn pieces(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let lines = tokens.first()?.line..=tokens.last()?.line;
        let rows = self.texts().filter(|(line, _)| lines.contains(line));
        let text = rows.map(|(_, text)| text.trim()).collect::<Vec<&str>>().join(" ");
        let spans = self.spans(&text);
        let is_match = |window: &[(Symbol, Range<usize>)]| {
            window.iter().zip(tokens).all(|((symbol, _), token)| *symbol == token.symbol)
        };
        let first = spans.windows(tokens.len()).position(is_match)?;
        let (before, rest) = spans.split_at(first);
        let (found, after) = rest.split_at(tokens.len());
        // Brackets and stops belong to a move that has its line to itself.
        let is_alone = !before.iter().chain(after).any(|(symbol, _)| symbol.is_value());
        let mut at = if is_alone { 0 } else { found[0].1.start };
        let mut pieces = Vec::new();
        for (_, span) in found {
            pieces.extend([&text[at..span.start], &text[span.clone()]]);
            at = span.end;
        }
        pieces.push(if is_alone { &text[at..] } else { "" });
        Some(pieces.into_iter().map(str::to_owned).collect())
    }

    /// Each symbol of a text, and where it stands.
    fn spans(&self, text: &str) -> Vec<(Symbol, Range<usize>)> {
        let mut spans = Vec::new();
        lex_names(&self.numbered, text, |symbol, spelling| {
            let mut at = offset(text, spelling);
            let end = at + spelling.len();
            let parts = self.glued.get(&symbol).map_or(&[][..], |parts| parts);
            for &part in parts.iter().rev().skip(1).rev() {
                let length = self.spelling(part).map_or(0, str::len);
                let next = text.floor_char_boundary(end.min(at + length));
                spans.push((part, at..next));
                at = next;
            }
            spans.push((parts.last().copied().unwrap_or(symbol), at..end));
        });
        spans
    }

    /// Adds the tokens of any row of the file, with its words unglued as in the sample.
    pub fn add_tokens(&self, text: &str, line: u32, tokens: &mut Vec<Token>) {
        lex_names(&self.numbered, text, |symbol, spelling| {
            let is_capital = spelling.starts_with(char::is_uppercase);
            let parts = self.glued.get(&symbol).map_or(std::slice::from_ref(&symbol), |it| it);
            tokens.extend(parts.iter().map(|&symbol| Token { symbol, line, is_capital }));
        });
        prompts::remove_choices(tokens);
    }
}

/// A name that has only the numbers 1 and 2, beside a source and a target that have none, is that
/// of two spare pegs. The user may name such pegs too.
fn numbered_names(lines: &[Vec<Token>], given: &Overrides) -> Vec<Symbol> {
    let mut numbers: FxHashMap<Symbol, BTreeSet<Option<u64>>> = FxHashMap::default();
    for line in lines {
        for (at, name) in line.iter().enumerate().filter(|(_, it)| it.is_peg_name()) {
            let number = line.get(at + 1).and_then(|next| next.number());
            numbers.entry(name.symbol).or_default().insert(number);
        }
    }
    let plain = numbers.values().filter(|found| found.iter().eq([&None])).count();
    let is_pair = |found: &BTreeSet<Option<u64>>| found.iter().eq(&[Some(1), Some(2)]);
    let is_spare = |name: Symbol| name.means(&[Meaning::Spare]) || name.letter() == Some('t');
    let has_source =
        numbers.keys().any(|it| it.means(&[Meaning::Source]) || it.letter() == Some('s'));
    let spares = numbers
        .iter()
        .filter(|(name, found)| plain > 1 && has_source && is_spare(**name) && is_pair(found));
    spares.map(|(&name, _)| name).chain(given.pegs.numbered()).collect()
}

/// Like [`lex`], but a word in `numbered` and a number right after it are one word.
fn lex_names<'a>(numbered: &[Symbol], text: &'a str, mut take: impl FnMut(Symbol, &'a str)) {
    if numbered.is_empty() {
        return lex(text, take);
    }
    let mut joined_until = 0;
    lex(text, |symbol, spelling| {
        let start = offset(text, spelling);
        let rest = &text[start + spelling.len()..];
        let digits = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        if digits > 0 && numbered.contains(&symbol) {
            joined_until = start + spelling.len() + digits;
            take(Symbol::word(&text[start..joined_until]), &text[start..joined_until]);
        } else if start >= joined_until {
            take(symbol, spelling);
        }
    });
}

fn texts(rows: &Rows<'_>, start: usize) -> Vec<(u32, String)> {
    let mut texts: Vec<(u32, String)> = Vec::new();
    let mut bytes = 0;
    let mut is_mid_row = false;
    // Any error but the one that stops here comes again when the whole file is read.
    _ = rows.each(|row| {
        if row.offset < start {
            return Ok(());
        }
        let piece = row.text();
        match texts.last_mut() {
            Some((_, text)) if is_mid_row => text.push_str(&piece),
            _ => texts.push((row.line, piece.to_string())),
        }
        bytes += piece.len() + 1;
        is_mid_row = !row.ends;
        if bytes < SAMPLE_BYTES { Ok(()) } else { Err(ReadError::Cancelled) }
    });
    texts
}
