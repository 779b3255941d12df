//! The textbook recursions for the classic and the adjacent rules, each with one bug.

use super::bug::Role::{self, Source, Spare, Target};
use super::bug::{Bug, Call, Task};
use super::output::{Output, Print};
use crate::checker::numbering::DiskNumbering;
use crate::puzzle::{Move, Peg, Rules};

const FIRST_CALL: [Role; 3] = [Source, Spare, Target];
const SECOND_CALL: [Role; 3] = [Spare, Target, Source];
/// The adjacent recursion's calls: to the far end, back, and there again.
pub const ADJACENT_CALLS: [[Role; 3]; 3] =
    [[Source, Target, Spare], [Target, Source, Spare], [Source, Target, Spare]];

/// The given one first.
pub const fn orders<Item: Copy>([a, b, c]: [Item; 3]) -> [[Item; 3]; 6] {
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
}

fn other_than(right: [Role; 3]) -> impl Iterator<Item = [Role; 3]> {
    orders(right).into_iter().skip(1)
}

/// The single slips in the classic recursion itself, rather than in how it is called.
pub fn classic_bugs() -> Vec<Bug> {
    let mut bugs: Vec<Bug> = other_than(FIRST_CALL).map(Bug::FirstCall).collect();
    bugs.extend(other_than(SECOND_CALL).map(Bug::SecondCall));
    for (in_base, in_rest) in [(true, true), (true, false), (false, true)] {
        let bug = |[from, to, _]: [Role; 3]| Bug::PrintedPegs { from, to, in_base, in_rest };
        bugs.extend(other_than([Source, Target, Spare]).map(bug));
    }
    bugs.extend([Bug::SilentBase, Bug::BaseTwice, Bug::TooDeep(0), Bug::TooDeep(1)]);
    bugs.extend([Bug::MissingFirstCall, Bug::MissingSecondCall]);
    bugs.extend([Bug::PrintsBefore, Bug::PrintsAfter]);
    bugs
}

pub fn both_calls() -> Vec<Bug> {
    let with = |first| other_than(SECOND_CALL).map(move |second| Bug::BothCalls(first, second));
    other_than(FIRST_CALL).flat_map(with).collect()
}

pub fn adjacent_bugs() -> Vec<Bug> {
    let mut bugs = vec![Bug::ClassicSolution];
    for (call, right) in Call::ALL.into_iter().zip(ADJACENT_CALLS) {
        bugs.push(Bug::MissingAdjacentCall(call));
        bugs.extend(other_than(right).map(|wrong| Bug::AdjacentCall(call, wrong)));
    }
    bugs
}

#[derive(Clone, Copy)]
enum Statement {
    Print(Role, Role),
    Call([Role; 3]),
}

/// What a classic call with `n` disks does.
fn classic_body(bug: Option<Bug>, n: u8) -> Vec<Statement> {
    use Statement::Call;
    let first = Call(FIRST_CALL);
    let second = Call(SECOND_CALL);
    let print = Statement::Print(Source, Target);
    match (bug, n) {
        (Some(Bug::TooDeep(_)), 0) => vec![print],
        (_, 0) | (Some(Bug::SilentBase), 1) => vec![],
        (Some(Bug::BaseTwice), 1) => vec![print, print],
        (Some(Bug::PrintedPegs { from, to, in_base: true, .. }), 1)
        | (Some(Bug::PrintedPegs { from, to, in_rest: true, .. }), 2..) => {
            vec![first, Statement::Print(from, to), second]
        }
        (Some(Bug::FirstCall(wrong)), _) => vec![Call(wrong), print, second],
        (Some(Bug::SecondCall(wrong)), _) => vec![first, print, Call(wrong)],
        (Some(Bug::BothCalls(one, other)), _) => vec![Call(one), print, Call(other)],
        (Some(Bug::MissingFirstCall), _) => vec![print, second],
        (Some(Bug::MissingSecondCall), _) => vec![first, print],
        (Some(Bug::PrintsBefore), _) => vec![print, first, second],
        (Some(Bug::PrintsAfter), _) => vec![first, second, print],
        _ => vec![first, print, second],
    }
}

