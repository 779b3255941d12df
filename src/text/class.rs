//! The tally and the sheet for a class's files.

use std::io::{self, Write};

use super::cells::{as_text, write_headings, write_row};
use super::sets::RESULT_COLUMNS;
use super::{Text, tr};
use crate::checker::{Diagnosis, Explanation, Findings, Marked, Tally, Verdict};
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

impl Text {
    /// The puzzle's name, with its rules unless they are classic.
    pub fn judged_puzzle(&self, puzzle: Puzzle) -> String {
        match (self.puzzle_name(puzzle), puzzle.rules()) {
            (name, Rules::Classic) => name,
            (name, rules) => self.series([name, self.rules_name(rules)].into_iter()),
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
        let counts = match tally.wrong_counters {
            0 => counts,
            lists => tr!(self, "tally-counters", tally = counts, lists = lists),
        };
        let counts = match tally.too_long {
            0 => counts,
            _ => self.sentences([counts, tr!(self, "check-needs-optimal")]),
        };
        if tally.results > 0 {
            return self.sentences([
                counts,
                tr!(self, "tally-several-puzzles"),
                tr!(self, "result-caution"),
            ]);
        }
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
    pub fn write_sheet(&self, out: &mut dyn Write, files: &[Marked]) -> io::Result<()> {
        let mut sheet = Sheet::new(false, files.iter().any(Marked::is_results));
        files.iter().try_for_each(|marked| sheet.write(out, marked, self))
    }

    fn cells(&self, index: usize, list: &Findings) -> [String; 10] {
        let caution = list.pupil.as_ref().map(|_| tr!(self, "result-caution"));
        let note =
            [self.findings(list), self.warnings(list), Vec::from_iter(caution)].concat().join(" ");
        [
            index.to_string(),
            list.verdict.name().into(),
            list.puzzle.disks().to_string(),
            list.moves.to_string(),
            list.best.to_string(),
            list.remaining.map(|moves| moves.to_string()).unwrap_or_default(),
            list.faulty_line().map(|line| line.to_string()).unwrap_or_default(),
            list.puzzle.to_string(),
            Diagnosis::names(&list.diagnoses).join(" "),
            as_text(&note),
        ]
    }
}

/// The sheet, written a file at a time.
pub struct Sheet {
    /// It has a last column, `reading`, that says how each file was read.
    explains: bool,
    /// It has the columns for pupils' results.
    has_results: bool,
    rows: usize,
}

impl Sheet {
    pub fn new(explains: bool, has_results: bool) -> Self {
        Self { explains, has_results, rows: 0 }
    }

    /// The file's rows, under the headings if they are the first.
    pub fn write(&mut self, out: &mut dyn Write, marked: &Marked, text: &Text) -> io::Result<()> {
        if self.rows == 0 {
            let reading = self.explains.then_some("reading");
            self.has_results |= marked.is_results();
            let results = RESULT_COLUMNS.into_iter().filter(|_| self.has_results);
            write_headings(out, COLUMNS.into_iter().chain(results).chain(reading))?;
        }
        let rows: Vec<([String; 10], Option<&Explanation>)> = match &marked.lists {
            Ok(lists) => (1..)
                .zip(lists)
                .map(|(index, list)| (text.cells(index, list), list.explanation.as_deref()))
                .collect(),
            Err(error) => {
                let mut cells: [String; 10] = Default::default();
                "unreadable".clone_into(&mut cells[1]);
                cells[9] = as_text(&text.check_error(error));
                vec![(cells, error.explanation())]
            }
        };
        for (place, (cells, explanation)) in rows.into_iter().enumerate() {
            self.rows += 1;
            let reading = self.explains.then(|| {
                as_text(&explanation.map(|it| text.explanation(it).join(" ")).unwrap_or_default())
            });
            let lead = [self.rows.to_string(), as_text(&marked.file)];
            let pupil = marked.lists.as_ref().ok().and_then(|lists| lists[place].pupil.as_deref());
            let results = pupil.map(|it| text.result_cells(it)).unwrap_or_default();
            let results = results.into_iter().filter(|_| self.has_results);
            write_row(out, lead.into_iter().chain(cells).chain(results).chain(reading))?;
        }
        Ok(())
    }
}
