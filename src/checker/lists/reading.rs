//! Chooses one reading for the whole sheet, and turns the rows that fit it into moves.

use std::cmp::Reverse;

use super::columns::{self, Column, Layout, place};
use super::fields::Role;
use super::pegs::{PegMap, Usage};
use super::sheet::{Row, Shape, Sheet, Style};
use super::{Claim, Convention, Doubt, Gap, Listing, Subject, Written};
use crate::puzzle::Rules;

/// This many rows show what the columns are.
const SAMPLE_ROWS: usize = 4096;
/// Prose and summaries are only taken for moves when they come this often.
const CONVINCING_ROWS: usize = 3;
/// Pictures of the stacks can give several bare rows for each real move.
const WEIGHT_OF_WORDING: usize = 8;
const MOST_STYLES_TRIED: usize = 6;

struct Reading {
    /// The commonest shape of a move.
    usual: Shape,
    /// How many rows have its style.
    rows: usize,
    layout: Layout,
    pegs: PegMap,
}

/// How the rows of one shape are read.
struct Plan {
    columns: Vec<Column>,
    /// A prompt's answer leads the move.
    size: Option<usize>,
    is_odd: bool,
}

/// None if nothing on the sheet reads as moves.
pub fn read(sheet: Sheet, rules: Rules) -> Option<Listing> {
    let reading = (likely_shapes(&sheet).into_iter().take(MOST_STYLES_TRIED))
        .find_map(|(usual, rows)| Reading::new(&sheet, usual, rows, rules))?;
    Some(reading.apply(sheet)).filter(|listing| !listing.moves.is_empty())
}

/// Rows of bare numbers are only alike when they are equally wide.
fn family(shape: &Shape) -> (Style, usize) {
    let Style { named, linked, .. } = shape.style;
    (shape.style, if named || linked { 0 } else { shape.roles().len() })
}

/// The commonest shape in each family with the family's size, the likeliest to be moves first.
fn likely_shapes(sheet: &Sheet) -> Vec<(Shape, usize)> {
    let mut shapes = sheet.shapes.clone();
    shapes.sort_by_key(|(shape, count)| (Reverse(*count), shape.words));
    let mut families: Vec<(Shape, usize)> = Vec::new();
    for (shape, count) in shapes {
        match families.iter_mut().find(|(known, _)| family(known) == family(&shape)) {
            Some((_, rows)) => *rows += count,
            None => families.push((shape, count)),
        }
    }
    families.retain(|(shape, rows)| {
        let is_weak = shape.in_prose || !shape.style.linked && shape.words > 2;
        let is_plain = !shape.style.sums_up && (!is_weak || shape.cell_of(Role::Disk).is_some());
        is_plain || *rows >= CONVINCING_ROWS && (shape.style.linked || !shape.in_prose)
    });
    families.sort_by_key(|&(shape, rows)| {
        let weight = if shape.style.linked && rows > 1 { WEIGHT_OF_WORDING } else { 1 };
        (shape.style.sums_up, Reverse(rows * weight), shape.words, !shape.style.linked)
    });
    families
}

impl Reading {
    fn new(sheet: &Sheet, usual: Shape, rows: usize, rules: Rules) -> Option<Self> {
        let kin = sheet.rows.iter().filter(|row| family(sheet.shape(row)) == family(&usual));
        let alike = kin.clone().filter(|row| are_alike(sheet.shape(row).roles(), usual.roles()));
        let sample: Vec<Row> = alike.take(SAMPLE_ROWS).copied().collect();
        let layout = columns::layout(usual.roles(), &sample)?;
        let usage = Usage::of(kin.filter_map(|row| {
            let shape = sheet.shape(row);
            let stated = shape.cell_of(Role::From).zip(shape.cell_of(Role::To));
            (stated.map(|(from, to)| (row.cells[from], row.cells[to])))
                .or_else(|| columns::pegs(&layout.columns, row))
        }));
        let pegs = if usual.style.named {
            PegMap::named(&usage, &sheet.names, rules)
        } else {
            PegMap::numbered(&usage, rules)
        }?;
        Some(Self { usual, rows, layout, pegs })
    }

    /// None if rows of this shape, of which there are `count`, are no moves.
    fn plan(&self, shape: &Shape, count: usize) -> Option<Plan> {
        let (style, usual) = (shape.style, &self.usual);
        let is_rare = count <= 2 || count * 4 <= self.rows;
        let is_lesser = style.sums_up && !usual.style.sums_up
            || !style.linked && usual.style.linked && (shape.words > 0 || !is_rare);
        if style.named != usual.style.named || is_lesser {
            return None;
        }
        let size = shape.cell_of(Role::Size).filter(|&cell| {
            let has_extra = shape.roles().len() > usual.roles().len();
            cell == 0 && has_extra && usual.cell_of(Role::Size).is_none()
        });
        let skipped = usize::from(size.is_some());
        let roles = &shape.roles()[skipped..];
        let mut columns: Vec<Column> =
            shape.roles().iter().map(|&role| columns::labelled(role)).collect();
        // Unlabelled numbers mean what they usually do, as far as the row runs as usual.
        let is_usual = are_alike(roles, usual.roles());
        if is_usual || columns.contains(&Column::From) && roles.len() > 2 && usual.style.linked {
            for (cell, &column) in self.layout.columns.iter().enumerate().take(roles.len()) {
                if are_alike(&roles[..=cell], &usual.roles()[..=cell]) && !columns.contains(&column)
                {
                    columns[skipped + cell] = column;
                }
            }
        }
        place(&columns, Column::From)?;
        let names_disk = shape.cell_of(Role::Disk).is_some();
        let stands_out = shape.words > usual.words
            || style.linked != usual.style.linked
            || !is_usual && self.layout.columns.contains(&Column::Disk);
        let is_odd = shape != usual && shape.alone && is_rare && stands_out && !names_disk;
        Some(Plan { columns, size, is_odd })
    }

