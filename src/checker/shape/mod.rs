//! Learns how a file writes its moves, from what stays the same down the list and what varies.

mod columns;
pub mod cues;
mod names;
mod pegs;
mod records;
mod sample;
mod template;

use std::collections::HashMap;

pub use pegs::{Basis, Naming, Usage};
pub use records::{LONGEST_RECORD, Shaper, trimmed};
pub use sample::{SAMPLE_BYTES, Sample};
pub use template::Template;

use super::lines::{Symbol, Token};
use crate::puzzle::Rules;
pub use columns::Columns;
use records::Group;

/// Only the commonest shapes are looked at, and only so many become templates.
const MOST_SHAPES: usize = 256;
const MOST_TEMPLATES: usize = 12;

pub struct Wording {
    /// The longest first. There are none in prose, or where there is only one move.
    pub templates: Vec<Template>,
    pub naming: Naming,
    pub shaper: Shaper,
    /// A move takes several lines, as in YAML.
    pub spans_lines: bool,
    /// For some lines, how many tokens come before the first move.
    pub leads: HashMap<u32, usize>,
    /// The pegs' letters are written as capitals, so that "a" is only a word.
    pub has_capitals: bool,
    /// How many of the sample's moves fit the templates, up to a few hundred for each.
    pub moves: usize,
    /// Many moves have a wording of their own, as when a person writes them.
    pub is_prose: bool,
}

/// A shape whose rows could be moves.
struct Candidate<'a> {
    group: Group<'a>,
    columns: Columns,
}

impl Candidate<'_> {
    fn pegs(&self) -> impl Iterator<Item = [Token; 2]> {
        self.group.rows.iter().map(|row| [row[self.columns.from], row[self.columns.to]])
    }

    fn usage(all: &[Self]) -> Usage {
        let mut pairs: Vec<[Token; 2]> = all.iter().flat_map(Self::pegs).collect();
        pairs.sort_by_key(|pair| pair[0].line);
        Usage::of(pairs.iter().flatten().map(|token| token.symbol))
    }

    fn is_numeric(&self) -> bool {
        self.group.rows[0][self.columns.from].symbol.is_number()
    }

    fn varies(&self) -> bool {
        let symbols = || self.pegs().map(|pair| pair.map(|token| token.symbol));
        let disks = || self.group.rows.iter().map(|row| self.columns.disk.map(|at| row[at].symbol));
        symbols().zip(symbols().skip(1)).any(|(a, b)| a != b)
            || disks().zip(disks().skip(1)).any(|(a, b)| a != b) && !self.is_trace()
    }

    /// It tells of a call of the recursion rather than of a move.
    fn is_trace(&self) -> bool {
        let is_peg = |at| at == self.columns.from || at == self.columns.to;
        self.group.rows.iter().any(|row| cues::speaks_of_task(row, is_peg))
    }

    /// Drawings and tables of numbers can pass for bare moves, so words and names count for more.
    fn weight(&self) -> usize {
        let is_plain = self.is_numeric() && !self.columns.is_linked;
        let has_words = self.group.rows[0].iter().any(|token| token.symbol.is_word());
        self.group.rows.len() * if is_plain { 1 + usize::from(has_words) } else { 64 }
    }

    /// It follows or precedes each of `main`'s moves with the same two pegs.
    fn echoes(&self, main: &Self) -> bool {
        let sorted = |pair: [Token; 2]| {
            (pair[0].symbol.min(pair[1].symbol), pair[0].symbol.max(pair[1].symbol))
        };
        let (rows, others) = (&self.group.rows, &main.group.rows);
        rows.len() > 2
            && self.pegs().map(sorted).eq(main.pegs().map(sorted))
            && rows[0][0].line < others[1][0].line
            && others[0][0].line < rows[1][0].line
    }

    /// Whether it is a second way to write moves, beside `main`.
    fn joins(&self, main: &Self) -> bool {
        let is_shared = |token: &Token| {
            token.symbol.is_word()
                && main.group.rows[0].iter().any(|other| other.symbol == token.symbol)
        };
        let row = self.group.rows[0];
        let is_pair = row.iter().filter(|token| token.symbol.is_number()).count() == 2;
        let is_marked = self.columns.is_linked || self.group.is_inline && self.group.rows.len() > 2;
        match (self.is_numeric(), main.is_numeric()) {
            (false, false) => true,
            (true, true) => {
                is_marked || row.iter().any(is_shared) || is_pair && !main.columns.is_linked
            }
            _ => is_marked && self.group.rows.len() > 2,
        }
    }
}

