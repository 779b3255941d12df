//! Runs students' programs at several sizes, and judges what they print.

mod json;
mod plan;
mod printer;
mod programs;
mod runner;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::feedback_folder::{self, FeedbackFolder};
use super::meter::Meter;
use super::{
    Failure, NOT_SOLVED, WRONG_CALL, json_flag, puzzle_flags, reading_flags, unless_closed,
};
use crate::checker::{Checker, Ending, Limits, Tested};
use crate::puzzle::Goal;
use crate::text::{Text, printable, tr};
use printer::{Form, Printer};
use programs::Program;
use runner::Progress;

/// What a shell reports for Ctrl+C.
const INTERRUPTED: u8 = 130;

const EXAMPLES: &str = "  hanoi test -- python3 hanoi.py {n}
  hanoi test --csv --each class/*.py -- python3 {file} {n} > marks.csv";

static STOP: AtomicBool = AtomicBool::new(false);

pub fn command(text: &Text) -> Command {
    let flag =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let sheet = Arg::new("csv").long("csv").action(ArgAction::SetTrue).conflicts_with("json");
    let each = flag("each", "FILE").num_args(1..).action(ArgAction::Append);
    let command = Arg::new("COMMAND").required(true).last(true).num_args(1..);
    Command::new("test")
        .about(tr!(text, "cli-test"))
        .after_help(literal(&format!("{EXAMPLES}\n\n{}", tr!(text, "cli-test-no-sandbox"))))
        .arg(
            command
                .value_parser(value_parser!(OsString))
                .help(literal(&tr!(text, "cli-test-command"))),
        )
        .arg(each.value_parser(value_parser!(PathBuf)).help(tr!(text, "cli-test-each")))
        .arg(flag("rules", "R").help(tr!(text, "cli-rules")))
        .arg(flag("goal", "PEG").help(tr!(text, "cli-test-goal")))
        .arg(flag("sizes", "SIZES").default_value("1-10").help(tr!(text, "cli-test-sizes")))
        .arg(flag("timeout", "SECONDS").default_value("10").help(tr!(text, "cli-test-timeout")))
        .arg(reading_flags::optimal(text))
        .arg(feedback_folder::flag(text))
        .arg(json_flag(text))
        .arg(sheet.help(tr!(text, "cli-test-csv")))
        .args(reading_flags::args(text))
}

/// clap takes `{n}` for a line break, unless a change of style, here to none, stands inside it.
fn literal(help: &str) -> String {
    help.replace("{n}", "{\x1b[0mn}")
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let value = |flag: &str| matches.get_one::<String>(flag).map_or("", String::as_str);
    let mut spec = puzzle_flags::rules_and_goal(matches, text)?;
    spec.goal.get_or_insert(Goal::Tower(spec.rules.unwrap_or_default().last_peg()));
    let sizes = plan::sizes(value("sizes"), spec, plan::timeout(value("timeout"), text)?, text)?;
    let assignment = reading_flags::assignment(spec, matches, text)?;
    let command: Vec<OsString> =
        matches.get_many("COMMAND").into_iter().flatten().cloned().collect();
    let files: Vec<PathBuf> = matches.get_many("each").into_iter().flatten().cloned().collect();
    let programs = Program::all(&command, &files, text)?;
    let names = programs.iter().map(|program| program.short_name.clone()).collect();
    let folder = FeedbackFolder::open(matches, names, text)?;
    let form = match (matches.get_flag("json"), matches.get_flag("csv")) {
        (true, _) => Form::Json,
        (_, true) => Form::Sheet,
        _ if programs.len() > 1 => Form::Brief,
        _ => Form::Whole,
    };
    // Each program has a process group of its own, which the terminal's Ctrl+C does not reach.
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))
        .map_err(|error| error.to_string())?;

    let mut checker = Checker::new(assignment, Limits::COMMAND_LINE);
    let mut printer = Printer::new(form, &programs, text);
    let mut meter = Meter::new();
    let mut tally = Tally::default();
    let ran = runner::run_all(&programs, &sizes, &STOP, |progress| match progress {
        Progress::Runs(ended) => {
            let count = programs.len() * sizes.len();
            meter.show(|| tr!(text, "test-progress", ended = ended, count = count));
            Ok(())
        }
        Progress::Program(place, executions) => {
            let program = &programs[place];
            let tested = checker.test(executions, &mut |_| !STOP.load(Ordering::Relaxed));
            meter.clear();
            if STOP.load(Ordering::Relaxed) {
                return Ok(());
            }
            tally.add(program, &tested, text)?;
            let feedback = text.feedback_on_program(&tested, |disks| program.shown_command(disks));
            folder.iter().try_for_each(|folder| folder.write(place, &feedback, text))?;
            unless_closed(printer.add(place, tested, feedback)).map_err(Failure::from)
        }
    });
    meter.clear();
    ran?;
    if STOP.load(Ordering::Relaxed) {
        _ = writeln!(io::stderr(), "hanoi: {}", tr!(text, "test-interrupted"));
        return Ok(INTERRUPTED.into());
    }
    if form == Form::Brief {
        unless_closed(writeln!(io::stdout(), "\n{}", tally.summary(text)))?;
    }
    Ok(tally.status())
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    unreadable: usize,
    not_started: usize,
}

impl Tally {
    /// A command of the teacher's that cannot start is no student's fault, and ends the test.
    fn add(&mut self, program: &Program, tested: &Tested, text: &Text) -> Result<(), String> {
        let not_started = tested.runs.iter().find_map(|run| match &run.ending {
            Ending::NotStarted(cause) => Some((run.puzzle.disks(), cause)),
            _ => None,
        });
        if let Some((disks, cause)) = not_started {
            let command = printable(&program.command(disks)[0].to_string_lossy());
            let message =
                tr!(text, "test-cannot-start", command = command, cause = cause.to_string());
            if !program.starts_its_file() {
                return Err(message);
            }
            _ = writeln!(io::stderr(), "hanoi: {message}");
            self.not_started += 1;
        }
        match (tested.passes(), tested.first_failure()) {
            (true, _) => self.passed += 1,
            (_, Some(_)) => self.failed += 1,
            _ => self.unreadable += 1,
        }
        Ok(())
    }

    fn summary(&self, text: &Text) -> String {
        let Self { passed, failed, unreadable, .. } = *self;
        let count = passed + failed + unreadable;
        tr!(
            text,
            "test-tally",
            count = count,
            passed = passed,
            failed = failed,
            unreadable = unreadable
        )
    }

    fn status(&self) -> ExitCode {
        match self {
            Self { not_started: 1.., .. } | Self { failed: 0, unreadable: 1.., .. } => {
                WRONG_CALL.into()
            }
            Self { failed: 1.., .. } => NOT_SOLVED.into(),
            _ => ExitCode::SUCCESS,
        }
    }
}
