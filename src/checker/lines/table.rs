//! Tables, whose headings name the values of the rows below them in any order.

use super::Meaning::{self, Amount, Disk, From, Move, Moves, Other, Source, Step, Target, To};
use super::row::{Content, PIECE_BYTES, offset};
use super::{Hint, ReadResult, Symbol, Take, symbols};

/// The headings are looked for in this many lines, of at most this many bytes.
const TITLE_LINES: usize = 40;
const HEADER_BYTES: usize = 1024;
const MOST_CELLS: usize = 1024;
/// A line is divided at the first of these that it has.
const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', '，'];
/// The parts of a move, and the words that label them once a row is a sentence.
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
            // "source,target" is a move where other lines have such pegs too.
            let mut others = head().filter(|&other| other != line).flat_map(symbols);
            let is_sure = header.is_unmistakable || !others.any(|it| it.means(&[Source, Target]));
            let has_rows = head().any(|other| !other.trim().is_empty() && other != line);
            (is_sure && has_rows).then_some((header, offset(file, line)))
        })
    }

    pub fn of_cells(cells: &[&str], delimiter: Option<char>) -> Option<Self> {
        let mut cells: Vec<Vec<Symbol>> = cells.iter().map(|cell| symbols(cell)).collect();
        if delimiter.is_none() {
            // "From peg" is one heading.
            let is_aside = |word: &Symbol| word.means(&[Meaning::Peg, Meaning::Tower, Amount]);
            cells.retain(|cell| !cell.iter().all(is_aside));
        }
        let mut columns: Vec<Option<Meaning>> = cells.iter().map(|cell| heading(cell)).collect();
        let hinted = || cells.iter().zip(&columns).map(|(cell, it)| it.or(hinted_heading(cell)));
        // "De" and "A" are headings only among other known ones.
        if delimiter.is_some()
            && hinted().zip(&cells).all(|(it, cell)| it.is_some() || cell.is_empty())
        {
            columns = hinted().collect();
        }
        let header = Self {
            delimiter,
            columns,
            is_unmistakable: cells.iter().flatten().any(|word| word.means(&[From, Disk, Step])),
        };
        let has_value = cells.iter().flatten().any(|part| part.is_number() || part.is_mark("→:="));
        (header.names_a_move() && !has_value && !is_word_list(&cells)).then_some(header)
    }

    /// Without a delimiter any sentence could pass for headings, so there each must be known.
    fn names_a_move(&self) -> bool {
        let count = |label| self.columns.iter().filter(|&&found| found == Some(label)).count();
        let is_all_known = !self.columns.contains(&None);
        let is_delimited = self.delimiter.is_some();
        match (count(From), count(To)) {
            (1, 1) => is_all_known || is_delimited,
            // The rows under "disk, to" must not pass for pairs of pegs.
            (0, 1) | (1, 0) => count(Disk) == 1 && is_all_known && is_delimited,
            _ => false,
        }
    }

    /// The row as a sentence, if it is one of this table's, even one that is cut off.
    pub fn label(&self, cells: &[&str]) -> Option<String> {
        let cells = self.under_headings(cells)?;
        let value = |label: Meaning| {
            let at = self.columns.iter().position(|&column| column == Some(label))?;
            cells.get(at).copied()
        };
        let has = |label, is: fn(char) -> bool| value(label).is_some_and(|cell| cell.contains(is));
        let [from, to, step] = [From, To, Step].map(|label| has(label, char::is_alphanumeric));
        let is_whole = from && to && self.delimiter.is_some();
        let is_begun = from || to || cells.len() < self.columns.len();
        let is_prose = step && !has(Step, char::is_numeric);
        let parts = LABELS.iter().filter_map(|&(it, word)| Some([word, " ", value(it)?, " "]));
        (is_whole || is_begun && !is_prose).then(|| parts.flatten().collect())
    }

    /// The cells that line up with the headings, if they do.
    fn under_headings<'a, 'b>(&self, cells: &'a [&'b str]) -> Option<&'a [&'b str]> {
        let is_number = |cell: &str| cell.trim().parse::<u64>().is_ok();
        let surplus = cells.len().checked_sub(self.columns.len());
        match (self.delimiter, surplus) {
            (Some(_), Some(_)) | (None, Some(0)) => Some(cells),
            // A short row with several numbers was cut off. A total has only one.
            (Some(_), None) if cells.iter().filter(|it| is_number(it)).count() > 1 => Some(cells),
            // A data frame's index has no heading.
            (None, Some(1)) if is_number(cells[0]) => Some(&cells[1..]),
            _ => None,
        }
    }

    /// The file's rows, when these headings begin at `start`.
    pub fn rows(&self, file: &str, start: usize, take: Take<'_>) -> ReadResult {
        let (titles, table) = file.split_at(start);
        titles.lines().try_for_each(|line| take(line, Content::Text(line)))?;
        let headings = table.lines().next().unwrap_or_default().trim_end();
        let mut take_row = |row: &str, label: &dyn Fn() -> Option<String>| match row.trim_end() {
            row if offset(table, row) == 0 => Ok(()),
            // Headings that come again begin another list.
            row if row == headings => take(row, Content::Text("table")),
            row if row.len() > PIECE_BYTES => {
                take(row, Content::Text(label().as_deref().unwrap_or(row)))
            }
            row => take(row, Content::Cells(row, &|| label().unwrap_or_else(|| row.to_owned()))),
        };
        // Without quotes, a row is a line and its cells are what the delimiters part.
        let Some(delimiter) = self.delimiter.filter(|it| it.is_ascii() && table.contains('"'))
        else {
            let is_csv = self.delimiter.is_some_and(|it| it.is_ascii());
            let mut lines = table.lines().filter(|line| !(is_csv && line.is_empty()));
            return lines
                .try_for_each(|line| take_row(line, &|| self.label(&cells(line, self.delimiter))));
        };
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(table.as_bytes());
        let mut record = csv::StringRecord::new();
        let mut start = 0;
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            let label = || self.label(&record.iter().take(MOST_CELLS).collect::<Vec<&str>>());
            take_row(table[start..end].trim_start_matches(['\r', '\n']), &label)?;
            start = end;
        }
        Ok(())
    }
}

