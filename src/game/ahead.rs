use std::cell::RefCell;

use crate::puzzle::Position;
use crate::solver::Solver;

/// Remembers the last shortest finish walked in a table, so that looking far along it is instant.
#[derive(Debug, Default)]
pub struct WalkedFinish {
    /// Indexed by distance from the goal.
    positions: RefCell<Vec<Position>>,
}

impl WalkedFinish {
    pub fn position_after(&self, solver: &Solver, start: Position, moves: u128) -> Position {
        let distance = solver.distance(start) as usize;
        let mut positions = self.positions.borrow_mut();
        if positions.get(distance) != Some(&start) {
            let known = positions.len().min(distance);
            positions.resize(distance + 1, start);
            positions[distance] = start;
            let mut here = start;
            // Walk only until the old finish is met.
            for (index, step) in (0..distance).rev().zip(solver.moves(start)) {
                here = here.after(step);
                if index < known && positions[index] == here {
                    break;
                }
                positions[index] = here;
            }
        }
        positions[(distance as u128).saturating_sub(moves) as usize]
    }
}
