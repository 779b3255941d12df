//! Exact distances for the rules that have no formula: one search back from the goal.

use std::fmt;

use crate::puzzle::{Move, Peg, Position, Rules};

/// The search looks up from its work after about this many positions.
const REPORT_EVERY: usize = 1 << 15;

/// Each position's distance plus one, so that fresh zeroed memory means "not reached".
enum Cells {
    /// Four pegs: many positions, but no distance near 255.
    Bytes(Vec<u8>),
    /// Three pegs: few positions, but distances up to 3¹² − 1.
    Words(Vec<u32>),
}

pub struct DistanceTable {
    rules: Rules,
    links: Vec<(Peg, Peg)>,
    numbering: Numbering,
    cells: Cells,
    complete: bool,
}

/// Gives every position a place in the table, without gaps.
struct Numbering {
    disks: u8,
    /// For three pegs, each mask's bits read as base-three digits. Empty for four.
    ternary: Vec<u32>,
}

impl Numbering {
    fn new(rules: Rules, disks: u8) -> Self {
        let masks = if rules.pegs().len() == 3 { 0..1_u32 << disks } else { 0..0 };
        let digits = |mask: u32| (0..disks).rev().fold(0, |sum, bit| sum * 3 + (mask >> bit & 1));
        Self { disks, ternary: masks.map(digits).collect() }
    }

    #[inline]
    fn index(&self, position: Position) -> usize {
        let (low, high) = position.planes();
        if self.ternary.is_empty() {
            (low | high << self.disks) as usize
        } else {
            (self.ternary[low as usize] + 2 * self.ternary[high as usize]) as usize
        }
    }
}

impl DistanceTable {
    /// Stops early, incomplete, when `go_on` answers false to the share done.
    pub fn search(rules: Rules, goal: Position, go_on: &mut dyn FnMut(f32) -> bool) -> Self {
        let numbering = Numbering::new(rules, goal.disks());
        let links: Vec<(Peg, Peg)> = rules.linked_pairs().collect();
        let size = rules.pegs().len().pow(goal.disks().into());
        let mut cells = if rules == Rules::FourPegs {
            Cells::Bytes(vec![0; size])
        } else {
            Cells::Words(vec![0; size])
        };
        let complete = match &mut cells {
            Cells::Bytes(cells) => fill(cells, &numbering, &links, goal, go_on),
            Cells::Words(cells) => fill(cells, &numbering, &links, goal, go_on),
        };
        Self { rules, links, numbering, cells, complete }
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn distance(&self, position: Position) -> u32 {
        let index = self.numbering.index(position);
        match &self.cells {
            Cells::Bytes(cells) => u32::from(cells[index]) - 1,
            Cells::Words(cells) => cells[index] - 1,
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

/// Breadth-first, one whole level at a time. Moves are followed backwards, since cyclic ones are one-way.
fn fill<Cell>(
    cells: &mut [Cell],
    numbering: &Numbering,
    links: &[(Peg, Peg)],
    goal: Position,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> bool
where
    Cell: Copy + PartialEq + From<u8> + std::ops::Add<Output = Cell>,
{
    let pack = |position: Position| (position.planes().0 as u16, position.planes().1 as u16);
    let mut mark = Cell::from(1);
    cells[numbering.index(goal)] = mark;
    let (mut level, mut next_level) = (vec![pack(goal)], Vec::new());
    let mut done: usize = 0;
    while !level.is_empty() {
        mark = mark + Cell::from(1);
        for (low, high) in level.drain(..) {
            done += 1;
            if done.is_multiple_of(REPORT_EVERY) && !go_on(done as f32 / cells.len() as f32) {
                return false;
            }
            let position = Position::from_planes(goal.disks(), low.into(), high.into());
            let tops = Peg::ALL.map(|peg| position.mask(peg).trailing_zeros() as u8);
            for &(from, to) in links {
                if tops[to.index()] < tops[from.index()] {
                    let earlier = position.with(tops[to.index()] + 1, from);
                    let cell = &mut cells[numbering.index(earlier)];
                    if *cell == Cell::from(0) {
                        *cell = mark;
                        next_level.push(pack(earlier));
                    }
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
    }
    true
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable").field("rules", &self.rules).finish_non_exhaustive()
    }
}
