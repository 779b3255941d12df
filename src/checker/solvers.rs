use super::{CheckError, ReadError};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

/// The largest table takes 16 MiB.
const TABLES_KEPT: usize = 8;

/// The solvers used most recently, since a table is slow to build.
#[derive(Default)]
pub struct Solvers(Vec<Solver>);

impl Solvers {
    pub fn get(
        &mut self,
        puzzle: Puzzle,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Result<Solver, CheckError> {
        let kept =
            self.0.iter().position(|solver| solver.serves(puzzle)).map(|at| self.0.remove(at));
        let solver = kept.or_else(|| Solver::build(puzzle, go_on));
        let solver = solver.ok_or(CheckError::List(ReadError::Cancelled))?;
        self.0.insert(0, solver.clone());
        self.0.truncate(TABLES_KEPT);
        Ok(solver)
    }
}
