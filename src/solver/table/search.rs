//! Fills the table breadth-first.
//!
//! A block's positions at one distance are handled together, as the bits of a word. A small disk's
//! move stays in the block; a larger disk's leads to the same slots of another.

use std::mem::take;

use super::position_index::{Blocks, Packed, PositionIndex, pack};
use crate::puzzle::{Peg, Position, Rules};

/// The search looks up from its work after about this many positions.
const REPORT_EVERY: usize = 1 << 15;

/// A set of a block's slots.
type Slots = u64;

/// Two pegs. At most one disk can pass between them.
struct Pair {
    pegs: [usize; 2],
    /// Times a disk's bit, this flips that disk from either peg to the other in a packed position.
    flip: u32,
    /// Where no small disk is on either peg, so that a larger one can pass.
    clear: Slots,
}

impl Pair {
    fn new(small: &PositionIndex, a: Peg, b: Peg) -> Self {
        let pegs = [a.index(), b.index()];
        let is_clear = |&packed: &Packed| pegs.iter().all(|&peg| small.stacks(packed)[peg] == 0);
        Self {
            pegs,
            flip: pack(Position::stacked(1, a)) ^ pack(Position::stacked(1, b)),
            clear: small.positions().filter(is_clear).map(|packed| 1 << small.index(packed)).sum(),
        }
    }

    /// The position before a move between these pegs, or the same one if there can have been none.
    #[inline]
    fn before(&self, packed: Packed, stacks: [u32; 4]) -> Packed {
        let [a, b] = self.pegs.map(|peg| stacks[peg]);
        let smaller_top = (a | b) & (a | b).wrapping_neg();
        packed ^ (smaller_top * self.flip)
    }
}

#[derive(Clone, Copy, Default)]
struct Marks {
    reached: Slots,
    in_next_level: Slots,
}

struct Frontier<'a> {
    large: &'a PositionIndex,
    marks: Vec<Marks>,
    next_blocks: Vec<Packed>,
}

impl Frontier<'_> {
    #[inline]
    fn reach(&mut self, block: Packed, slots: Slots) {
        let marks = &mut self.marks[self.large.index(block)];
        let new = slots & !marks.reached;
        if new != 0 && marks.in_next_level == 0 {
            self.next_blocks.push(block);
        }
        marks.reached |= new;
        marks.in_next_level |= new;
    }

    fn begin_level(&mut self, level: &mut Vec<(Packed, Slots)>) {
        let slots = |block| (block, take(&mut self.marks[self.large.index(block)].in_next_level));
        level.clear();
        level.extend(self.next_blocks.drain(..).map(slots));
    }
}

/// Returns false if `go_on` stopped it.
pub fn fill(
    cells: &mut [u8],
    blocks: &Blocks,
    goal: Position,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> bool {
    let Blocks { large, small } = blocks;
    let pairs: Vec<Pair> = (Rules::FourPegs.linked_pairs().filter(|&(a, b)| a < b))
        .map(|(a, b)| Pair::new(small, a, b))
        .collect();
    let mut slots_before: [Slots; Slots::BITS as usize] = [0; _];
    for packed in small.positions() {
        for pair in &pairs {
            let before = pair.before(packed, small.stacks(packed));
            slots_before[small.index(packed)] |= 1 << small.index(before);
        }
    }

    let marks = vec![Marks::default(); large.count];
    let mut frontier = Frontier { large, marks, next_blocks: Vec::new() };
    let (goal_block, goal_slot) = blocks.split(goal);
    frontier.reach(goal_block, 1 << goal_slot);
    let mut level = Vec::new();
    let mut distance = 0;
    let mut done = 0;
    let mut report_at = REPORT_EVERY;
    while !frontier.next_blocks.is_empty() {
        frontier.begin_level(&mut level);
        for &(block, slots) in &level {
            let first_cell = large.index(block) * small.count;
            let mut unwritten = slots;
            let mut in_this_block = 0;
            while unwritten != 0 {
                let slot = unwritten.trailing_zeros() as usize;
                unwritten &= unwritten - 1;
                cells[first_cell + slot] = distance;
                in_this_block |= slots_before[slot];
                done += 1;
            }
            frontier.reach(block, in_this_block);
            let stacks = large.stacks(block);
            for pair in pairs.iter().filter(|pair| slots & pair.clear != 0) {
                frontier.reach(pair.before(block, stacks), slots & pair.clear);
            }
            if done >= report_at {
                report_at += REPORT_EVERY;
                if !go_on(done as f32 / cells.len() as f32) {
                    return false;
                }
            }
        }
        distance += 1;
    }
    true
}
