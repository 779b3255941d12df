//! Tables, whose headings name the values of the rows below them in any order.

use std::ops::ControlFlow::Continue;

use super::source::LineCounter;
use super::{Flow, Lexer, Meaning, Row, Source, Symbol, Take};

/// The headings are looked for in this many lines, of at most this many bytes.
const TITLE_LINES: usize = 40;
const HEADER_BYTES: usize = 1024;
const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', '，'];
const ORDER: [&str; 4] = ["step", "disk", "from", "to"];

pub struct Header {
    /// None where only spaces divide the columns.
    delimiter: Option<char>,
    /// One of `ORDER` for each column that has to do with the move.
    labels: Vec<Option<&'static str>>,
    /// Each word of the headings, which may be a peg's name instead, as "source" can.
    words: Vec<Symbol>,
    line: u32,
}

impl Header {
    pub fn find(source: &Source<'_>) -> Option<Self> {
        let head: Vec<Row<'_>> = source.rows().take(TITLE_LINES).collect();
        let short = || head.iter().filter(|row| row.text.len() <= HEADER_BYTES);
        short().find_map(|row| {
            let delimiter = DELIMITERS.into_iter().find(|&mark| row.text.contains(mark));
            let header = Self::of_cells(&cells(row.text, delimiter), delimiter)?;
            let mut others = short().filter(|other| other.text != row.text);
            let names_pegs = !header.is_unmistakable()
                && others.any(|other| {
                    Lexer::symbols(other.text).iter().any(|symbol| header.words.contains(symbol))
                });
            (!names_pegs && row.line < head.len() as u32)
                .then_some(Self { line: row.line, ..header })
        })
    }

    pub fn of_cells(cells: &[&str], delimiter: Option<char>) -> Option<Self> {
        let mut cells: Vec<Vec<Symbol>> = cells.iter().map(|cell| Lexer::symbols(cell)).collect();
        if delimiter.is_none() {
            // "From peg" is one heading.
            let asides = [Meaning::Peg, Meaning::Tower, Meaning::Amount];
            cells.retain(|cell| !cell.iter().all(|symbol| symbol.means(&asides)));
        }
        let labels: Vec<_> = cells.iter().map(|cell| heading(cell)).collect();
        let count = |label| labels.iter().filter(|&&found| found == Some(label)).count();
        let is_value = |symbol: &Symbol| {
            matches!(symbol, Symbol::Number(_) | Symbol::Arrow | Symbol::Mark(':' | '='))
        };
        let is_all_known = !labels.contains(&None);
        let is_header = match (count("from"), count("to")) {
            (1, 1) => is_all_known || delimiter.is_some(),
            // The rows under "disk, to" are no moves, and must not pass for pairs of pegs.
            (0, 1) | (1, 0) => is_all_known && count("disk") == 1 && delimiter.is_some(),
            _ => false,
        };
        let mut words = cells.concat();
        let is_header = is_header && !words.iter().any(is_value);
        words.retain(|word| word.is_word());
        is_header.then_some(Self { delimiter, labels, words, line: 0 })
    }

    pub fn is_unmistakable(&self) -> bool {
        self.words.iter().any(|word| word.means(&[Meaning::From, Meaning::Disk, Meaning::Step]))
    }

    /// The row as a sentence, if it is one of this table's. A data frame's index may lead.
    pub fn label(&self, cells: &[&str]) -> Option<String> {
        let numbers = cells.iter().filter(|cell| cell.trim().parse::<u64>().is_ok());
        // A row that is cut off after its step and its disk is still one of the table's.
        let is_cut =
            cells.len() < self.labels.len() && self.delimiter.is_some() && numbers.count() > 1;
        let extra = cells.len().checked_sub(self.labels.len()).or(is_cut.then_some(0))?;
        let is_indexed = extra == 1 && cells[0].parse::<u64>().is_ok();
        let cells = match self.delimiter {
            None if extra > usize::from(is_indexed) => return None,
            None => &cells[extra..],
            Some(_) => cells,
        };
        let value =
            |label| Some(cells.get(self.labels.iter().position(|&at| at == Some(label))?)?.trim());
        let is_filled =
            |label| value(label).is_some_and(|cell| cell.contains(char::is_alphanumeric));
        let is_whole = self.delimiter.is_some() && is_filled("from") && is_filled("to");
        let is_prose = !is_whole
            && value("step")
                .is_some_and(|cell| !cell.contains(char::is_numeric) && !cell.is_empty());
        let labelled = ORDER.into_iter().filter_map(|label| Some([label, " ", value(label)?, " "]));
        ((is_filled("from") || is_filled("to") || is_cut) && !is_prose)
            .then(|| labelled.flatten().collect())
    }

    fn take(&self, row: Row<'_>, cells: &[&str], take: Take<'_>) -> Flow {
        let is_wordy = !row.text.contains(char::is_numeric) && row.text.len() > 2 * cells.len();
        if is_wordy
            && Self::of_cells(cells, self.delimiter).is_some_and(|other| other.words == self.words)
        {
            return take(Row { text: "table", ..row });
        }
        take(Row { text: self.label(cells).as_deref().unwrap_or(row.text), ..row })
    }

    pub fn rows(&self, source: &Source<'_>, take: Take<'_>) -> Flow {
        let mut rows = source.rows();
        rows.by_ref().take(self.line as usize - 1).try_for_each(&mut *take)?;
        let Some(delimiter) = self.delimiter.filter(char::is_ascii) else {
            return rows.try_for_each(|row| self.take(row, &cells(row.text, self.delimiter), take));
        };
        let (text, start) = (source.text(), rows.next().map_or(0, |row| row.offset));
        let mut reader = (csv::ReaderBuilder::new().delimiter(delimiter as u8))
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        let (mut record, mut lines) = (csv::StringRecord::new(), LineCounter::new(text));
        let mut offset = start;
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = start + reader.position().byte() as usize;
            let raw = text[offset..end].trim_start_matches(['\r', '\n']);
            let cells: Vec<&str> = record.iter().take(HEADER_BYTES).collect();
            self.take(lines.row(end - raw.len(), raw), &cells, take)?;
            offset = end;
        }
        Continue(())
    }
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(delimiter) => line.split(delimiter).take(HEADER_BYTES).collect(),
        None => line.split_whitespace().take(HEADER_BYTES).collect(),
    }
}

fn heading(cell: &[Symbol]) -> Option<&'static str> {
    use Meaning::{Amount, Disk, Disks, From, Move, Moves, Other, Source, Step, Target, To};
    let has = |wanted: &[Meaning]| cell.iter().any(|symbol| symbol.means(wanted));
    // "Disks on A" and "Time to solve" are no side of a move.
    let is_other =
        has(&[Disks, Other]) || cell.len() > 1 && cell.iter().any(|s| s.letter().is_some());
    match (has(&[From, Source]), has(&[To, Target])) {
        _ if is_other => None,
        (true, false) => Some("from"),
        (false, true) => Some("to"),
        (false, false) if has(&[Disk]) => Some("disk"),
        (false, false) if has(&[Step, Moves, Move, Amount]) || cell == [Symbol::Mark('#')] => {
            Some("step")
        }
        _ => None,
    }
}
