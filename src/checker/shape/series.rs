//! Cuts a line that holds several moves into its records.

use std::ops::Range;

use super::columns::{self, Columns, LONGEST_RECORD};
use super::slots::Slots;
use crate::checker::lines::{Token, trimmed};

/// This many rows tell all that there is to know of a shape.
pub const MOST_ROWS: usize = 256;

// The points that decide between two ways to cut a line. They add to those of the columns.

/// The records use up every slot.
const NOTHING_LEFT_OVER: f32 = 4.0;
/// The line begins with a size or a total, which explains why the records begin after it.
const LEADING_COUNT: f32 = 0.1;
/// For each token, and again for each slot, that comes before the first record.
const SKIPPED_AMONG_NAMES: f32 = -0.07;
const SKIPPED_AMONG_NUMBERS: f32 = -1.0;
/// A third number in each record is too easily explained as a disk or a step.
const TRIPLES: f32 = -1.6;

/// A way to cut that trails by less is a close rival.
const CLEAR_LEAD: f32 = 3.0;

/// Which way to cut a line is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    Best,
    /// Where there is a close one, as there can be between pairs and triples.
    RunnerUp,
}

/// One way to cut a line.
pub struct Series<'a> {
    pub rows: Vec<&'a [Token]>,
    /// It begins with a count that looks like part of a record.
    pub has_leading_count: bool,
    pub has_close_rival: bool,
    score: f32,
}

/// The longest stretch of a line whose shape repeats itself.
struct Stretch<'a, 's> {
    line: &'a [Token],
    range: Range<usize>,
    period: usize,
    slots: &'s Slots,
}

/// The records of a line that is mostly several moves. `is_unique` if no other has its shape.
pub fn cut<'a>(
    line: &'a [Token],
    slots: &Slots,
    is_unique: bool,
    wanted: Cut,
) -> Option<Series<'a>> {
    let line = &line[..line.len().min(MOST_ROWS * LONGEST_RECORD)];
    let stretch = Stretch::find(line, slots)?;
    let is_most_of_line = slots.count(stretch.tokens()) * 2 > slots.count(line);
    if !is_most_of_line {
        return None;
    }
    let fewest_rows = if is_unique && stretch.may_be_two_moves() { 2 } else { 3 };
    let mut ways = Vec::new();
    for width in stretch.record_widths() {
        for shift in 0..width {
            ways.extend(stretch.cut(shift, width, fewest_rows));
        }
    }
    ways.sort_by(|a, b| a.score.total_cmp(&b.score));
    let best = ways.pop()?;
    let rival =
        ways.pop().filter(|it| stretch.is_bare_numbers() && best.score - it.score < CLEAR_LEAD);
    match rival {
        Some(rival) if wanted == Cut::RunnerUp => Some(rival),
        _ => Some(Series { has_close_rival: rival.is_some(), ..best }),
    }
}

impl<'a, 's> Stretch<'a, 's> {
    fn find(line: &'a [Token], slots: &'s Slots) -> Option<Self> {
        let shape = slots.shape(line);
        let mut best = Self { line, range: 0..0, period: 0, slots };
        for period in 1..LONGEST_RECORD.min(shape.len()) {
            let mut start = 0;
            for end in period..shape.len() {
                if shape[end] != shape[end - period] {
                    start = end + 1 - period;
                }
                let range = start..end + 1;
                // The last record lacks its separator, so a period and a half is a repeat.
                if range.len() > best.range.len() && range.len() * 2 >= period * 3 {
                    best = Self { range, period, ..best };
                }
            }
        }
        (best.period > 0).then_some(best)
    }

    fn tokens(&self) -> &'a [Token] {
        &self.line[self.range.clone()]
    }

    fn is_on_one_line(&self) -> bool {
        self.line[self.range.start].line == self.line[self.range.end - 1].line
    }

    /// "A C A B C B" does not show where a record ends.
    fn is_unbounded(&self) -> bool {
        self.slots.count(&self.tokens()[..self.period]) == 1 && self.is_on_one_line()
    }

    /// "1 3 1 2 3 2" may be pairs or triples.
    fn is_bare_numbers(&self) -> bool {
        self.is_unbounded() && self.tokens().iter().any(|token| token.is_number())
    }

    /// Four bare numbers are as likely to be one move.
    fn may_be_two_moves(&self) -> bool {
        let is_whole_line = self.range.len() == self.line.len();
        !self.is_bare_numbers() && (!self.is_unbounded() || is_whole_line)
    }

    /// In tokens.
    fn record_widths(&self) -> Vec<usize> {
        if self.is_bare_numbers() {
            vec![2 * self.period, 3 * self.period]
        } else if self.is_unbounded() {
            vec![2 * self.period]
        } else {
            vec![self.period]
        }
    }

    /// As records of `width` tokens, after the first `shift`.
    fn cut(&self, shift: usize, width: usize, fewest_rows: usize) -> Option<Series<'a>> {
        let (lead, rest) = self.tokens().split_at_checked(shift)?;
        if rest.len() <= width {
            return None;
        }
        let before = self.line[..self.range.start + shift].last();
        let begins_line = before.is_none_or(|before| before.line != rest[0].line);
        let mut rows: Vec<&[Token]> = rest.chunks(width).map(trimmed).take(MOST_ROWS).collect();
        let length = rows[0].len();
        rows.retain(|row| row.len() == length);
        // A record of several lines begins with one of them.
        if rows.len() < fewest_rows || !self.is_on_one_line() && !begins_line {
            return None;
        }
        let columns = columns::read(&rows, &|token| self.slots.has(token), &self.slots.given)?;
        let is_counted = self.slots.count(lead) == 1 && counts(lead[0], rows.len());
        let uses_every_slot = self.slots.count(rest) == rows.len() * self.slots.count(rows[0]);
        let is_even = uses_every_slot || rows.len() == MOST_ROWS;
        let score = columns.score
            + if is_even { NOTHING_LEFT_OVER } else { 0.0 }
            + (self.score_of_width(columns)
                + if is_counted { LEADING_COUNT } else { self.score_of_skipping(lead) });
        let has_leading_count = is_counted && self.is_bare_numbers();
        Some(Series { rows, has_leading_count, has_close_rival: false, score })
    }

    fn score_of_width(&self, columns: Columns) -> f32 {
        let has_third = columns.disk.or(columns.step).is_some();
        if self.is_unbounded() && has_third { TRIPLES } else { 0.0 }
    }

    fn score_of_skipping(&self, lead: &[Token]) -> f32 {
        let each = if self.is_bare_numbers() { SKIPPED_AMONG_NUMBERS } else { SKIPPED_AMONG_NAMES };
        (self.slots.count(lead) + lead.len()) as f32 * each
    }
}

/// Whether a number before so many moves is their total, their size, or too large for a peg.
fn counts(token: Token, moves: usize) -> bool {
    let moves = moves as u64;
    token.number().is_some_and(|count| count > 3 || count == moves || (1 << count) - 1 == moves)
}
