//! The flags that say how a program's output is to be read and marked.

use clap::{Arg, ArgAction, ArgMatches};

use crate::checker::{Assignment, Overrides, PegNames};
use crate::puzzle::PuzzleSpec;
use crate::target::Encoding;
use crate::text::{Text, printable, tr};

pub fn args(text: &Text) -> [Arg; 3] {
    let flag = |name: &'static str, value: &'static str, help: String| {
        let heading = tr!(text, "cli-reading-heading");
        Arg::new(name).long(name).value_name(value).help(help).help_heading(heading)
    };
    [
        flag("pegs", "P,Q,R", tr!(text, "cli-check-pegs")),
        flag("pattern", "TEXT", tr!(text, "cli-check-pattern"))
            .action(ArgAction::Append)
            .allow_hyphen_values(true),
        flag("encoding", "LABEL", tr!(text, "cli-check-encoding")),
    ]
}

pub fn optimal(text: &Text) -> Arg {
    Arg::new("optimal").long("optimal").action(ArgAction::SetTrue).help(tr!(text, "cli-optimal"))
}

/// What these flags and the puzzle's state together.
pub fn assignment(
    spec: PuzzleSpec,
    matches: &ArgMatches,
    text: &Text,
) -> Result<Assignment, String> {
    // Flags that contradict each other are one wrong call, not a fault of every file.
    let puzzle = spec.resolve().map_err(|error| text.puzzle_error(&error))?;
    let count = puzzle.rules().pegs().len();
    let pegs = matches.get_one::<String>("pegs").map(|names| {
        let pegs = names.parse().ok().filter(|pegs: &PegNames| pegs.count() == count);
        pegs.ok_or_else(|| format!("--pegs: {}", tr!(text, "check-bad-peg-names", count = count)))
    });
    let patterns = matches.get_many::<String>("pattern").into_iter().flatten().map(|pattern| {
        pattern.parse().map_err(|error| format!("--pattern: {}", text.pattern_error(&error)))
    });
    let encoding = matches.get_one::<String>("encoding").map(|label| {
        Encoding::labelled(label).ok_or_else(|| {
            format!("--encoding: {}", tr!(text, "check-bad-encoding", label = printable(label)))
        })
    });
    Ok(Assignment {
        given: Overrides { pegs: pegs.transpose()?.unwrap_or_default(), ..spec.into() },
        patterns: patterns.collect::<Result<_, String>>()?,
        encoding: encoding.transpose()?.unwrap_or_default(),
        needs_optimal: matches.get_flag("optimal"),
    })
}
