//! Sentences that name a student's bug. They speak of roles, since the student's code is not seen.

use super::{Text, tr};
use crate::checker::{ADJACENT_CALLS, Bug, Call, Diagnosis, FOUR_PEG_CALLS, Role, Task};
use crate::puzzle::{Peg, Rules};
use crate::solver::FrameStewart;

const BASE_CASE: &str = "if n == 1: print(source, target); return";
const FIRST_CALL: [&str; 3] = ["source", "spare", "target"];
const SECOND_CALL: [&str; 3] = ["spare", "target", "source"];

/// The one right line, for the bugs that have nothing to do with the order of the parameters.
fn right_line(bug: Bug) -> Option<&'static str> {
    match bug {
        Bug::PrintedPegs { .. } => Some("print(source, target)"),
        Bug::SilentBase | Bug::BaseTwice | Bug::NoReturn => Some(BASE_CASE),
        Bug::TooDeep(_) => Some("if n == 0: return"),
        Bug::DiskNumbers => Some("print(n, source, target)"),
        Bug::NoOffset => Some("print(n + k, source, target)"),
        Bug::Split { .. } => Some("k = round(n + 1 - sqrt(2 * n + 1))"),
        _ => None,
    }
}

impl Text {
    /// A few words for each, for a table.
    pub fn diagnosis_titles(&self, diagnoses: &[Diagnosis]) -> Vec<String> {
        let title = |name: &str| tr!(self, "slip-title", slip = name);
        Diagnosis::names(diagnoses).into_iter().map(title).collect()
    }

    /// What is wrong with the program.
    pub fn slips(&self, diagnoses: &[Diagnosis]) -> Vec<String> {
        let either = Diagnosis::are_alternatives(diagnoses).then(|| tr!(self, "slip-either"));
        either.into_iter().chain(diagnoses.iter().map(|found| self.slip(found))).collect()
    }

    /// What belongs there instead.
    pub fn corrections(&self, diagnoses: &[Diagnosis]) -> Vec<String> {
        diagnoses.iter().flat_map(|found| self.correction(found)).collect()
    }

    pub fn first_difference(&self, diagnoses: &[Diagnosis]) -> Option<String> {
        let (line, step) = diagnoses.first()?.first_difference?;
        let id = "slip-first-difference";
        Some(tr!(self, id, line = line, disk = step.disk, from = step.from, to = step.to))
    }

    /// Each bug with its correction, then where the output first goes wrong.
    pub fn diagnoses(&self, diagnoses: &[Diagnosis]) -> Vec<String> {
        let whole = |found: &Diagnosis| {
            self.sentences([self.slip(found)].into_iter().chain(self.correction(found)))
        };
        diagnoses.iter().map(whole).chain(self.first_difference(diagnoses)).collect()
    }

    fn correction(&self, &Diagnosis { bug, task, .. }: &Diagnosis) -> Vec<String> {
        let Task { rules, source, target, .. } = task;
        let is_end_to_end = source != Peg::B && target != Peg::B;
        match bug {
            Bug::FirstCall(_) | Bug::MissingFirstCall => {
                vec![self.right_call("only", "n - 1", FIRST_CALL)]
            }
            Bug::SecondCall(_) | Bug::MissingSecondCall => {
                vec![self.right_call("only", "n - 1", SECOND_CALL)]
            }
            Bug::BothCalls(..) => vec![
                self.right_call(Call::First.name(), "n - 1", FIRST_CALL),
                self.right_call(Call::Second.name(), "n - 1", SECOND_CALL),
            ],
            Bug::WrongPeg { .. } if rules == Rules::Classic => {
                let pegs = [source, target, source.third(target)].map(|peg| peg.to_string());
                vec![self.right_call("only", "n", pegs.each_ref().map(|it| &**it))]
            }
            Bug::PrintsBefore | Bug::PrintsAfter => vec![tr!(self, "slip-steps-classic")],
            Bug::ClassicSolution | Bug::AdjacentCall(..) | Bug::MissingAdjacentCall(_)
                if is_end_to_end =>
            {
                vec![tr!(self, "slip-steps-adjacent")]
            }
            Bug::FourthPegUnused
            | Bug::ParksOnThreePegs
            | Bug::ParkedPegAsSpare
            | Bug::FourPegCall { .. } => {
                vec![tr!(self, "slip-steps-four-pegs")]
            }
            _ => Vec::from_iter(right_line(bug).map(|it| tr!(self, "slip-right-line", right = it))),
        }
    }

