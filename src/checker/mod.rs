//! Checks move lists and saved games against the rules and the shortest solution.
//!
//! Text becomes `lines`, whose `shape` gives the `moves`. Those are `split` into lists, and each
//! gets a verdict from `judge` and perhaps a `diagnosis`.

mod assignment;
mod claims;
mod class;
mod diagnosis;
mod doubts;
mod infer;
mod judge;
mod lines;
mod moves;
mod numbering;
mod playthrough;
mod report;
mod shape;
mod split;

use std::sync::Arc;

pub use assignment::{Overrides, PegNames};
pub use class::{Marked, Tally};
pub use diagnosis::{Diagnosis, Role, Slip};
pub use lines::{MAX_NESTING, ReadError, Source};
pub use playthrough::Fault;
pub use report::{Assumption, Doubt, Findings, Illegal, Report, Verdict, Warning, Wasted};
pub use split::MAX_LISTS;

use crate::files::saved;
use crate::files::stored::{Damage, LoadError};
use crate::game::Attempt;
use crate::puzzle::{Puzzle, PuzzleError};
use crate::solver::Solver;
use claims::Claims;
use moves::GoOn;

/// The largest table takes 16 MiB.
const TABLES_KEPT: usize = 8;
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

type Judged<Value = Report> = Result<Value, CheckError>;
type Solve<'a> = &'a mut dyn FnMut(Puzzle) -> Judged<Solver>;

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
    /// Those used most recently, since a table is slow to build.
    solvers: Vec<Solver>,
}

impl Checker {
    pub fn new(overrides: Overrides, limits: Limits) -> Self {
        Self { overrides, limits, solvers: Vec::new() }
    }

    /// One report for each list in a file, or one for a saved game. Never none.
    ///
    /// `go_on` is told the share of this file that is done. If it answers false, the check ends
    /// with [`ReadError::Cancelled`].
    pub fn check(&mut self, bytes: &[u8], go_on: GoOn<'_>) -> Result<Vec<Report>, CheckError> {
        let (given, limit_bytes) = (self.overrides, self.limits.bytes);
        if bytes.len() as u64 > limit_bytes {
            return Err(LoadError::TooLarge { limit_bytes }.into());
        }
        if let Some(attempt) = saved_game(bytes).transpose()? {
            return Ok(vec![judge::saved_game(attempt, &given, &mut |it| self.solver(it, go_on))?]);
        }
        let (source, mut reading) = (Source::new(bytes), |share| go_on(share * READING_SHARE));
        let transcript = moves::read(&source, &given, self.limits.moves, &mut reading);
        let transcript = Arc::new(transcript.map_err(CheckError::List)?);
        let lists = split::into_lists(&transcript, &given).ok_or(CheckError::TooManyLists)?;
        let mut judging = |share| go_on(READING_SHARE + share * (1.0 - READING_SHARE));
        let mut solve = |puzzle| self.solver(puzzle, &mut judging);
        let mut doubts = doubts::Doubts { given, text: source.lines(), line: 1 };
        let judged = (0..lists.len()).map(|index| {
            let claims = Claims::around(&transcript.claims, &lists, index);
            doubts.weigh(judge::list(Arc::clone(&transcript), &claims, given, &mut solve)?, &claims)
        });
        judged.collect()
    }

    fn solver(&mut self, puzzle: Puzzle, go_on: GoOn<'_>) -> Result<Solver, CheckError> {
        let kept = self.solvers.extract_if(.., |solver| solver.serves(puzzle)).next();
        let solver = kept.or_else(|| Solver::build(puzzle, go_on));
        self.solvers.splice(..0, solver.clone());
        self.solvers.truncate(TABLES_KEPT);
        solver.ok_or(CheckError::List(ReadError::Cancelled))
    }
}

#[cfg(test)]
mod tests;
