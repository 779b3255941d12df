//! Reads the moves by the user's patterns alone. The rest of the text is still read for its
//! sizes, totals and crashes.

use rustc_hash::FxHashMap;

use super::damage;
use super::memo::Memo;
use super::recorder::{Found, Recorder};
use super::remarks::{self, Remark};
use super::skipping;
use super::transcript::{Gap, Skip, WrittenMove};
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Content, Rows, Symbol, TextRow, Token, has_word, symbols, trimmed};
use crate::checker::pattern::{Match, Pattern};
use crate::checker::shape::{Naming, Part, SAMPLE_BYTES, Sample, Usage, Wording};

/// So many matches show the pegs' names, and so many shapes of them are known when cut off.
const MATCHES_WEIGHED: usize = 1024;
const MOST_SHAPES: usize = 12;
/// Only so much of the text between two matches is read.
const MOST_TEXT_BYTES: usize = 1024;

/// What the first matches show.
#[derive(Clone)]
pub struct Matched<'a> {
    patterns: &'a [Pattern],
    /// It has the pegs' names, but no templates.
    pub wording: Wording,
    pub spellings: FxHashMap<Symbol, String>,
    shapes: Vec<Vec<Part>>,
}

impl<'a> Matched<'a> {
    pub fn learn(rows: &Rows<'_>, patterns: &'a [Pattern], given: &Overrides) -> Self {
        // As with a wording that is learnt, the moves may follow a long log.
        let is_near_an_end = |row: &TextRow<'_>| {
            row.offset < SAMPLE_BYTES || row.offset + SAMPLE_BYTES > rows.bytes()
        };
        let lines = rows.lines().filter(is_near_an_end).map(|row| row.key());
        let found = lines.flat_map(|line| matches(patterns, line).map(move |(_, it)| (line, it)));
        let found: Vec<(&str, Match<'_>)> = found.take(MATCHES_WEIGHED).collect();

        let names = || found.iter().flat_map(|(_, it)| it.from.into_iter().chain([it.to]));
        let naming = Naming::choose(&Usage::of(names().map(|name| symbol(name, given))), given);
        let spellings = names().map(|name| (symbol(name, given), name.to_owned())).collect();
        let mut wording = Wording { naming, given: *given, ..Wording::default() };
        let mut shapes: Vec<Vec<Part>> = Vec::new();
        for (line, found) in &found {
            let text = &line[found.range.clone()];
            let shape = shape(text, &wording.naming);
            if shapes.len() < MOST_SHAPES && !shapes.contains(&shape) {
                shapes.push(shape);
                wording
                    .word_beginnings
                    .extend(text.split_whitespace().flat_map(Symbol::beginnings));
            }
        }
        Self { patterns, wording, spellings, shapes }
    }

    /// None for a match that is only words of a title, as "Welcome to Hanoi" is for `{from} to {to}`.
    fn read(&self, found: &Match<'_>, template: usize, line: u32) -> Option<Found> {
        let peg = |name: &str| self.wording.naming.peg(symbol(name, &self.wording.given));
        let disk = found.disk.and_then(|disk| match symbols(&format!(" {disk}")).last()? {
            Symbol::Number(disk) => Some(u8::try_from(*disk).unwrap_or(u8::MAX)),
            _ => None,
        });
        let written = WrittenMove {
            line,
            from: found.from.and_then(peg),
            to: peg(found.to),
            disk,
            lacks_source: found.from.is_none(),
            ..WrittenMove::default()
        };
        let is_move = written.from.or(written.to).is_some() || disk.is_some();
        let step = found.step.and_then(|step| step.parse().ok());
        is_move.then_some(Found { written, step, template: Some(template) })
    }
}

/// The matches in a line, each with its pattern's index. The first wins, and then the longest.
fn matches<'t>(patterns: &[Pattern], line: &'t str) -> impl Iterator<Item = (usize, Match<'t>)> {
    let mut next: Vec<Option<Match<'t>>> = patterns.iter().map(|it| it.find(line, 0)).collect();
    std::iter::from_fn(move || {
        let found = next.iter().enumerate().filter_map(|(index, it)| Some((index, it.clone()?)));
        let (index, first) =
            found.min_by_key(|(_, it)| (it.range.start, std::cmp::Reverse(it.range.end)))?;
        for (pattern, next) in patterns.iter().zip(&mut next) {
            if next.as_ref().is_some_and(|it| it.range.start < first.range.end) {
                *next = pattern.find(line, first.range.end);
            }
        }
        Some((index, first))
    })
}

