//! The textbook programs, run a line at a time. A step is a number, and everything about it is
//! worked out in O(n), so 64 disks need no trace.

mod line;
mod procedure;
mod recursion;

pub use line::Line;
pub use procedure::{BaseCase, ParameterOrder, Procedure, Role};
pub use recursion::{Call, Frame, Moment, Recursion};

use crate::puzzle::{Move, Peg, Position, Puzzle, Turn};

/// A slip shows within the first call for three disks, so this many moves are more than enough.
const MOVES_SEARCHED_FOR_A_SLIP: u128 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Recursive,
    TipLoop,
    GrayLoop,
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

/// The first move of a faulty program that a right one does not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub step: u128,
    pub moves_before: u128,
    pub made: Move,
    pub right: Move,
}

/// A program, called for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Execution {
    pub program: Program,
    pub procedure: Procedure,
    pub start: Position,
    pub root: Frame,
    /// A faulty program stops before it.
    pub wrong_move: Option<WrongMove>,
}

impl Execution {
    /// The recursion gathers a scattered start. The loops need a tower.
    pub fn new(program: Program, base: BaseCase, puzzle: Puzzle) -> Option<Self> {
        Self::written_as(program, Procedure::right(base), puzzle)
    }

    fn written_as(program: Program, procedure: Procedure, puzzle: Puzzle) -> Option<Self> {
        let start = puzzle.start();
        let call =
            Call { disks: start.disks(), from: start.tower_peg(), to: puzzle.method_goal()? };
        if call.from == Some(call.to) || call.from.is_none() && program != Program::Recursive {
            return None;
        }
        let root = Recursion::new(procedure, start).frame(call, 1, 0);
        Some(Self { program, procedure, start, root, wrong_move: None })
    }

    /// None if the puzzle is no tower, or the procedure makes no wrong move.
    pub fn faulty(procedure: Procedure, puzzle: Puzzle) -> Option<Self> {
        puzzle.start().tower_peg()?;
        let faulty = Self::written_as(Program::Recursive, procedure, puzzle)?;
        let model = Self::new(Program::Recursive, procedure.base, puzzle)?;
        let wrong_move = (0..MOVES_SEARCHED_FOR_A_SLIP).find_map(|moves_before| {
            let (made, step) = faulty.recursion().move_after(faulty.root, moves_before)?;
            let (right, _) = model.recursion().move_after(model.root, moves_before)?;
            (made != right).then_some(WrongMove { step, moves_before, made, right })
        })?;
        Some(Self { wrong_move: Some(wrong_move), ..faulty })
    }

    pub fn recursion(self) -> Recursion {
        Recursion::new(self.procedure, self.start)
    }

    pub fn gathers(self) -> bool {
        self.root.call.from.is_none()
    }

    /// How many calls the stack holds at its deepest.
    pub fn depth(self) -> u8 {
        let fewest_disks = if self.gathers() { 0 } else { self.procedure.base.disks() };
        self.root.call.disks + 1 - fewest_disks
    }

    /// How many pegs on the tip of a tower goes each time, counting round from A to C.
    pub fn turn(self) -> u8 {
        let Call { disks, from, to } = self.root.call;
        if from.is_some_and(|from| Turn::carrying(disks, from, to) == Turn::Right) { 1 } else { 2 }
    }

    pub fn end(self) -> u128 {
        match self.program {
            Program::Recursive => self.root.left,
            Program::TipLoop => 2 * self.root.moves + 2,
            Program::GrayLoop => 4 * self.root.moves + 1,
        }
    }

