//! Checks move lists and saved games against the rules and the shortest solution.
//!
//! Text becomes `lines`, whose `shape` gives the `moves`. Those are `split` into lists, and `judge`
//! plays each one. Its `doubts` then decide between that verdict and a refusal. `move_list` takes a
//! file through these stages, and `program` a program's output at several sizes.
//! `docs/architecture.md` describes them.

mod assignment;
mod claims;
mod class;
mod diagnosis;
mod doubts;
mod error;
mod explanation;
mod infer;
mod judge;
mod lines;
mod move_list;
mod moves;
mod numbering;
mod pattern;
mod playthrough;
mod program;
mod quotes;
mod report;
mod results;
mod saved_game;
mod shape;
mod solvers;
mod split;
mod titles;
mod verdict;

pub use assignment::{Assignment, Overrides, PegNames};
pub use class::{FEEDBACK_ENDING, Marked, Tally, feedback_names, file_stem};
pub use diagnosis::{ADJACENT_CALLS, Bug, Call, Diagnosis, FOUR_PEG_CALLS, Role, Task};
pub use error::{CheckError, Unjudged};
pub use explanation::{Explanation, Method, RunnerUp, SkippedLines};
pub use lines::{Layout, MAX_NESTING, ReadError, Source};
pub use moves::Skip;
pub use pattern::{Pattern, PatternError};
pub use playthrough::Fault;
pub use program::{Ending, Execution, Outcome, Run, Tested};
pub use report::{
    Alternative, Assumption, Doubt, Findings, Illegal, Objection, PupilResult, Quote, Report,
    Warning, Wasted,
};
pub use saved_game::saved_game;
pub use shape::{Basis, Description, Ground, Slot, SlotRole};
pub use split::MAX_LISTS;
pub use verdict::Verdict;

use crate::files::results::is_results;
use crate::files::saved;
use crate::files::stored::LoadError;
use crate::puzzle::Puzzle;
use crate::solver::Solver;
use moves::{GoOn, Reader};
use solvers::Solvers;

/// A saved game takes up to this many bytes of memory for each of its own.
const SAVED_GAME_GROWTH: usize = 12;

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

/// Checks any number of files against one assignment. They share the solver's tables.
pub struct Checker {
    assignment: Assignment,
    limits: Limits,
    solvers: Vec<Solver>,
}

impl Checker {
    pub fn new(assignment: Assignment, limits: Limits) -> Self {
        Self { assignment, limits, solvers: Vec::new() }
    }

    /// One report for each list in a file, one for a saved game, or one for each puzzle of a pupil's
    /// results. Never none.
    ///
    /// `go_on` is told the share of this file that is done. If it answers false, the check ends
    /// with [`ReadError::Cancelled`].
    pub fn check(&mut self, bytes: &[u8], go_on: GoOn<'_>) -> Result<Vec<Report>, CheckError> {
        if bytes.len() as u64 > self.limits.bytes {
            return Err(LoadError::TooLarge { limit_bytes: self.limits.bytes }.into());
        }
        if saved_game::is_saved_game(bytes) || is_results(bytes) {
            lines::ensure_room(bytes.len().min(saved::LIMIT_BYTES as usize) * SAVED_GAME_GROWTH)?;
        }
        if is_results(bytes) {
            let sitting = crate::files::results::decode(bytes)?;
            return results::reports(&sitting, &mut Solvers { kept: &mut self.solvers, go_on });
        }
        if let Some(attempt) = saved_game(bytes).transpose()? {
            let mut solvers = Solvers { kept: &mut self.solvers, go_on };
            let mut report = saved_game::report(attempt, &self.assignment.given, &mut solvers)?;
            report.findings.needs_optimal = self.assignment.needs_optimal;
            return Ok(vec![report]);
        }
        let source = Source::new(bytes, &self.assignment.encoding)?;
        let reader = Reader::new(&source, &self.assignment, self.limits.moves)?;
        move_list::check(&reader, &self.assignment, &mut self.solvers, go_on)
    }

    /// Judges what one program printed for each puzzle. They are towers, the smallest first.
    pub fn test(&mut self, executions: Vec<(Puzzle, Execution)>, go_on: GoOn<'_>) -> Tested {
        let mut solvers = Solvers { kept: &mut self.solvers, go_on };
        program::test(executions, &self.assignment, self.limits.moves, &mut solvers)
    }
}

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
