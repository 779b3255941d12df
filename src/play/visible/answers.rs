//! What the Learn panel explains. Each part is handed out whole, or not at all.

use super::Visible;
use crate::game::{Attempt, Detour, Game};
use crate::lesson::Cause;
use crate::lesson::program::{Call, Execution, Frame, Program, Role, WrongMove};
use crate::play::Play;
use crate::play::code_stepping::OffProgram;
use crate::play::restriction::Fact;
use crate::puzzle::{Move, Peg};
use crate::solver::{FrameStewart, Solver, SplitRoute};

/// The game with its solver, which between them give everything away.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub game: &'a Game,
    pub solver: &'a Solver,
    play: &'a Play,
}

/// A game's mistakes. During a Retry they are still those of the game that was set aside.
#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    pub attempt: &'a Attempt,
    /// The move number that the board stands at.
    pub cursor: u128,
    solver: &'a Solver,
    shows_corrections: bool,
}

/// A four-peg tower's split, which needs no table.
pub struct Split {
    pub tower: FrameStewart,
    /// None once the game has left every such solution.
    pub route: Option<SplitRoute>,
}

/// The innermost call of the program on show.
#[derive(Clone, Copy)]
pub struct RunningCall {
    pub call: Call,
    pub roles: [Option<(Role, Peg)>; 3],
    /// The move that the marked line is about to make, if that is wrong.
    pub wrong_move: Option<WrongMove>,
}

impl<'a> Visible<'a> {
    fn shows_answers(self) -> bool {
        let needed = [Fact::Position, Fact::BestCount, Fact::ToGo, Fact::Mistakes, Fact::BestMoves];
        needed.into_iter().all(|fact| self.hides(fact).is_none()) && !self.covers_answer()
    }

    pub fn split(self) -> Option<Split> {
        let game = self.0.game();
        let tower = FrameStewart::of(game.puzzle()).filter(|it| it.moves() > 1)?;
        // A tower that will get a table waits for it, like any other puzzle.
        let is_shown = self.shows_answers() && !game.awaits_table();
        is_shown.then(|| Split { tower, route: SplitRoute::find(game.puzzle(), game.position()) })
    }

    /// None while Solve runs, since the calls would come and go too fast to read.
    pub fn running_call(self) -> Option<RunningCall> {
        let (execution, step) =
            self.0.stepped_program().filter(|_| self.shows_answers() && !self.is_solving())?;
        let moment = execution.at(step);
        Some(RunningCall {
            call: moment.stack.last()?.call,
            roles: execution.roles(&moment),
            wrong_move: execution.wrong_move.filter(|wrong| wrong.step == step),
        })
    }

    /// Whether the latest command stepped the program on show.
    pub fn is_stepping_code(self) -> bool {
        self.0.on_board().code.stepped.is_some() && self.0.stepped_program().is_some()
    }

    /// The call whose moves the latest step made in one go.
    pub fn call_stepped_over(self) -> Option<Frame> {
        self.0.call_stepped_over().filter(|_| self.shows_answers())
    }

    /// None also while the table is being built, or the answer waits to be asked for.
    pub fn answers(self) -> Option<Answers<'a>> {
        if !self.shows_answers() {
            return None;
        }
        let game = self.0.game();
        Some(Answers { game, solver: game.solver()?, play: self.0 })
    }

    pub fn reviewed(self) -> Option<Reviewed<'a>> {
        let needed = [Fact::Position, Fact::ToGo, Fact::Mistakes];
        if needed.into_iter().any(|fact| self.hides(fact).is_some()) {
            return None;
        }
        let game = &self.0.original().game;
        let retry = self.retry();
        Some(Reviewed {
            attempt: game.attempt(),
            cursor: retry.map_or(self.0.game().cursor(), |retry| retry.number - 1),
            solver: game.solver()?,
            // One mistake's better move may be another's too, so a Retry hides all until it is met.
            shows_corrections: self.hides(Fact::BestMoves).is_none()
                || retry.is_some_and(|retry| retry.cost == Some(0)),
        })
    }
}

impl Answers<'_> {
    /// A textbook program, and the step at which it stands.
    pub fn running(self, program: Program) -> Result<(Execution, u128), OffProgram> {
        self.play.running(program)
    }
}

impl Reviewed<'_> {
    pub fn to_go_after(self, moves: u128) -> u128 {
        self.solver.distance(self.attempt.history().position_at(moves))
    }

    pub fn wasted(self) -> u128 {
        let moves = self.attempt.history().moves();
        moves + self.to_go_after(moves) - self.to_go_after(0)
    }

    pub fn better_move(self, mistake: Detour) -> Option<Move> {
        let before = self.attempt.history().position_at(mistake.first - 1);
        self.solver.best_move(before).filter(|_| self.shows_corrections)
    }

    pub fn cause(self, mistake: Detour) -> Option<Cause> {
        Cause::of(mistake, self.attempt.history(), self.solver).filter(|_| self.shows_corrections)
    }

    pub fn shows_corrections(self) -> bool {
        self.shows_corrections
    }
}
