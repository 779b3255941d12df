//! Moves that give only the disk and where it goes. The board knows where it is.

use super::column::{Column, IsSlot, take_step};
use super::{Columns, LONGEST_RECORD};
use crate::checker::assignment::Overrides;
use crate::checker::lines::Meaning::{Disk, From, FromAfter, On, To};
use crate::checker::lines::{Hint, Token, ends_with_mark, says};
use crate::checker::shape::naming::Naming;

/// For rows in which no two columns are pegs.
pub fn read(rows: &[&[Token]], is_slot: IsSlot<'_>, given: &Overrides) -> Option<Columns> {
    // With "from", it is a move that has lost its source.
    let row =
        rows.first().filter(|row| row.len() <= LONGEST_RECORD && !says(row, &[From, FromAfter]))?;
    let all = Column::all(rows, is_slot);
    let to = all.iter().rfind(|column| is_destination(row, column, &all, given))?;
    let others = || all.iter().filter(|column| column.at != to.at);
    if others().any(|column| column.varies() && !column.is_numeric()) {
        return None;
    }
    let mut numbers: Vec<&Column> = others().filter(|column| column.is_numeric()).collect();
    let step = take_step(&mut numbers, &all);
    let disk = numbers.iter().find(|column| is_disk(row, column, to, numbers.len() == 1))?;
    Some(Columns {
        from: None,
        to: to.at,
        disk: Some(disk.at),
        step: step.map(|column| column.at),
        is_linked: is_pointed_at(row, to),
        ..Columns::default()
    })
}

fn is_pointed_at(row: &[Token], column: &Column) -> bool {
    matches!(column.cue, Some(To | On)) || ends_with_mark(&row[..column.at], "→")
}

/// With no source in the row, the "a" of "disco 1 a C" has no opposite to bear it out.
fn is_hinted_at(row: &[Token], column: &Column) -> bool {
    row[..column.at].last().is_some_and(|it| it.hints(Hint::BeforeTarget) && !it.is_capital)
        && row[column.at].is_capital
        && !row.iter().any(|it| it.hints(Hint::BeforeSource))
}

/// With no word or arrow to point at it, it must take all three names, or follow plain disks.
fn is_destination(row: &[Token], column: &Column, all: &[Column], given: &Overrides) -> bool {
    let naming = Naming::well_known(&column.usage, given);
    let are_known = column.usage.values().all(|value| naming.is_peg(value));
    let has_every_peg = column.usage.distinct() == given.rules().pegs().len();
    if is_pointed_at(row, column) || is_hinted_at(row, column) {
        return (are_known || has_every_peg) && !are_directions(column);
    }
    let follows_disks = all.iter().any(|other| other.at < column.at && other.is_ruler());
    are_known
        && has_every_peg
        && column.cue != Some(Disk)
        && (!column.is_numeric() || follows_disks)
}

/// "Left" and "right" with no "middle" are ways round the pegs.
fn are_directions(column: &Column) -> bool {
    column.usage.values().any(|it| it.hints(Hint::Left))
        && column.usage.values().all(|it| it.hints(Hint::Left) || it.hints(Hint::Right))
}

/// An unlabelled number is the disk only before the peg, and beside a numbered peg only if it
/// goes just as disks do.
fn is_disk(row: &[Token], column: &Column, to: &Column, is_only_other: bool) -> bool {
    let is_plain = column.at < to.at && (!to.is_numeric() && column.varies() || column.is_ruler());
    (column.cue == Some(Disk) || is_plain) && column.may_be_disks(row, is_only_other)
}
