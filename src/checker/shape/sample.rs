//! A stretch of a file, from which its wording is learnt.

use std::collections::{HashMap, HashSet};

use super::{LONGEST_RECORD, Overrides, Slots, cues};
use crate::checker::lines::{Meaning, ReadError, Row, Rows, Symbol, Token, lex, says};

pub const SAMPLE_BYTES: usize = 256 << 10;
const ROWS_KEPT: usize = 1024;

#[derive(Default)]
pub struct Sample {
    /// Each row's line and text.
    texts: Vec<(u32, String)>,
    /// Each word as it was first written.
    pub spellings: HashMap<Symbol, String>,
    /// Words that are really several, such as "leftto".
    glued: HashMap<Symbol, Vec<Symbol>>,
    known: HashMap<String, Vec<Token>>,
}

impl Sample {
    pub fn take(rows: &Rows<'_>, given: &Overrides, offset: usize) -> Self {
        let (mut sample, mut bytes, mut goes_on) = (Self::default(), 0, false);
        // Any other error comes again when the whole file is read.
        _ = rows.each(|row| {
            match sample.texts.last_mut().filter(|_| goes_on) {
                _ if row.offset < offset => return Ok(()),
                Some((_, text)) => text.push_str(row.text),
                None => sample.texts.push((row.line, row.text.to_owned())),
            }
            (bytes, goes_on) = (bytes + row.text.len() + 1, !row.ends);
            if bytes < SAMPLE_BYTES { Ok(()) } else { Err(ReadError::Cancelled) }
        });
        for (_, text) in &sample.texts {
            lex(text, |word, text| _ = sample.spellings.entry(word).or_insert_with(|| text.into()));
        }
        let slots = Slots::find(&sample.lines(), given);
        for (word, spelling) in sample.spellings.clone() {
            for part in slots.unglued(&spelling) {
                sample.glued.entry(word).or_default().push(Symbol::word(part));
                sample.spellings.entry(Symbol::word(part)).or_insert(part.to_lowercase());
            }
        }
        sample
    }

    pub fn lines(&self) -> Vec<Vec<Token>> {
        self.texts.iter().map(|(line, text)| self.tokens(text, *line, Vec::new())).collect()
    }

    /// Adds to `tokens`, with the words unglued as in the sample.
    fn tokens(&self, text: &str, line: u32, mut tokens: Vec<Token>) -> Vec<Token> {
        lex(text, |symbol, spelling| {
            let is_capital = spelling.starts_with(char::is_uppercase);
            let parts = self.glued.get(&symbol).map_or(std::slice::from_ref(&symbol), |it| it);
            tokens.extend(parts.iter().map(|&symbol| Token { symbol, line, is_capital }));
        });
        tokens
    }

    /// Adds a row's tokens. After any step number, most rows repeat a few that are cut up once.
    pub fn read(&mut self, Row { text, line, .. }: Row<'_>, tokens: &mut Vec<Token>) {
        let mut start = text.as_bytes().windows(3).take(8);
        let step = start.position(|bytes| bytes.iter().all(u8::is_ascii_digit));
        let cut = |at: usize| text[at..].find([' ', '\t']).map(|more| at + more);
        let (head, tail) = text.split_at(step.and_then(cut).unwrap_or(0));
        *tokens = self.tokens(head, line, std::mem::take(tokens));
        if let Some(known) = self.known.get(tail) {
            return tokens.extend(known.iter().map(|&token| Token { line, ..token }));
        }
        let fresh = self.tokens(tail, line, Vec::new());
        tokens.extend(&fresh);
        let is_kept = self.known.len() < ROWS_KEPT && fresh.len() <= LONGEST_RECORD;
        self.known.extend(is_kept.then(|| (tail.to_owned(), fresh)));
    }

    /// The first line of a planner's output, which moves a disk from one support to another:
    /// a support may be a disk, but is never the disk that moves most.
    pub fn planner_line(&self) -> Option<u32> {
        let actions = self.texts.iter().filter_map(|(line, text)| {
            let words = text.split('[').next()?.rsplit([' ', '\t', ',', '(', ')']);
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(7).collect();
            let action @ [onto, off, disk] = *words.first_chunk().filter(|_| words.len() < 7)?;
            let is_named = action.iter().all(|word| word.starts_with(char::is_alphabetic));
            is_named.then_some(((*line, disk), (off, onto)))
        });
        let (moved, (off, onto)): (Vec<_>, (HashSet<_>, HashSet<_>)) = actions.collect();
        let is_stacked = moved.iter().any(|(_, disk)| off.contains(disk) && onto.contains(disk));
        let is_smallest = |disk| !off.contains(disk) && !onto.contains(disk);
        let smallest: Vec<_> = moved.iter().filter(|(_, disk)| is_smallest(disk)).collect();
        let moves_most = smallest.len() * 5 > moved.len() * 2;
        (is_stacked && moves_most && off.union(&onto).count() > 3).then(|| smallest[0].0)
    }

    /// The first of several lines that speak of moving a disk, in a file that has no moves.
    pub fn one_peg_line(&self) -> Option<u32> {
        let mut lines = self.lines();
        let words = [Meaning::Disk, Meaning::Move, Meaning::To];
        lines.retain(|line| says(line, &words) && !cues::speaks_of_task(line, |_| true));
        (lines.len() > 2).then(|| lines[0][0].line)
    }
}