/// What a peg's name stands for. In "peg1" and "towerA", the end tells it from the others.
fn symbol(name: &str, given: &Overrides) -> Symbol {
    let parts = symbols(name);
    if parts.first().is_some_and(|&word| given.pegs.numbered() == Some(word)) {
        return Symbol::word(name);
    }
    let users = parts.iter().find(|part| given.pegs.symbols().any(|it| it == **part));
    let known = parts.iter().rfind(|part| part.is_number() || part.is_peg_name());
    users.or(known).copied().unwrap_or_else(|| Symbol::word(name))
}

fn shape(text: &str, naming: &Naming) -> Vec<Part> {
    let part = |symbol: Symbol| match symbol {
        Symbol::Number(_) => Part::Number,
        _ if naming.is_peg(symbol) => Part::Peg,
        _ => Part::Fixed(symbol),
    };
    symbols(text).into_iter().skip_while(|it| !it.is_value()).map(part).collect()
}

pub struct PatternScanner<'a> {
    matched: &'a Matched<'a>,
    pub recorder: Recorder,
    memo: Memo,
}

impl<'a> PatternScanner<'a> {
    pub fn new(matched: &'a Matched<'a>) -> Self {
        Self { matched, recorder: Recorder::new(matched.patterns.len()), memo: Memo::default() }
    }

    /// Takes a whole line. `after_move` is told how far into it each move ends.
    pub fn take<Stop>(
        &mut self,
        row: TextRow<'_>,
        mut after_move: impl FnMut(&mut Recorder, usize) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Content::Text(text) = row.content else {
            self.recorder.transcript.skip(row.line, Skip::Code, false);
            return Ok(());
        };
        if let Some(found) = self.memo.recall(text, row.line) {
            self.recorder.push(found);
            return Ok(());
        }
        let mut read = 0;
        for (template, found) in matches(self.matched.patterns, text) {
            let Some(mut next) = self.matched.read(&found, template, row.line) else { continue };
            let before = tokens(&text[read..found.range.start], row.line);
            if read == 0 && has_word(&before) && next.written.disk.is_none() {
                next.written.form = skipping::form_after(&before);
            }
            self.beside_move(&before, read == 0);
            self.recorder.push(next);
            let is_alone = read == 0
                && trimmed(&before).is_empty()
                && !text[found.range.end..].contains(char::is_alphanumeric);
            if is_alone {
                self.memo.remember(text, next);
            }
            read = found.range.end;
            after_move(&mut self.recorder, read)?;
        }
        let rest = tokens(&text[read..], row.line);
        if read > 0 {
            self.beside_move(&rest, false);
        } else {
            self.whole_line(&rest, row.line);
        }
        Ok(())
    }

    fn beside_move(&mut self, tokens: &[Token], begins_line: bool) {
        let Some(&Token { line, .. }) = trimmed(tokens).first() else { return };
        let transcript = &mut self.recorder.transcript;
        match remarks::note(tokens, &self.matched.wording, transcript) {
            Remark::Crash => transcript.skip(line, Skip::Crash, true),
            Remark::Size if begins_line => self.recorder.widen(Gap::Text),
            _ => {}
        }
    }

    fn whole_line(&mut self, tokens: &[Token], line: u32) {
        let wording = &self.matched.wording;
        let is_cut_off = |shape: &Vec<Part>| damage::is_cut_off(tokens, shape, wording);
        if trimmed(tokens).is_empty() {
            self.recorder.widen(Gap::Blank);
        } else if self.matched.shapes.iter().any(is_cut_off) {
            self.recorder.transcript.skip(line, Skip::Damaged, false);
        } else {
            skipping::other_text(tokens, None, wording, &mut self.recorder);
        }
    }
}

fn tokens(text: &str, line: u32) -> Vec<Token> {
    let mut tokens = Vec::new();
    Sample::default().add_tokens(
        &text[..text.floor_char_boundary(MOST_TEXT_BYTES)],
        line,
        &mut tokens,
    );
    tokens
}
