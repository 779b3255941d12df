//! The programs' text, from `assets/listings`. There, `$name` stands for a part of the puzzle, and
//! `@name` at the end of a line says which step runs it.

use serde::{Deserialize, Serialize};

use super::program::{Execution, Line};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    Python,
    C,
    Java,
}

macro_rules! sources {
    ($($name:literal),*) => {
        [$([
            include_str!(concat!("../../assets/listings/", $name, ".py")),
            include_str!(concat!("../../assets/listings/", $name, ".c")),
            include_str!(concat!("../../assets/listings/", $name, ".java")),
        ]),*]
    };
}

/// By program, then by language.
const SOURCES: [[&str; 3]; 3] = sources!("recursive", "tip", "gray");
const MARKS: [(&str, Line); 15] = [
    ("start", Line::Start),
    ("enter", Line::Enter),
    ("base-move", Line::BaseMove),
    ("base-return", Line::BaseReturn),
    ("first-call", Line::FirstCall),
    ("move", Line::Move),
    ("second-call", Line::SecondCall),
    ("return", Line::Return),
    ("tip", Line::Tip),
    ("find", Line::Find),
    ("test", Line::Test),
    ("forced", Line::Forced),
    ("count", Line::Count),
    ("flip", Line::Flip),
    ("disk", Line::Disk),
];

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::C, Self::Java];

    pub fn name(self) -> &'static str {
        ["Python", "C", "Java"][self as usize]
    }

    /// A whole program that prints the run's moves, with the step that each of its lines is.
    pub fn listing(self, execution: Execution) -> Vec<(String, Option<Line>)> {
        let parts = [
            ("$disks", execution.root.disks.to_string()),
            ("$from", execution.root.from.to_string()),
            ("$to", execution.root.to.to_string()),
            ("$spare", execution.root.spare().to_string()),
            ("$start", execution.root.from.index().to_string()),
            ("$turn", execution.turn().to_string()),
        ];
        let source = SOURCES[execution.program as usize][self as usize].to_owned();
        let source = parts.iter().fold(source, |source, (name, part)| source.replace(name, part));
        let row = |line: &str| {
            let (code, mark) = line.split_once('@').unwrap_or((line, ""));
            (code.to_owned(), MARKS.iter().find(|(name, _)| *name == mark).map(|&(_, line)| line))
        };
        source.lines().map(row).collect()
    }
}
