//! Stepping through a textbook program, which plays its moves on the board.

use super::Play;
use super::code_state::Stepped;
use super::restriction::Fact;
use crate::files::settings::Tab;
use crate::game::Action;
use crate::lesson::program::{Execution, Frame, Program, Stride};

/// Why no program stands where the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffProgram {
    /// The program is not for this kind of puzzle.
    OtherPuzzle,
    /// The game left the program's way after so many moves.
    LeftAfter(u128),
    /// A faulty program goes wrong after so many moves, and the board is past them.
    PastSlip(u128),
}

impl Play {
    /// Gives a checked file's game the program that prints its list, in place of the right one.
    pub fn set_faulty_program(&mut self, execution: Option<Execution>) {
        self.on_board_mut().code.faulty = execution;
    }

    fn execution(&self, program: Program) -> Option<Execution> {
        let right = Execution::new(program, self.options.base_case, self.game().puzzle())?;
        let is_for_this =
            |faulty: &Execution| faulty.program == program && faulty.root.call == right.root.call;
        Some(self.on_board().code.faulty.filter(is_for_this).unwrap_or(right))
    }

    /// The program and its step. After any other command, that is the step of the next move.
    pub(super) fn running(&self, program: Program) -> Result<(Execution, u128), OffProgram> {
        let execution = self.execution(program).ok_or(OffProgram::OtherPuzzle)?;
        let cursor = self.game().cursor();
        let reached = execution.wrong_move.map_or(cursor, |wrong| wrong.moves_before.min(cursor));
        if let Some(mistake) = self.game().attempt().review().up_to(reached).first() {
            return Err(OffProgram::LeftAfter(mistake.number - 1));
        }
        if reached < cursor {
            return Err(OffProgram::PastSlip(reached));
        }
        let stepped = self.on_board().code.stepped.filter(|it| it.execution == execution);
        Ok((execution, stepped.map_or_else(|| execution.step_after(cursor), |it| it.step)))
    }

    /// The one on show, which the arrow keys and a clicker step through.
    pub(super) fn stepped_program(&self) -> Option<(Execution, u128)> {
        let program =
            self.options.topic.program().filter(|_| self.options.showing == Some(Tab::Code))?;
        self.reveals(Fact::BestMoves).ok().filter(|()| !self.covers_answer())?;
        self.running(program).ok()
    }

    /// The call whose moves the latest stride made in one go, while its program is on show.
    pub(super) fn call_stepped_over(&self) -> Option<Frame> {
        let stepped = self.on_board().code.stepped?;
        stepped
            .finished
            .filter(|_| self.stepped_program() == Some((stepped.execution, stepped.step)))
    }

    pub(super) fn stride(&mut self, stride: Stride) {
        let Some((execution, from)) = self.stepped_program() else { return };
        let step = execution.stride(from, stride);
        let moves = execution.at(step).moves;
        // A faulty call may return without having done its job.
        let finished = execution.finished_by(from, stride).filter(|frame| {
            execution.wrong_move.is_none() && frame.call.disks > 1 && moves > self.game().cursor()
        });
        // The moves ahead serve as long as they are the program's.
        if self.game().attempt().review().up_to(moves).is_empty() {
            self.act(Action::Seek(moves));
        } else {
            self.act(Action::Run(moves - self.game().cursor()));
        }
        self.end_solver_run();
        self.on_board_mut().code.stepped = Some(Stepped { execution, step, finished });
    }
}
