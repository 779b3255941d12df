//! Exact distances, from tables that a class's files share.

use super::error::{CheckError, Checked};
use super::lines::ReadError;
use super::moves::GoOn;
use super::report::{Findings, Wasted};
use super::verdict::Verdict;
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::{Solution, Solver, SplitRoute};

/// Enough for a program that is tested at every size. The largest table takes 16 MiB.
const TABLES_KEPT: usize = 14;

pub struct Solvers<'a> {
    /// Those used most recently, since a table is slow to build.
    pub kept: &'a mut Vec<Solver>,
    pub go_on: GoOn<'a>,
}

impl Solvers<'_> {
    pub fn get(&mut self, puzzle: Puzzle) -> Checked<Solver> {
        let solver = match self.kept.iter().position(|solver| solver.serves(puzzle)) {
            Some(index) => self.kept.remove(index),
            None => {
                Solver::build(puzzle, self.go_on).ok_or(CheckError::List(ReadError::Cancelled))?
            }
        };
        self.kept.insert(0, solver.clone());
        self.kept.truncate(TABLES_KEPT);
        Ok(solver)
    }

    /// None for a puzzle that is too large for one.
    pub fn if_any(&mut self, puzzle: Puzzle) -> Checked<Option<Solver>> {
        puzzle.has_hints_everywhere().then(|| self.get(puzzle)).transpose()
    }

    /// The fewest moves from `position` to the goal, if that can be known exactly.
    fn distance(&mut self, puzzle: Puzzle, position: Position) -> Checked<Option<u128>> {
        if let Some(solver) = self.if_any(puzzle)? {
            return Ok(Some(solver.distance(position)));
        }
        if let Some(route) = SplitRoute::find(puzzle, position) {
            return Ok(Some(route.to_go()));
        }
        // Large disks that are home need never move, so what is left may be small, or a tower.
        let disks = position.largest_difference(puzzle.goal()).unwrap_or(1);
        match Puzzle::new(puzzle.rules(), position.smallest(disks), puzzle.goal().smallest(disks)) {
            Ok(rest) if rest.towers().is_some() => Ok(Some(Solution::new(rest).length())),
            Ok(rest) => self.distance(rest, rest.start()),
            Err(_) => Ok(None),
        }
    }

    /// The findings on so many legal moves that lead to `position`, as yet without any notes.
    pub fn measure(
        &mut self,
        puzzle: Puzzle,
        moves: u128,
        position: Position,
    ) -> Checked<Findings> {
        // A puzzle is accepted only if its start's distance is known.
        let best = self.distance(puzzle, puzzle.start())?.unwrap_or_default();
        let remaining = self.distance(puzzle, position)?;
        let verdict = match remaining {
            Some(0) if moves == best => Verdict::Optimal,
            Some(0) => Verdict::Solved,
            _ => Verdict::Unfinished,
        };
        Ok(Findings {
            puzzle,
            verdict,
            moves,
            best,
            position,
            remaining,
            first_wasted: None,
            first_illegal: None,
            lines: None,
            crash: None,
            other_puzzle: None,
            pupil: None,
            diagnoses: Vec::new(),
            assumptions: Vec::new(),
            warnings: Vec::new(),
            excerpt: Vec::new(),
            needs_optimal: false,
            explanation: None,
        })
    }
}

/// Some if the move with this number made the solution longer.
pub fn wasted(solver: &Solver, number: u128, before: Position, played: Move) -> Option<Wasted> {
    let cost = solver.waste(before, before.after(played));
    (cost > 0).then(|| Wasted {
        number,
        line: None,
        played,
        better: solver.best_move(before),
        cost,
    })
}