impl Wording {
    /// `given` are the user's names for the pegs.
    pub fn learn(lines: &[Vec<Token>], given: &[Symbol], rules: Rules) -> Self {
        let by_line = Self::of(lines, given, rules);
        if !by_line.templates.is_empty() {
            return by_line;
        }
        let whole = Self::of(&[lines.concat()], given, rules);
        let is_better = !whole.templates.is_empty() || by_line.naming.names.is_empty();
        if is_better { Self { spans_lines: true, ..whole } } else { by_line }
    }

    /// Whether it is one of the templates' own words.
    pub fn has_word(&self, token: &Token) -> bool {
        self.templates.iter().any(|template| template.has_word(token.symbol))
    }

    fn of(lines: &[Vec<Token>], given: &[Symbol], rules: Rules) -> Self {
        let names = names::candidates(lines, given);
        let shaper = Shaper { names, pegs: rules.pegs().len(), given: given.to_vec() };
        let (mut groups, leads) = shaper.groups(lines);
        groups.sort_by_key(|group| std::cmp::Reverse(group.rows.len()));
        let candidates = (groups.into_iter().take(MOST_SHAPES))
            .filter_map(|group| Some(Candidate { columns: shaper.columns(&group.rows)?, group }));
        let (mut varied, mut single): (Vec<_>, Vec<_>) = candidates.partition(Candidate::varies);
        // Traced calls are the moves only where nothing else could be.
        let rank = |found: &Candidate<'_>| (!found.is_trace(), !found.columns.names_spare);
        let is_worded = |found: &&Candidate<'_>| found.weight() > found.group.rows.len() * 2;
        let best = varied.iter().filter(is_worded).map(rank).max();
        let has_plain_move =
            single.iter().any(|found| rank(found) == (true, true) && found.columns.is_linked);
        let least = best.max(has_plain_move.then_some((true, false))).unwrap_or((false, true));
        let has_long_trace = |found: &Candidate<'_>| {
            found.is_trace() && found.group.rows.len() >= 7 && Some(rank(found)) == best
        };
        varied.retain(|found| {
            rank(found) >= least && rank(found) != (false, false)
                || has_long_trace(found) && !found.columns.names_spare
        });
        varied.sort_by(|a, b| {
            b.weight().cmp(&a.weight()).then(b.columns.score.total_cmp(&a.columns.score))
        });
        let mut chosen: Vec<Candidate<'_>> = Vec::new();
        for found in varied {
            if chosen.len() < MOST_TEMPLATES && chosen.first().is_none_or(|main| found.joins(main))
            {
                chosen.push(found);
            }
        }
        single.retain(|found| {
            found.columns.is_linked
                || found.group.rows.iter().all(|row| row[0].line == row[row.len() - 1].line)
        });
        if single.iter().any(|found| !found.is_numeric()) {
            single.retain(|found| !found.is_numeric());
        }
        let evidence = if chosen.is_empty() { &single } else { &chosen };
        let usage = (!evidence.is_empty()).then(|| Candidate::usage(evidence));
        let naming = usage.map(|usage| Naming::choose(&usage, given, rules)).unwrap_or_default();
        let has_capitals =
            evidence.iter().flat_map(Candidate::pegs).flatten().all(|peg| peg.is_capital);
        let is_named = |found: &&Candidate<'_>| {
            let known = found.pegs().flatten().filter(|peg| naming.peg(peg.symbol).is_some());
            known.count() > found.group.rows.len()
        };
        let template = |found: &Candidate<'_>| {
            let mut template = Template::new(&found.group, found.columns);
            template.is_echo =
                found.echoes(&chosen[0]) && !std::ptr::eq(found, &raw const chosen[0]);
            template
        };
        let mut templates: Vec<Template> = chosen.iter().filter(is_named).map(template).collect();
        templates.sort_by_key(|template| std::cmp::Reverse(template.length()));
        let moves = chosen.iter().filter(is_named).map(|found| found.group.rows.len()).sum();
        let unique = single.iter().filter(|found| !found.is_trace()).filter(is_named).count();
        let is_prose = templates.is_empty() || unique > 2 && unique * 2 >= moves;
        Self { templates, naming, shaper, spans_lines: false, leads, has_capitals, moves, is_prose }
    }
}
