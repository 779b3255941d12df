//! Exact distances on four pegs, which have no formula: one search back from the goal.

mod position_index;
mod search;

use std::fmt;

use crate::puzzle::{Move, Position, Rules};
use position_index::Blocks;
use search::fill;

pub struct DistanceTable {
    blocks: Blocks,
    /// Each position's distance. With 12 disks, none is near 255.
    cells: Vec<u8>,
    complete: bool,
}

impl DistanceTable {
    /// Stops early, incomplete, when `go_on` answers false to the share done.
    pub fn search(goal: Position, go_on: &mut dyn FnMut(f32) -> bool) -> Self {
        let blocks = Blocks::new(goal.disks());
        let mut cells = vec![0; blocks.large.count * blocks.small.count];
        let complete = fill(&mut cells, &blocks, goal, go_on);
        Self { blocks, cells, complete }
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn distance(&self, position: Position) -> u8 {
        self.cells[self.blocks.index(position)]
    }

    /// Of the moves that lead closer, the first in alphabetical order of its pegs.
    pub fn best_move(&self, position: Position) -> Option<Move> {
        let closer = self.distance(position).checked_sub(1)?;
        let mut moves = Rules::FourPegs.legal_moves(position);
        moves.find(|&step| self.distance(position.after(step)) == closer)
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable").finish_non_exhaustive()
    }
}