    pub fn at(self, step: u128) -> Moment {
        let round = step.saturating_sub(1) / 4;
        let phase = (step.saturating_sub(1) % 4) as usize;
        let outside_calls = |line, moves| Moment { line, moves, stack: Vec::new(), makes: None };
        let ended = outside_calls(Line::End, self.root.moves);
        match self.program {
            _ if step == 0 => outside_calls(Line::Start, 0),
            _ if step >= self.end() => ended,
            Program::Recursive => self.recursion().at(self.root, step).unwrap_or(ended),
            Program::TipLoop => outside_calls(
                [Line::Tip, Line::Find, Line::Test, Line::Forced][phase],
                2 * round + u128::from(phase > 0),
            ),
            Program::GrayLoop => {
                let mover = if round.is_multiple_of(2) { Line::Tip } else { Line::Forced };
                outside_calls([Line::Count, Line::Flip, Line::Disk, mover][phase], round)
            }
        }
    }

    /// The step that stands for a board after so many moves: the start, the end, or else the line
    /// that makes the next move.
    pub fn step_after(self, moves: u128) -> u128 {
        match self.program {
            _ if moves == 0 => 0,
            _ if moves >= self.root.moves => self.end(),
            Program::Recursive => {
                self.recursion().move_after(self.root, moves).map_or(self.end(), |(_, step)| step)
            }
            Program::TipLoop => 2 * moves + 1 + moves % 2,
            Program::GrayLoop => 4 * moves + 4,
        }
    }

    /// The call that the line at this step makes.
    pub fn called_at(self, step: u128) -> Option<Frame> {
        self.at(step + 1).stack.pop().filter(|called| called.entered == step + 1)
    }

    /// The call that a stride runs to its end.
    pub fn finished_by(self, step: u128, stride: Stride) -> Option<Frame> {
        match stride {
            Stride::Over => self.called_at(step),
            Stride::Out => self.at(step).stack.pop(),
            Stride::Into | Stride::Back | Stride::To(_) => None,
        }
    }

    pub fn stride(self, step: u128, stride: Stride) -> u128 {
        let after_call = self.finished_by(step, stride).map(|finished| finished.left);
        let next = match stride {
            Stride::Into | Stride::Over => after_call.unwrap_or(step + 1),
            Stride::Out => after_call.unwrap_or(step),
            Stride::Back => step.saturating_sub(1),
            Stride::To(step) => step,
        };
        next.min(self.wrong_move.map_or(self.end(), |wrong| wrong.step))
    }

    /// The pegs that the running call has names for. `gather` finds its source and its spare as it
    /// goes.
    pub fn roles(self, moment: &Moment) -> [Option<(Role, Peg)>; 3] {
        let Some(&Frame { call, .. }) = moment.stack.last() else { return [None; 3] };
        let (has_source, has_spare) = match moment.line {
            Line::GatherEnter | Line::GatherBaseReturn | Line::Look => (false, false),
            Line::Compare | Line::GatherOnTop | Line::GatherEarlyReturn | Line::ChooseSpare => {
                (true, false)
            }
            _ => (true, true),
        };
        let source = has_source.then(|| call.from.unwrap_or_else(|| self.start.peg(call.disks)));
        let spare = source.filter(|_| has_spare).map(|source| source.third(call.to));
        // A disk that is on its target already has no way to go.
        let pegs = [source.filter(|&source| source != call.to), Some(call.to), spare];
        Role::ALL.map(|role| Some((role, pegs[role as usize]?)))
    }

    /// The variables that have a value, as the listings name them. `position` is the board's.
    pub fn values(
        self,
        moment: &Moment,
        position: Position,
        order: ParameterOrder,
    ) -> Vec<(&'static str, String)> {
        if let Some(running) = moment.stack.last() {
            let roles = order.arrange(self.roles(moment)).into_iter().flatten();
            let pegs = roles.map(|(role, peg)| (role.variable(), peg.to_string()));
            return [("n", running.call.disks.to_string())].into_iter().chain(pegs).collect();
        }
        let count = moment.moves;
        let tip = position.peg(1);
        let disk = (count + 1).trailing_zeros() + 1;
        let bits = |code: u128| format!("{code:0width$b}", width = usize::from(self.start.disks()));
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
