//! Sentences that name a student's bug. They speak of roles, since the student's code is not seen.

use super::{Text, tr};
use crate::checker::{Bug, Diagnosis, Findings, Role, Task};
use crate::puzzle::Peg;

const BASE_CASE: &str = "if n == 1: print(source, target); return";

/// The one right line, for the bugs that have nothing to do with the order of the parameters.
fn right_line(bug: Bug) -> Option<&'static str> {
    match bug {
        Bug::PrintedPegs { .. } => Some("print(source, target)"),
        Bug::SilentBase | Bug::BaseTwice => Some(BASE_CASE),
        Bug::TooDeep(_) => Some("if n == 0: return"),
        Bug::DiskNumbers => Some("print(n, source, target)"),
        _ => None,
    }
}

/// The right call, where the target is the second peg and where it is the last.
fn right_calls(diagnosis: &Diagnosis) -> Option<[String; 2]> {
    let Task { disks, source, target } = diagnosis.task;
    let recursive = |pegs: [&str; 3]| ("n - 1".to_owned(), pegs.map(str::to_owned));
    let (size, [from, to, spare]) = match diagnosis.bug {
        Bug::FirstCall(_) | Bug::MissingFirstCall => recursive(["source", "spare", "target"]),
        Bug::SecondCall(_) | Bug::MissingSecondCall => recursive(["spare", "target", "source"]),
        Bug::WrongPeg { .. } => {
            let pegs: [Peg; 3] = [source, target, source.third(target)];
            (disks.to_string(), pegs.map(|peg| peg.to_string()))
        }
        _ => return None,
    };
    Some([
        format!("hanoi({size}, {from}, {to}, {spare})"),
        format!("hanoi({size}, {from}, {spare}, {to})"),
    ])
}

impl Text {
    /// A few words, for a table.
    pub fn diagnosis_title(&self, diagnosis: &Diagnosis) -> String {
        tr!(self, "slip-title", slip = diagnosis.bug.name())
    }

    /// Each bug with the line that belongs there, then where the output first goes wrong.
    pub fn diagnoses(&self, findings: &Findings) -> Vec<String> {
        let mut lines: Vec<String> = findings.diagnoses.iter().map(|it| self.advice(it)).collect();
        if let Some((line, step)) = findings.diagnoses.first().and_then(|it| it.first_difference) {
            lines.push(tr!(
                self,
                "slip-first-difference",
                line = line,
                disk = step.disk,
                from = step.from,
                to = step.to
            ));
        }
        lines
    }

    fn advice(&self, diagnosis: &Diagnosis) -> String {
        let slip = self.bug(diagnosis);
        match (right_calls(diagnosis), right_line(diagnosis.bug)) {
            (Some([one, other]), _) => {
                tr!(self, "slip-calls", slip = slip, one = one, other = other)
            }
            (_, Some(right)) => tr!(self, "slip-right-line", slip = slip, right = right),
            (None, None) => slip,
        }
    }

    fn bug(&self, &Diagnosis { bug, task, .. }: &Diagnosis) -> String {
        let role = |role: Role| match role {
            Role::Source => tr!(self, "slip-role-source"),
            Role::Target => tr!(self, "slip-role-target"),
            Role::Spare => tr!(self, "slip-role-spare"),
        };
        match bug {
            Bug::FirstCall([from, to, _]) => {
                tr!(self, "slip-first-call", from = role(from), to = role(to))
            }
            Bug::SecondCall([from, to, _]) => {
                tr!(self, "slip-second-call", from = role(from), to = role(to))
            }
            Bug::PrintedPegs { from, to, in_base, in_rest } => {
                let place = match (in_base, in_rest) {
                    (true, true) => "all",
                    (true, false) => "base",
                    (false, _) => "rest",
                };
                let fault = if [from, to].contains(&Role::Spare) { "spare" } else { "backwards" };
                tr!(self, "slip-printed", place = place, fault = fault)
            }
            Bug::SilentBase => tr!(self, "slip-silent-base"),
            Bug::BaseTwice => tr!(self, "slip-base-twice"),
            Bug::TooDeep(_) => tr!(self, "slip-too-deep"),
            Bug::MissingFirstCall => tr!(self, "slip-missing-first"),
            Bug::MissingSecondCall => tr!(self, "slip-missing-second"),
            Bug::PrintsBefore => tr!(self, "slip-prints-before"),
            Bug::PrintsAfter => tr!(self, "slip-prints-after"),
            Bug::WrongPeg { from, to } => {
                let Task { source, target, .. } = task;
                tr!(self, "slip-wrong-peg", from = from, to = to, source = source, target = target)
            }
            Bug::WrongSize { disks } => {
                tr!(self, "slip-wrong-size", found = disks, disks = task.disks)
            }
            Bug::DiskNumbers => tr!(self, "slip-disk-numbers"),
            Bug::Counter => tr!(self, "slip-counter"),
        }
    }
}
