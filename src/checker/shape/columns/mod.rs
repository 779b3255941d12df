//! Tells which of a shape's slots are the pegs, the disk and the step, by how they vary.

mod column;
mod pair;
mod weights;

use super::cues;
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Meaning, Token};
use column::Column;
use pair::Pair;

/// No move takes more tokens to write, or more slots.
pub const LONGEST_RECORD: usize = 96;
const MOST_SLOTS: usize = 24;
/// A column of pegs has no more values than this, even with some mistakes.
const MOST_PEG_VALUES: usize = 12;

type IsSlot<'a> = &'a dyn Fn(&Token) -> bool;

/// Where each part of a move stands in the rows of one shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// A further slot names the third peg.
    pub names_spare: bool,
    /// An arrow, "from" or "to" says which peg is which.
    pub is_linked: bool,
    /// The sum of the [`weights`].
    pub score: f32,
}

/// The best reading of at most a few hundred rows of one shape, if any makes moves of them.
pub fn read(rows: &[&[Token]], is_slot: IsSlot<'_>, given: &Overrides) -> Option<Columns> {
    let row = rows.first().filter(|row| row.len() <= LONGEST_RECORD)?;
    let places = (0..row.len()).filter(|&at| is_slot(&row[at])).take(MOST_SLOTS);
    let all: Vec<Column> = places.map(|at| Column::new(rows, at)).collect();
    let candidates = || all.iter().filter(|column| column.usage.distinct() <= MOST_PEG_VALUES);
    let mut readings = Vec::new();
    for second in candidates() {
        for first in candidates().take_while(|first| first.at < second.at) {
            readings.extend(with_pegs(row, &all, [first, second], given));
        }
    }
    // Three pegs with nothing to link two of them are a traced call.
    readings.retain(|reading| reading.is_linked || !reading.names_spare);
    readings.into_iter().max_by(|a, b| a.score.total_cmp(&b.score))
}

/// The reading in which these two columns are the pegs, if they can be.
fn with_pegs(
    row: &[Token],
    all: &[Column],
    [first, second]: [&Column; 2],
    given: &Overrides,
) -> Option<Columns> {
    if first.is_numeric() != second.is_numeric() {
        return None;
    }
    let labels = first.score_as_peg(row)? + second.score_as_peg(row)?;
    let pair = Pair::new(row, first, second, given);
    if !pair.may_be_pegs() {
        return None;
    }
    let is_reversed = cues::is_reversed(row, first.at, second.at);
    let pegs @ [from, to] = if is_reversed { [second, first] } else { [first, second] };

    let others = all.iter().filter(|column| column.at != from.at && column.at != to.at);
    let (spares, mut numbers): (Vec<&Column>, Vec<_>) = others.partition(|it| it.is_spare(pegs));
    numbers.retain(|column| column.is_numeric());
    let step = take_step(&mut numbers, all);
    let (disk, disk_score) = best_disks(row, &numbers, pegs).unzip();
    // Beside names, the disk does not help to tell which columns are the pegs.
    let explained = weights::when(from.is_numeric(), disk_score.unwrap_or(0.0))
        + weights::when(step.is_some(), weights::HAS_STEP);
    Some(Columns {
        from: from.at,
        to: to.at,
        disk: disk.filter(|column| !column.is_depth()).map(|column| column.at),
        step: step.map(|column| column.at),
        names_spare: !spares.is_empty(),
        is_linked: pair.is_linked,
        score: pair.score(labels) + explained,
    })
}

/// Takes the steps out of `numbers`. What is labelled as the step may only repeat the disk.
fn take_step<'a>(numbers: &mut Vec<&'a Column>, all: &[Column]) -> Option<&'a Column> {
    let disks = all.iter().find(|column| column.cue == Some(Meaning::Disk));
    let repeats_disks = |column: &Column| disks.is_some_and(|disks| disks.values == column.values);
    let index = numbers.iter().position(|column| column.is_steps() && !repeats_disks(column))?;
    Some(numbers.remove(index))
}

fn best_disks<'a>(
    row: &[Token],
    numbers: &[&'a Column],
    pegs: [&Column; 2],
) -> Option<(&'a Column, f32)> {
    let possible = numbers.iter().filter(|column| column.may_be_disks(row, numbers.len() == 1));
    let scored = possible.map(|&column| (column, column.score_as_disks(pegs)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1))
}
