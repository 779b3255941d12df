//! What a test of one program finds.

use super::execution::{Ending, Errors};
use crate::checker::diagnosis::Diagnosis;
use crate::checker::error::CheckError;
use crate::checker::report::{Findings, Quote};
use crate::checker::verdict::Verdict;
use crate::puzzle::Puzzle;

/// One size.
#[derive(Debug)]
pub struct Run {
    pub puzzle: Puzzle,
    pub ending: Ending,
    pub errors: Errors,
    /// The first lines that it printed.
    pub opening: Vec<Quote>,
    /// Its worst list. None if the program was stopped, or never started.
    pub list: Option<Result<Findings, CheckError>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Outcome<'a> {
    Judged(&'a Findings),
    Unreadable(&'a CheckError),
    Crashed,
    Timeout,
    Endless,
}

#[derive(Debug)]
pub struct Tested {
    /// The smallest size first. There is at least one.
    pub runs: Vec<Run>,
    /// What explains every size.
    pub diagnoses: Vec<Diagnosis>,
}

impl Outcome<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Judged(findings) => findings.verdict.name(),
            Self::Unreadable(_) => "unreadable",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
            Self::Endless => "endless",
        }
    }
}

impl Run {
    pub fn outcome(&self) -> Outcome<'_> {
        match (&self.ending, &self.list) {
            (Ending::Succeeded, Some(Ok(findings))) => Outcome::Judged(findings),
            (Ending::Succeeded, Some(Err(error))) => Outcome::Unreadable(error),
            (Ending::TimedOut(_), _) => Outcome::Timeout,
            (Ending::Flooded(_), _) => Outcome::Endless,
            _ => Outcome::Crashed,
        }
    }

    pub fn passes(&self) -> bool {
        matches!(self.outcome(), Outcome::Judged(findings) if findings.passes())
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.outcome(), Outcome::Unreadable(_))
    }

    /// An unreadable run neither passes nor fails.
    pub fn fails(&self) -> bool {
        !self.passes() && !self.is_unreadable()
    }

    pub fn has_extra_moves(&self) -> bool {
        matches!(self.outcome(), Outcome::Judged(findings) if findings.verdict == Verdict::Solved)
    }
}

impl Tested {
    pub fn passes(&self) -> bool {
        self.runs.iter().all(Run::passes)
    }

    pub fn first_failure(&self) -> Option<&Run> {
        self.runs.iter().find(|run| run.fails())
    }

    /// The smallest size that there is something to say about: a failure, else output that cannot
    /// be read, else extra moves.
    pub fn first_flaw(&self) -> Option<&Run> {
        let first = |is_flawed: fn(&Run) -> bool| self.runs.iter().find(|run| is_flawed(run));
        [Run::fails, Run::is_unreadable, Run::has_extra_moves].into_iter().find_map(first)
    }
}
