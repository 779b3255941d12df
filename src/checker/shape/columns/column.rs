//! The values that one slot takes down the rows, and what they behave like.

use rustc_hash::FxHashMap;

use super::weights::{self, when};
use crate::checker::lines::Meaning::{
    self, Counter, Disk, Disks, From, On, Other, Peg, Step, To, Via,
};
use crate::checker::lines::{Symbol, Token, starts_with_mark};
use crate::checker::shape::cues::{cue, is_ordinal, may_name_disk, precedes};
use crate::checker::shape::usage::Usage;

/// A labelled step may fall in this share of rows, where runs begin. A depth falls far more often.
const MOST_STEP_FALLS: f32 = 0.3;
/// An unlabelled step must rise in more than this share of rows.
const FEWEST_STEP_RISES: f32 = 0.6;
/// No step number is in this share of rows, where the smallest disk is in half of them.
const MOST_STEP_REPEATS: f32 = 0.4;
/// Fewer rows do not show whether a number counts up.
const FEWEST_STEP_ROWS: usize = 3;
/// So many rows are a whole solution for some size. A list cut short may name this many disks more.
const UNSEEN_DISKS: u64 = 8;
/// An unlabelled column of disks has such small numbers in more than this share of rows.
const FEWEST_SMALL_DISKS: f32 = 0.66;
/// In fewer rows, a single 0 may as well be a disk.
const FEWEST_DEPTH_ROWS: usize = 7;
/// In fewer rows, any column may miss both pegs by chance.
const FEWEST_SPARE_ROWS: usize = 3;

/// In fewer rows, a faulty list's sources may look like disks.
const FEWEST_RULER_ROWS: usize = 7;
/// A disk leaves from where it last landed in at least this share of rows, even with one wrong number
/// in seven.
const FEWEST_STAYS: f32 = 0.6;
/// No move has more slots.
const MOST_SLOTS: usize = 24;

pub type IsSlot<'a> = &'a dyn Fn(&Token) -> bool;

pub struct Column {
    /// Which token of each row.
    pub at: usize,
    pub values: Vec<Symbol>,
    pub usage: Usage,
    pub cue: Option<Meaning>,
}

/// The share of so many rows that something holds for.
pub fn share(rows: usize, mut holds: impl FnMut(usize) -> bool) -> f32 {
    (0..rows).filter(|&row| holds(row)).count() as f32 / rows.max(1) as f32
}

impl Column {
    pub fn all(rows: &[&[Token]], is_slot: IsSlot<'_>) -> Vec<Self> {
        let places = (0..rows[0].len()).filter(|&at| is_slot(&rows[0][at])).take(MOST_SLOTS);
        places.map(|at| Self::new(rows, at)).collect()
    }

    fn new(rows: &[&[Token]], at: usize) -> Self {
        let values: Vec<Symbol> = rows.iter().map(|row| row[at].symbol).collect();
        let usage = Usage::of(values.iter().copied());
        let mut column = Self { at, values, usage, cue: cue(rows[0], at) };
        let is_open = matches!(column.cue, None | Some(Disks)) && rows.len() >= FEWEST_STEP_ROWS;
        if is_open && may_name_disk(rows[0], at) && !column.counts_up() {
            column.cue = Some(Disk);
        }
        column
    }

    pub fn rows(&self) -> usize {
        self.values.len()
    }

    pub fn is_numeric(&self) -> bool {
        self.values[0].is_number()
    }

    pub fn varies(&self) -> bool {
        self.usage.distinct() > 1
    }

    fn number(&self, row: usize) -> u64 {
        self.values[row].number().unwrap_or(0)
    }

    pub fn is_steps(&self) -> bool {
        match self.cue {
            Some(Step) => {
                let falls = share(self.rows() - 1, |row| self.number(row + 1) < self.number(row));
                falls <= MOST_STEP_FALLS
            }
            Some(Disk | Other) => false,
            _ => self.counts_up() || self.numbers_two_base_cases(),
        }
    }

    /// It rises by two where two wordings take turns.
    fn counts_up(&self) -> bool {
        let rise = |row: usize| self.number(row + 1).wrapping_sub(self.number(row));
        let rises = share(self.rows() - 1, |row| matches!(rise(row), 1 | 2));
        let repeats = self.usage.most_uses() as f32 / self.rows() as f32;
        rises > FEWEST_STEP_RISES && repeats < MOST_STEP_REPEATS
    }

    /// With two disks, the base case's wording has only steps 1 and 3.
    fn numbers_two_base_cases(&self) -> bool {
        self.at == 0 && self.values == [1, 3].map(Symbol::Number)
    }

    /// How well the words beside it suit a peg, if they can. `row` is the first.
    pub fn score_as_peg(&self, row: &[Token]) -> Option<f32> {
        let after = &row[self.at + 1..];
        // "Source: 1" labels a peg rather than naming one.
        if !self.varies() && starts_with_mark(after, ":") && self.values[0].meaning().is_some() {
            return None;
        }
        match self.cue {
            Some(From | To | On | Peg) => Some(weights::LABELLED_AS_PEG),
            Some(Disk) if starts_with_mark(after, "→") => Some(weights::LABELLED_AS_DISK),
            Some(_) => None,
            None => Some(when(self.is_steps(), weights::COUNTS_UP)),
        }
    }

