//! A way in which a program prints a move: fixed tokens, and slots between them.

use super::columns::Columns;
use super::cues;
use super::naming::Naming;
use super::records::Group;
use super::usage::Usage;
use crate::checker::lines::{Hint, Meaning, Symbol, Token};

/// With a disk and so many fixed words, or with the larger number and no disk, a template is so
/// wordy that whatever contains it is a move.
const DISTINCT_WORDS_WITH_DISK: usize = 2;
const DISTINCT_WORDS: usize = 4;

/// One token of a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Fixed(Symbol),
    Peg,
    Number,
    /// A word that varies but is neither peg, such as the spare.
    Name,
}

impl Part {
    pub fn admits(self, symbol: Symbol) -> bool {
        match self {
            Self::Fixed(fixed) => symbol == fixed,
            Self::Peg => symbol.is_value(),
            Self::Number => symbol.is_number() || symbol.means(&[Meaning::Null]),
            Self::Name => symbol.is_word(),
        }
    }
}

#[derive(Clone)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct Template {
    pub parts: Vec<Part>,
    pub columns: Columns,
    /// The first row that it was learnt from.
    pub example: Vec<Token>,
    /// The fixed words and arrows. With none, as in "1 3", it fits much that is no move.
    pub words: Vec<Symbol>,
    /// The pegs of each row that it was learnt from, source first.
    pub pegs: Vec<Vec<Token>>,
    /// The disks that those rows name.
    pub disks: Usage,
    /// A peg or the disk is not the same in all of those rows.
    pub varies: bool,
    /// It tells of a call of the recursion rather than of a move.
    pub is_trace: bool,
    /// There are several to a line.
    pub is_inline: bool,
    pub counted_lines: Vec<u32>,
    /// It only repeats what another template says of each move.
    pub is_echo: bool,
}

impl Template {
    pub fn new(group: &Group<'_>, columns: Columns) -> Self {
        let example = group.rows[0];
        let is_peg = |at: usize| columns.pegs().any(|peg| peg == at);
        let varies = |at: usize| group.rows.iter().any(|row| row[at].symbol != example[at].symbol);
        let part = |at: usize| match example[at].symbol {
            _ if is_peg(at) => Part::Peg,
            Symbol::Number(_) => Part::Number,
            _ if varies(at) => Part::Name,
            symbol => Part::Fixed(symbol),
        };
        let parts: Vec<Part> = (0..example.len()).map(part).collect();
        let words = parts.iter().filter_map(|part| match *part {
            Part::Fixed(symbol) if symbol.is_word() || symbol.is_arrow() => Some(symbol),
            _ => None,
        });
        let is_trace = group.rows.iter().any(|row| cues::speaks_of_task(row, is_peg));
        Self {
            words: words.collect(),
            parts,
            columns,
            example: example.to_vec(),
            pegs: group.rows.iter().map(|row| columns.pegs().map(|at| row[at]).collect()).collect(),
            disks: Usage::of(group.rows.iter().filter_map(|row| Some(row[columns.disk?].symbol))),
            // Titles that differ only in their sizes are no moves.
            varies: columns.pegs().any(varies) || !is_trace && columns.disk.is_some_and(varies),
            is_trace,
            is_inline: group.is_inline,
            counted_lines: group.counted_lines.clone(),
            is_echo: false,
        }
    }

    /// How many rows it was learnt from.
    pub fn rows(&self) -> usize {
        self.pegs.len()
    }

    pub fn has_source(&self) -> bool {
        self.columns.from.is_some()
    }

    pub fn has_numbered_pegs(&self) -> bool {
        self.pegs[0][0].is_number()
    }

    /// Whether unknown words stand by the pegs, and so might put the destination first.
    pub fn has_unknown_direction(&self) -> bool {
        let Some(from) = self.columns.from.filter(|&from| from < self.columns.to) else {
            return false;
        };
        let (lead, rest) = self.example.split_at(from);
        let between = &rest[..self.columns.to - from];
        let lead = lead.rsplit(|token| token.is_mark(":")).next().unwrap_or_default();
        let has = |tokens: &[Token], hint: Hint| tokens.iter().any(|it| it.hints(hint));
        let is_confirmed = has(between, Hint::AfterSource)
            || (has(lead, Hint::BeforeSource) || has(&between[1..], Hint::BeforeTarget))
                && !has(between, Hint::BeforeSource);
        let is_unknown =
            |it: &Token| it.is_word() && it.meaning().is_none() && self.words.contains(it);
        !is_confirmed && lead.iter().chain(rest).any(is_unknown)
    }

    /// Drawings and tables of numbers can pass for it.
    pub fn is_weak(&self) -> bool {
        self.has_numbered_pegs() && !self.columns.is_linked
    }

    /// So wordy that whatever contains it is a move.
    pub fn is_distinct(&self) -> bool {
        let enough =
            if self.columns.disk.is_some() { DISTINCT_WORDS_WITH_DISK } else { DISTINCT_WORDS };
        self.words.len() >= enough && self.has_source()
    }

    /// Whether most of what stands for its pegs are pegs.
    pub fn is_named_by(&self, naming: &Naming) -> bool {
        let all = || self.pegs.iter().flatten();
        all().filter(|peg| naming.is_peg(peg.symbol)).count() * 2 > all().count()
    }

    /// Whether it is the beginning of `other`, as a move that was cut off would be.
    pub fn begins(&self, other: &Self) -> bool {
        self.parts.len() < other.parts.len() && other.parts.starts_with(&self.parts)
    }

    /// Whether it begins like `other` but stops within a word, whose first letter passes for a peg.
    pub fn is_cut_off_from(&self, other: &Self) -> bool {
        let last = self.parts.len() - 1;
        let letter = self.example[last];
        let is_always_that_letter = letter.is_letter()
            && self.pegs.iter().all(|pegs| pegs.iter().any(|it| it.symbol == letter.symbol));
        let stops_in_word =
            matches!(other.parts.get(last), Some(Part::Fixed(word)) if word.is_word());
        self.parts[last] == Part::Peg
            && is_always_that_letter
            && stops_in_word
            && other.parts.starts_with(&self.parts[..last])
            && other.parts[last..].contains(&Part::Peg)
            && other.rows() > 1
    }

    /// Whether `tokens` begin with this template, whatever stands for its pegs.
    pub fn fits(&self, tokens: &[Token]) -> bool {
        tokens.len() >= self.parts.len()
            && self.parts.iter().zip(tokens).all(|(part, token)| part.admits(token.symbol))
    }
}
