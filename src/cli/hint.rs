use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::{Failure, json_flag, puzzle_flags};
use crate::solver::{Solver, SplitRoute};
use crate::text::{Text, tr};

#[derive(Serialize)]
struct HintJson {
    disk: Option<u8>,
    from: Option<char>,
    to: Option<char>,
    remaining: u128,
    reason: String,
}

pub fn command(text: &Text) -> Command {
    Command::new("hint")
        .about(tr!(text, "cli-hint"))
        .args(puzzle_flags::args(text))
        .arg(json_flag(text))
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let puzzle = puzzle_flags::puzzle(matches, text)?;
    let hint = match SplitRoute::find(puzzle, puzzle.start()) {
        Some(route) => route.hint(),
        None => Solver::new(puzzle).hint(puzzle.start()),
    };
    let step = hint.map(|hint| hint.step);
    let remaining = hint.map_or(0, |hint| hint.remaining);
    let reason = hint.map_or_else(|| tr!(text, "already-solved"), |hint| text.reason(hint));
    let mut out = io::stdout().lock();
    if matches.get_flag("json") {
        let json = HintJson {
            disk: step.map(|step| step.disk),
            from: step.map(|step| step.from.letter()),
            to: step.map(|step| step.to.letter()),
            remaining,
            reason,
        };
        writeln!(out, "{}", serde_json::to_string(&json).map_err(io::Error::from)?)?;
    } else if let Some(step) = step {
        let to_go = tr!(text, "cli-remaining", remaining = remaining);
        writeln!(out, "{}\n{reason}\n{to_go}", text.instruction(step))?;
    } else {
        writeln!(out, "{reason}")?;
    }
    Ok(ExitCode::SUCCESS)
}
