//! Names the bug with which the textbook recursion prints exactly a given list.

use super::moves::WrittenMove;
use super::numbering::DiskNumbering;
use crate::puzzle::{MAX_DISKS, Move, Peg};

/// What a peg is to one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Spare,
}
use Role::{Source, Spare, Target};

/// A list of a move or two is what too many programs print.
const FEWEST_MOVES: usize = 3;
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
pub enum Bug {
    FirstCall([Role; 3]),
    SecondCall([Role; 3]),
    PrintedPegs {
        from: Role,
        to: Role,
        in_base: bool,
        in_rest: bool,
    },
    SilentBase,
    BaseTwice,
    TooDeep(u8),
    MissingFirstCall,
    MissingSecondCall,
    PrintsBefore,
    PrintsAfter,
    WrongPeg {
        from: Peg,
        to: Peg,
    },
    WrongSize {
        disks: u8,
    },
    DiskNumbers,
    /// The moves are right, and their step numbers or their total are not.
    Counter,
}

impl Bug {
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
            Self::Counter => "counter",
        }
    }

    /// Whether moves that went unread would look just like it.
    pub(super) fn leaves_moves_out(self) -> bool {
        matches!(
            self,
            Self::SilentBase
                | Self::MissingFirstCall
                | Self::MissingSecondCall
                | Self::WrongSize { .. }
        )
    }

    /// Those in the recursion itself, rather than in how it is called.
    fn within() -> Vec<Self> {
        let other_than = |right| orders(right).into_iter().skip(1);
        let mut bugs: Vec<Self> = other_than(FIRST_CALL).map(Self::FirstCall).collect();
        bugs.extend(other_than(SECOND_CALL).map(Self::SecondCall));
        for (in_base, in_rest) in [(true, true), (true, false), (false, true)] {
            let bug = |[from, to, _]: [Role; 3]| Self::PrintedPegs { from, to, in_base, in_rest };
            bugs.extend(other_than([Source, Target, Spare]).map(bug));
        }
        bugs.extend([Self::SilentBase, Self::BaseTwice, Self::TooDeep(0), Self::TooDeep(1)]);
        bugs.extend([Self::MissingFirstCall, Self::MissingSecondCall]);
        bugs.extend([Self::PrintsBefore, Self::PrintsAfter]);
        bugs
    }

    /// What a call with `n` disks does.
    fn body(self, n: u8) -> Vec<Statement> {
        use Statement::{Call, Print};
        let (first, second) = (Call(FIRST_CALL), Call(SECOND_CALL));
        match (self, n) {
            (Self::TooDeep(_), 0) => vec![Print],
            (_, 0) | (Self::SilentBase, 1) => vec![],
            (Self::BaseTwice, 1) => vec![Print, Print],
            (Self::FirstCall(wrong), _) => vec![Call(wrong), Print, second],
            (Self::SecondCall(wrong), _) => vec![first, Print, Call(wrong)],
            (Self::MissingFirstCall, _) => vec![Print, second],
            (Self::MissingSecondCall, _) => vec![first, Print],
            (Self::PrintsBefore, _) => vec![Print, first, second],
            (Self::PrintsAfter, _) => vec![first, second, Print],
            _ => vec![first, Print, second],
        }
    }

    fn printed(self, n: u8, pegs: [Peg; 3]) -> Move {
        let [from, to] = match (self, n) {
            (Self::PrintedPegs { from, to, in_base: true, .. }, 1)
            | (Self::PrintedPegs { from, to, in_rest: true, .. }, 2..) => [from, to],
            _ => [Source, Target],
        };
        let disk = if let (Self::TooDeep(disk), 0) = (self, n) { disk } else { n };
        Move { disk, from: pegs[from as usize], to: pegs[to as usize] }
    }
}

#[derive(Clone, Copy)]
enum Statement {
    Print,
    /// With the roles that it passes as the source, the target and the spare.
    Call([Role; 3]),
}

/// The textbook recursion with one bug, for up to some number of disks.
struct Program {
    bug: Bug,
    /// For each number of disks, from none.
    bodies: Vec<Vec<Statement>>,
}

impl Program {
    fn new(bug: Bug, disks: u8) -> Self {
        Self { bug, bodies: (0..=disks).map(|n| bug.body(n)).collect() }
    }

    /// How many moves it prints.
    fn length(&self) -> u128 {
        self.bodies.iter().fold(0, |smaller, body| {
            body.iter().map(|it| if let Statement::Print = it { 1 } else { smaller }).sum()
        })
    }

