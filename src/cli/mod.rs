//! The command line.

mod check;
mod feedback_folder;
mod hint;
mod meter;
mod puzzle_flags;
mod reading_flags;
mod report_json;
mod solve;
mod test;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::files::stored::LoadError;
use crate::launch::Launch;
use crate::puzzle::PuzzleSpec;
use crate::set::PuzzleSet;
use crate::text::{Text, printable, tr};

const NOT_SOLVED: u8 = 1;
const WRONG_CALL: u8 = 2;

/// Why a command stopped short.
enum Failure {
    /// A sentence for standard error.
    Explained(String),
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Explained(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn command(text: &Text) -> Command {
    Command::new("hanoi")
        .version(env!("CARGO_PKG_VERSION"))
        .about(tr!(text, "cli-about"))
        .args_conflicts_with_subcommands(true)
        .arg(
            Arg::new("FILE")
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf))
                .help(tr!(text, "cli-file")),
        )
        .args(puzzle_flags::args(text))
        .arg(
            Arg::new("set")
                .long("set")
                .value_name("CODE")
                .conflicts_with_all(["FILE", "disks", "position", "goal", "rules", "puzzle"])
                .help(tr!(text, "cli-set")),
        )
        .subcommands([
            solve::command(text),
            hint::command(text),
            check::command(text),
            test::command(text),
        ])
}

fn json_flag(text: &Text) -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(tr!(text, "cli-json"))
}

fn launch(matches: &ArgMatches, text: &Text) -> Result<Launch, String> {
    let files: Vec<PathBuf> = matches.get_many("FILE").into_iter().flatten().cloned().collect();
    // A double-click names no missing file, so the answer belongs in the terminal.
    if let Some((path, cause)) = files.iter().find_map(|path| Some((path, path.metadata().err()?)))
    {
        return Err(format!(
            "{}: {}",
            printable(&path.to_string_lossy()),
            text.load_error(&LoadError::Unreadable(cause))
        ));
    }
    let spec = puzzle_flags::spec(matches, text)?;
    let puzzle = (files.is_empty() && spec != PuzzleSpec::default()).then(|| spec.resolve());
    let puzzle = puzzle.transpose().map_err(|error| text.puzzle_error(&error))?;
    let set = matches.get_one::<String>("set").map(|code| PuzzleSet::from_link(code)).transpose();
    let set = set.map_err(|error| format!("--set: {}", text.set_error(&error)))?;
    Ok(Launch { files, spec, puzzle, set })
}

/// A first word that is no file, but nearly a subcommand. clap would take it for the file.
fn mistyped_subcommand(command: &Command, text: &Text) -> Option<String> {
    let typed = std::env::args_os().nth(1)?.into_string().ok()?;
    let slips = |name: &&str| strsim::damerau_levenshtein(name, &typed.to_lowercase());
    let meant =
        command.get_subcommands().map(Command::get_name).chain(["help"]).min_by_key(slips)?;
    (meant != typed && slips(&meant) <= 2 && !typed.starts_with('-') && !Path::new(&typed).exists())
        .then(|| tr!(text, "cli-did-you-mean", typed = printable(&typed), command = meant))
}

/// Runs the call that the process was started with. `open_window` fails with a sentence to print.
pub fn run(open_window: impl FnOnce(Launch, &Text) -> Result<(), String>) -> ExitCode {
    let text = Text::of_system();
    let command = command(&text);
    if let Some(message) = mistyped_subcommand(&command, &text) {
        return complain(&message);
    }
    let matches = command.get_matches_from(wild::args_os());
    let outcome = match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches, &text),
        Some(("hint", matches)) => hint::run(matches, &text),
        Some(("check", matches)) => check::run(matches, &text),
        Some(("test", matches)) => test::run(matches, &text),
        _ => launch(&matches, &text)
            .and_then(|launch| open_window(launch, &text))
            .map(|()| ExitCode::SUCCESS)
            .map_err(Failure::from),
    };
    match outcome {
        Ok(status) => status,
        Err(Failure::Output(error)) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            complain(&tr!(text, "cli-cannot-write", cause = error.to_string()))
        }
        Err(Failure::Explained(message)) => complain(&message),
    }
}

fn complain(message: &str) -> ExitCode {
    _ = writeln!(io::stderr(), "hanoi: {message}");
    ExitCode::from(WRONG_CALL)
}

/// The status must still tell of every file when nobody reads the reports.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

fn is_closed_pipe(error: &io::Error) -> bool {
    /// One of Windows's codes for it, which the standard library does not sort with the others.
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}
