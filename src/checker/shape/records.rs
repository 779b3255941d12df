//! Sorts lines by shape, cutting those that repeat one shape into its records.

use std::collections::HashMap;
use std::ops::Range;

use super::{Columns, LONGEST_RECORD, Slots, Token, columns, trimmed};

/// This many rows tell all that there is to know of a shape.
const MOST_ROWS: usize = 256;
const MOST_SHAPES: usize = 256;

/// Records that differ only in their numbers and names.
#[derive(Default)]
pub struct Group<'a> {
    pub rows: Vec<&'a [Token]>,
    /// There are several to a line.
    pub is_inline: bool,
    /// The lines that begin with a count which looks like part of a record.
    pub counted_lines: Vec<u32>,
}

/// Those that can be read as moves, the commonest first.
pub fn groups<'a>(lines: &[&'a [Token]], slots: &Slots) -> Vec<(Group<'a>, Columns)> {
    let (mut groups, mut places) = (Vec::<Group<'a>>::new(), HashMap::new());
    let lines = lines.iter().map(|line| trimmed(line)).filter(|line| !line.is_empty());
    let mut alike = HashMap::<_, usize>::new();
    lines.clone().for_each(|line| *alike.entry(slots.shape(line)).or_default() += 1);
    for line in lines {
        let repeated = repeats(line, slots, alike[&slots.shape(line)] == 1);
        let found = repeated.unwrap_or(Group { rows: vec![line], ..Group::default() });
        let place = *places.entry(slots.shape(found.rows[0])).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Group::default);
        let group = &mut groups[place];
        group.is_inline |= found.is_inline;
        group.counted_lines.extend(found.counted_lines);
        group.rows.extend(found.rows.into_iter().take(MOST_ROWS - group.rows.len()));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.rows.len()));
    let read = |group: &Group<'_>| columns::read(&group.rows, &|it| slots.has(it), &slots.given);
    groups.into_iter().take(MOST_SHAPES).filter_map(|it| read(&it).map(|read| (it, read))).collect()
}

/// The longest stretch of a line whose shape repeats itself, and its period.
fn stretch(line: &[Token], slots: &Slots) -> Option<(Range<usize>, usize)> {
    let (shape, mut best) = (slots.shape(line), (0..0, 0));
    for period in 1..LONGEST_RECORD.min(shape.len()) {
        let mut start = 0;
        for end in period..shape.len() {
            start = if shape[end] == shape[end - period] { start } else { end + 1 - period };
            if end + 1 - start > best.0.len() && (end + 1 - start) * 2 >= period * 3 {
                best = (start..end + 1, period);
            }
        }
    }
    (best.1 > 0).then_some(best)
}

/// The records of a line that is mostly several moves.
fn repeats<'a>(line: &'a [Token], slots: &Slots, is_unique: bool) -> Option<Group<'a>> {
    let line = &line[..line.len().min(MOST_ROWS * LONGEST_RECORD)];
    let filled = |tokens: &[Token]| tokens.iter().filter(|token| slots.has(token)).count();
    let (stretch, period) = stretch(line, slots)?;
    let (start, body) = (stretch.start, &line[stretch]);
    let is_one_line = body[0].line == body[body.len() - 1].line;
    // "1 3 1 2 3 2" shows no bounds, so it may be pairs or triples.
    let is_unbounded = filled(&body[..period]) == 1 && is_one_line;
    let is_numbers = is_unbounded && body.iter().any(|token| token.is_number());
    let may_be_two = is_unique && !is_numbers && (!is_unbounded || body.len() == line.len());
    let narrowest = 1 + usize::from(is_unbounded);
    let periods = (narrowest..=narrowest + usize::from(is_numbers)).map(|width| width * period);
    let cuts = periods.flat_map(|period| (0..period).map(move |shift| (shift, period)));
    let scored = cuts.filter(|_| filled(body) * 2 > filled(line)).filter_map(|(shift, period)| {
        let (lead, rest) = body.split_at_checked(shift).filter(|(_, rest)| rest.len() > period)?;
        let begins_line = line[..start + shift].last().is_none_or(|last| last.line != rest[0].line);
        let mut rows: Vec<&[Token]> = rest.chunks(period).map(trimmed).take(MOST_ROWS).collect();
        rows.retain(|row| row.len() == trimmed(&rest[..period]).len());
        (rows.len() + usize::from(may_be_two) > 2 && (is_one_line || begins_line)).then_some(())?;
        let columns = columns::read(&rows, &|token| slots.has(token), &slots.given)?;
        let is_even = filled(rest) == rows.len() * filled(rows[0]) || rows.len() == MOST_ROWS;
        // A number before the first move can only be a size or a total.
        let is_count = |n: u64| n > 3 || [n, (1 << n) - 1].contains(&(rows.len() as u64));
        let is_counted = filled(lead) == 1 && lead[0].number().is_some_and(is_count);
        let lost = (filled(lead) + shift) as f32 * if is_numbers { 1.0 } else { 0.07 };
        // A third number in each record is too easily explained.
        let is_triple = is_unbounded && columns.disk.or(columns.step).is_some();
        let cost = 1.6 * f32::from(is_triple) + if is_counted { -0.1 } else { lost };
        let counted_lines = Vec::from_iter((is_counted && is_numbers).then_some(line[0].line));
        let score = columns.score + 4.0 * f32::from(is_even) - cost;
        Some((score, Group { rows, is_inline: true, counted_lines }))
    });
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
}
