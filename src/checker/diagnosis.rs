//! Names the slip with which the textbook recursion prints exactly a given list.

use super::Overrides;
use super::moves::{Numbering, Written};
use crate::puzzle::{Goal, Move, Peg};

/// A parameter of `hanoi(n, source, target, spare)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Spare,
}
use Role::{Source, Spare, Target};

const FIRST_CALL: [Role; 3] = [Source, Spare, Target];
const SECOND_CALL: [Role; 3] = [Spare, Target, Source];
const AS_GIVEN: [Role; 3] = [Source, Target, Spare];
const ORDERS: [[Role; 3]; 6] = [
    AS_GIVEN,
    FIRST_CALL,
    SECOND_CALL,
    [Target, Source, Spare],
    [Target, Spare, Source],
    [Spare, Source, Target],
];
/// No list within the limits is that of more disks, but for a missing call.
const MOST_DISKS: u8 = 26;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    FirstCall([Role; 3]),
    SecondCall([Role; 3]),
    /// With n = 1 as the base case there are two print statements, and either can be wrong.
    PrintedPegs { from: Role, to: Role, in_base: bool, in_rest: bool },
    SilentBase,
    /// The base case prints its move and does not return.
    BaseTwice,
    /// The base case prints a move at n = 0, which it may call disk 1.
    TooDeep { calls_it: u8 },
    MissingFirstCall,
    MissingSecondCall,
    PrintsBefore,
    PrintsAfter,
    WrongPeg { from: Peg, to: Peg },
    WrongSize { disks: u8 },
    DiskNumbers,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstCall(_) => "first-call",
            Self::SecondCall(_) => "second-call",
            Self::PrintedPegs { .. } => "printed-pegs",
            Self::SilentBase | Self::BaseTwice | Self::TooDeep { .. } => "base-case",
            Self::MissingFirstCall | Self::MissingSecondCall => "missing-call",
            Self::PrintsBefore | Self::PrintsAfter => "order",
            Self::WrongPeg { .. } => "wrong-peg",
            Self::WrongSize { .. } => "wrong-size",
            Self::DiskNumbers => "disk-numbers",
        }
    }

    /// Those in the recursion itself, rather than in how it is called.
    fn within() -> impl Iterator<Item = Self> {
        let wrong = |right| ORDERS.into_iter().filter(move |&order| order != right);
        let printed = move |(in_base, in_rest)| {
            wrong(AS_GIVEN).map(move |[from, to, _]| Self::PrintedPegs {
                from,
                to,
                in_base,
                in_rest,
            })
        };
        (wrong(FIRST_CALL).map(Self::FirstCall).chain(wrong(SECOND_CALL).map(Self::SecondCall)))
            .chain([(true, true), (true, false), (false, true)].into_iter().flat_map(printed))
            .chain([Self::SilentBase, Self::BaseTwice])
            .chain([0, 1].map(|calls_it| Self::TooDeep { calls_it }))
            .chain([Self::MissingFirstCall, Self::MissingSecondCall])
            .chain([Self::PrintsBefore, Self::PrintsAfter])
    }

    fn length(self, disks: u8) -> u128 {
        match self {
            Self::SilentBase => (1 << (disks - 1)) - 1,
            Self::BaseTwice => (3 << (disks - 1)) - 1,
            Self::TooDeep { .. } => (2 << disks) - 1,
            Self::MissingFirstCall | Self::MissingSecondCall => disks.into(),
            _ => (1 << disks) - 1,
        }
    }

    /// Runs the recursion with this slip, for as long as `print` answers true.
    fn run(self, n: u8, pegs: [Peg; 3], print: &mut impl FnMut(Move) -> bool) -> bool {
        let peg = |role: Role| pegs[role as usize];
        let (from, to) = match self {
            Self::PrintedPegs { from, to, in_base, in_rest }
                if if n == 1 { in_base } else { in_rest } =>
            {
                (peg(from), peg(to))
            }
            _ => (pegs[0], pegs[1]),
        };
        let step = Move { disk: n, from, to };
        let (first, second) = (Some(FIRST_CALL), Some(SECOND_CALL));
        // None stands for the print statement.
        let body: &[Option<[Role; 3]>] = match (self, n) {
            (Self::TooDeep { calls_it }, 0) => return print(Move { disk: calls_it, ..step }),
            (_, 0) | (Self::SilentBase, 1) => &[],
            (Self::BaseTwice, 1) => &[None, None],
            (Self::FirstCall(wrong), _) => &[Some(wrong), None, second],
            (Self::SecondCall(wrong), _) => &[first, None, Some(wrong)],
            (Self::MissingFirstCall, _) => &[None, second],
            (Self::MissingSecondCall, _) => &[first, None],
            (Self::PrintsBefore, _) => &[None, first, second],
            (Self::PrintsAfter, _) => &[first, second, None],
            _ => &[first, None, second],
        };
        body.iter().all(|line| match line {
            Some(roles) => self.run(n - 1, roles.map(peg), print),
            None => print(step),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub slip: Slip,
    /// The call that was meant: its disks, source and target.
    pub task: (u8, Peg, Peg),
    /// The first line that differs from the right list, and the move that belongs there.
    pub first_difference: Option<(u32, Move)>,
}

/// Every kind of slip that prints exactly these moves. `disks` is none unless it is stated, and
/// `overrides` is none if the pegs' names have no order.
pub fn find(
    moves: &[Written],
    numbering: Numbering,
    disks: Option<u8>,
    overrides: Option<&Overrides>,
) -> Vec<Diagnosis> {
    let spec = overrides.map(|overrides| overrides.spec).unwrap_or_default();
    let start = overrides
        .filter(|overrides| overrides.fixes_start())
        .map(|overrides| overrides.start(1, None).tower_peg());
    let goal = spec.goal.map(|goal: Goal| goal.position(1).tower_peg());
    let routes = ORDERS.map(|order| order.map(|role| [Peg::A, Peg::C, Peg::B][role as usize]));
    let is_meant = |pegs: &[Peg; 3]| {
        start.is_none_or(|peg| peg == Some(pegs[0])) && goal.is_none_or(|peg| peg == Some(pegs[1]))
    };
    let prints = |slip: Slip, n: u8, pegs: [Peg; 3]| {
        slip.length(n) == moves.len() as u128
            && difference(moves, numbering, slip, n, pegs).is_none()
    };
    let perfect_size = (moves.len() + 1).ilog2() as u8;
    let explain = |n: u8, pegs: [Peg; 3]| {
        let mut slips: Vec<Slip> = Slip::within().filter(|&slip| prints(slip, n, pegs)).collect();
        let resized = Slip::WrongSize { disks: perfect_size };
        let route = routes.into_iter().find(|&route| prints(resized, perfect_size, route));
        // A perfect list needs no slip within to explain it, unless one fits exactly as well.
        if let Some([from, to, _]) =
            route.filter(|&route| route == pegs || perfect_size == n || slips.is_empty())
        {
            let called = [
                ([from, to] != pegs[..2]).then_some(Slip::WrongPeg { from, to }),
                (perfect_size != n).then_some(resized),
            ];
            slips.splice(..0, called.into_iter().flatten());
        } else if prints(Slip::DiskNumbers, n, pegs) {
            slips.push(Slip::DiskNumbers);
        }
        slips.dedup_by_key(|slip| slip.name());
        let first_difference = difference(moves, numbering, Slip::WrongSize { disks: n }, n, pegs);
        let diagnosis = |slip| Diagnosis { slip, task: (n, pegs[0], pegs[1]), first_difference };
        slips.into_iter().map(diagnosis).collect::<Vec<_>>()
    };
    // Without a stated size, a list of a move or two is what too many programs print.
    let sizes =
        disks.map_or(2..=if moves.len() < 3 { 0 } else { MOST_DISKS }, |disks| disks..=disks);
    let is_guess =
        |found: &Diagnosis| disks.is_none() && matches!(found.slip, Slip::WrongSize { .. });
    let tasks =
        routes.into_iter().filter(is_meant).flat_map(|pegs| sizes.clone().map(move |n| (n, pegs)));
    let is_possible = |&(n, _): &(u8, _)| {
        disks.is_some()
            || n == perfect_size
            || moves[0].disk.is_some()
            || usize::from(n) == moves.len()
            || Slip::BaseTwice.length(n) == moves.len() as u128
    };
    let mut found = tasks.filter(is_possible).map(|(n, pegs)| explain(n, pegs));
    found.find(|found| !found.is_empty() && !found.iter().any(is_guess)).unwrap_or_default()
}

/// The first of `moves` that is not what the recursion prints with this slip.
fn difference(
    moves: &[Written],
    numbering: Numbering,
    slip: Slip,
    n: u8,
    pegs: [Peg; 3],
) -> Option<(u32, Move)> {
    let numbering =
        if matches!(slip, Slip::TooDeep { .. }) { Numbering::FromOne } else { numbering };
    let (mut rest, mut found) = (moves.iter(), None);
    slip.run(n, pegs, &mut |step| {
        let Some(written) = rest.next() else { return false };
        let disk = numbering.disk(written);
        let is_same = (written.from, written.to) == (Some(step.from), Some(step.to))
            && (slip == Slip::DiskNumbers || disk.is_none_or(|disk| disk == step.disk));
        found = (!is_same).then_some((written.line, step));
        is_same
    });
    found
}
