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
    /// How many lists of moves it printed.
    pub lists: usize,
    /// The worst of them. None if the program was stopped, or never started.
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

    /// The run that the feedback is about: the smallest that fails, else the unreadable one that
    /// shows most, else the smallest with extra moves.
    pub fn flawed_run(&self) -> Option<&Run> {
        self.first_failure()
            .or_else(|| self.runs.iter().rfind(|run| run.is_unreadable()))
            .or_else(|| self.runs.iter().find(|run| run.has_extra_moves()))
    }
}
