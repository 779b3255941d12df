//! A checked text, kept so that it can be read another way.

use std::sync::Arc;

use crate::checker::{CheckError, Checker, Limits, Overrides, Report, Verdict};
use crate::game::Attempt;
use crate::platform::document::Document;

#[derive(Clone, Debug)]
pub struct Checked {
    /// None for pasted text.
    pub document: Option<Document>,
    pub bytes: Arc<Vec<u8>>,
    pub overrides: Overrides,
    pub reports: Arc<Vec<Report>>,
    /// Which list is on the board.
    pub index: usize,
    /// The move number at which its game stops to show the fault.
    pub stop: u128,
}

impl Checked {
    pub fn read(
        document: Option<Document>,
        bytes: Arc<Vec<u8>>,
        overrides: Overrides,
    ) -> Result<Self, CheckError> {
        let reports =
            Arc::new(Checker::new(overrides, Limits::WINDOW).check(&bytes, &mut |_| true)?);
        // A list that is right must not hide one that is wrong.
        let first = |verdict: Verdict| reports.iter().position(|report| report.verdict == verdict);
        let worst = [Verdict::Illegal, Verdict::Unfinished, Verdict::Solved].into_iter();
        let index = worst.into_iter().find_map(first).unwrap_or(0);
        Ok(Self { document, bytes, overrides, reports, index, stop: 0 })
    }

    pub fn report(&self) -> &Report {
        &self.reports[self.index]
    }

    pub fn onto_the_board(mut self) -> (Attempt, Option<Self>) {
        self.index = self.index.min(self.reports.len() - 1);
        let attempt = self.report().attempt();
        self.stop = attempt.cursor();
        (attempt, Some(self))
    }
}
