use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde::Serialize;

use super::{Failure, WRONG_CALL, json_flag, puzzle_flags};
use crate::checker::{CheckError, Limits, Overrides, Report, Verdict, check};
use crate::platform::disk;
use crate::puzzle::{PuzzleSpec, Rules};
use crate::text::{Text, printable, tr};

const NOT_SOLVED: u8 = 1;

#[derive(Serialize)]
struct ReportJson<'a> {
    file: &'a str,
    verdict: &'static str,
    disks: u8,
    start: String,
    goal: String,
    moves: u128,
    best: u128,
    position: String,
    remaining: u128,
    first_wasted: Option<FaultJson>,
    first_illegal: Option<FaultJson>,
    assumptions: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct FaultJson {
    #[serde(rename = "move")]
    number: u128,
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn command(text: &Text) -> Command {
    let files = Arg::new("FILE").required(true).num_args(1..).value_parser(value_parser!(PathBuf));
    Command::new("check")
        .about(tr!(text, "cli-check"))
        .after_help(tr!(text, "cli-check-inferred"))
        .arg(files.action(clap::ArgAction::Append).help(tr!(text, "cli-check-files")))
        .args(puzzle_flags::args(text))
        .arg(json_flag(text))
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let spec = puzzle_flags::spec(matches, text)?;
    // Flags that contradict each other are one wrong call, not a fault of every file.
    spec.resolve().map_err(|error| text.puzzle_error(&error))?;
    let mut out = io::stdout().lock();
    let mut status = 0;
    for path in matches.get_many::<PathBuf>("FILE").into_iter().flatten() {
        let file = path.to_string_lossy();
        match check_file(path, spec) {
            Ok(reports) => {
                if reports
                    .iter()
                    .any(|report| matches!(report.verdict, Verdict::Unfinished | Verdict::Illegal))
                {
                    status = status.max(NOT_SOLVED);
                }
                let written = if matches.get_flag("json") {
                    reports.iter().try_for_each(|report| write_json(&mut out, &file, report, text))
                } else {
                    write_plain(&mut out, &printable(&file), &reports, text)
                };
                // The status must still tell of every file when nobody reads the reports.
                written.or_else(
                    |error| {
                        if super::is_closed_pipe(&error) { Ok(()) } else { Err(error) }
                    },
                )?;
            }
            Err(error) => {
                _ = writeln!(
                    io::stderr(),
                    "hanoi: {}: {}",
                    printable(&file),
                    text.check_error(&error)
                );
                status = WRONG_CALL;
            }
        }
    }
    Ok(status.into())
}

fn check_file(path: &Path, spec: PuzzleSpec) -> Result<Vec<Report>, CheckError> {
    let limits = Limits::COMMAND_LINE;
    let bytes = if path == Path::new("-") {
        disk::read_stream(io::stdin().lock(), 0, limits.bytes)
    } else {
        disk::read(path, limits.bytes)
    }?;
    check(&bytes, &Overrides { spec, start_peg: None }, limits)
}

fn write_plain(
    out: &mut impl Write,
    file: &str,
    reports: &[Report],
    text: &Text,
) -> io::Result<()> {
    for (index, report) in (1_usize..).zip(reports) {
        let file = match report.lines.filter(|_| reports.len() > 1) {
            Some((line, _)) => tr!(text, "cli-check-list", file = file, index = index, line = line),
            None => file.to_owned(),
        };
        let puzzle = match (text.puzzle_name(report.puzzle), report.puzzle.rules()) {
            (name, Rules::Classic) => name,
            (name, rules) => {
                tr!(text, "cli-check-rules", puzzle = name, rules = text.rules_name(rules))
            }
        };
        let verdict = text.verdict(report);
        writeln!(
            out,
            "{}",
            tr!(text, "cli-check-heading", file = file, verdict = verdict, puzzle = puzzle)
        )?;
        text.report_lines(report).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}

fn write_json(out: &mut impl Write, file: &str, report: &Report, text: &Text) -> io::Result<()> {
    let json = serde_json::to_string(&ReportJson {
        file,
        verdict: report.verdict.name(),
        disks: report.puzzle.disks(),
        start: report.puzzle.start().to_string(),
        goal: report.puzzle.goal().to_string(),
        moves: report.moves,
        best: report.best,
        position: report.position.to_string(),
        remaining: report.remaining,
        first_wasted: (report.first_wasted).map(|wasted| FaultJson {
            number: wasted.number,
            line: wasted.line,
            reason: None,
        }),
        first_illegal: report.first_illegal.map(|illegal| FaultJson {
            number: illegal.number,
            line: Some(illegal.line),
            reason: Some(text.fault(illegal.fault)),
        }),
        assumptions: text.assumptions(report),
        warnings: text.warnings(report),
    })?;
    // JSON itself escapes only the lower control characters.
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    writeln!(out, "{}", json.chars().map(escaped).collect::<String>())
}