    /// Written both where the target is the second peg and where it is the last.
    fn right_call(&self, call: &str, size: &str, [from, to, spare]: [&str; 3]) -> String {
        let one = format!("hanoi({size}, {from}, {to}, {spare})");
        let other = format!("hanoi({size}, {from}, {spare}, {to})");
        tr!(self, "slip-calls", call = call, one = one, other = other)
    }

    fn role(&self, role: Role, rules: Rules) -> String {
        match (role, rules) {
            (Role::Source, _) => tr!(self, "slip-role-source"),
            (Role::Target, _) => tr!(self, "slip-role-target"),
            (Role::Parking, _) => tr!(self, "slip-role-parking"),
            (Role::Spare, Rules::Adjacent) => tr!(self, "slip-role-middle"),
            (Role::Spare, Rules::FourPegs) => tr!(self, "slip-role-free"),
            (Role::Spare, _) => tr!(self, "slip-role-spare"),
        }
    }

    fn slip(&self, &Diagnosis { bug, task, .. }: &Diagnosis) -> String {
        let role = |role: Role| self.role(role, task.rules);
        let misdirected = |id: &str, call: Call, wrong: &[Role], right: &[Role]| {
            tr!(
                self,
                id,
                call = call.name(),
                from = role(wrong[0]),
                to = role(wrong[1]),
                source = role(right[0]),
                target = role(right[1]),
            )
        };
        let first = |wrong: [Role; 3]| {
            misdirected("slip-call", Call::First, &wrong, &[Role::Source, Role::Spare])
        };
        let second = |wrong: [Role; 3]| {
            misdirected("slip-call", Call::Second, &wrong, &[Role::Spare, Role::Target])
        };
        let missing = |call: Call, right: &[Role]| {
            let [source, target] = [role(right[0]), role(right[1])];
            tr!(self, "slip-missing", call = call.name(), source = source, target = target)
        };
        match bug {
            Bug::FirstCall(wrong) => first(wrong),
            Bug::SecondCall(wrong) => second(wrong),
            Bug::BothCalls(one, other) => self.sentences([first(one), second(other)]),
            Bug::AdjacentCall(call, wrong) => {
                misdirected("slip-call", call, &wrong, &ADJACENT_CALLS[call as usize])
            }
            Bug::FourPegCall { call, from, to } => {
                misdirected("slip-four-peg-call", call, &[from, to], &FOUR_PEG_CALLS[call as usize])
            }
            Bug::MissingFirstCall => missing(Call::First, &[Role::Source, Role::Spare]),
            Bug::MissingSecondCall => missing(Call::Second, &[Role::Spare, Role::Target]),
            Bug::MissingAdjacentCall(call) => missing(call, &ADJACENT_CALLS[call as usize]),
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
            Bug::NoReturn => tr!(self, "slip-no-return"),
            Bug::PrintsBefore => tr!(self, "slip-prints-before"),
            Bug::PrintsAfter => tr!(self, "slip-prints-after"),
            Bug::DiskNumbers => tr!(self, "slip-disk-numbers"),
            Bug::ClassicSolution => tr!(self, "slip-classic-solution"),
            Bug::NoOffset => tr!(self, "slip-no-offset"),
            Bug::Split { disks, parked } => self.split(disks, parked),
            Bug::FourthPegUnused => tr!(self, "slip-fourth-peg-unused"),
            Bug::ParksOnThreePegs => tr!(self, "slip-parks-on-three-pegs"),
            Bug::ParkedPegAsSpare => tr!(self, "slip-parked-peg"),
            Bug::WrongPeg { from, to } => {
                let Task { source, target, .. } = task;
                tr!(self, "slip-wrong-peg", from = from, to = to, source = source, target = target)
            }
            Bug::WrongSize { disks } => {
                let way = if disks < task.disks { "fewer" } else { "more" };
                tr!(self, "slip-wrong-size", difference = disks.abs_diff(task.disks), way = way)
            }
            Bug::Counter => tr!(self, "slip-counter"),
            Bug::IgnoresInput => tr!(self, "slip-ignores-input"),
        }
    }

    fn split(&self, disks: u8, parked: u8) -> String {
        let tower = FrameStewart { disks, from: Peg::A, to: Peg::D };
        let or = |one: String, other: String| tr!(self, "slip-or", one = one, other = other);
        let best = tower.best_splits().map(|best| best.to_string()).reduce(or);
        tr!(
            self,
            "slip-split",
            disks = disks,
            parked = parked,
            moves = tower.moves_parking(parked),
            best = best.unwrap_or_default(),
            fewest = tower.moves(),
        )
    }
}