    fn written(&self, row: &Row, shape: &Shape, plan: &Plan) -> Option<Written> {
        let (from, to) = columns::pegs(&plan.columns, row)?;
        let (from, to) = (self.pegs.peg(from), self.pegs.peg(to));
        // One strange peg is a mistake in a move, unless the line is unlike a move in other ways.
        let is_strange = from.is_none() || to.is_none();
        if is_strange && (plan.is_odd || shape.style.named && from.or(to).is_none()) {
            return None;
        }
        let step = place(&plan.columns, Column::Step);
        Some(Written {
            line: row.line,
            from,
            to,
            disk: place(&plan.columns, Column::Disk).map(|cell| row.cells[cell]),
            gap: row.gap,
            may_be_remark: plan.is_odd,
            breaks_count: step.is_some_and(|cell| !row.counts_on(cell) && row.cells[cell] > 1),
        })
    }

    fn apply(self, sheet: Sheet) -> Listing {
        let Sheet { rows, shapes, claims: row_claims, mut skipped, mut suspect, .. } = sheet;
        let plans: Vec<_> = shapes.iter().map(|(shape, count)| self.plan(shape, *count)).collect();
        let mut row_claims = row_claims.into_iter().peekable();
        let (mut claims, mut aims) = (Vec::new(), Vec::new());
        let (mut kept, mut gap, mut last_line, mut last_step) = (0, Gap::None, 0, None);
        // The moves take over the rows' memory.
        let moves = rows.into_iter().enumerate().filter_map(|(index, row)| {
            while let Some(claim) = row_claims.next_if(|claim| claim.before <= index) {
                claims.push(Claim { before: kept, ..claim });
            }
            let (shape, plan) =
                (&shapes[usize::from(row.shape)].0, plans[usize::from(row.shape)].as_ref());
            let Some((mut written, plan)) =
                plan.and_then(|plan| self.written(&row, shape, plan)).zip(plan)
            else {
                if row.line != last_line {
                    skipped.insert(row.line);
                }
                if self.resembles_move(shape) {
                    suspect.insert(row.line);
                }
                let target = shape
                    .cell_of(Role::To)
                    .filter(|_| shape.style.sums_up && shape.style.named == self.usual.style.named);
                aims.extend(
                    target.and_then(|cell| Some((row.line, self.pegs.peg(row.cells[cell])?))),
                );
                gap = Gap::Text;
                return None;
            };
            if let Some(cell) = plan.size {
                let (subject, count) = (Subject::Disks, row.cells[cell].into());
                claims.push(Claim { subject, count, line: row.line, before: kept, is_firm: true });
                gap = Gap::Text;
            }
            // "3 7" above a list of pairs gives its size and its length.
            let is_size_and_length =
                1_u8.checked_shl(row.cells[0].into()) == row.cells[1].checked_add(1);
            let is_first_pair = kept == 0 && shape.alone && shape.roles() == [Role::Loose; 2];
            written.may_be_remark |=
                is_first_pair && (is_size_and_length || written.pegs().is_none());
            let step = place(&plan.columns, Column::Step);
            written.breaks_count &= std::mem::replace(&mut last_step, step) == step;
            written.gap = written.gap.max(std::mem::take(&mut gap));
            skipped.remove(row.line);
            (kept, last_line) = (kept + 1, row.line);
            Some(written)
        });
        let mut moves: Vec<Written> = moves.collect();
        claims.extend(row_claims.map(|claim| Claim { before: moves.len(), ..claim }));
        let (mut conventions, doubts) = self.describe();
        if renumber_disks(&mut moves) {
            conventions.push(Convention::DisksFromZero);
        }
        Listing { moves, claims, aims, skipped, suspect, conventions, doubts }
    }

    fn resembles_move(&self, shape: &Shape) -> bool {
        let is_bare_too = !self.usual.style.linked && shape.style.named == self.usual.style.named;
        !shape.style.sums_up
            && !shape.in_prose
            && (shape.style.linked || is_bare_too && shape.words == 0)
    }

    fn describe(self) -> (Vec<Convention>, Vec<Doubt>) {
        let Layout { columns, rival, has_mystery } = self.layout;
        let is_guess = |(&role, &column): (&Role, &Column)| {
            column == Column::Disk && role != Role::Disk
                || columns.len() > 2 && column == Column::From && role != Role::From
        };
        let guessed = self.usual.roles().iter().zip(&columns).any(is_guess);
        let order = guessed.then_some(Convention::Columns(columns));
        let doubts = [
            self.pegs.doubt,
            rival.map(Doubt::Columns),
            has_mystery.then_some(Doubt::UnusedNumbers),
        ];
        (
            self.pegs.convention.into_iter().chain(order).collect(),
            doubts.into_iter().flatten().collect(),
        )
    }
}

/// A number after a prompt may be any unlabelled one.
fn are_alike(roles: &[Role], others: &[Role]) -> bool {
    let column = |role: &Role| columns::labelled(*role);
    roles.iter().map(column).eq(others.iter().map(column))
}

/// Makes disks that count from 0 count from 1, and says whether they did. A stray 0 is a mistake.
fn renumber_disks(moves: &mut [Written]) -> bool {
    let disks = moves.iter().filter_map(|written| written.disk);
    let count = |number| disks.clone().filter(|&disk| disk == number).count();
    let from_zero = disks.clone().next() == Some(0) || count(0) > count(1);
    if from_zero {
        for disk in moves.iter_mut().filter_map(|written| written.disk.as_mut()) {
            *disk = disk.saturating_add(1);
        }
    }
    from_zero
}
