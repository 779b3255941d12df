//! Finds the stretches of a line's fields that could each be one move.

use std::ops::Range;

use super::fields::{Break, Field, HIGHEST_PEG_NUMBER, Role};

/// A move with no wording is two pegs and perhaps a disk, a step number and one thing more.
const BARE_WIDTHS: Range<usize> = 2..6;
/// More values than this beside one move mean that the line is something else.
const MOST_STRAY_FIELDS: usize = 40;
/// A pattern must come this often to excuse a stray value at either end.
const CONVINCING_REPEATS: usize = 3;

#[derive(Clone, Debug)]
pub struct Group {
    pub fields: Range<usize>,
    /// The fields that wording or an arrow links, as from and to.
    pub link: Option<(usize, usize)>,
}

/// Moves that their wording shows. Failing that, rows of values, if `may_be_bare`.
pub fn find(fields: &[Field], may_be_bare: bool, groups: &mut Vec<Group>) {
    groups.clear();
    if fields.windows(3).any(opens_column) {
        return;
    }
    if link_pegs(fields, groups).is_none() {
        groups.clear();
    }
    if groups.is_empty() && may_be_bare {
        let bare = bare_rows(fields).into_iter().filter(|row| could_be_move(&fields[row.clone()]));
        groups.extend(bare.map(|fields| Group { fields, link: None }));
    } else {
        share_out_numbers(fields, groups);
    }
}

/// `"from": [A, A, C]` lists one side of many moves, and must not pass for a move.
fn opens_column(fields: &[Field]) -> bool {
    let continues = |field: &Field| {
        field.role == Role::Loose
            && field.words == 0
            && !field.follows_bracket()
            && field.is_name() == fields[0].is_name()
    };
    fields[0].is_side()
        && fields[0].opened > 0
        && fields[0].after != Break::Arrow
        && fields[1..].iter().all(continues)
}

/// None for a chain such as `1->2->3`, where no one link is the move.
fn link_pegs(fields: &[Field], groups: &mut Vec<Group>) -> Option<()> {
    let mut free = 0;
    for (to, field) in fields.iter().enumerate().filter(|(_, field)| field.role == Role::To) {
        if to < free {
            continue;
        }
        if let Some(from) = partner(fields, free, to) {
            free = from.max(to) + 1;
            groups.push(Group { fields: from.min(to)..free, link: Some((from, to)) });
        } else if to == free && to > 0 && field.after == Break::Arrow {
            (field.is_name() != fields[to - 1].is_name()).then_some(())?;
        }
    }
    Some(())
}

/// The peg that a move to `fields[to]` leaves, among the fields from `free` on.
fn partner(fields: &[Field], free: usize, to: usize) -> Option<usize> {
    let target = &fields[to];
    let is_alike = |&index: &usize| fields[index].is_name() == target.is_name();
    let is_source = |&index: &usize| fields[index].role == Role::From;
    let mut earlier = (free..to).rev().take(MOST_STRAY_FIELDS).filter(is_alike);
    let stated = earlier.clone().find(is_source);
    let implied = earlier.next().filter(|&index| {
        let is_adjacent = index + 1 == to && target.words <= 4;
        match fields[index].role {
            _ if target.is_name() => true,
            Role::Step => false,
            Role::Disk => is_adjacent && target.after == Break::Arrow,
            _ => is_adjacent,
        }
    });
    let later = ((to + 1..fields.len()).take(3))
        .find(|index| is_alike(index) && fields[*index].role != Role::Disk)
        .filter(is_source)
        .filter(|&index| implied.is_none() || fields[index].after < Break::Comma);
    stated.or(later).or(implied)
}

/// Widens each pair of pegs to take in the disk and step numbers that go with it.
fn share_out_numbers(fields: &[Field], groups: &mut [Group]) {
    let Some(first) = groups.first_mut() else { return };
    let numbers_lead = fields[..first.fields.start].iter().any(|field| !field.is_name());
    first.fields.start = 0;
    for index in 1..groups.len() {
        let (end, start) = (groups[index - 1].fields.end, groups[index].fields.start);
        let width = |&at: &usize| fields[at].after.max(Break::Space);
        // Among equal breaks, the first move shows whether numbers go before or after the pegs.
        let cut = if numbers_lead {
            (end..=start).rev().max_by_key(width)
        } else {
            (end..=start).max_by_key(width)
        };
        let cut = cut.unwrap_or(start);
        (groups[index - 1].fields.end, groups[index].fields.start) = (cut, cut);
    }
    if let Some(last) = groups.last_mut() {
        last.fields.end = fields.len();
    }
}

