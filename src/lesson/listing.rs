//! The programs' text, from `assets/listings`. There, `$name` stands for a part of the puzzle, and
//! `@name` at the end of a line says which step runs it.

use serde::{Deserialize, Serialize};

use super::program::{Execution, Line, ParameterOrder, Procedure, Role};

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
/// What the recursive program gains for a scattered start, by language.
const GATHERING: [&str; 3] = sources!("gather")[0];
const MARKS: [(&str, Line); 28] = [
    ("start", Line::Start),
    ("enter", Line::Enter),
    ("base-move", Line::BaseMove),
    ("base-move-again", Line::BaseMoveAgain),
    ("base-return", Line::BaseReturn),
    ("first-call", Line::FirstCall),
    ("move", Line::Move),
    ("second-call", Line::SecondCall),
    ("return", Line::Return),
    ("gather-enter", Line::GatherEnter),
    ("gather-base-return", Line::GatherBaseReturn),
    ("look", Line::Look),
    ("compare", Line::Compare),
    ("gather-on-top", Line::GatherOnTop),
    ("gather-early-return", Line::GatherEarlyReturn),
    ("choose-spare", Line::ChooseSpare),
    ("gather-aside", Line::GatherAside),
    ("gather-move", Line::GatherMove),
    ("any-smaller", Line::AnySmaller),
    ("carry-back", Line::CarryBack),
    ("gather-return", Line::GatherReturn),
    ("tip", Line::Tip),
    ("find", Line::Find),
    ("test", Line::Test),
    ("forced", Line::Forced),
    ("count", Line::Count),
    ("flip", Line::Flip),
    ("disk", Line::Disk),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Only its indent, where a slip has left the line out.
    pub code: String,
    pub line: Option<Line>,
    pub is_faulty: bool,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::C, Self::Java];

    pub fn name(self) -> &'static str {
        ["Python", "C", "Java"][self as usize]
    }

    /// A whole program that prints the run's moves.
    pub fn listing(self, execution: Execution, order: ParameterOrder) -> Vec<Row> {
        let mut source = SOURCES[execution.program as usize][self as usize].to_owned();
        let gathering = if execution.gathers() { GATHERING[self as usize] } else { "" };
        source = source.replace("$gather\n", gathering);
        for (name, part) in self.parts(execution, order) {
            source = source.replace(name, &part);
        }
        let procedure = execution.procedure;
        let mut rows: Vec<Row> = source.lines().filter_map(|text| row(text, procedure)).collect();
        if let Some(first) = rows.iter().position(|row| row.line == Some(Line::FirstCall)) {
            let lines = procedure.recursive_case();
            let place = |row: &Row| lines.iter().position(|&line| Some(line) == row.line);
            rows[first..first + lines.len()].sort_by_key(place);
        }
        rows
    }

    /// What each `$name` stands for.
    fn parts(self, execution: Execution, order: ParameterOrder) -> Vec<(&'static str, String)> {
        let Execution { procedure, start, root, .. } = execution;
        let disks = root.call.disks;
        let quote = if self == Self::Python { '"' } else { '\'' };
        let quoted = |peg| format!("{quote}{peg}{quote}");
        let to = root.call.to;
        let call = match root.call.from {
            Some(from) => {
                let pegs = order.arrange([from, to, from.third(to)]).map(quoted);
                format!("hanoi({disks}, {})", pegs.join(", "))
            }
            None => format!("gather({disks}, {})", quoted(to)),
        };
        let passing = |roles: Option<[Role; 3]>| {
            roles.map(|it| order.arrange(it).map(Role::variable).join(", ")).unwrap_or_default()
        };
        let [_, second, third] = order.arrange(Role::ALL).map(|role| role.variable().to_owned());
        vec![
            ("$disks", disks.to_string()),
            ("$start", start.peg(disks).index().to_string()),
            ("$position", start.to_string()),
            ("$turn", execution.turn().to_string()),
            ("$call", call),
            ("$second-peg", second),
            ("$third-peg", third),
            ("$base-size", procedure.base.disks().to_string()),
            ("$base-disk", procedure.base_disk.to_string()),
            ("$base-pegs", procedure.base_pegs.map(Role::variable).join(", ")),
            ("$move-pegs", procedure.move_pegs.map(Role::variable).join(", ")),
            ("$first-call", passing(procedure.first_call)),
            ("$second-call", passing(procedure.second_call)),
        ]
    }
}

/// None for a line that the procedure rightly lacks.
fn row(text: &str, procedure: Procedure) -> Option<Row> {
    let (code, mark) = text.split_once('@').unwrap_or((text, ""));
    let line = MARKS.iter().find(|(name, _)| *name == mark).map(|&(_, line)| line);
    let is_faulty = line.is_some_and(|line| procedure.is_faulty_at(line));
    if line.is_none_or(|line| procedure.has(line)) {
        return Some(Row { code: code.to_owned(), line, is_faulty });
    }
    let indent = code[..code.len() - code.trim_start().len()].to_owned();
    is_faulty.then_some(Row { code: indent, line, is_faulty })
}

#[cfg(test)]
mod tests;
