//! Sentences that name a student's slip.

use super::{Text, tr};
use crate::checker::{Diagnosis, Findings, Role, Slip};
use crate::puzzle::Peg;

const FIRST_CALL: &str = "hanoi(n - 1, source, spare, target)";
const SECOND_CALL: &str = "hanoi(n - 1, spare, target, source)";
const PRINT: &str = "print(source, target)";
const BASE_CASE: &str = "if n == 1: print(source, target); return";

fn parameter(role: Role) -> &'static str {
    match role {
        Role::Source => "source",
        Role::Target => "target",
        Role::Spare => "spare",
    }
}

/// The wrong line of the textbook program, where there is just one, and the right one.
fn code(
    &Diagnosis { slip, task: (disks, source, target), .. }: &Diagnosis,
) -> (Option<String>, String) {
    let call = |roles: [Role; 3]| format!("hanoi(n - 1, {})", roles.map(parameter).join(", "));
    let start = |disks, from: Peg, to| format!("hanoi({disks}, {from}, {to}, {})", from.third(to));
    let in_order = format!("hanoi(…); {PRINT}; hanoi(…)");
    let (wrong, right) = match slip {
        Slip::FirstCall(roles) => (call(roles), FIRST_CALL.into()),
        Slip::SecondCall(roles) => (call(roles), SECOND_CALL.into()),
        Slip::PrintedPegs { from, to, .. } => {
            (format!("print({}, {})", parameter(from), parameter(to)), PRINT.into())
        }
        Slip::SilentBase => ("if n == 1: return".into(), BASE_CASE.into()),
        Slip::BaseTwice => (format!("if n == 1: {PRINT}"), BASE_CASE.into()),
        Slip::TooDeep(_) => (format!("if n == 0: {PRINT}; return"), "if n == 0: return".into()),
        Slip::MissingFirstCall => return (None, FIRST_CALL.into()),
        Slip::MissingSecondCall => return (None, SECOND_CALL.into()),
        Slip::PrintsBefore => (format!("{PRINT}; hanoi(…); hanoi(…)"), in_order),
        Slip::PrintsAfter => (format!("hanoi(…); hanoi(…); {PRINT}"), in_order),
        Slip::WrongPeg { from, to } => (start(disks, from, to), start(disks, source, target)),
        Slip::WrongSize { disks: found } => {
            (start(found, source, target), start(disks, source, target))
        }
        Slip::DiskNumbers => return (None, "print(n, source, target)".into()),
    };
    (Some(wrong), right)
}

impl Text {
    /// A few words, for a table.
    pub fn diagnosis_title(&self, diagnosis: &Diagnosis) -> String {
        tr!(self, "slip-title", slip = diagnosis.slip.name())
    }

    /// Each slip with its wrong line and the right one, then where the output first goes wrong.
    pub fn diagnoses(&self, findings: &Findings) -> Vec<String> {
        let explain = |diagnosis: &Diagnosis| match (self.slip(diagnosis), code(diagnosis)) {
            (slip, (Some(wrong), right)) => {
                tr!(self, "slip-lines", slip = slip, wrong = wrong, right = right)
            }
            (slip, (None, right)) => tr!(self, "slip-right-line", slip = slip, right = right),
        };
        let difference =
            findings.diagnoses.first().and_then(|diagnosis| diagnosis.first_difference);
        let difference = difference.map(|(line, step)| {
            tr!(
                self,
                "slip-first-difference",
                line = line,
                disk = step.disk,
                from = step.from,
                to = step.to
            )
        });
        findings.diagnoses.iter().map(explain).chain(difference).collect()
    }

    fn slip(&self, &Diagnosis { slip, task: (disks, source, target), .. }: &Diagnosis) -> String {
        match slip {
            Slip::FirstCall(_) => tr!(self, "slip-first-call"),
            Slip::SecondCall(_) => tr!(self, "slip-second-call"),
            Slip::PrintedPegs { from, to, in_base, in_rest } => {
                let place = match (in_base, in_rest) {
                    (true, true) => "all",
                    (true, false) => "base",
                    (false, _) => "rest",
                };
                let fault = if [from, to].contains(&Role::Spare) { "spare" } else { "backwards" };
                tr!(self, "slip-printed", place = place, fault = fault)
            }
            Slip::SilentBase => tr!(self, "slip-silent-base"),
            Slip::BaseTwice => tr!(self, "slip-base-twice"),
            Slip::TooDeep(_) => tr!(self, "slip-too-deep"),
            Slip::MissingFirstCall => tr!(self, "slip-missing-first"),
            Slip::MissingSecondCall => tr!(self, "slip-missing-second"),
            Slip::PrintsBefore => tr!(self, "slip-prints-before"),
            Slip::PrintsAfter => tr!(self, "slip-prints-after"),
            Slip::WrongPeg { from, to } => {
                tr!(self, "slip-wrong-peg", from = from, to = to, source = source, target = target)
            }
            Slip::WrongSize { disks: found } => {
                tr!(self, "slip-wrong-size", found = found, disks = disks)
            }
            Slip::DiskNumbers => tr!(self, "slip-disk-numbers"),
        }
    }
}
