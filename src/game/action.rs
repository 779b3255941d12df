//! The actions, which are the only way that a game changes.

use std::sync::Arc;

use jiff::civil::DateTime;

use super::{
    Attempt, Conditions, Game, Help, History, Mode, Origin, Refused, Seen, Stamp,
    to_the_millisecond,
};
use crate::puzzle::{Move, Peg, Puzzle, Refusal};
use crate::solver::Solver;

#[derive(Clone, Debug)]
pub enum Action {
    /// A move by hand. In tip-only play, the forced move follows the tip's.
    Play {
        from: Peg,
        to: Peg,
    },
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
    /// Notes a move by hand that was not allowed, or a peg that gave no disk.
    Refuse(Peg, Option<Peg>),
    /// Makes the latest attempt at this puzzle the current one.
    BringBack(Puzzle),
    /// Says how and when an attempt begins. After its first move, it does nothing.
    Prepare(Conditions, DateTime),
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Refused(Refusal),
    /// The distance table is still being built, or a tower that has none is off its route.
    NoKnownFinish,
}

impl From<Refusal> for Blocked {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Game {
    pub fn apply(&mut self, action: Action) -> Result<(), Blocked> {
        let run_start = self.run_start.take();
        match action {
            Action::Play { from, to } => self.play(from, to)?,
            Action::Step => self.step()?,
            Action::Run(moves) => self.run(moves, run_start)?,
            Action::Seek(moves) => self.seek(moves, run_start)?,
            Action::EndRun => {}
            Action::Undo => {
                if self.attempts.undo() {
                    self.on_attempt_changed();
                }
            }
            Action::Redo => {
                if self.attempts.redo() {
                    self.on_attempt_changed();
                }
            }
            Action::Restart if self.attempt().is_untouched() => {}
            Action::Restart => self.begin(Attempt::new(self.puzzle(), self.attempt().mode).into()),
            Action::Begin(attempt) => self.begin(attempt.into()),
            Action::BringBack(puzzle) => {
                if let Some(attempt) = self.attempts.remove_latest_at(puzzle) {
                    self.begin(attempt);
                }
            }
            Action::Prepare(..) if self.attempt().history().moves() > 0 => {}
            Action::Prepare(conditions, now) => {
                let attempt = &mut self.attempts.current;
                attempt.conditions = conditions;
                attempt.began = Some(now);
                attempt.seen = Seen::default();
            }
            Action::Refuse(from, to) => {
                let after = self.cursor();
                let at = self.attempt().clock;
                self.attempts.current.log.refuse(Refused { after, at, from, to });
            }
            Action::Assist(help) => {
                self.attempts.current.preserve_win();
                self.attempts.current.help.insert(help);
            }
        }
        self.clock_runs &= !self.attempt().is_solved();
        if let Some(solver) = &self.solver {
            self.attempts.current.judge(solver);
        }
        Ok(())
    }

    /// The move that the player may make between these pegs, or why there is none.
    pub fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        let step = self.puzzle().rules().check(self.position(), from, to)?;
        if self.attempt().mode == Mode::TipOnly
            && step.disk != 1
            && self.attempt().owed_forced_move() != Some(step)
        {
            return Err(Refusal::NotTheTip);
        }
        Ok(step)
    }

    fn play(&mut self, from: Peg, to: Peg) -> Result<(), Refusal> {
        let start = self.cursor();
        let step = self.check(from, to)?;
        if self.attempt().history().moves() == 0 {
            self.attempts.current.log.planning = to_the_millisecond(self.looked);
        }
        let taken_back = self.attempt().log.made_after(start);
        self.play_on(|attempt| {
            if attempt.has_seen_the_answer() {
                attempt.help.insert(Help::Learn);
            }
            if step.disk == 1 {
                attempt.play_owed_forced_move();
            }
            attempt.play(step);
            attempt.log.stamp(Stamp { number: attempt.cursor(), at: attempt.clock, taken_back });
            attempt.play_owed_forced_move();
            attempt.group_from(start);
        });
        Ok(())
    }

    fn step(&mut self) -> Result<(), Blocked> {
        self.run(1, None)?;
        if let Some(start) = self.run_start.take() {
            self.attempts.current.play_owed_forced_move();
            self.attempts.current.group_from(start);
        }
        Ok(())
    }

    fn run(&mut self, moves: u128, run_start: Option<u128>) -> Result<(), Blocked> {
        let moves = moves.min(self.to_go().ok_or(Blocked::NoKnownFinish)?);
        if moves == 0 {
            return Ok(());
        }
        let start =
            run_start.filter(|_| !self.attempt().has_undone_moves()).unwrap_or(self.cursor());
        let from = self.position();
        let solver = self.solver.clone();
        let split_route = self.split_route(from);
        self.play_on(|attempt| {
            attempt.extend(|history| {
                if let Some(route) = split_route {
                    route.moves().take(moves as usize).for_each(|step| history.push(step));
                } else if let Some(solver) = solver {
                    push_best_moves(history, &solver, moves);
                }
            });
            attempt.group_from(start);
            attempt.help.insert(Help::Solver);
        });
        self.run_start = Some(start);
        Ok(())
    }

    fn seek(&mut self, moves: u128, run_start: Option<u128>) -> Result<(), Blocked> {
        let history = self.attempt().history();
        let beyond = moves.saturating_sub(history.moves());
        if beyond > 0 && self.distance(history.end()).is_none() {
            return Err(Blocked::NoKnownFinish);
        }
        self.attempts.current.seek(moves);
        self.run_start = run_start;
        if beyond > 0 { self.run(beyond, run_start) } else { Ok(()) }
    }

    /// Every new move passes here, and starts the clock.
    fn play_on(&mut self, make_moves: impl FnOnce(&mut Attempt)) {
        let resumes = !self.clock_runs && self.attempt().history().moves() > 0;
        self.attempts.play_on(make_moves);
        if resumes {
            self.attempts.current.origin = self.attempt().origin.max(Origin::Paused);
        }
        self.clock_runs = true;
    }

    fn begin(&mut self, attempt: Arc<Attempt>) {
        self.attempts.begin(attempt);
        self.on_attempt_changed();
    }
}

fn push_best_moves(history: &mut History, solver: &Solver, moves: u128) {
    let from = history.end();
    if let Some(route) = solver.route(from) {
        history.push_run(route, moves, solver.position_after(from, moves));
    } else {
        solver.moves(from).take(moves as usize).for_each(|step| history.push(step));
    }
}
