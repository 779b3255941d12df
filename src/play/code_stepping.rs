//! Stepping through a textbook program, which plays its moves on the board.

use super::Play;
use super::restriction::Fact;
use crate::files::settings::Tab;
use crate::game::Action;
use crate::lesson::program::{Execution, Program, Stride};

/// Why no program stands where the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffProgram {
    NotATower,
    /// The game left the program's way after so many moves.
    LeftAfter(u128),
}

impl Play {
    /// The program and its step. After any other command, that is the step of the next move.
    pub(super) fn running(&self, program: Program) -> Result<(Execution, u128), OffProgram> {
        let execution =
            Execution::new(program, self.game().puzzle()).ok_or(OffProgram::NotATower)?;
        if let Some(mistake) = self.game().attempt().review().up_to(self.game().cursor()).first() {
            return Err(OffProgram::LeftAfter(mistake.number - 1));
        }
        let stepped =
            self.on_board().code_step.filter(|&(of, _)| of == execution).map(|(_, step)| step);
        Ok((execution, stepped.unwrap_or_else(|| execution.step_after(self.game().cursor()))))
    }

    /// The one on show, which the arrow keys and a clicker step through.
    pub(super) fn stepped_program(&self) -> Option<(Execution, u128)> {
        self.reveals(Fact::BestMoves).ok().filter(|()| !self.covers_answer())?;
        let program =
            self.options.topic.program().filter(|_| self.options.showing == Some(Tab::Code))?;
        self.running(program).ok()
    }

    pub(super) fn stride(&mut self, stride: Stride) {
        let Some((execution, step)) = self.stepped_program() else { return };
        let step = execution.stride(step, stride);
        let moves = execution.at(step).moves;
        // The moves ahead serve as long as they are the program's.
        if self.game().attempt().review().up_to(moves).is_empty() {
            self.act(Action::Seek(moves));
        } else {
            self.act(Action::Run(moves - self.game().cursor()));
        }
        self.end_solver_run();
        self.on_board_mut().code_step = Some((execution, step));
    }
}
