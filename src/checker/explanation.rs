//! How a file was read, for a person to check.

use std::collections::BTreeMap;

use super::lines::Layout;
use super::moves::{Reader, Skip, Transcript};
use super::pattern::Pattern;
use super::shape::{Basis, Description};
use super::verdict::Verdict;
use crate::puzzle::Peg;

/// Of the lines skipped for one reason, only so many are named.
const LINES_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By a wording that was learnt from the file.
    Learnt(Layout),
    Pictures,
    /// By the user's patterns.
    Patterns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub method: Method,
    /// Each wording that gave moves, and how many.
    pub templates: Vec<(Description, usize)>,
    /// How many moves were read one by one, in words of their own.
    pub loose_moves: usize,
    /// None where they are simply A, B and C.
    pub peg_names: Option<Vec<(String, Peg)>>,
    pub basis: Basis,
    pub skipped: Vec<SkippedLines>,
    pub runner_up: Option<RunnerUp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedLines {
    pub reason: Skip,
    pub count: usize,
    /// The first few.
    pub lines: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunnerUp {
    pub pattern: String,
    /// The worst verdict that it gives. None where it was too unlikely to be tried.
    pub verdict: Option<Verdict>,
}

impl Explanation {
    pub(super) fn new(
        reader: &Reader<'_>,
        transcript: &Transcript,
        patterns: &[Pattern],
        runner_up: Option<RunnerUp>,
    ) -> Self {
        let method = match patterns {
            [_, ..] => Method::Patterns,
            [] if transcript.is_pictured => Method::Pictures,
            [] => Method::Learnt(reader.layout()),
        };
        let stated = patterns.iter().map(|pattern| Description {
            pattern: pattern.text().to_owned(),
            ..Description::default()
        });
        let learnt = reader.wording().templates.iter().map(|template| reader.describe(template));
        let mut templates: Vec<(Description, usize)> =
            stated.chain(learnt).zip(transcript.uses.iter().copied()).collect();
        templates.retain(|&(_, uses)| uses > 0 || method == Method::Patterns);
        templates.sort_by_key(|(description, _)| description.line);
        let fitting: usize = transcript.uses.iter().sum();
        let loose_moves = transcript.moves.len().saturating_sub(fitting);
        Self {
            method,
            templates,
            loose_moves: if method == Method::Pictures { 0 } else { loose_moves },
            peg_names: transcript.peg_names.clone(),
            basis: transcript.basis,
            skipped: skipped_lines(transcript),
            runner_up,
        }
    }
}

fn skipped_lines(transcript: &Transcript) -> Vec<SkippedLines> {
    let mut by_reason: BTreeMap<Skip, SkippedLines> = BTreeMap::new();
    for skipped in &transcript.skipped {
        let reason = skipped.reason;
        let group =
            by_reason.entry(reason).or_insert(SkippedLines { reason, count: 0, lines: vec![] });
        if group.lines.last() != Some(&skipped.line) {
            group.count += skipped.count as usize;
            if group.lines.len() < LINES_NAMED {
                group.lines.push(skipped.line);
            }
        }
    }
    by_reason.into_values().collect()
}