    /// A constant must be the row's only other number.
    pub fn may_be_disks(&self, row: &[Token], is_only_other: bool) -> bool {
        match self.cue {
            Some(Disk) => self.varies() || !self.is_quantity(row),
            None | Some(Disks) if self.varies() => self.small_share() > FEWEST_SMALL_DISKS,
            None => {
                let is_wording = self.is_quantity(row) || self.is_bullet(row);
                is_only_other && !is_wording && self.number(0) > 0 && self.small_share() > 0.0
            }
            _ => false,
        }
    }

    /// "Move 1 disk" counts, where "move disk 1" names.
    fn is_quantity(&self, row: &[Token]) -> bool {
        precedes(row, self.at, &[Disk, Counter]) && !is_ordinal(row, self.at)
    }

    /// Markdown may number every item 1, and R begins every line with `[1]`.
    fn is_bullet(&self, row: &[Token]) -> bool {
        matches!(row, [_, mark, word, ..] if self.at == 0 && mark.is_mark(").") && word.is_word())
    }

    fn small_share(&self) -> f32 {
        let largest = u64::from(self.rows().ilog2()) + UNSEEN_DISKS;
        share(self.rows(), |row| self.number(row) <= largest)
    }

    pub fn score_as_disks(&self, pegs: [&Self; 2]) -> f32 {
        let label = when(self.cue == Some(Disk), weights::DISK_LABEL);
        if !self.varies() {
            return label;
        }
        let is_first_disk = |row: usize| self.values[row] == self.values[0];
        let alternates = share(self.rows(), |row| is_first_disk(row) == row.is_multiple_of(2));
        let stays_put = self.stays_put(pegs);
        alternates * weights::SMALLEST_ALTERNATES + stays_put * weights::DISK_STAYS_PUT + label
    }

    /// The share of rows in which the disk leaves from where it last landed.
    fn stays_put(&self, [from, to]: [&Self; 2]) -> f32 {
        let mut landed = FxHashMap::default();
        share(self.rows(), |row| {
            let stood_on = landed.insert(self.values[row], to.values[row]);
            stood_on.unwrap_or(from.values[0]) == from.values[row]
        })
    }

    pub fn is_doubtful_as_disks(&self, pegs: [&Self; 2]) -> bool {
        let is_telling = !self.varies() || self.rows() >= FEWEST_RULER_ROWS;
        self.cue != Some(Disk) && is_telling && self.stays_put(pegs) < FEWEST_STAYS
    }

    /// It goes 1, 2, 1, 3, 1, 2, 1, as only a solution's disks do, and no word makes it a peg.
    pub fn is_ruler(&self) -> bool {
        let expected = |row: usize| self.number(0) + u64::from((row + 1).trailing_zeros());
        self.is_numeric()
            && matches!(self.cue, None | Some(Disk))
            && self.number(0) <= 1
            && self.rows() >= FEWEST_RULER_ROWS
            && (0..self.rows()).all(|row| self.number(row) == expected(row))
    }

    /// The recursion's depth is like disks counted from the largest, but unlabelled and once 0.
    pub fn is_depth(&self) -> bool {
        self.cue.is_none()
            && self.usage.count(Symbol::Number(0)) == 1
            && self.rows() >= FEWEST_DEPTH_ROWS
    }

    /// Whether it names the peg that each move leaves alone.
    pub fn is_spare(&self, pegs: [&Self; 2]) -> bool {
        if self.cue == Some(Via) && self.is_numeric() == pegs[0].is_numeric() {
            return true;
        }
        let is_peg = |value: Symbol| {
            value.is_letter() || pegs.iter().any(|side| side.usage.count(value) > 0)
        };
        let is_apart = |side: &Self| side.values.iter().zip(&self.values).all(|(a, b)| a != b);
        let is_telling =
            self.varies() && self.cue != Some(Disk) && self.rows() >= FEWEST_SPARE_ROWS;
        is_telling && self.usage.values().all(is_peg) && pegs.into_iter().all(is_apart)
    }
}

/// Takes the steps out of `numbers`. What is labelled as the step may only repeat the disk.
pub fn take_step<'a>(numbers: &mut Vec<&'a Column>, all: &[Column]) -> Option<&'a Column> {
    let disks = all.iter().find(|column| column.cue == Some(Disk));
    let repeats_disks = |column: &Column| disks.is_some_and(|disks| disks.values == column.values);
    let index = numbers.iter().position(|column| column.is_steps() && !repeats_disks(column))?;
    Some(numbers.remove(index))
}

/// The one of `numbers` that serves best as the disks, with its score.
pub fn best_disks<'a>(
    row: &[Token],
    numbers: &[&'a Column],
    pegs: [&Column; 2],
) -> Option<(&'a Column, f32)> {
    let possible = numbers.iter().filter(|column| column.may_be_disks(row, numbers.len() == 1));
    let scored = possible.map(|&column| (column, column.score_as_disks(pegs)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1))
}
