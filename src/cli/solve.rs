use std::io;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::{Failure, puzzle_flags};
use crate::files::export::{Format, in_batches, write_moves};
use crate::puzzle::Move;
use crate::solver::{GrayCode, Recursion, Solution, TipRotation};
use crate::text::{Text, tr};

pub fn command(text: &Text) -> Command {
    let flag = |name: &'static str, help: String| Arg::new(name).long(name).help(help);
    let count = |arg: Arg| arg.value_parser(value_parser!(u128)).allow_negative_numbers(true);
    Command::new("solve").about(tr!(text, "cli-solve")).args(puzzle_flags::args(text)).args([
        flag("method", tr!(text, "cli-method")).value_parser(["tip", "gray", "recursive"]),
        flag("format", tr!(text, "cli-format"))
            .value_parser(Format::ALL.map(Format::name))
            .default_value(Format::default().name()),
        count(flag("skip", tr!(text, "cli-skip")).value_name("K")),
        count(flag("limit", tr!(text, "cli-limit")).value_name("M")),
    ])
}

struct Printer {
    format: Format,
    skip: u128,
    limit: u128,
}

impl Printer {
    fn print(&self, mut find: impl FnMut(&mut [Move]) -> usize) -> io::Result<()> {
        let mut left = self.limit;
        write_moves(&mut io::stdout().lock(), self.format, self.skip, |batch| {
            let wanted = left.min(batch.len() as u128);
            left -= wanted;
            find(&mut batch[..wanted as usize])
        })
    }
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let puzzle = puzzle_flags::puzzle(matches, text)?;
    let word = |flag: &str| matches.get_one::<String>(flag).map(String::as_str);
    let count = |flag: &str| matches.get_one::<u128>(flag).copied();
    if word("method").is_some() && puzzle.method_goal().is_none() {
        return Err(tr!(text, "cli-method-misplaced").into());
    }
    let printer = Printer {
        format: Format::ALL
            .into_iter()
            .find(|format| Some(format.name()) == word("format"))
            .unwrap_or_default(),
        skip: count("skip").unwrap_or(0),
        limit: count("limit").unwrap_or(u128::MAX),
    };
    let solution = Solution::new(puzzle);
    let start = solution.position_after(printer.skip).unwrap_or(puzzle.goal());
    match (puzzle.method_goal(), word("method")) {
        (Some(goal), Some("gray")) => printer.print(in_batches(GrayCode::new(start, goal))),
        (Some(goal), Some("recursive")) => printer.print(in_batches(Recursion::new(start, goal))),
        (Some(goal), _) => {
            let mut machine = TipRotation::new(start, goal);
            printer.print(|batch| machine.fill(batch))
        }
        (None, _) => printer.print(in_batches(solution.moves_after(printer.skip))),
    }?;
    Ok(ExitCode::SUCCESS)
}
