use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use serde::Serialize;

use super::{Failure, WRONG_CALL, json_flag, puzzle_flags};
use crate::checker::{
    CheckError, Checker, Findings, Limits, Marked, Overrides, PegNames, Tally, Verdict,
};
use crate::files::stored::LoadError;
use crate::platform::desktop::disk;
use crate::text::{Text, printable, tr};

const NOT_SOLVED: u8 = 1;
const LIMITS: Limits = Limits::COMMAND_LINE;
const METER_PAUSE: Duration = Duration::from_millis(250);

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
    remaining: Option<u128>,
    first_wasted: Option<FaultJson>,
    first_illegal: Option<FaultJson>,
    diagnosis: Vec<&'static str>,
    explanations: Vec<String>,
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
    let csv = Arg::new("csv").long("csv").action(ArgAction::SetTrue).conflicts_with("json");
    Command::new("check")
        .about(tr!(text, "cli-check"))
        .after_help(tr!(text, "cli-check-inferred"))
        .arg(files.action(ArgAction::Append).help(tr!(text, "cli-check-files")))
        .arg(Arg::new("pegs").long("pegs").value_name("P,Q,R").help(tr!(text, "cli-check-pegs")))
        .args(puzzle_flags::args(text))
        .arg(json_flag(text))
        .arg(csv.help(tr!(text, "cli-check-csv")))
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let mut checker = Checker::new(overrides(matches, text)?, LIMITS);
    let named = matches.get_many::<PathBuf>("FILE").into_iter().flatten();
    let paths: Vec<PathBuf> = named.flat_map(|path| disk::files_in(path)).collect();
    let (is_json, is_sheet) = (matches.get_flag("json"), matches.get_flag("csv"));
    let (mut out, mut tally, mut meter) = (io::stdout().lock(), Tally::default(), Meter::new());
    // The status must still tell of every file when nobody reads the reports.
    let go_on = |written: io::Result<()>| {
        written.or_else(|error| if super::is_closed_pipe(&error) { Ok(()) } else { Err(error) })
    };
    let mut sheet = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let checked = read(path).map_err(CheckError::from).and_then(|bytes| {
            checker.check(&bytes, &mut |share| {
                meter.show((index as f32 + share) / paths.len() as f32, text);
                true
            })
        });
        meter.clear();
        let marked = Marked::new(path.to_string_lossy().into_owned(), checked);
        let file = printable(&marked.file);
        go_on(match &marked.lists {
            Err(error) => {
                _ = writeln!(io::stderr(), "hanoi: {file}: {}", text.check_error(error));
                Ok(())
            }
            Ok(_) if is_sheet => Ok(()),
            Ok(lists) if is_json => {
                lists.iter().try_for_each(|list| write_json(&mut out, &marked.file, list, text))
            }
            Ok(lists) => write_plain(&mut out, &file, lists, text),
        })?;
        tally.add(&marked);
        sheet.extend(is_sheet.then_some(marked));
    }
    if is_sheet {
        go_on(text.write_sheet(&mut out, &sheet))?;
    } else if !is_json && tally.files > 1 {
        let different = text.different_puzzles(&tally);
        let flags = different.as_ref().map(|_| tr!(text, "tally-flags"));
        let lines = [Some(String::new()), Some(text.tally(&tally)), different, flags];
        go_on(lines.iter().flatten().try_for_each(|line| writeln!(out, "{line}")))?;
    }
    let has_failed = tally.lists(Verdict::Illegal) + tally.lists(Verdict::Unfinished) > 0;
    Ok(if tally.unreadable > 0 {
        WRONG_CALL
    } else if has_failed {
        NOT_SOLVED
    } else {
        0
    }
    .into())
}

fn overrides(matches: &ArgMatches, text: &Text) -> Result<Overrides, String> {
    let spec = puzzle_flags::spec(matches, text)?;
    // Flags that contradict each other are one wrong call, not a fault of every file.
    let puzzle = spec.resolve().map_err(|error| text.puzzle_error(&error))?;
    let count = puzzle.rules().pegs().len();
    let pegs = matches.get_one::<String>("pegs").map(|names| {
        let pegs = names.parse().ok().filter(|pegs: &PegNames| pegs.count() == count);
        pegs.ok_or_else(|| format!("--pegs: {}", tr!(text, "check-bad-peg-names", count = count)))
    });
    Ok(Overrides { pegs: pegs.transpose()?.unwrap_or_default(), ..spec.into() })
}

fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    if path == Path::new("-") {
        disk::read_stream(io::stdin().lock(), 0, LIMITS.bytes)
    } else if path.is_dir() && path.read_dir().is_ok() {
        Ok(Vec::new())
    } else {
        disk::read(path, LIMITS.bytes)
    }
}

/// A line on a terminal that tells how far the work has come, once it proves long.
struct Meter {
    due: Option<Instant>,
    width: usize,
}

impl Meter {
    fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + METER_PAUSE), width: 0 }
    }

    fn show(&mut self, share: f32, text: &Text) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let line = tr!(text, "cli-check-progress", percent = (share * 100.0) as u32);
            _ = write!(io::stderr(), "\r{line}");
            (self.due, self.width) = (Some(Instant::now() + METER_PAUSE), line.len());
        }
    }

    fn clear(&mut self) {
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(std::mem::take(&mut self.width)));
        }
    }
}

fn write_plain(
    out: &mut impl Write,
    file: &str,
    reports: &[Findings],
    text: &Text,
) -> io::Result<()> {
    for (index, report) in (1_usize..).zip(reports) {
        let file = match report.lines.filter(|_| reports.len() > 1) {
            Some((line, _)) => tr!(text, "cli-check-list", file = file, index = index, line = line),
            None => file.to_owned(),
        };
        let (verdict, puzzle) = (text.verdict(report), text.judged_puzzle(report.puzzle));
        writeln!(
            out,
            "{}",
            tr!(text, "cli-check-heading", file = file, verdict = verdict, puzzle = puzzle)
        )?;
        text.report_lines(report).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    Ok(())
}

fn write_json(out: &mut impl Write, file: &str, report: &Findings, text: &Text) -> io::Result<()> {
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
        diagnosis: report.diagnoses.iter().map(|found| found.slip.name()).collect(),
        explanations: text.diagnoses(report),
        assumptions: text.assumptions(report),
        warnings: text.warnings(report),
    })?;
    // JSON itself escapes only the lower control characters.
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    writeln!(out, "{}", json.chars().map(escaped).collect::<String>())
}
