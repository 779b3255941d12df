//! Works out what unlabelled numbers are from how they behave down the whole list.

use std::cmp::Reverse;

use super::fields::{HIGHEST_PEG_NUMBER, Role};
use super::sheet::{OVERFLOW, Row};

/// What one value of each move was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Step,
    Disk,
    From,
    To,
    Unused,
}

pub struct Layout {
    pub columns: Vec<Column>,
    /// Another order that fits the rows as well, and gives other moves.
    pub rival: Option<Vec<Column>>,
    /// Some numbers vary, but neither as steps nor as disks do.
    pub has_mystery: bool,
}

pub fn place(columns: &[Column], wanted: Column) -> Option<usize> {
    columns.iter().position(|&column| column == wanted)
}

/// `rows` all have these roles. None if no two columns can be the pegs.
pub fn layout(roles: &[Role], rows: &[Row]) -> Option<Layout> {
    let labelled: Vec<Column> = roles.iter().map(|&role| labelled(role)).collect();
    let mut candidates: Vec<Vec<Column>> = Vec::new();
    if labelled.contains(&Column::From) {
        candidates.push(labelled);
    } else {
        let free: Vec<usize> = unused(&labelled).collect();
        // The likeliest first: pegs side by side, and last.
        for distance in 1..free.len() {
            for (&from, &to) in free.iter().zip(&free[distance..]).rev() {
                let mut columns = labelled.clone();
                (columns[from], columns[to]) = (Column::From, Column::To);
                candidates.push(columns);
            }
        }
    }
    for columns in &mut candidates {
        name_the_rest(columns, rows);
    }
    candidates.sort_by_cached_key(|columns| Reverse(fit(columns, rows)));
    let columns = candidates.first()?.clone();
    let differs = |other: &[Column]| rows.iter().any(|row| pegs(other, row) != pegs(&columns, row));
    let rival = (candidates.into_iter().skip(1))
        .find(|other| fit(other, rows) == fit(&columns, rows) && differs(other));
    let has_mystery = unused(&columns).any(|cell| varies(rows, cell) && !counts_up(rows, cell));
    Some(Layout { columns, rival, has_mystery })
}

pub fn labelled(role: Role) -> Column {
    match role {
        Role::From => Column::From,
        Role::To => Column::To,
        Role::Disk => Column::Disk,
        Role::Step => Column::Step,
        _ => Column::Unused,
    }
}

pub fn pegs(columns: &[Column], row: &Row) -> Option<(u8, u8)> {
    Some((row.cells[place(columns, Column::From)?], row.cells[place(columns, Column::To)?]))
}

fn unused(columns: &[Column]) -> impl DoubleEndedIterator<Item = usize> {
    (0..columns.len()).filter(|&cell| columns[cell] == Column::Unused)
}

fn name_the_rest(columns: &mut [Column], rows: &[Row]) {
    let step = unused(columns).find(|&cell| counts_up(rows, cell));
    if let Some(cell) = step.filter(|_| !columns.contains(&Column::Step)) {
        columns[cell] = Column::Step;
    }
    let disk = unused(columns).rfind(|&cell| behaves_as_disk(rows, cell));
    if let Some(cell) = disk.filter(|_| !columns.contains(&Column::Disk)) {
        columns[cell] = Column::Disk;
    }
}

fn varies(rows: &[Row], cell: usize) -> bool {
    rows.windows(2).any(|pair| pair[0].cells[cell] != pair[1].cells[cell])
}

fn counts_up(rows: &[Row], cell: usize) -> bool {
    let later = rows.get(1..).unwrap_or_default();
    later.iter().filter(|row| row.counts_on(cell)).count() * 2 > later.len()
}

/// The smallest disk, 0 or 1, makes a good share of any list's moves. A number that is always 1
/// only counts the disks moved.
fn behaves_as_disk(rows: &[Row], cell: usize) -> bool {
    let smallest = rows.iter().filter(|row| row.cells[cell] <= 1).count();
    smallest * 8 >= rows.len() && smallest > 0 && (varies(rows, cell) || rows.len() == 1)
}

/// Rows score for two different pegs, and lose for a disk that is elsewhere or is not free to
/// move. Unlike playing the moves, this needs no start and is not thrown by an early fault.
fn fit(columns: &[Column], rows: &[Row]) -> isize {
    let disk_cell = place(columns, Column::Disk);
    let mut landed = [None; OVERFLOW as usize + 1];
    let mut score = -unused(columns).count().cast_signed();
    for row in rows {
        let Some((from, to)) = pegs(columns, row) else { continue };
        score += 3 * isize::from(from != to && from.max(to) <= HIGHEST_PEG_NUMBER);
        if let Some(disk) = disk_cell.map(|cell| usize::from(row.cells[cell])) {
            let is_elsewhere = landed[disk].replace(to).is_some_and(|peg| peg != from);
            let is_blocked = landed[..disk].iter().flatten().any(|&peg| peg == from || peg == to);
            score -= isize::from(is_elsewhere || is_blocked);
        }
    }
    score
}
