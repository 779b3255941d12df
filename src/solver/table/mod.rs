//! Exact distances for the rules that have no formula: one search back from the goal.

mod numbering;
mod search;

use std::fmt;

use crate::puzzle::{Move, Peg, Position, Rules};
use numbering::Blocks;
use search::fill;

/// Each position's distance.
enum Cells {
    /// Four pegs: many positions, but no distance near 255.
    Bytes(Vec<u8>),
    /// Three pegs: few positions, but distances up to 3¹² − 1.
    Words(Vec<u32>),
}

pub struct DistanceTable {
    rules: Rules,
    links: Vec<(Peg, Peg)>,
    blocks: Blocks,
    cells: Cells,
    complete: bool,
}

impl DistanceTable {
    /// Stops early, incomplete, when `go_on` answers false to the share done.
    pub fn search(rules: Rules, goal: Position, go_on: &mut dyn FnMut(f32) -> bool) -> Self {
        let blocks = Blocks::new(rules, goal.disks());
        let links: Vec<(Peg, Peg)> = rules.linked_pairs().collect();
        let size = blocks.large.count * blocks.small.count;
        let mut cells = if rules == Rules::FourPegs {
            Cells::Bytes(vec![0; size])
        } else {
            Cells::Words(vec![0; size])
        };
        let complete = match &mut cells {
            Cells::Bytes(cells) => fill(cells, &blocks, rules, goal, go_on),
            Cells::Words(cells) => fill(cells, &blocks, rules, goal, go_on),
        };
        Self { rules, links, blocks, cells, complete }
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn distance(&self, position: Position) -> u32 {
        let index = self.blocks.index(position);
        match &self.cells {
            Cells::Bytes(cells) => cells[index].into(),
            Cells::Words(cells) => cells[index],
        }
    }

    /// Of the moves that lead closer, the first in alphabetical order of its pegs.
    pub fn best_move(&self, position: Position) -> Option<Move> {
        let closer = self.distance(position).checked_sub(1)?;
        self.links
            .iter()
            .filter_map(|&(from, to)| self.rules.check(position, from, to).ok())
            .find(|&step| self.distance(position.after(step)) == closer)
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable").field("rules", &self.rules).finish_non_exhaustive()
    }
}
