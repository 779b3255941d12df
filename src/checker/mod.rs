//! Checks move lists and saved games against the rules and the shortest solution.
//!
//! Text becomes `lines`, whose `shape` gives the `moves`. Those are `split` into lists, and each
//! gets a verdict from `judge` and perhaps a `diagnosis`.

mod assignment;
mod claims;
mod class;
mod diagnosis;
mod infer;
mod judge;
mod lines;
mod moves;
mod report;
mod shape;
mod solvers;
mod split;

use std::sync::Arc;

pub use assignment::{Overrides, PegNames};
pub use class::{Marked, Tally};
pub use diagnosis::{Diagnosis, Role, Slip};
pub use lines::{MAX_NESTING, ReadError, Source};
pub use report::{
    Assumption, Fault, Findings, Illegal, Report, SizeBasis, Verdict, Warning, Wasted,
};

use crate::files::saved;
use crate::files::stored::{Damage, LoadError};
use crate::game::Attempt;
use crate::puzzle::{Peg, PuzzleError};
use claims::Claims;
use moves::Listing;
use shape::Basis;
use solvers::Solvers;

/// How many lists one file may hold.
pub const MAX_LISTS: usize = 10_000;

const SKIPPED_LINES_NAMED: usize = 5;
const UNREAD_LINES_QUOTED: usize = 3;
/// The share of the work that is reading, where a table may have to be built after it.
const READING_SHARE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub bytes: u64,
    /// In the whole file.
    pub moves: usize,
}

impl Limits {
    /// The moves are those of 24 disks.
    pub const COMMAND_LINE: Self = Self { bytes: 640 << 20, moves: 1 << 24 };
    /// The window keeps every position of a list. The moves are those of 21 disks.
    pub const WINDOW: Self = Self { bytes: 160 << 20, moves: 1 << 21 };
}

#[derive(Debug)]
pub enum CheckError {
    /// The file is too large, or is a saved game that cannot be loaded.
    Load(LoadError),
    List(ReadError),
    TooManyLists,
    /// The overrides and the file do not make a puzzle together.
    Puzzle(PuzzleError),
    /// The file speaks against the verdict that its moves would get.
    Doubt(Warning),
}

impl From<LoadError> for CheckError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

/// The game in these bytes, if they set out to be a saved game, even a damaged one.
pub fn saved_game(bytes: &[u8]) -> Option<Result<Attempt, LoadError>> {
    let head = Source::new(&bytes[..bytes.len().min(4096)]);
    let has = |key| head.text().contains(&format!("\"{key}\""));
    let has_its_keys = has("history") && (has("clock_ms") || has("version") && has("puzzle"));
    (saved::is_saved_game(bytes) || has_its_keys).then(|| match saved::decode(bytes) {
        Err(LoadError::OtherFormat) => Err(Damage::Field("format").into()),
        loaded => loaded,
    })
}

/// Checks any number of files against one assignment. They share the solver's tables.
pub struct Checker {
    overrides: Overrides,
    limits: Limits,
    solvers: Solvers,
}

impl Checker {
    pub fn new(overrides: Overrides, limits: Limits) -> Self {
        Self { overrides, limits, solvers: Solvers::default() }
    }