/// From and to, where only one of them is worded as such, as in "C gets disk 1 from A".
pub fn half_link(row: &[Field]) -> Option<(usize, usize)> {
    let only = |test: &dyn Fn(&Field) -> bool| {
        let mut found = (0..row.len()).filter(|&index| test(&row[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let side = only(&Field::is_side)?;
    let alike =
        |role: Role| only(&|field| field.role == role && field.is_name() == row[side].is_name());
    let other = alike(Role::Peg).or_else(|| alike(Role::Loose))?;
    Some(if row[side].role == Role::From { (side, other) } else { (other, side) })
}

fn could_be_move(row: &[Field]) -> bool {
    let count = |test: fn(&Field) -> bool| row.iter().filter(|field| test(field)).count();
    BARE_WIDTHS.contains(&row.len())
        && match count(Field::is_name) {
            // "Peg 1: 3 2" shows a stack.
            0 => {
                (count(|field| field.role == Role::Peg) != 1 || half_link(row).is_some())
                    && count(|field| !matches!(field.role, Role::Disk | Role::Step)) >= 2
            }
            names => names == 2,
        }
}

fn bare_rows(fields: &[Field]) -> Vec<Range<usize>> {
    let has = |parting| fields.iter().skip(1).any(|field| field.after == parting);
    let partings = [Break::Brackets, Break::Semicolon, Break::Stop, Break::Comma, Break::Space];
    let divided = || {
        let present = partings.into_iter().filter(|&parting| has(parting));
        let ways = present.filter_map(|parting| even_rows(fields, parting));
        ways.min_by_key(|&(flaws, _)| flaws).map(|(_, rows)| rows)
    };
    match fields.len() {
        0..=3 => std::iter::once(0..fields.len()).collect(),
        _ if let Some(rows) = divided() => rows,
        _ if has(Break::Brackets) => Vec::new(),
        _ if could_be_move(fields) => std::iter::once(0..fields.len()).collect(),
        _ => unbroken_rows(fields).unwrap_or_default(),
    }
}

/// The rows that one kind of break makes, if they are alike, after a measure of their flaws.
fn even_rows(fields: &[Field], parting: Break) -> Option<(usize, Vec<Range<usize>>)> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for row in fields.chunk_by(|_, next| next.after != parting) {
        let start = rows.last().map_or(0, |last| last.end);
        rows.push(start..start + row.len());
    }
    let width = rows[rows.len() / 2].len();
    let is_regular = |row: &Range<usize>| {
        let row = &fields[row.clone()];
        row.len() == width
            && could_be_move(row)
            && row[1..].iter().all(|field| field.after != Break::Brackets)
    };
    let regular = rows.iter().filter(|row| is_regular(row)).count();
    let is_even =
        regular == rows.len() || regular >= CONVINCING_REPEATS && regular * 2 > rows.len();
    // The last row of a long line may only be incomplete as yet, so the first counts for more.
    let flaws = rows.len() - regular + usize::from(!is_regular(&rows[0]));
    // A label may lead the first row, as in "3: 1 3, 1 2, 3 2".
    rows[0].start = rows[0].end.saturating_sub(width);
    (is_even && rows.len() > 1).then_some((flaws, rows))
}

/// Rows run together, as in `AC AB CB` or `7 1 3 1 2 3 2`.
fn unbroken_rows(fields: &[Field]) -> Option<Vec<Range<usize>>> {
    // "A: 3 2 B: C: 1" shows the stacks, and prose only happens to hold values.
    if fields.iter().skip(1).any(|field| field.words > 0 || field.after == Break::Colon) {
        return None;
    }
    let is_move = |row: &[Field]| match row {
        _ if row.iter().any(Field::is_name) => could_be_move(row),
        [.., from, to] => {
            [from, to].iter().all(|peg| peg.number() <= Some(HIGHEST_PEG_NUMBER.into()))
                && from.value != to.value
        }
        _ => false,
    };
    let ways = [(0, 2), (1, 2), (0, 3), (1, 3)].into_iter().filter_map(|(skipped, width)| {
        let rows = fields[skipped..].chunks_exact(width);
        let (count, flaws) = (rows.len(), rows.clone().filter(|row| !is_move(row)).count());
        // Only a total may lead the rows.
        let could_be_total =
            |first: u64| first == count as u64 || first > HIGHEST_PEG_NUMBER.into();
        if skipped > 0 && !fields[0].number().is_some_and(could_be_total) {
            return None;
        }
        let is_whole = rows.remainder().is_empty() || count > 2 * CONVINCING_REPEATS;
        (is_whole && count > 1 && flaws <= count / 7).then_some((flaws, width, skipped))
    });
    let (_, width, skipped) = ways.min()?;
    let starts = (skipped..=fields.len() - width).step_by(width);
    Some(starts.map(|start| start..start + width).collect())
}
