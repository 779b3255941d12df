//! The three textbook programs, run a line at a time. A step is a number, and everything about it
//! is worked out in O(n), so 64 disks need no trace.

use std::fmt;

use crate::puzzle::{Peg, Position, Puzzle, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Recursive,
    TipLoop,
    GrayLoop,
}

/// The line that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    Enter,
    BaseMove,
    BaseReturn,
    FirstCall,
    Move,
    SecondCall,
    Return,
    Tip,
    Find,
    Test,
    Forced,
    Count,
    Flip,
    Disk,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Into,
    Over,
    /// To the line after the running call.
    Out,
    Back,
    To(u128),
}

/// One call of the recursive program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
    /// The step of its first line.
    pub entered: u128,
}

impl Frame {
    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// The step after its return. One disk takes three steps, and each further disk five more than
    /// its two calls.
    pub fn left(self) -> u128 {
        self.entered + (4 << self.disks) - 5
    }

    /// The two calls that it makes.
    pub fn calls(self) -> Option<[Self; 2]> {
        let disks = Some(self.disks - 1).filter(|&disks| disks > 0)?;
        let spare = self.spare();
        let first = Self { disks, to: spare, entered: self.entered + 2, ..self };
        Some([first, Self { disks, from: spare, entered: first.left() + 2, ..self }])
    }

    /// The step that makes the move after so many of its own.
    fn step_making(self, moves: u128) -> u128 {
        match self.calls() {
            None => self.entered + 1,
            Some([first, _]) if moves < first.moves() => first.step_making(moves),
            Some([first, _]) if moves == first.moves() => first.left(),
            Some([first, second]) => second.step_making(moves - first.moves() - 1),
        }
    }

    fn moves(self) -> u128 {
        (1 << self.disks) - 1
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hanoi({}, {}, {}, {})", self.disks, self.from, self.to, self.spare())
    }
}

/// Where a program stands before a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub line: Line,
    /// Those made so far.
    pub moves: u128,
    /// Outermost first.
    pub stack: Vec<Frame>,
}

/// A program that carries one whole tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Execution {
    pub program: Program,
    pub root: Frame,
}

impl Execution {
    pub fn new(program: Program, puzzle: Puzzle) -> Option<Self> {
        let from = puzzle.start().tower_peg()?;
        let to = puzzle.method_goal()?;
        (from != to).then_some(Self {
            program,
            root: Frame { disks: puzzle.disks(), from, to, entered: 1 },
        })
    }

    /// How many pegs on the tip goes each time, counting round from A to C.
    pub fn turn(self) -> u8 {
        if Turn::carrying(self.root.disks, self.root.from, self.root.to) == Turn::Right {
            1
        } else {
            2
        }
    }

    pub fn end(self) -> u128 {
        match self.program {
            Program::Recursive => self.root.left(),
            Program::TipLoop => 2 * self.root.moves() + 2,
            Program::GrayLoop => 4 * self.root.moves() + 1,
        }
    }

    pub fn at(self, step: u128) -> Moment {
        let round = step.saturating_sub(1) / 4;
        let phase = (step.saturating_sub(1) % 4) as usize;
        let (line, moves) = match self.program {
            _ if step == 0 => (Line::Start, 0),
            _ if step >= self.end() => (Line::End, self.root.moves()),
            Program::Recursive => return self.descend(step),
            Program::TipLoop => (
                [Line::Tip, Line::Find, Line::Test, Line::Forced][phase],
                2 * round + u128::from(phase > 0),
            ),
            Program::GrayLoop => {
                let mover = if round.is_multiple_of(2) { Line::Tip } else { Line::Forced };
                ([Line::Count, Line::Flip, Line::Disk, mover][phase], round)
            }
        };
        Moment { line, moves, stack: Vec::new() }
    }

    fn descend(self, step: u128) -> Moment {
        let mut frame = self.root;
        let mut moves = 0;
        let mut stack = Vec::new();
        loop {
            stack.push(frame);
            let Some([first, second]) = frame.calls() else {
                let line = [Line::Enter, Line::BaseMove, Line::BaseReturn]
                    [(step - frame.entered) as usize];
                return Moment { line, moves: moves + u128::from(line == Line::BaseReturn), stack };
            };
            let (line, made) = match step {
                _ if step == frame.entered => (Some(Line::Enter), 0),
                _ if step < first.entered => (Some(Line::FirstCall), 0),
                _ if step < first.left() => (None, 0),
                _ if step == first.left() => (Some(Line::Move), first.moves()),
                _ if step < second.entered => (Some(Line::SecondCall), first.moves() + 1),
                _ if step < second.left() => (None, first.moves() + 1),
                _ => (Some(Line::Return), frame.moves()),
            };
            moves += made;
            if let Some(line) = line {
                return Moment { line, moves, stack };
            }
            frame = if made == 0 { first } else { second };
        }
    }

    /// The step that stands for a board after so many moves: the start, the end, or else the line
    /// that makes the next move.
    pub fn step_after(self, moves: u128) -> u128 {
        match self.program {
            _ if moves == 0 => 0,
            _ if moves >= self.root.moves() => self.end(),
            Program::Recursive => self.root.step_making(moves),
            Program::TipLoop => 2 * moves + 1 + moves % 2,
            Program::GrayLoop => 4 * moves + 4,
        }
    }

    pub fn stride(self, step: u128, stride: Stride) -> u128 {
        let Moment { line, stack, .. } = self.at(step);
        let next = match stride {
            Stride::Over if matches!(line, Line::FirstCall | Line::SecondCall | Line::Start) => {
                self.at(step + 1).stack.last().map(|called| called.left())
            }
            Stride::Into | Stride::Over => None,
            Stride::Out => Some(stack.last().map_or(step, |running| running.left())),
            Stride::Back => Some(step.saturating_sub(1)),
            Stride::To(step) => Some(step),
        };
        next.unwrap_or(step + 1).min(self.end())
    }

    /// The variables that have a value, as the listings name them. `position` is the board's.
    pub fn values(self, moment: &Moment, position: Position) -> Vec<(&'static str, String)> {
        if let Some(&Frame { disks, from, to, .. }) = moment.stack.last() {
            let pegs = [("src", from), ("dst", to), ("spare", from.third(to))];
            let pegs = pegs.map(|(name, peg)| (name, peg.to_string()));
            return [("n", disks.to_string())].into_iter().chain(pegs).collect();
        }
        let count = moment.moves;
        let tip = position.peg(1);
        let disk = (count + 1).trailing_zeros() + 1;
        let bits = |code: u128| format!("{code:0width$b}", width = usize::from(self.root.disks));
        let gray = |count: u128| bits(count ^ (count >> 1));
        let (known, all) = match (self.program, moment.line) {
            (Program::Recursive, _) | (_, Line::Start | Line::End) => return Vec::new(),
            (Program::TipLoop, line) => (
                if matches!(line, Line::Tip | Line::Find) { 2 } else { 3 },
                vec![
                    ("turn", self.turn().to_string()),
                    ("peg[1]", format!("{} ({tip})", tip.index())),
                ],
            ),
            (Program::GrayLoop, line) => (
                match line {
                    Line::Count => 1,
                    Line::Flip => 3,
                    Line::Disk => 4,
                    _ => 5,
                },
                vec![
                    ("k", count.to_string()),
                    ("gray(k)", gray(count)),
                    ("gray(k + 1)", gray(count + 1)),
                    ("flip", bits(1 << (disk - 1))),
                ],
            ),
        };
        all.into_iter().chain([("disk", disk.to_string())]).take(known).collect()
    }
}

#[cfg(test)]
mod tests;
