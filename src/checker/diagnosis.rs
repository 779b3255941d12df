//! Names the slip with which the textbook recursion prints exactly a given list.

use super::moves::WrittenMove;
use super::numbering::DiskNumbering;
use crate::puzzle::{Move, Peg};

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
/// Each source, target and spare, the usual first.
pub const ROUTES: [[Peg; 3]; 6] = orders([Peg::A, Peg::C, Peg::B]);

/// The given one first.
const fn orders<Item: Copy>([a, b, c]: [Item; 3]) -> [[Item; 3]; 6] {
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
}

/// With n = 1 as the base case there are two print statements, and either can be wrong. A base
/// case that runs a level too deep prints a move at n = 0, and may call it disk 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    FirstCall([Role; 3]),
    SecondCall([Role; 3]),
    PrintedPegs { from: Role, to: Role, in_base: bool, in_rest: bool },
    SilentBase,
    BaseTwice,
    TooDeep(u8),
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
            Self::SilentBase | Self::BaseTwice | Self::TooDeep(_) => "base-case",
            Self::MissingFirstCall | Self::MissingSecondCall => "missing-call",
            Self::PrintsBefore | Self::PrintsAfter => "order",
            Self::WrongPeg { .. } => "wrong-peg",
            Self::WrongSize { .. } => "wrong-size",
            Self::DiskNumbers => "disk-numbers",
        }
    }

    /// Those in the recursion itself, rather than in how it is called.
    fn within() -> Vec<Self> {
        let other_than = |right| orders(right).into_iter().skip(1);
        let mut slips: Vec<Self> = other_than(FIRST_CALL).map(Self::FirstCall).collect();
        slips.extend(other_than(SECOND_CALL).map(Self::SecondCall));
        for (in_base, in_rest) in [(true, true), (true, false), (false, true)] {
            let slip = |[from, to, _]: [Role; 3]| Self::PrintedPegs { from, to, in_base, in_rest };
            slips.extend(other_than([Source, Target, Spare]).map(slip));
        }
        slips.extend([Self::SilentBase, Self::BaseTwice, Self::TooDeep(0), Self::TooDeep(1)]);
        slips.extend([Self::MissingFirstCall, Self::MissingSecondCall]);
        slips.extend([Self::PrintsBefore, Self::PrintsAfter]);
        slips
    }

    /// Runs the recursion with this slip, for as long as `print` answers true.
    fn run(self, n: u8, pegs: [Peg; 3], print: &mut impl FnMut(Move) -> bool) -> bool {
        let peg = |role: Role| pegs[role as usize];
        let [from, to] = match (self, n) {
            (Self::PrintedPegs { from, to, in_base: true, .. }, 1)
            | (Self::PrintedPegs { from, to, in_rest: true, .. }, 2..) => [from, to].map(peg),
            _ => [pegs[0], pegs[1]],
        };
        let (first, second) = (Some(FIRST_CALL), Some(SECOND_CALL));
        // None stands for the print statement.
        let body: &[Option<[Role; 3]>] = match (self, n) {
            (Self::TooDeep(disk), 0) => return print(Move { disk, from, to }),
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
            None => print(Move { disk: n, from, to }),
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

/// Moves, and how their disks are taken to be numbered.
#[derive(Clone, Copy)]
pub struct Output<'a>(pub &'a [WrittenMove], pub DiskNumbering);

/// Every kind of slip that prints exactly these moves, in a call with one of the `meant` routes.
/// `stated` is the number of disks, unless only the moves show it.
pub fn find(output: Output<'_>, stated: Option<u8>, meant: &[[Peg; 3]]) -> Option<Vec<Diagnosis>> {
    let Output(moves, _) = output;
    let (perfect, length) = ((moves.len() + 1).ilog2() as u8, moves.len().min(64) as u8);
    let [more, fewer] = [perfect + 1, perfect - 1].map(|n| moves[0].disk.map_or(0, |_| n));
    // Without a stated size, a list of a move or two is what too many programs print.
    let shown = [more, perfect, length, fewer].into_iter().filter(|&n| n > 1 && length > 2);
    let sizes = stated.map_or_else(|| shown.collect(), |disks| vec![disks]);
    let mut found = meant.iter().flat_map(|&it| sizes.iter().map(move |&n| output.explain(n, it)));
    let is_guess = |it: &Diagnosis| stated.is_none() && matches!(it.slip, Slip::WrongSize { .. });
    found.find(|found| !found.is_empty() && !found.iter().any(is_guess))
}

impl Output<'_> {
    fn explain(self, n: u8, pegs: [Peg; 3]) -> Vec<Diagnosis> {
        let prints = |slip, n, pegs| self.compare(slip, n, pegs).is_ok();
        let (mut slips, disks) = (Slip::within(), (self.0.len() + 1).ilog2() as u8);
        slips.retain(|&slip| prints(slip, n, pegs));
        let route = ROUTES.into_iter().find(|&it| prints(Slip::WrongSize { disks }, disks, it));
        // A perfect list needs no slip within to explain it, unless one fits exactly as well.
        let route = route.filter(|&route| route == pegs || disks == n || slips.is_empty());
        if let Some([from, to, _]) = route {
            slips.splice(..0, (disks != n).then_some(Slip::WrongSize { disks }));
            slips.splice(..0, ([from, to] != pegs[..2]).then_some(Slip::WrongPeg { from, to }));
        } else if prints(Slip::DiskNumbers, n, pegs) {
            slips.push(Slip::DiskNumbers);
        }
        slips.dedup_by_key(|slip| slip.name());
        let first_difference = self.compare(Slip::WrongSize { disks }, n, pegs).err().flatten();
        let task = (n, pegs[0], pegs[1]);
        slips.into_iter().map(|slip| Diagnosis { slip, task, first_difference }).collect()
    }

    /// Fails unless the recursion prints exactly this: with the first move that differs, if any.
    fn compare(self, slip: Slip, n: u8, pegs: [Peg; 3]) -> Result<(), Option<(u32, Move)>> {
        let (mut rest, mut difference) = (self.0.iter(), None);
        let numbering = if let Slip::TooDeep(_) = slip { DiskNumbering::FromOne } else { self.1 };
        let is_whole = slip.run(n, pegs, &mut |step| {
            let Some(written @ &WrittenMove { line, from, to, .. }) = rest.next() else {
                return false;
            };
            let disk = numbering.disk(written).filter(|_| slip != Slip::DiskNumbers);
            let is_same = from.zip(to) == Some((step.from, step.to));
            let is_same = is_same && disk.is_none_or(|disk| disk == step.disk);
            difference = (!is_same).then_some((line, step));
            is_same
        });
        if is_whole && rest.len() == 0 { Ok(()) } else { Err(difference) }
    }
}
