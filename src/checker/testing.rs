//! Ways into each stage, for its tests.

use super::lines::{Source, Token};
use super::moves::{Reader, Transcript};
use super::shape::Sample;
use super::{Assignment, CheckError, Checker, Limits, Report, Warning};
use crate::puzzle::PuzzleSpec;
use crate::target::Encoding;

/// The shortest solution for three disks from A to C.
pub const THREE: &str = "1AC 2AB 1CB 3AC 1BA 2BC 1AC";

pub fn tokens(line: &str) -> Vec<Token> {
    lines(line).remove(0)
}

pub fn lines(text: &str) -> Vec<Vec<Token>> {
    let tokens = |(line, text)| {
        let mut tokens = Vec::new();
        Sample::default().add_tokens(text, line, &mut tokens);
        tokens
    };
    (1..).zip(text.lines()).map(tokens).collect()
}

/// A line for each move such as `1AC`. In `wording`, %d, %f, %t and %s are the disk, the pegs and
/// the step. With a ‖, what comes before it is the smallest disk's wording.
pub fn written(wording: &str, moves: &str) -> String {
    let (base, rest) = wording.split_once('‖').unwrap_or((wording, wording));
    let line = |(step, code): (u32, &str)| {
        let (disk, pegs) = code.split_at(code.len() - 2);
        let wording = if disk == "1" { base } else { rest };
        let pegs = wording.replace("%f", &pegs[..1]).replace("%t", &pegs[1..]);
        pegs.replace("%d", disk).replace("%s", &step.to_string()) + "\n"
    };
    (1..).zip(moves.split_whitespace()).map(line).collect()
}

/// From flags such as `disks=3; goal=C; pattern={from} {to}`.
pub fn assignment(flags: &str) -> Assignment {
    let mut assignment = Assignment::default();
    for flag in flags.split("; ").filter(|flag| !flag.is_empty()) {
        let spec: &mut PuzzleSpec = &mut assignment.given.spec;
        match flag.split_once('=').unwrap() {
            ("disks", disks) => spec.disks = Some(disks.parse().unwrap()),
            ("position", start) => spec.start = Some(start.parse().unwrap()),
            ("goal", goal) => spec.goal = Some(goal.parse().unwrap()),
            ("rules", rules) => spec.rules = Some(rules.parse().unwrap()),
            ("pegs", names) => assignment.given.pegs = names.parse().unwrap(),
            ("pattern", pattern) => assignment.patterns.push(pattern.parse().unwrap()),
            ("encoding", label) => assignment.encoding = Encoding::labelled(label).unwrap(),
            _ => panic!("{flag}"),
        }
    }
    assignment
}

pub fn transcript(text: &str, flags: &str) -> Transcript {
    let assignment = assignment(flags);
    let source = Source::new(text.as_bytes(), &assignment.encoding).unwrap();
    let reader = Reader::new(&source, &assignment, usize::MAX - 1).unwrap();
    reader.read(reader.wording(), &mut |_| true).unwrap_or_else(|error| panic!("{error:?}: {text}"))
}

pub fn checked(text: impl AsRef<[u8]>, flags: &str) -> Result<Vec<Report>, CheckError> {
    Checker::new(assignment(flags), Limits::WINDOW).check(text.as_ref(), &mut |_| true)
}

/// The name of an enum's variant.
pub fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// What is found, in the notation of `cases.txt`.
pub fn summary(text: impl AsRef<[u8]>, flags: &str) -> String {
    let one = |report: &Report| {
        let mut words =
            vec![format!("{} {} {}", report.verdict.name(), report.puzzle, report.moves)];
        words.extend(report.first_illegal.map(|illegal| format!("line {}", illegal.line)));
        words.extend(report.crash.as_ref().map(|_| "Crash".to_owned()));
        words.extend(report.warnings.iter().filter_map(|warning| match warning {
            Warning::Skipped { .. } | Warning::Null(_) => None,
            Warning::Doubt(objection) => Some(variant(&objection.doubt)),
            other => Some(variant(other)),
        }));
        words.extend(report.diagnoses.iter().map(|found| found.bug.names().to_owned()));
        words.join(" ")
    };
    match checked(text, flags) {
        Ok(reports) => reports.iter().map(one).collect::<Vec<_>>().join("; "),
        Err(CheckError::List(error)) => variant(&error),
        Err(CheckError::Doubt(it)) => {
            format!("{} line {}", variant(&it.objection.doubt), it.objection.quote.line)
        }
        Err(error) => variant(&error),
    }
}

/// Checks every example of a table, and lists all that fail. Each is a rule's name, its input and
/// what `run` must make of that.
#[track_caller]
pub fn assert_examples<Input: AsRef<str>>(
    examples: &[(&str, Input, &str)],
    run: impl Fn(&str) -> String,
) {
    let results =
        examples.iter().map(|(rule, input, expected)| (rule, run(input.as_ref()), expected));
    let wrong: Vec<String> = results
        .filter(|(_, found, expected)| found != **expected)
        .map(|(rule, found, expected)| format!("{rule}: {found:?}, not {expected:?}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
