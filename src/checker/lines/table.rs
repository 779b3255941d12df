//! Tables, whose headings name the values of the rows below them in any order.

use super::Meaning::{self, Amount, Disk, From, Move, Moves, Other, Source, Step, Target, To};
use super::{Flow, Symbol, Take, offset, symbols};

/// The headings are looked for in this many lines, of at most this many bytes.
const TITLE_LINES: usize = 40;
const HEADER_BYTES: usize = 1024;
const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', '，'];
const LABELS: [(Meaning, &str); 4] = [(Step, "step"), (Disk, "disk"), (From, "from"), (To, "to")];

pub struct Header {
    /// None where only spaces divide the columns.
    delimiter: Option<char>,
    /// One of `LABELS` for each column that has to do with the move.
    columns: Vec<Option<Meaning>>,
    /// Not all of its words could be pegs' names instead, as "source" and "target" could.
    pub is_unmistakable: bool,
}

impl Header {
    /// With where its line begins.
    pub fn find(file: &str) -> Option<(Self, usize)> {
        let head = || file.lines().take(TITLE_LINES).filter(|line| line.len() <= HEADER_BYTES);
        head().find_map(|line| {
            let delimiter = DELIMITERS.into_iter().find(|&mark| line.contains(mark));
            let header = Self::of_cells(&cells(line, delimiter), delimiter)?;
            let mut others = head().filter(|&other| other != line).flat_map(symbols);
            let is_sure = header.is_unmistakable || !others.any(|it| it.means(&[Source, Target]));
            (is_sure && line.trim() != file.trim()).then_some((header, offset(file, line)))
        })
    }

    pub fn of_cells(cells: &[&str], delimiter: Option<char>) -> Option<Self> {
        let mut cells: Vec<Vec<Symbol>> = cells.iter().map(|cell| symbols(cell)).collect();
        // "From peg" is one heading.
        let is_aside = |word: &Symbol| word.means(&[Meaning::Peg, Meaning::Tower, Amount]);
        cells.retain(|cell| delimiter.is_some() || !cell.iter().all(is_aside));
        let columns: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
        let count = |label| columns.iter().filter(|&&found| found == Some(label)).count();
        let (sides, is_all_known) = ([count(From), count(To)], !columns.contains(&None));
        // The rows under "disk, to" are no moves, and must not pass for pairs of pegs.
        let is_half = is_all_known && sides[0] + sides[1] == 1 && count(Disk) == 1;
        let is_header = sides == [1, 1] || is_half && delimiter.is_some();
        let has_value = cells.iter().flatten().any(|part| part.is_number() || part.is_mark("→:="));
        let is_unmistakable = cells.iter().flatten().any(|word| word.means(&[From, Disk, Step]));
        let is_clear = !has_value && (is_all_known || delimiter.is_some());
        (is_header && is_clear).then_some(Self { delimiter, columns, is_unmistakable })
    }

    /// The row as a sentence, if it is one of this table's, even one that is cut off.
    pub fn label(&self, cells: &[&str]) -> Option<String> {
        let is_number = |cell: &&&str| cell.trim().parse::<u64>().is_ok();
        let cells = match (self.delimiter, cells.len().checked_sub(self.columns.len())) {
            (Some(_), Some(_)) | (None, Some(0)) => cells,
            (Some(_), None) if cells.iter().filter(is_number).count() > 1 => cells,
            // A data frame's index has no heading.
            (None, Some(1)) if is_number(&&cells[0]) => &cells[1..],
            _ => return None,
        };
        let at = |label| self.columns.iter().position(|&column| column == Some(label));
        let value = |label| at(label).and_then(|at| cells.get(at).copied());
        let has = |label, is: fn(char) -> bool| value(label).is_some_and(|cell| cell.contains(is));
        let [from, to, step] = [From, To, Step].map(|label| has(label, char::is_alphanumeric));
        let is_begun = from || to || cells.len() < self.columns.len();
        let is_whole = from && to && self.delimiter.is_some();
        let is_prose = step && !has(Step, char::is_numeric);
        let parts = LABELS.iter().filter_map(|&(it, word)| Some([word, " ", value(it)?, " "]));
        (is_begun && !is_prose || is_whole).then(|| parts.flatten().collect())
    }

    /// The file's rows, when these headings begin at `start`.
    pub fn rows(&self, file: &str, start: usize, take: Take<'_>) -> Flow {
        let (titles, table) = file.split_at(start);
        titles.lines().try_for_each(|line| take(line, line))?;
        let headings = table.lines().next().unwrap_or_default();
        let mut take_row = |row: &str, cells: &[&str]| match row.trim_end() {
            row if offset(table, row) == 0 => Ok(()),
            // Headings that come again begin another list.
            row if row == headings.trim_end() => take(row, "table"),
            row => take(row, self.label(cells).as_deref().unwrap_or(row)),
        };
        let Some(delimiter) = self.delimiter.filter(char::is_ascii) else {
            return table.lines().try_for_each(|line| take_row(line, &cells(line, self.delimiter)));
        };
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
        let mut reader = builder.from_reader(table.as_bytes());
        let (mut record, mut start) = (csv::StringRecord::new(), 0);
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            let cells: Vec<&str> = record.iter().take(HEADER_BYTES).collect();
            take_row(table[start..end].trim_start_matches(['\r', '\n']), &cells)?;
            start = end;
        }
        Ok(())
    }
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let cells = line.split(|c: char| delimiter.map_or(c.is_whitespace(), |mark| c == mark));
    cells.filter(|cell| delimiter.is_some() || !cell.is_empty()).take(HEADER_BYTES).collect()
}

fn heading(cell: &[Symbol]) -> Option<Meaning> {
    let has = |wanted: &[Meaning]| cell.iter().any(|word| word.means(wanted));
    // "Disks on A" and "Time to solve" are no side of a move.
    let names_peg = cell.len() > 1 && cell.iter().any(|word| word.letter().is_some());
    let (from, to) = (has(&[From, Source]), has(&[To, Target]));
    let is_step = has(&[Step, Moves, Move, Amount]) || cell == [Symbol::Mark('#')];
    let labels = [(from, From), (to, To), (has(&[Disk]), Disk), (is_step, Step)];
    let is_other = names_peg || has(&[Meaning::Disks, Other]) || from && to;
    labels.into_iter().find_map(|(holds, label)| (holds && !is_other).then_some(label))
}
