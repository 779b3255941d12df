//! A way in which a program prints a move: fixed tokens, and slots between them.

use super::columns::Columns;
use super::pegs::Naming;
use super::records::Group;
use crate::checker::lines::{Meaning, Symbol, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Fixed(Symbol),
    Peg,
    Number,
    Word,
}

#[derive(Debug)]
pub struct Template {
    parts: Vec<Part>,
    pub columns: Columns,
    /// The fixed words and arrows.
    words: Vec<Symbol>,
    /// There may be several to a line.
    pub is_inline: bool,
    /// It only repeats what another template says of each move.
    pub is_echo: bool,
    has_numbered_pegs: bool,
}

impl Template {
    pub fn new(group: &Group<'_>, columns: Columns) -> Self {
        let first = group.rows[0];
        let part = |(at, token): (usize, &Token)| match token.symbol {
            _ if at == columns.from || at == columns.to => Part::Peg,
            Symbol::Number(_) => Part::Number,
            symbol if group.rows.iter().all(|row| row[at].symbol == symbol) => Part::Fixed(symbol),
            _ => Part::Word,
        };
        let parts: Vec<Part> = first.iter().enumerate().map(part).collect();
        let words = parts.iter().filter_map(|part| match *part {
            Part::Fixed(symbol) if symbol.is_word() || symbol.is_arrow() => Some(symbol),
            _ => None,
        });
        let has_numbered_pegs = first[columns.from].symbol.is_number();
        let (words, is_inline) = (words.collect(), group.is_inline);
        Self { parts, columns, words, is_inline, is_echo: false, has_numbered_pegs }
    }

    pub fn length(&self) -> usize {
        self.parts.len()
    }

    /// Nothing but values and punctuation, as in "1 3", so it fits much that is no move.
    pub fn is_bare(&self) -> bool {
        self.words.is_empty()
    }

    /// So wordy that whatever contains it is a move.
    pub fn is_distinct(&self) -> bool {
        self.words.len() > if self.columns.disk.is_some() { 1 } else { 3 }
    }

    pub fn has_word(&self, word: Symbol) -> bool {
        self.words.contains(&word)
    }

    /// Whether the line has unknown words where this template has only values.
    pub fn is_headed_by(&self, line: &[Token]) -> bool {
        let marks = self.parts.iter().filter(|part| matches!(part, Part::Fixed(_))).count();
        let is_unknown =
            |token: &&Token| token.symbol.is_word() && token.symbol.meaning().is_none();
        let words = line.iter().filter(is_unknown).count();
        self.is_bare() && line.len() == words + marks && line.len() >= self.length()
    }

    /// Whether `tokens` begin with this template. `is_whole` tells that they are all of a line.
    pub fn fits(&self, tokens: &[Token], naming: &Naming, is_whole: bool) -> bool {
        let is_alike = |(part, token): (&Part, &Token)| match *part {
            Part::Fixed(symbol) => symbol == token.symbol,
            Part::Peg => token.symbol.is_value(),
            Part::Number => token.symbol.is_number() || token.symbol.means(&[Meaning::Null]),
            Part::Word => token.symbol.is_word(),
        };
        if tokens.len() < self.parts.len() || !self.parts.iter().zip(tokens).all(is_alike) {
            return false;
        }
        let pegs = [self.columns.from, self.columns.to].map(|at| tokens[at].symbol);
        let known = pegs.iter().filter(|&&peg| naming.peg(peg).is_some()).count();
        let is_like_a_peg = |&peg: &Symbol| {
            let is_same_kind =
                if self.has_numbered_pegs { peg.is_number() } else { peg.letter().is_some() };
            is_same_kind || naming.peg(peg).is_some() || peg.means(&[Meaning::Null])
        };
        known == 2
            || pegs.iter().all(is_like_a_peg) && (is_whole || self.is_inline)
            || self.is_distinct() && (is_whole || known == 1 || self.columns.disk.is_some())
            || is_whole && known == 1 && !self.is_bare()
    }

    /// Whether a line that does not fit looks like a damaged move of this kind.
    pub fn resembles(&self, line: &[Token], naming: &Naming) -> bool {
        let has = |word: &&Symbol| line.iter().any(|token| token.symbol == **word);
        let shared = self.words.iter().filter(has).count();
        let is_peg =
            |symbol: Symbol| naming.peg(symbol).is_some() || symbol.means(&[Meaning::Null]);
        let is_strange = |token: &&Token| {
            token.symbol.is_word() && !self.has_word(token.symbol) && !is_peg(token.symbol)
        };
        let strange = line.iter().filter(is_strange).count();
        let has_peg = line.iter().any(|token| is_peg(token.symbol));
        let first_word = line.iter().map(|token| token.symbol).find(|symbol| symbol.is_word());
        let begins_alike = first_word.as_ref() == self.words.first();
        shared == self.words.len() && shared > 2 && has_peg
            || line.len() <= self.parts.len() + 6
                && match self.words.len() {
                    0..=2 => shared == self.words.len() && has_peg && strange <= shared.min(1),
                    words => shared * 2 >= words && strange <= 1 && (has_peg || begins_alike),
                }
    }
}
