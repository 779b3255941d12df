//! A checked text, kept so that it can be shown and read another way.

use std::ops::Range;
use std::sync::Arc;

use crate::checker::{Assignment, CheckError, Checker, Explanation, Findings, Report, Source};
use crate::game::{Attempt, History};
use crate::lesson::program::Execution;
use crate::platform::background::GoOn;
use crate::platform::document::Document;
use crate::platform::system::LIST_LIMITS;
use crate::target::Encoding;

/// A text that can be had line by line, as the checker counts them.
#[derive(Debug, Default)]
pub struct Lines {
    text: String,
    ranges: Vec<Range<u32>>,
}

impl Lines {
    /// Only so much of a line is kept, since only so much can be shown.
    const LONGEST: usize = 160;
    /// More than the longest list needs, with a picture after each move.
    const MOST: usize = 8 * LIST_LIMITS.moves;

    fn of(bytes: &[u8], encoding: &Encoding) -> Self {
        let mut lines = Self::default();
        let Ok(source) = Source::new(bytes, encoding) else { return lines };
        for line in source.lines().take(Self::MOST) {
            let start = lines.text.len() as u32;
            // The fonts have no mark for a letter that was lost in decoding.
            let shown = line[..line.floor_char_boundary(Self::LONGEST)].chars();
            lines
                .text
                .extend(shown.map(|c| if c == char::REPLACEMENT_CHARACTER { '?' } else { c }));
            lines.ranges.push(start..lines.text.len() as u32);
        }
        lines
    }

    pub fn count(&self) -> usize {
        self.ranges.len()
    }

    /// Counting from 0.
    pub fn get(&self, index: usize) -> &str {
        self.ranges
            .get(index)
            .map_or("", |range| &self.text[range.start as usize..range.end as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Checked {
    /// None for pasted text.
    pub document: Option<Document>,
    pub bytes: Arc<Vec<u8>>,
    pub lines: Arc<Lines>,
    pub reports: Result<Arc<Vec<Report>>, Arc<CheckError>>,
    /// Which list is on the board.
    pub index: usize,
    /// The move number at which its game stops to show the fault.
    pub stop: u128,
    /// It is one of a class's files.
    pub in_class: bool,
}

impl Checked {
    fn new(
        document: Option<Document>,
        bytes: Arc<Vec<u8>>,
        encoding: &Encoding,
        reports: Result<Vec<Report>, CheckError>,
    ) -> Self {
        let index = Findings::worst(reports.iter().flatten().map(|report| &report.findings));
        let lines = Arc::new(Lines::of(&bytes, encoding));
        let reports = reports.map(Arc::new).map_err(Arc::new);
        Self { document, bytes, lines, reports, index, stop: 0, in_class: false }
    }

    pub fn judge(
        document: Option<Document>,
        bytes: Arc<Vec<u8>>,
        assignment: &Assignment,
        go_on: GoOn<'_>,
    ) -> Self {
        // Pasted text has been decoded already.
        let encoding = document.as_ref().map(|_| assignment.encoding.clone()).unwrap_or_default();
        let assignment = Assignment { encoding: encoding.clone(), ..assignment.clone() };
        let reports = Checker::new(assignment, LIST_LIMITS).check(&bytes, go_on);
        Self::new(document, bytes, &encoding, reports)
    }

    pub fn refused(document: Option<Document>, bytes: Arc<Vec<u8>>, error: CheckError) -> Self {
        Self::new(document, bytes, &Encoding::default(), Err(error))
    }

    /// How the text was read, if it was.
    pub fn explanation(&self) -> Option<&Explanation> {
        match &self.reports {
            Ok(_) => self.report()?.explanation.as_deref(),
            Err(error) => error.explanation(),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.reports.as_ref().ok()?.get(self.index)
    }

    /// The report, for as long as the game's moves are the list's own.
    pub fn report_on(&self, history: &History) -> Option<&Report> {
        self.report().filter(|it| (history.moves(), history.end()) == (it.moves, it.position))
    }

    /// Why it is no move list at all, which no other way of reading it would change.
    pub fn unusable(&self) -> Option<&Arc<CheckError>> {
        let error = self.reports.as_ref().err()?;
        matches!(**error, CheckError::Load(_) | CheckError::TooManyLists).then_some(error)
    }

    pub fn faulty_line(&self) -> Option<u32> {
        match &self.reports {
            Ok(_) => self.report()?.faulty_line(),
            Err(error) => error.line(),
        }
    }

    /// A program that prints the list, if its slip can be stepped on the list's own game.
    pub fn faulty_program(&self) -> Option<Execution> {
        let report = self.report()?;
        let program = report.diagnoses.iter().find_map(|it| it.faulty_program(report.puzzle))?;
        (program.wrong_move?.moves_before <= report.moves).then_some(program)
    }

    /// With the list's game, unless the text was refused.
    pub fn onto_the_board(mut self) -> (Option<Attempt>, Self) {
        self.index = self.index.min(self.reports.as_ref().map_or(0, |reports| reports.len() - 1));
        let attempt = self.report().map(Report::attempt);
        self.stop = attempt.as_ref().map_or(0, Attempt::cursor);
        (attempt, self)
    }
}
