//! Checks move lists and saved games against the rules and the shortest solution.

mod counts;
mod infer;
mod judge;
pub mod lists;
mod report;
mod split;

pub use report::{Assumption, Fault, Illegal, Report, SizeBasis, Verdict, Warning, Wasted};

use crate::files::saved;
use crate::files::stored::LoadError;
use crate::puzzle::{Peg, Position, PuzzleError, PuzzleSpec, Rules};
use counts::Counts;
use judge::Solvers;
use lists::{Listing, ReadError, Source};

/// How many lists one file may hold.
pub const MAX_LISTS: usize = 10_000;

const SKIPPED_LINES_NAMED: usize = 5;
const UNREAD_LINES_QUOTED: usize = 3;
/// So few moves can turn up by chance in source code, or be all that a crashing program printed.
const FEW_MOVES: u128 = 3;

/// What the user settles. The rest is inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub spec: PuzzleSpec,
    /// A tower on this peg, of whatever size. A start in `spec` comes first.
    pub start_peg: Option<Peg>,
}

impl Overrides {
    fn rules(&self) -> Rules {
        self.spec.rules.unwrap_or_default()
    }

    /// The start of a list with this many disks, whose first move leaves `first_from`.
    fn start(&self, disks: u8, first_from: Option<Peg>) -> Position {
        let inferred = first_from.filter(|peg| self.rules().pegs().contains(peg));
        let peg = self.start_peg.or(inferred).unwrap_or(Peg::A);
        self.spec.start.unwrap_or(Position::stacked(disks, peg))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub bytes: u64,
    /// In the whole file.
    pub moves: usize,
}

impl Limits {
    /// A file at both limits is checked within 1 GiB. The moves are those of 24 disks.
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
}

impl From<LoadError> for CheckError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

/// One report for each list in a file, or one for a saved game. Never none.
pub fn check(
    bytes: &[u8],
    overrides: &Overrides,
    limits: Limits,
) -> Result<Vec<Report>, CheckError> {
    let limit_bytes = limits.bytes;
    if bytes.len() as u64 > limit_bytes {
        return Err(LoadError::TooLarge { limit_bytes }.into());
    }
    if saved::is_saved_game(bytes) {
        return Ok(vec![judge::saved_game(saved::decode(bytes)?, overrides)]);
    }
    let source = Source::new(bytes).ok_or(CheckError::List(ReadError::NotText))?;
    let mut listing =
        lists::read(source, overrides.rules(), limits.moves).map_err(CheckError::List)?;
    let lists = split::into_lists(&mut listing, overrides)?;
    let mut solvers = Solvers::default();
    let mut reports = Vec::with_capacity(lists.len());
    let mut first_line = 1;
    for (index, range) in lists.iter().enumerate() {
        let moves = &listing.moves[range.clone()];
        let counts = Counts::around(&listing, &lists, index);
        let mut report =
            judge::list(moves, &counts, overrides, &mut solvers).map_err(CheckError::Puzzle)?;
        let is_last = index + 1 == lists.len();
        let end = if is_last { u32::MAX } else { moves[moves.len() - 1].line + 1 };
        if overrides.spec.goal.is_none() {
            report.warnings.extend(other_goal(&report, &listing));
        }
        add_notes(&mut report, &listing, first_line..end);
        reports.push(report);
        first_line = end;
    }
    quote_unread_lines(&mut reports, source);
    Ok(reports)
}

/// Tells how the file was read, and what was passed over in these lines.
fn add_notes(report: &mut Report, listing: &Listing, lines: std::ops::Range<u32>) {
    report.assumptions.extend(listing.conventions.iter().cloned().map(Assumption::Written));
    report.warnings.extend(listing.doubts.iter().cloned().map(Warning::Ambiguous));
    let unread = listing.suspect.within(lines.clone()).take(UNREAD_LINES_QUOTED);
    report.warnings.extend(unread.map(|line| Warning::Unread { line, quote: String::new() }));
    let declared = declaring_line(report);
    let skipped = listing.skipped.within(lines).filter(|&line| Some(line) != declared);
    let lines: Vec<u32> = skipped.clone().take(SKIPPED_LINES_NAMED).collect();
    if !lines.is_empty() {
        let count = skipped.clone().count();
        report.warnings.push(Warning::Skipped { count, lines });
        // Text between the moves is a program's own commentary.
        let (first, last) = report.lines.unwrap_or_default();
        let is_commented = skipped.into_iter().any(|line| (first..last).contains(&line));
        if report.moves <= FEW_MOVES
            && count as u128 > FEW_MOVES
            && declared.is_none()
            && !is_commented
        {
            report.warnings.push(Warning::MostlyText);
        }
    }
}

/// The line from which the number of disks was taken.
fn declaring_line(report: &Report) -> Option<u32> {
    report.assumptions.iter().find_map(|assumption| match *assumption {
        Assumption::Disks(SizeBasis::Declared { line }) => Some(line),
        _ => None,
    })
}

/// Only the summary that gives the whole size speaks of the whole list; others describe stages.
fn other_goal(report: &Report, listing: &Listing) -> Option<Warning> {
    let place =
        listing.aims.binary_search_by_key(&declaring_line(report)?, |&(line, _)| line).ok()?;
    let (line, stated) = listing.aims[place];
    (report.puzzle.goal().tower_peg() != Some(stated))
        .then_some(Warning::OtherGoal { line, stated })
}

/// Fetches all the quotations in one more pass, since the text is not kept.
fn quote_unread_lines(reports: &mut [Report], source: Source<'_>) {
    let (lines, blanks): (Vec<u32>, Vec<&mut String>) = (reports.iter_mut())
        .flat_map(|report| &mut report.warnings)
        .filter_map(|warning| match warning {
            Warning::Unread { line, quote } => Some((*line, quote)),
            _ => None,
        })
        .unzip();
    for (blank, quote) in blanks.into_iter().zip(source.quotes(&lines)) {
        *blank = quote;
    }
}

#[cfg(test)]
mod tests;
