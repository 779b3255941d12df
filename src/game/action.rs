//! The one door through which a game changes.

use std::sync::Arc;

use super::{Attempt, Game, Help, Mode};
use crate::puzzle::{Move, Peg, Refusal, Rules, Turn};
use crate::solver::forced_move;

/// The oldest attempts are dropped beyond this many, or this many moves held in memory.
pub const MAX_EARLIER_ATTEMPTS: usize = 1000;
const MAX_EARLIER_MOVES: usize = 4_000_000;

#[derive(Clone, Debug)]
pub enum Action {
    /// A move by hand.
    Play {
        from: Peg,
        to: Peg,
    },
    /// The tip's move and the forced move after it.
    SendTip(Turn),
    /// The best move, as an action of its own.
    Step,
    /// So many best moves. Runs with nothing between them are one action.
    Run(u128),
    /// Goes to a move number on the timeline. Past the history, it runs the best finish.
    Seek(u128),
    /// Parts the runs before it from those after.
    EndRun,
    Undo,
    Redo,
    Restart,
    /// Puts the current attempt aside for another.
    Begin(Box<Attempt>),
    Assist(Help),
    /// Goes on with the same attempt, outside the lesson.
    LeaveLesson,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Refused(Refusal),
    /// The distance table is still being built.
    NoSolverYet,
}

impl From<Refusal> for Blocked {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Game {
    pub fn apply(&mut self, action: Action) -> Result<(), Blocked> {
        let run_start = self.run_start.take();
        self.revision += 1;
        match action {
            Action::Play { from, to } => self.play(from, to)?,
            Action::SendTip(turn) => self.send_tip(turn)?,
            Action::Step => self.step()?,
            Action::Run(moves) => self.run(moves, run_start)?,
            Action::Seek(moves) => self.seek(moves, run_start)?,
            Action::EndRun => {}
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart if self.is_untouched() => {}
            Action::Restart => self.begin(Attempt::new(self.puzzle(), self.attempt.mode)),
            Action::Begin(attempt) => self.begin(*attempt),
            Action::LeaveLesson => self.attempt.mode = Mode::Free,
            Action::Assist(help) => _ = self.attempt.help.insert(help),
        }
        self.clock_runs &= !self.attempt.is_solved();
        if let Some(solver) = &self.solver {
            self.attempt.judge(solver);
        }
        Ok(())
    }

    /// The move that the player may make between these pegs, or why there is none.
    pub fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        let step = self.puzzle().rules().check(self.position(), from, to)?;
        if self.attempt.mode == Mode::TipOnly
            && step.disk != 1
            && self.owed_forced_move() != Some(step)
        {
            return Err(Refusal::NotTheTip);
        }
        Ok(step)
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<(), Refusal> {
        let step = self.check(from, to)?;
        if self.attempt.mode == Mode::TipOnly && step.disk == 1 {
            return self.send_tip(Turn::between(from, to));
        }
        self.attempt.play(step);
        self.moved_on();
        Ok(())
    }

    /// In tip-only play, the forced move of a pair that the cursor stands in the middle of.
    fn owed_forced_move(&self) -> Option<Move> {
        let last = self.attempt.history().move_number(self.cursor())?;
        forced_move(self.position())
            .filter(|_| last.disk == 1 && self.attempt.mode == Mode::TipOnly)
    }

    fn play_owed_forced_move(&mut self) {
        if let Some(step) = self.owed_forced_move() {
            self.attempt.play(step);
        }
    }

    fn send_tip(&mut self, turn: Turn) -> Result<(), Refusal> {
        let (start, from) = (self.cursor(), self.position().peg(1));
        let step = self.check(from, from.turned(turn))?;
        self.play_owed_forced_move();
        self.attempt.play(step);
        self.play_owed_forced_move();
        self.attempt.group_from(start);
        self.moved_on();
        Ok(())
    }

    fn step(&mut self) -> Result<(), Blocked> {
        let start = self.cursor();
        self.run(1, None)?;
        if self.run_start.take().is_some() {
            self.play_owed_forced_move();
            self.attempt.group_from(start);
        }
        Ok(())
    }

    fn run(&mut self, moves: u128, run_start: Option<u128>) -> Result<(), Blocked> {
        let solver = self.solver.as_ref().ok_or(Blocked::NoSolverYet)?;
        let (from, classic) = (self.position(), self.puzzle().rules() == Rules::Classic);
        let moves = moves.min(solver.distance(from));
        if moves == 0 {
            return Ok(());
        }
        let start = run_start.filter(|_| !self.attempt.has_undone_moves()).unwrap_or(self.cursor());
        self.attempt.extend(|history| {
            if classic {
                history.push_run(moves, solver.position_after(from, moves));
            } else {
                solver.moves(from).take(moves as usize).for_each(|step| history.push(step));
            }
        });
        self.attempt.group_from(start);
        self.attempt.help.insert(Help::Solver);
        self.run_start = Some(start);
        self.moved_on();
        Ok(())
    }

    fn seek(&mut self, moves: u128, run_start: Option<u128>) -> Result<(), Blocked> {
        let beyond = moves.saturating_sub(self.attempt.history().moves());
        if beyond > 0 && self.solver.is_none() {
            return Err(Blocked::NoSolverYet);
        }
        self.attempt.seek(moves);
        self.run_start = run_start;
        if beyond > 0 { self.run(beyond, run_start) } else { Ok(()) }
    }

    /// After a new move: what was undone cannot be redone, and the clock runs.
    fn moved_on(&mut self) {
        self.later.clear();
        self.clock_runs = true;
    }

    fn undo(&mut self) {
        if let Some(before) = self.cursor().checked_sub(1) {
            self.attempt.seek(self.attempt.action_after(before).start);
        } else if let Some(earlier) = self.earlier.pop() {
            let left = self.switch_to(Arc::unwrap_or_clone(earlier));
            self.later.push((self.cursor(), left));
        }
    }

    fn redo(&mut self) {
        let cursor = self.cursor();
        // The next attempt follows the move at which this one was left, not its undone moves.
        let left_at = self.later.last().map(|&(at, _)| at).filter(|&at| at >= cursor);
        let end = left_at.unwrap_or(self.attempt.history().moves());
        if cursor < end {
            self.attempt.seek(self.attempt.action_after(cursor).end.min(end));
        } else if let Some((_, later)) = self.later.pop() {
            let left = self.switch_to(Arc::unwrap_or_clone(later));
            self.earlier.push(left);
        }
    }

    fn is_untouched(&self) -> bool {
        self.attempt.history().moves() == 0 && !self.attempt.is_assisted()
    }

    fn begin(&mut self, attempt: Attempt) {
        let left = self.switch_to(attempt);
        self.earlier.push(left);
        self.later.clear();
        let mut moves = 0;
        let affordable =
            self.earlier.iter().rev().take(MAX_EARLIER_ATTEMPTS).take_while(|attempt| {
                let room = moves < MAX_EARLIER_MOVES;
                moves += attempt.history().listed_moves();
                room
            });
        let dropped = self.earlier.len() - affordable.count();
        self.earlier.drain(..dropped);
    }
}
