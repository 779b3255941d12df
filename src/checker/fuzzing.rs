//! What must hold for any input at all. The fuzz target in `fuzz/` runs it, and so does a test.

use super::{Assignment, CheckError, Checker, Limits, Overrides, Report, Verdict};
use crate::puzzle::{Puzzle, PuzzleSpec, Rules};
use crate::target::Encoding;

const PATTERNS: [&str; 4] = [
    "Move disk {disk} from {from} to {to}",
    "{from}{}{to}",
    "{disk} -> {to}",
    "^{step} {from} {to}",
];

/// The first byte chooses the flags, and the rest is the file.
pub fn check(input: &[u8]) -> Result<Vec<Report>, CheckError> {
    let (&flags, file) = input.split_first().unwrap_or((&0, &[]));
    let mut checker = Checker::new(assignment(flags, file), Limits::WINDOW);
    let reports = checker.check(file, &mut |_| true)?;
    assert!(!reports.is_empty());
    for report in &reports {
        // The verdict must be that of the moves, played again on a board of their own.
        let end = report.attempt().history().end();
        if report.lines.is_some() {
            assert_eq!(end, report.position);
            let is_home = report.position == report.puzzle.goal() && report.first_illegal.is_none();
            assert_eq!(report.verdict.is_solved(), is_home);
        }
        assert!(report.verdict != Verdict::Optimal || report.moves == report.best);
    }
    Ok(reports)
}

fn assignment(flags: u8, file: &[u8]) -> Assignment {
    let stated = |code: &str| code.parse::<Puzzle>().map(PuzzleSpec::from).unwrap_or_default();
    let none = PuzzleSpec::default();
    // Four pegs always have a size, since a large table would slow the fuzzer.
    let spec = match flags % 8 {
        0 | 1 => none,
        2 => stated("classic:AAA:C"),
        3 => stated("classic:ABC:CAB"),
        4 => stated("four-pegs:AAAA:D"),
        5 => PuzzleSpec { rules: Some(Rules::Adjacent), ..none },
        6 => PuzzleSpec { rules: Some(Rules::Cyclic), disks: Some(64), ..none },
        _ => PuzzleSpec { goal: "B".parse().ok(), ..none },
    };
    let mut assignment = Assignment::from(Overrides::from(spec));
    match flags / 8 % 16 {
        index @ 0..4 if flags >= 128 => {
            assignment.patterns.extend(PATTERNS[usize::from(index)].parse());
        }
        // The file's first line is its own pattern.
        4 => {
            let line = file.split(|&byte| byte == b'\n').next().unwrap_or_default();
            assignment.patterns.extend(String::from_utf8_lossy(line).parse());
        }
        5 => assignment.encoding = Encoding::labelled("gbk").unwrap_or_default(),
        6 => assignment.given.pegs = "owl,cat,fox".parse().unwrap_or_default(),
        _ => {}
    }
    assignment
}
