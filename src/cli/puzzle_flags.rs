//! The flags that name a puzzle, which every command takes.

use std::str::FromStr;

use clap::{Arg, ArgMatches};

use crate::puzzle::{MAX_DISKS, Puzzle, PuzzleError, PuzzleSpec};
use crate::text::{Text, tr};

pub fn args(text: &Text) -> [Arg; 5] {
    let flag = |name: &'static str, value: &'static str, help: String| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .help(help)
            .help_heading(tr!(text, "cli-puzzle-heading"))
    };
    [
        flag("disks", "N", tr!(text, "cli-disks")).allow_negative_numbers(true),
        flag("position", "P", tr!(text, "cli-position")),
        flag("goal", "G", tr!(text, "cli-goal")),
        flag("rules", "R", tr!(text, "cli-rules")),
        flag("puzzle", "CODE", tr!(text, "cli-puzzle"))
            .conflicts_with_all(["disks", "position", "goal", "rules"]),
    ]
}

struct DiskCount(u8);

impl FromStr for DiskCount {
    type Err = PuzzleError;

    fn from_str(digits: &str) -> Result<Self, PuzzleError> {
        let disks = digits.parse().ok().filter(|disks| (1..=MAX_DISKS).contains(disks));
        disks.map(Self).ok_or(PuzzleError::DiskCount)
    }
}

fn parsed<T: FromStr<Err = PuzzleError>>(
    matches: &ArgMatches,
    flag: &str,
    text: &Text,
) -> Result<Option<T>, String> {
    let value = matches.get_one::<String>(flag).map(|value| value.trim().parse());
    value.transpose().map_err(|error| format!("--{flag}: {}", text.puzzle_error(&error)))
}

pub fn rules_and_goal(matches: &ArgMatches, text: &Text) -> Result<PuzzleSpec, String> {
    let rules = parsed(matches, "rules", text)?;
    let goal = parsed(matches, "goal", text)?;
    Ok(PuzzleSpec { rules, goal, ..PuzzleSpec::default() })
}

/// Just what the flags say, with no defaults.
pub fn spec(matches: &ArgMatches, text: &Text) -> Result<PuzzleSpec, String> {
    if let Some(puzzle) = parsed::<Puzzle>(matches, "puzzle", text)? {
        return Ok(puzzle.into());
    }
    let spec = PuzzleSpec {
        disks: parsed(matches, "disks", text)?.map(|DiskCount(disks)| disks),
        start: parsed(matches, "position", text)?,
        ..rules_and_goal(matches, text)?
    };
    match (spec.disks, spec.start) {
        (Some(disks), Some(start)) if disks != start.disks() => {
            Err(tr!(text, "cli-disks-disagree", disks = disks, position = start.disks()))
        }
        _ => Ok(spec),
    }
}

/// The whole puzzle, for the commands that must be told one.
pub fn puzzle(matches: &ArgMatches, text: &Text) -> Result<Puzzle, String> {
    let spec = spec(matches, text)?;
    spec.known_disks().ok_or_else(|| tr!(text, "cli-no-puzzle"))?;
    spec.resolve().map_err(|error| text.puzzle_error(&error))
}
