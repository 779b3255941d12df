//! A way in which a program prints a move: fixed tokens, and slots between them.

use super::records::Group;
use super::{Columns, Naming, cues};
use crate::checker::lines::{Meaning, Symbol, Token};

pub struct Template {
    /// The first row, and whether each of its tokens is fixed.
    pub parts: Vec<(Symbol, bool)>,
    pub columns: Columns,
    /// The fixed words and arrows. With none, as in "1 3", it fits much that is no move.
    pub words: Vec<Symbol>,
    /// Of each row that it was learnt from.
    pub pegs: Vec<[Token; 2]>,
    /// How many of the two pegs and the disk vary.
    pub variety: usize,
    /// It tells of a call of the recursion rather than of a move.
    pub is_trace: bool,
    pub is_inline: bool,
    pub counted_lines: Vec<u32>,
    /// It only repeats what another template says of each move.
    pub is_echo: bool,
}

impl Template {
    pub fn new((Group { rows, is_inline, counted_lines }, columns): (Group<'_>, Columns)) -> Self {
        let (Columns { from, to, .. }, is_echo) = (columns, false);
        let is_peg = |at| at == from || at == to;
        let varies = |at: usize| rows.iter().any(|row| row[at].symbol != rows[0][at].symbol);
        let is_fixed = |at: usize| !(is_peg(at) || rows[0][at].is_number() || varies(at));
        let parts: Vec<_> = (0..).zip(rows[0]).map(|(at, it)| (it.symbol, is_fixed(at))).collect();
        let fixed = parts.iter().filter_map(|&(part, is_fixed)| is_fixed.then_some(part));
        let words = fixed.filter(|part| part.is_word() || part.is_mark("→←")).collect();
        let pegs = rows.iter().map(|row| [row[from], row[to]]).collect();
        let is_trace = rows.iter().any(|row| cues::speaks_of_task(row, is_peg));
        let disk = columns.disk.filter(|_| !is_trace);
        let variety = [from, to].iter().chain(&disk).filter(|&&at| varies(at)).count();
        Self { parts, columns, words, pegs, variety, is_trace, is_inline, counted_lines, is_echo }
    }

    pub fn is_numeric(&self) -> bool {
        self.pegs[0][0].is_number()
    }

    /// Drawings and tables of numbers can pass for it.
    pub fn is_weak(&self) -> bool {
        self.is_numeric() && !self.columns.is_linked
    }

    /// So wordy that whatever contains it is a move.
    pub fn is_distinct(&self) -> bool {
        self.words.len() > if self.columns.disk.is_some() { 1 } else { 3 }
    }

    /// Whether it may be another way to write `main`'s moves.
    pub fn joins(&self, main: &Self) -> bool {
        let is_alike = self.words.iter().any(|word| main.words.contains(word));
        let is_same_kind = self.is_numeric() == main.is_numeric();
        let is_marked = self.is_inline || !self.is_weak() || is_alike;
        is_same_kind && is_marked || self.columns.is_linked && self.pegs.len() > 2
    }

    /// Whether it follows or precedes each of `main`'s moves with the same two pegs.
    pub fn echoes(&self, main: &Self) -> bool {
        let sorted = |[from, to]: &[Token; 2]| (from.min(to.symbol), from.max(to.symbol));
        let lines = |row: usize| [self, main].map(|template| template.pegs[row][0].line);
        let is_same = self.pegs.iter().map(sorted).eq(main.pegs.iter().map(sorted));
        is_same && self.pegs.len() > 2 && lines(0).iter().max() < lines(1).iter().min()
    }

    /// Whether `tokens` begin with this template, whatever stands for its pegs.
    pub fn fits(&self, tokens: &[Token]) -> bool {
        let is_alike = |(at, &(part, is_fixed)): (usize, &(Symbol, bool))| match tokens[at].symbol {
            found if is_fixed => found == part,
            found if at == self.columns.from || at == self.columns.to => found.is_value(),
            found if part.is_number() => found.is_number() || found.means(&[Meaning::Null]),
            found => found.is_word(),
        };
        tokens.len() >= self.parts.len() && self.parts.iter().enumerate().all(is_alike)
    }

    /// Whether a row that fits has pegs, or what are surely meant as pegs, in their places.
    pub fn has_pegs(&self, row: &[Token], naming: &Naming, is_alone: bool) -> bool {
        let pegs = [self.columns.from, self.columns.to].map(|at| row[at].symbol);
        let known = pegs.iter().filter_map(|&peg| naming.peg(peg)).count();
        let is_alike = |it: Symbol| it.is_number() && self.is_numeric() || it.letter().is_some();
        let is_meant = |&it: &Symbol| is_alike(it) || it.means(&[Meaning::Null]);
        let are_meant = || pegs.iter().all(is_meant) || known == 1 && !self.words.is_empty();
        known == 2 || self.is_distinct() || (is_alone || self.is_inline) && are_meant()
    }

    /// As in "to B (target)".
    pub fn calls_it_target(&self, row: &[Token]) -> bool {
        let [_, open, role, ..] = row[self.columns.to..] else { return false };
        open.is_mark("(") && role.means(&[Meaning::Target]) && !self.words.contains(&role)
    }

    /// Whether a line that does not fit looks like a damaged move of this kind.
    pub fn resembles(&self, line: &[Token], naming: &Naming) -> bool {
        let is_peg = |it: &Token| naming.peg(it.symbol).is_some() || it.means(&[Meaning::Null]);
        let is_strange = |it: &&Token| it.is_word() && !self.words.contains(it) && !is_peg(it);
        let shared = self.words.iter().filter(|&&word| line.iter().any(|it| it.symbol == word));
        let (shared, all, has_peg) = (shared.count(), self.words.len(), line.iter().any(is_peg));
        let strange = line.iter().filter(is_strange).count();
        let is_near = line.len() <= self.parts.len() + 6 && strange <= shared.min(1);
        let begins_alike = line[0].symbol == self.parts[0].0;
        shared == all && has_peg && (is_near || all > 2)
            || all > 2 && shared * 2 >= all && is_near && (has_peg || begins_alike)
    }
}
