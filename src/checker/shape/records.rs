//! Sorts lines by shape, cutting those that repeat one shape into its records.

use std::collections::{HashMap, HashSet};

use super::columns::{self, Columns};
use crate::checker::lines::{Symbol, Token};

/// No move takes more tokens to write.
pub const LONGEST_RECORD: usize = 96;
/// This many rows tell all that there is to know of a shape.
const MOST_ROWS: usize = 256;

/// Records that differ only in their numbers and names.
pub struct Group<'a> {
    pub rows: Vec<&'a [Token]>,
    /// There are several to a line.
    pub is_inline: bool,
}

pub struct Shaper {
    pub names: HashSet<Symbol>,
    pub pegs: usize,
    pub given: Vec<Symbol>,
}

/// Without the indentation, bullets, brackets and stops at either end.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let start = tokens.iter().position(|token| token.symbol.is_value()).unwrap_or(0);
    &tokens
        [start..tokens.iter().rposition(|token| token.symbol.is_value()).map_or(0, |end| end + 1)]
}

impl Shaper {
    pub fn is_slot(&self, symbol: Symbol) -> bool {
        symbol.is_number() || self.names.contains(&symbol)
    }

    pub fn columns(&self, rows: &[&[Token]]) -> Option<Columns> {
        let is_short = rows.first().is_some_and(|row| row.len() <= LONGEST_RECORD);
        is_short
            .then(|| columns::read(rows, |symbol| self.is_slot(symbol), (self.pegs, &self.given)))?
    }

    fn shape(&self, tokens: &[Token]) -> Vec<Symbol> {
        let blank = |token: &Token| match token.symbol {
            name @ Symbol::Word(_) if self.names.contains(&name) => Symbol::Word(0),
            other => other.without_count(),
        };
        tokens.iter().map(blank).collect()
    }

    /// In the order of their first rows.
    fn sort<'a>(&self, records: impl Iterator<Item = (&'a [Token], bool)>) -> Vec<Group<'a>> {
        let (mut groups, mut places) = (Vec::new(), HashMap::new());
        for (record, is_inline) in records.filter(|(record, _)| !record.is_empty()) {
            let place = *places.entry(self.shape(record)).or_insert_with(|| {
                groups.push(Group { rows: Vec::new(), is_inline: false });
                groups.len() - 1
            });
            let group = &mut groups[place];
            group.is_inline |= is_inline;
            group.rows.extend((group.rows.len() < MOST_ROWS).then_some(record));
        }
        groups
    }

    /// Also the lines that begin with a count which looks like part of a move, and how many of
    /// their tokens that takes.
    pub fn groups<'a>(&self, lines: &'a [Vec<Token>]) -> (Vec<Group<'a>>, HashMap<u32, usize>) {
        let (mut records, mut leads) = (Vec::new(), HashMap::new());
        for Group { rows, .. } in self.sort(lines.iter().map(|line| (trimmed(line), false))) {
            let Some((start, shift, period, count)) = self.repeats(rows[0], rows.len()) else {
                records.extend(rows.into_iter().map(|row| (row, false)));
                continue;
            };
            for row in rows {
                leads.extend((shift > 0).then_some((row[0].line, start + shift)));
                records
                    .extend(cut(&row[start + shift..], period, count).map(|record| (record, true)));
            }
        }
        (self.sort(records.into_iter()), leads)
    }

    /// Where a line begins to repeat itself, how much later its first record begins, their length
    /// and their number.
    fn repeats(&self, line: &[Token], alike: usize) -> Option<(usize, usize, usize, usize)> {
        let shape = self.shape(&line[..line.len().min(MOST_ROWS * 16)]);
        let slots =
            |tokens: &[Token]| tokens.iter().filter(|token| self.is_slot(token.symbol)).count();
        let stretches = (1..LONGEST_RECORD.min(shape.len())).filter_map(|period| {
            let (mut start, mut best) = (0, 0..0);
            for at in 0..shape.len() - period {
                if shape[at] != shape[at + period] {
                    start = at + 1;
                } else if at + 1 + period - start > best.len() {
                    best = start..at + 1 + period;
                }
            }
            (best.len() * 2 >= period * 3).then_some((best, period))
        });
        let (stretch, period) = stretches.rev().max_by_key(|(stretch, _)| stretch.len())?;
        let (start, body) = (stretch.start, &line[stretch]);
        let each = slots(&body[..period]);
        // "1 3 1 2 3 2" shows no bounds, so it may be pairs or triples.
        let is_one_line = body[0].line == body[body.len() - 1].line;
        let is_numbers = each == 1 && body.iter().any(|token| token.symbol.is_number());
        let widths = if each == 1 && is_one_line { 2..=2 + usize::from(is_numbers) } else { 1..=1 };
        let cuts =
            widths.flat_map(|width| (0..period * width).map(move |shift| (shift, period * width)));
        let scored = cuts.filter_map(|(shift, period)| {
            let begins_line = |at: usize| at == 0 || line[at - 1].line != line[at].line;
            let rest = body
                .get(shift..)
                .filter(|rest| !rest.is_empty() && (is_one_line || begins_line(start + shift)))?;
            let record = Some(slots(rest.get(..period)?))
                .filter(|&record| record > slots(&body[..shift]))?;
            let count = slots(rest) / record;
            let mut rows: Vec<&[Token]> = cut(rest, period, count).collect();
            let length = rows.first()?.len();
            rows.retain(|row| row.len() == length);
            let is_even = slots(rest) == count * record || shape.len() < line.len();
            let is_enough = rows.len() > 2 || rows.len() == 2 && alike == 1 && !is_numbers;
            let columns = self
                .columns(&rows)
                .filter(|_| is_enough && slots(body) * 2 > slots(&line[..shape.len()]))?;
            // Numbers before the first move can only be a size or a total.
            let is_count = body[0]
                .symbol
                .number()
                .is_some_and(|lead| lead > 3 || [lead, (1 << lead) - 1].contains(&(count as u64)));
            let cost = if is_count {
                -0.05
            } else if is_numbers {
                1.0
            } else {
                0.07
            };
            let lost = (slots(&body[..shift]) + shift) as f32 * cost;
            let score = columns.score + 4.0 * f32::from(is_even)
                - lost
                - 1.6 * f32::from(columns.disk.or(columns.step).is_some() && each == 1);
            Some((score, (start, shift, period, rows.len())))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
    }
}

fn cut(tokens: &[Token], period: usize, count: usize) -> impl Iterator<Item = &[Token]> {
    tokens.chunks(period).take(count.min(MOST_ROWS)).map(trimmed)
}
