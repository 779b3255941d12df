//! What is kept of each of a class's files, and their tally.

use std::collections::HashSet;

use super::error::CheckError;
use super::report::{Findings, Report};
use super::verdict::Verdict;
use crate::puzzle::Puzzle;

/// It sets a file of feedback apart from a submission, so that it neither replaces one nor is
/// marked as one.
pub const FEEDBACK_ENDING: &str = ".feedback.txt";

/// Someone's words, as the beginning of a file's name on any system.
pub fn file_stem(words: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._".contains(c);
    let words = words.split(|c| !is_plain(c)).filter(|word| !word.trim_matches('.').is_empty());
    let stem = words.collect::<Vec<&str>>().join("-");
    // A dot in front would hide the file.
    if stem.is_empty() { "output".to_owned() } else { stem.trim_start_matches('.').to_owned() }
}

/// A file name for each submission's feedback, which differs from the others on any system.
pub fn feedback_names(submissions: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |submission: &String| {
        let stem = file_stem(submission.strip_suffix(".txt").unwrap_or(submission));
        let mut name = format!("{stem}{FEEDBACK_ENDING}");
        let mut number = 1;
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem} ({number}){FEEDBACK_ENDING}");
        }
        name
    };
    submissions.iter().map(name).collect()
}

#[derive(Debug)]
pub struct Marked {
    pub file: String,
    pub lists: Result<Vec<Findings>, CheckError>,
}

impl Marked {
    pub fn is_results(&self) -> bool {
        self.lists.iter().flatten().next().is_some_and(|list| list.pupil.is_some())
    }

    pub fn new(file: String, checked: Result<Vec<Report>, CheckError>) -> Self {
        let findings = |reports: Vec<Report>| reports.into_iter().map(|report| report.findings);
        Self { file, lists: checked.map(|reports| findings(reports).collect()) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub files: usize,
    pub unreadable: usize,
    verdicts: [usize; 4],
    /// How many solved lists count their moves wrongly.
    pub wrong_counters: usize,
    /// How many solved lists fail for their extra moves.
    pub too_long: usize,
    /// How many lists fail, for whatever reason.
    pub failures: usize,
    /// How many of the files are pupils' results, whose puzzles are meant to differ.
    pub results: usize,
    /// Each puzzle, and how many lists were judged on it, the commonest first.
    pub puzzles: Vec<(Puzzle, usize)>,
}

impl Tally {
    pub fn add(&mut self, marked: &Marked) {
        self.files += 1;
        self.results += usize::from(marked.is_results());
        self.unreadable += usize::from(marked.lists.is_err());
        for list in marked.lists.iter().flatten() {
            self.verdicts[list.verdict as usize] += 1;
            self.wrong_counters += usize::from(list.has_wrong_counter());
            self.too_long += usize::from(list.is_too_long());
            self.failures += usize::from(!list.passes());
            if list.pupil.is_some() {
                continue;
            }
            match self.puzzles.iter_mut().find(|(puzzle, _)| *puzzle == list.puzzle) {
                Some((_, count)) => *count += 1,
                None => self.puzzles.push((list.puzzle, 1)),
            }
        }
        self.puzzles.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    }

    pub fn lists(&self, verdict: Verdict) -> usize {
        self.verdicts[verdict as usize]
    }
}
