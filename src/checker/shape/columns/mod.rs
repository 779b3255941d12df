//! Tells which of a shape's slots are the pegs, the disk and the step, by how they vary.

mod column;
mod destination;
mod pair;
mod weights;

use super::cues;
use crate::checker::assignment::Overrides;
use crate::checker::lines::Token;
use column::{Column, IsSlot, best_disks, take_step};
pub use destination::read as read_destination;
use pair::Pair;

/// No move takes more tokens to write.
pub const LONGEST_RECORD: usize = 96;
/// A column of pegs has no more values than this, even with some mistakes.
const MOST_PEG_VALUES: usize = 12;

/// Where each part of a move stands in the rows of one shape.
#[derive(Clone, Copy, Debug, Default)]
pub struct Columns {
    /// None where the disk and its destination are all that a move gives.
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// A further slot names the third peg.
    pub names_spare: bool,
    /// An arrow, "from" or "to" says which peg is which.
    pub is_linked: bool,
    /// No word says that the disk is one, and it does not move like one.
    pub is_disk_doubtful: bool,
    /// The sum of the [`weights`].
    pub score: f32,
}

impl Columns {
    /// The source, if there is one, and the destination.
    pub fn pegs(self) -> impl Iterator<Item = usize> {
        self.from.into_iter().chain([self.to])
    }

    /// Whether it trails `best` by so little that it could be the true reading.
    pub fn is_close_to(self, best: Self) -> bool {
        best.score - self.score < weights::CLEAR_LEAD
    }
}

/// The best reading of at most a few hundred rows of one shape, if any makes moves of them.
pub fn read(rows: &[&[Token]], is_slot: IsSlot<'_>, given: &Overrides) -> Option<Columns> {
    ranked(rows, is_slot, given).first().copied()
}

/// Every reading with two pegs, the best first.
pub fn ranked(rows: &[&[Token]], is_slot: IsSlot<'_>, given: &Overrides) -> Vec<Columns> {
    let Some(row) = rows.first().filter(|row| row.len() <= LONGEST_RECORD) else {
        return Vec::new();
    };
    let all = Column::all(rows, is_slot);
    let candidates = || all.iter().filter(|column| column.usage.distinct() <= MOST_PEG_VALUES);
    let mut readings = Vec::new();
    for second in candidates() {
        for first in candidates().take_while(|first| first.at < second.at) {
            readings.extend(with_pegs(row, &all, [first, second], given));
        }
    }
    // Three pegs with nothing to link two of them are a traced call.
    readings.retain(|reading| reading.is_linked || !reading.names_spare);
    // The later pair wins a tie.
    readings.reverse();
    readings.sort_by(|a, b| b.score.total_cmp(&a.score));
    readings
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
    if !pair.may_be_pegs() || first.is_ruler() {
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
    let disk = disk.filter(|column| !column.is_depth());
    Some(Columns {
        from: Some(from.at),
        to: to.at,
        disk: disk.map(|column| column.at),
        is_disk_doubtful: disk.is_some_and(|column| column.is_doubtful_as_disks(pegs)),
        step: step.map(|column| column.at),
        names_spare: !spares.is_empty(),
        is_linked: pair.is_linked,
        score: pair.score(labels) + explained,
    })
}