/// In `[move,from,left,to,right]` each peg follows its label, as no heading does.
fn is_word_list(cells: &[Vec<Symbol>]) -> bool {
    let words: Vec<Symbol> = cells.concat().into_iter().filter(|it| it.is_word()).collect();
    let labels_peg = |side: Meaning| {
        let after = words.iter().skip_while(|word| !word.means(&[side])).skip(1);
        let mut after = after.skip_while(|word| word.means(&[Meaning::Filler, Meaning::Peg]));
        after.next().is_some_and(|next| next.is_peg_name() || next.meaning().is_none())
    };
    cells.len() >= 4
        && cells.iter().all(|cell| cell.iter().filter(|it| it.is_word()).count() <= 1)
        && labels_peg(From)
        && labels_peg(To)
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(mark) => line.split(mark).take(MOST_CELLS).collect(),
        None => line.split_whitespace().take(MOST_CELLS).collect(),
    }
}

fn hinted_heading(cell: &[Symbol]) -> Option<Meaning> {
    match cell {
        [word] if word.hints(Hint::BeforeSource) && !word.is_peg_name() => Some(From),
        [word] if word.hints(Hint::BeforeTarget) => Some(To),
        _ => None,
    }
}

/// The part of a move that a heading names.
fn heading(cell: &[Symbol]) -> Option<Meaning> {
    let has = |wanted: &[Meaning]| cell.iter().any(|word| word.means(wanted));
    // "Disks on A" and "Time to solve" are no part of a move.
    let names_peg = cell.len() > 1 && cell.iter().any(|word| word.is_letter());
    if names_peg || has(&[Meaning::Disks, Other]) {
        return None;
    }
    match (has(&[From, Source]), has(&[To, Target])) {
        (true, true) => None,
        (true, false) => Some(From),
        (false, true) => Some(To),
        _ if has(&[Disk]) => Some(Disk),
        _ if has(&[Step, Moves, Move, Amount]) || cell == [Symbol::Mark('#')] => Some(Step),
        _ => None,
    }
}
