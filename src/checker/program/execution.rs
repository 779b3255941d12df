//! What came of running a program once.

use std::io;
use std::time::Duration;

use crate::checker::diagnosis::tells_of_overflow;
use crate::checker::quotes::shortened;

/// A report shows so many of the last lines of standard error.
const LAST_LINES: usize = 6;
const LINE_CHARS: usize = 240;
/// How Python, Java and others fail at the end of their input, in lower case.
const ENDS_OF_INPUT: [&str; 3] = ["eoferror", "scanner.throwfor", "no line found"];
const SEGMENTATION_FAULT: i32 = 11;

pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// Perhaps without its middle.
    pub stderr: Vec<u8>,
}

#[derive(Debug)]
pub enum Ending {
    Succeeded,
    /// With this exit status.
    Failed(i32),
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no signals"))]
    Signalled(i32),
    TimedOut(Duration),
    /// It printed more than so many bytes.
    Flooded(u64),
    NotStarted(io::Error),
}

impl Ending {
    pub fn is_segmentation_fault(&self) -> bool {
        matches!(self, Self::Signalled(SEGMENTATION_FAULT))
    }

    /// Whether the program came to an end by itself, so that its output is all that it printed.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::Succeeded | Self::Failed(_) | Self::Signalled(_))
    }
}

/// What is kept of standard error.
#[derive(Debug, Default)]
pub struct Errors {
    /// The last lines, after the one that names the error if that is earlier. None is a gap.
    pub lines: Vec<Option<String>>,
    /// The line that names the error.
    pub named: Option<String>,
    pub is_overflow: bool,
    pub wants_input: bool,
}

impl Errors {
    pub fn new(stderr: &str) -> Self {
        let mut all: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        all.dedup();
        let (earlier, last) = all.split_at(all.len().saturating_sub(LAST_LINES));
        // Python names the error last, and Java and Node first.
        let named_last = last.iter().rfind(|line| names_error(line));
        let named_earlier =
            earlier.iter().find(|it| names_error(it)).filter(|_| named_last.is_none());
        let mut lines = Vec::from_iter(named_earlier.map(|line| Some(shortened(line, LINE_CHARS))));
        if !earlier.is_empty() {
            lines.push(None);
        }
        lines.extend(last.iter().map(|line| Some(shortened(line.trim_end(), LINE_CHARS))));
        let lower = stderr.to_lowercase();
        Self {
            lines,
            named: named_last.or(named_earlier).map(|line| shortened(line, LINE_CHARS)),
            is_overflow: tells_of_overflow(stderr),
            wants_input: ENDS_OF_INPUT.iter().any(|words| lower.contains(words)),
        }
    }
}

fn names_error(line: &str) -> bool {
    !line.starts_with(char::is_whitespace) && (line.contains("Error") || line.contains("Exception"))
}