    /// Runs for as long as `print` answers true.
    fn run(&self, n: u8, pegs: [Peg; 3], print: &mut impl FnMut(Move) -> bool) -> bool {
        self.bodies[usize::from(n)].iter().all(|statement| match statement {
            Statement::Print => print(self.bug.printed(n, pegs)),
            Statement::Call(roles) => self.run(n - 1, roles.map(|role| pegs[role as usize]), print),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub disks: u8,
    pub source: Peg,
    pub target: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub bug: Bug,
    /// The call that was meant.
    pub task: Task,
    /// The first line that differs from the right list, and the move that belongs there.
    pub first_difference: Option<(u32, Move)>,
}

/// What a program printed.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    pub moves: &'a [WrittenMove],
    pub numbering: DiskNumbering,
}

impl Output<'_> {
    /// Every kind of bug that prints exactly these moves, in a call with one of the `meant` routes.
    /// `stated` is the number of disks, unless only the moves show it.
    pub fn diagnose(self, stated: Option<u8>, meant: &[[Peg; 3]]) -> Option<Vec<Diagnosis>> {
        if self.moves.len() < FEWEST_MOVES {
            return None;
        }
        let sizes = stated.map_or_else(|| self.possible_sizes(), |disks| vec![disks]);
        let mut found =
            meant.iter().flat_map(|&it| sizes.iter().map(move |&n| self.explain(n, it)));
        // With no size stated, none can be the wrong one.
        let is_guess = |it: &Diagnosis| stated.is_none() && matches!(it.bug, Bug::WrongSize { .. });
        found.find(|found| !found.is_empty() && !found.iter().any(is_guess))
    }

    /// The size for which a right program prints so many moves.
    fn perfect_size(self) -> u8 {
        (self.moves.len() + 1).ilog2() as u8
    }

    /// A silent base case prints a smaller tower's moves and a level too deep a larger one's, which
    /// only the disks' numbers can show. A missing call prints one move for each disk.
    fn possible_sizes(self) -> Vec<u8> {
        let perfect = self.perfect_size();
        let one_each = self.moves.len().min(MAX_DISKS.into()) as u8;
        let mut sizes = match self.moves[0].disk {
            Some(_) => vec![perfect + 1, perfect, one_each, perfect - 1],
            None => vec![perfect, one_each],
        };
        sizes.retain(|&disks| disks > 1);
        sizes
    }

    fn explain(self, n: u8, pegs: [Peg; 3]) -> Vec<Diagnosis> {
        let disks = self.perfect_size();
        let right = Bug::WrongSize { disks };
        let mut bugs = Bug::within();
        bugs.retain(|&bug| self.is_printed_by(bug, n, pegs));
        let route = ROUTES.into_iter().find(|&route| self.is_printed_by(right, disks, route));
        // A perfect list needs no bug within to explain it, unless one fits exactly as well.
        let route = route.filter(|&route| route == pegs || disks == n || bugs.is_empty());
        if let Some([from, to, _]) = route {
            if disks != n {
                bugs.insert(0, Bug::WrongSize { disks });
            }
            if [from, to] != pegs[..2] {
                bugs.insert(0, Bug::WrongPeg { from, to });
            }
        } else if self.is_printed_by(Bug::DiskNumbers, n, pegs) {
            bugs.push(Bug::DiskNumbers);
        }
        if bugs.is_empty() {
            return Vec::new();
        }
        bugs.dedup_by_key(|bug| bug.name());
        let first_difference = self.first_difference(&Program::new(right, n), n, pegs);
        let task = Task { disks: n, source: pegs[0], target: pegs[1] };
        bugs.into_iter().map(|bug| Diagnosis { bug, task, first_difference }).collect()
    }

    fn is_printed_by(self, bug: Bug, n: u8, pegs: [Peg; 3]) -> bool {
        let program = Program::new(bug, n);
        program.length() == self.moves.len() as u128
            && self.first_difference(&program, n, pegs).is_none()
    }

    /// The first line that the program prints otherwise, and its move, as far as both go.
    fn first_difference(self, program: &Program, n: u8, pegs: [Peg; 3]) -> Option<(u32, Move)> {
        let is_too_deep = matches!(program.bug, Bug::TooDeep(_));
        let numbering = if is_too_deep { DiskNumbering::FromOne } else { self.numbering };
        let mut rest = self.moves.iter();
        let mut difference = None;
        program.run(n, pegs, &mut |step| {
            let Some(written) = rest.next() else { return false };
            let disk = numbering.disk(written).filter(|_| program.bug != Bug::DiskNumbers);
            // A source that was not printed cannot be printed wrongly.
            let is_same = (written.lacks_source || written.from == Some(step.from))
                && written.to == Some(step.to)
                && disk.is_none_or(|disk| disk == step.disk);
            if !is_same {
                difference = Some((written.line, step));
            }
            is_same
        });
        difference
    }
}