/// What a call with `n` disks does, from one end to the other.
fn adjacent_body(bug: Option<Bug>, n: u8) -> Vec<Statement> {
    if n == 0 || bug == Some(Bug::ClassicSolution) {
        return classic_body(None, n);
    }
    let [first, second, third] = Call::ALL.map(|call| match bug {
        Some(Bug::MissingAdjacentCall(missing)) if missing == call => None,
        Some(Bug::AdjacentCall(wrong, roles)) if wrong == call => Some(Statement::Call(roles)),
        _ => Some(Statement::Call(ADJACENT_CALLS[call as usize])),
    });
    let halfway = Some(Statement::Print(Source, Spare));
    let home = Some(Statement::Print(Spare, Target));
    [first, halfway, second, home, third].into_iter().flatten().collect()
}

/// A recursion with at most one bug, called for one task.
pub struct Program {
    bug: Option<Bug>,
    task: Task,
    /// For each number of disks, from none.
    bodies: Vec<Vec<Statement>>,
}

impl Program {
    /// None where the textbook has no recursion for the task.
    pub fn new(bug: Option<Bug>, task: Task) -> Option<Self> {
        let is_end_to_end = task.source.third(task.target) == Peg::B;
        let body = match task.rules {
            Rules::Classic => classic_body,
            Rules::Adjacent if is_end_to_end || bug == Some(Bug::ClassicSolution) => adjacent_body,
            _ => return None,
        };
        Some(Self { bug, task, bodies: (0..=task.disks).map(|n| body(bug, n)).collect() })
    }

    /// How many moves it prints.
    fn length(&self) -> u128 {
        self.bodies.iter().fold(0, |smaller, body| {
            body.iter().map(|it| if let Statement::Print(..) = it { 1 } else { smaller }).sum()
        })
    }

    pub fn prints(&self, output: Output<'_>) -> bool {
        let output = match self.bug {
            Some(Bug::TooDeep(_)) => output.numbered(Some(DiskNumbering::FromOne)),
            Some(Bug::DiskNumbers) => output.numbered(None),
            _ => output,
        };
        self.length() == output.moves.len() as u128 && output.is_printed_by(|it| self.run(it))
    }

    pub fn run(&self, print: Print<'_>) -> bool {
        let Task { disks, source, target, .. } = self.task;
        self.call(disks, [source, target, source.third(target)], print)
    }

    fn call(&self, n: u8, pegs: [Peg; 3], print: Print<'_>) -> bool {
        let peg = |role: Role| pegs[role as usize];
        let disk = if let (Some(Bug::TooDeep(disk)), 0) = (self.bug, n) { disk } else { n };
        self.bodies[usize::from(n)].iter().all(|&statement| match statement {
            Statement::Print(from, to) => print(Move { disk, from: peg(from), to: peg(to) }),
            Statement::Call(roles) => self.call(n - 1, roles.map(peg), print),
        })
    }
}

/// Whether the output is all that comes before the stack overflows, when the base case goes on to
/// the first call. At `n == 1` that is one move. At `n <= 1`, every deeper call prints too.
pub fn lacks_return(output: Output<'_>, task: Task) -> bool {
    let Task { rules, disks, source, target } = task;
    if rules != Rules::Classic || output.moves.is_empty() {
        return false;
    }
    let targets = [target, source.third(target)].into_iter().cycle();
    let mut moves =
        targets.skip(usize::from(disks) - 1).map(|to| Move { disk: 1, from: source, to });
    let count = output.moves.len();
    let output = if count == 1 { output } else { output.numbered(None) };
    output.is_printed_by(|print| moves.by_ref().take(count).all(print))
}
