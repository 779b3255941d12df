//! Everything in a file that may be a move, kept compactly until one reading is chosen for it.

use std::collections::HashMap;

use super::fields::{Field, Role, Value};
use super::line_set::LineSet;
use super::tokens::Word;
use super::{Claim, Gap};

pub const MOST_CELLS: usize = 6;
/// Stands for any number, and any name, that has no place of its own in a cell.
pub const OVERFLOW: u8 = u8::MAX;
const MOST_CLAIMS: usize = 1 << 18;
/// Rows with more words than this count as equally wordy.
const MOST_WORDS: u8 = 24;

/// The broad manner in which a move is written. A file keeps to one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// Its pegs have names, not numbers.
    pub named: bool,
    /// Wording, an arrow or a heading says which way the disk goes.
    pub linked: bool,
    /// It seems to describe several moves, as "Move 3 disks from A to C" does.
    pub sums_up: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    pub style: Style,
    roles: [Role; MOST_CELLS],
    width: u8,
    pub words: u8,
    /// It is the only possible move on its line.
    pub alone: bool,
    /// It stands among many unknown words.
    pub in_prose: bool,
}

impl Shape {
    pub fn roles(&self) -> &[Role] {
        &self.roles[..self.width.into()]
    }

    pub fn cell_of(&self, role: Role) -> Option<usize> {
        self.roles().iter().position(|&found| found == role)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub line: u32,
    pub shape: u16,
    /// Numbers, or places in the sheet's names.
    pub cells: [u8; MOST_CELLS],
    /// A bit for each cell that is one more than in the row before, however large.
    counting: u8,
    pub gap: Gap,
}

impl Row {
    pub fn counts_on(&self, cell: usize) -> bool {
        self.counting >> cell & 1 == 1
    }
}

#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    /// Each shape, with how many rows have it.
    pub shapes: Vec<(Shape, usize)>,
    pub names: Vec<Word>,
    pub claims: Vec<Claim>,
    pub skipped: LineSet,
    pub suspect: LineSet,
    shape_places: HashMap<Shape, u16>,
    /// The numbers of the last row in each style.
    last_numbers: [[u64; MOST_CELLS]; 8],
    gap: Gap,
}

impl Sheet {
    /// Notes what comes before the next row.
    pub fn widen_gap(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    pub fn add_claim(&mut self, claim: Claim) {
        self.widen_gap(Gap::Text);
        if self.claims.len() < MOST_CLAIMS {
            self.claims.push(Claim { before: self.rows.len(), ..claim });
        }
    }

    /// `cells` are two to [`MOST_CELLS`] fields, which fill in the roles that `shape` lacks.
    pub fn add_row(&mut self, mut shape: Shape, cells: &[Field]) {
        let Style { named, linked, sums_up } = shape.style;
        let style = usize::from(named) | usize::from(linked) << 1 | usize::from(sums_up) << 2;
        let line = cells[0].line;
        let mut row = Row { line, shape: 0, cells: [0; MOST_CELLS], counting: 0, gap: self.gap };
        for (index, field) in cells.iter().enumerate() {
            shape.roles[index] = field.role;
            row.cells[index] = match field.value {
                Value::Name(name) => self.place_of_name(name),
                Value::Number(number) => {
                    let last = std::mem::replace(&mut self.last_numbers[style][index], number);
                    row.counting |= u8::from(last.checked_add(1) == Some(number)) << index;
                    number.try_into().unwrap_or(OVERFLOW)
                }
            };
        }
        (shape.width, shape.words) = (cells.len() as u8, shape.words.min(MOST_WORDS));
        if let Some(place) = self.place_of_shape(shape) {
            self.shapes[usize::from(place)].1 += 1;
            self.rows.push(Row { shape: place, ..row });
            self.gap = Gap::None;
        } else {
            self.suspect.insert(line);
        }
    }

    pub fn shape(&self, row: &Row) -> &Shape {
        &self.shapes[usize::from(row.shape)].0
    }

    fn place_of_name(&mut self, name: Word) -> u8 {
        let place = self.names.iter().position(|&known| known == name).unwrap_or(self.names.len());
        if place == self.names.len() && place < OVERFLOW.into() {
            self.names.push(name);
        }
        place as u8
    }

    fn place_of_shape(&mut self, shape: Shape) -> Option<u16> {
        // Nearly every row is like the one before, which saves the hashing.
        if let Some(last) = self.rows.last().filter(|last| *self.shape(last) == shape) {
            return Some(last.shape);
        }
        self.shape_places.get(&shape).copied().or_else(|| {
            let place = self.shapes.len().try_into().ok()?;
            self.shapes.push((shape, 0));
            self.shape_places.insert(shape, place);
            Some(place)
        })
    }
}
