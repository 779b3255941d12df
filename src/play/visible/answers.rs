//! What the Learn panel explains. Each part is handed out whole, or not at all.

use super::Visible;
use crate::game::{Attempt, Detour, Game};
use crate::lesson::Cause;
use crate::lesson::program::{Execution, Program};
use crate::play::Play;
use crate::play::code_stepping::OffProgram;
use crate::play::restriction::Fact;
use crate::puzzle::Move;
use crate::solver::Solver;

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

impl<'a> Visible<'a> {
    /// None also while the table is being built, or the answer waits to be asked for.
    pub fn answers(self) -> Option<Answers<'a>> {
        let needed = [Fact::Position, Fact::BestCount, Fact::ToGo, Fact::Mistakes, Fact::BestMoves];
        if needed.into_iter().any(|fact| self.hides(fact).is_some()) || self.covers_answer() {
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