    /// One report for each list in a file, or one for a saved game. Never none.
    ///
    /// `go_on` is told the share of this file that is done. If it answers false, the check ends
    /// with [`ReadError::Cancelled`].
    pub fn check(
        &mut self,
        bytes: &[u8],
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Result<Vec<Report>, CheckError> {
        let limit_bytes = self.limits.bytes;
        if bytes.len() as u64 > limit_bytes {
            return Err(LoadError::TooLarge { limit_bytes }.into());
        }
        if let Some(attempt) = saved_game(bytes) {
            let attempt = attempt?;
            let solver = self.solvers.get(attempt.puzzle(), go_on)?;
            return Ok(vec![judge::saved_game(attempt, solver, &self.overrides)]);
        }
        let source = Source::new(bytes);
        let mut reading = |share| go_on(share * READING_SHARE);
        let listing = moves::read(&source, &self.overrides, self.limits.moves, &mut reading);
        let mut judging = |share| go_on(READING_SHARE + share * (1.0 - READING_SHARE));
        let mut judged = self.judge(listing.map_err(CheckError::List)?, &mut judging);
        let warnings: Vec<&mut Warning> = match &mut judged {
            Ok(reports) => {
                reports.iter_mut().flat_map(|report| &mut report.findings.warnings).collect()
            }
            Err(CheckError::Doubt(warning)) => vec![warning],
            Err(_) => Vec::new(),
        };
        source.quote(warnings.into_iter().filter_map(Warning::quote).collect());
        judged
    }

    fn judge(
        &mut self,
        mut listing: Listing,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Result<Vec<Report>, CheckError> {
        let lists = split::into_lists(&mut listing, &self.overrides)?;
        let moves = Arc::new(std::mem::take(&mut listing.moves));
        let (mut reports, mut first_line) = (Vec::new(), 1);
        for (index, range) in lists.iter().enumerate() {
            let claims = Claims::around(&listing.claims, &lists, index);
            let list = judge::List { moves: &moves, range: range.clone(), basis: listing.basis };
            let mut report = list.judge(&claims, &self.overrides, &mut self.solvers, go_on)?;
            let end =
                if index + 1 == lists.len() { u32::MAX } else { moves[range.end - 1].line + 1 };
            self.weigh(&mut report.findings, &listing, first_line..end)
                .map_err(CheckError::Doubt)?;
            reports.push(report);
            first_line = end;
        }
        Ok(reports)
    }

    /// Notes what was passed over in a list's lines, and fails where that could change its verdict.
    fn weigh(
        &self,
        findings: &mut Findings,
        listing: &Listing,
        lines: std::ops::Range<u32>,
    ) -> Result<(), Warning> {
        let within = |all: &'_ [u32]| {
            let [start, end] =
                [lines.start, lines.end].map(|bound| all.partition_point(|&line| line < bound));
            all[start..end.max(start)].to_vec()
        };
        let (first, last) = findings.lines.unwrap_or_default();
        findings.assumptions.extend(listing.first_picture.map(|_| Assumption::Pictures));
        findings.assumptions.extend(listing.peg_names.clone().map(Assumption::PegNames));
        let crash = within(&listing.crashes)
            .first()
            .map(|&line| Warning::Crash { line, quote: String::new() });
        let unread = within(&listing.unread).into_iter().take(UNREAD_LINES_QUOTED);
        // Output that a crash cut short can look like a perfect solution for fewer disks.
        findings
            .diagnoses
            .retain(|it| crash.is_none() || !matches!(it.slip, Slip::WrongSize { .. }));
        findings.warnings.splice(..0, crash.into_iter().chain(unread.map(Warning::unread)));

        let fault = findings.first_illegal.map_or(last + 1, |illegal| illegal.line);
        let is_solved = findings.verdict.is_solved();
        let objection = findings.warnings.iter().find(|warning| match warning {
            Warning::Unread { line, .. } if *line < fault && findings.diagnoses.is_empty() => true,
            _ => is_solved && warning.line().is_some(),
        });
        let begins_badly = findings.first_illegal.is_some_and(|illegal| illegal.number <= 3);
        let ends_early = findings.verdict == Verdict::Unfinished && findings.remaining == 1;
        let doubtful = within(&listing.doubtful).into_iter().find(|&line| {
            findings.diagnoses.is_empty()
                && (begins_badly && line <= first || ends_early && line > last)
        });
        let spec = self.overrides.spec;
        let is_placed = spec.goal.is_some() && is_solved
            || spec.start.is_some_and(|start| start.tower_peg() != Some(Peg::A));
        let own_names = (listing.basis == Basis::Own && is_placed)
            .then_some(Warning::OwnNames { line: first, quote: String::new() });
        let doubtful = doubtful.map(|line| Warning::MoveOrTitle { line, quote: String::new() });
        let headings = listing.unknown_headings.filter(|_| !is_solved).map(Warning::unread);
        objection.cloned().or(headings).or(doubtful).or(own_names).map_or(Ok(()), Err)?;

        let mut skipped = within(&listing.skipped);
        skipped.retain(|&line| {
            !findings.assumptions.contains(&Assumption::Disks(SizeBasis::Declared { line }))
        });
        let (count, lines) =
            (skipped.len(), skipped.into_iter().take(SKIPPED_LINES_NAMED).collect());
        findings.warnings.extend((count > 0).then_some(Warning::Skipped { count, lines }));
        Ok(())
    }
}

#[cfg(test)]
mod tests;
