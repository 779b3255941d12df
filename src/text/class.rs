//! The tally and the sheet for a class's files.

use std::io::{self, Write};

use super::{Text, printable, tr};
use crate::checker::{Findings, Marked, Tally, Verdict};
use crate::puzzle::{Puzzle, Rules};

const COLUMNS: [&str; 12] = [
    "row",
    "file",
    "list",
    "verdict",
    "disks",
    "moves",
    "best",
    "remaining",
    "line",
    "puzzle",
    "diagnosis",
    "note",
];
const PUZZLES_NAMED: usize = 4;

/// With an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let shown = printable(text);
    let start = shown.trim_start();
    let is_value = !start.contains(char::is_alphabetic) || start.parse::<f64>().is_ok();
    let is_risky = !start.is_empty() && is_value
        || start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_risky { format!("'{shown}") } else { shown }
}

impl Text {
    /// The puzzle's name, with its rules unless they are classic.
    pub fn judged_puzzle(&self, puzzle: Puzzle) -> String {
        match (self.puzzle_name(puzzle), puzzle.rules()) {
            (name, Rules::Classic) => name,
            (name, rules) => {
                tr!(self, "cli-check-rules", puzzle = name, rules = self.rules_name(rules))
            }
        }
    }

    pub fn tally(&self, tally: &Tally) -> String {
        let counts = tr!(
            self,
            "tally",
            files = tally.files,
            optimal = tally.lists(Verdict::Optimal),
            solved = tally.lists(Verdict::Solved),
            unfinished = tally.lists(Verdict::Unfinished),
            illegal = tally.lists(Verdict::Illegal),
            unreadable = tally.unreadable,
        );
        let lists: usize = tally.puzzles.iter().map(|&(_, count)| count).sum();
        if lists + tally.unreadable > tally.files {
            tr!(self, "tally-several", tally = counts)
        } else {
            counts
        }
    }

    /// A warning, if the lists were not all judged on one puzzle.
    pub fn different_puzzles(&self, tally: &Tally) -> Option<String> {
        let named = tally.puzzles.iter().take(PUZZLES_NAMED).map(|&(puzzle, count)| {
            tr!(self, "tally-puzzle", count = count, puzzle = self.judged_puzzle(puzzle))
        });
        let more = (tally.puzzles.len() > PUZZLES_NAMED).then(|| "…".to_owned());
        (tally.puzzles.len() > 1)
            .then(|| tr!(self, "tally-different", puzzles = self.series(named.chain(more))))
    }

    /// CSV with a row for every list, and for every file that has none.
    pub fn write_sheet<'a>(
        &self,
        out: &mut dyn Write,
        files: impl IntoIterator<Item = &'a Marked>,
    ) -> io::Result<()> {
        // Without the mark, Excel takes the file for the system's old encoding.
        let bytes = Vec::from("\u{feff}");
        let mut sheet =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(bytes);
        sheet.write_record(COLUMNS)?;
        let rows = files.into_iter().flat_map(|marked| {
            let rows: Vec<[String; 10]> = match &marked.lists {
                Ok(lists) => {
                    (1..).zip(lists).map(|(index, list)| self.cells(index, list)).collect()
                }
                Err(error) => {
                    let mut cells: [String; 10] = Default::default();
                    (cells[1], cells[9]) = ("unreadable".into(), as_text(&self.check_error(error)));
                    vec![cells]
                }
            };
            rows.into_iter().map(|cells| (as_text(&marked.file), cells))
        });
        for (number, (file, cells)) in (1_usize..).zip(rows) {
            sheet.write_record([number.to_string(), file].iter().chain(&cells))?;
        }
        out.write_all(&sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    fn cells(&self, index: usize, list: &Findings) -> [String; 10] {
        let slips: Vec<&str> = list.diagnoses.iter().map(|found| found.slip.name()).collect();
        let titles =
            list.diagnoses.iter().map(|found| format!("[{}]", self.diagnosis_title(found)));
        let note = [titles.collect(), self.faults(list), self.diagnoses(list), self.warnings(list)]
            .concat()
            .join(" ");
        [
            index.to_string(),
            list.verdict.name().into(),
            list.puzzle.disks().to_string(),
            list.moves.to_string(),
            list.best.to_string(),
            list.remaining.map(|moves| moves.to_string()).unwrap_or_default(),
            list.faulty_line().map(|line| line.to_string()).unwrap_or_default(),
            list.puzzle.to_string(),
            slips.join(" "),
            as_text(&note),
        ]
    }
}
