//! Exact distances for the rules that have no formula: one search back from the goal.

use std::fmt;

use crate::puzzle::{Move, Peg, Position, Rules};

/// The search looks up from its work after about this many positions.
const REPORT_EVERY: usize = 1 << 15;
const BATCH: usize = 1024;
const PLANE_BITS: u32 = 16;

/// A position of at most 16 disks in one word.
fn pack(position: Position) -> u32 {
    let (low, high) = position.planes();
    (low | high << PLANE_BITS) as u32
}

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
    fn index(&self, packed: u32) -> usize {
        let (low, high) = (packed & ((1 << PLANE_BITS) - 1), packed >> PLANE_BITS);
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
            Cells::Bytes(cells) => fill(cells, &numbering, rules, goal, go_on),
            Cells::Words(cells) => fill(cells, &numbering, rules, goal, go_on),
        };
        Self { rules, links, numbering, cells, complete }
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn distance(&self, position: Position) -> u32 {
        let index = self.numbering.index(pack(position));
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

/// Two pegs between which some move is allowed. At most one disk can pass between them.
struct Pair {
    pegs: [usize; 2],
    /// For each of the two, all ones if a disk on it may have come from the other.
    may_have_come: [u32; 2],
    /// Times a disk's bit, this flips that disk from either peg to the other in a packed position.
    flip: u32,
}

fn pairs(rules: Rules) -> Vec<Pair> {
    let all_ones = |from: Peg, to: Peg| if rules.links(from, to) { u32::MAX } else { 0 };
    (rules.linked_pairs().filter(|&(a, b)| a < b || !rules.links(b, a)))
        .map(|(a, b)| Pair {
            pegs: [a.index(), b.index()],
            may_have_come: [all_ones(b, a), all_ones(a, b)],
            flip: pack(Position::stacked(1, a)) ^ pack(Position::stacked(1, b)),
        })
        .collect()
}

/// Breadth-first, one whole level at a time. Moves are followed backwards, since cyclic ones are
/// one-way. Whether a move is legal or new cannot be predicted, so neither is a branch.
fn fill<Cell>(
    cells: &mut [Cell],
    numbering: &Numbering,
    rules: Rules,
    goal: Position,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> bool
where
    Cell: Copy + From<u8> + std::ops::Add<Output = Cell>,
{
    let (pairs, all_disks) = (pairs(rules), (1_u32 << goal.disks()) - 1);
    // One bit a position stays in the processor's cache, where the cells do not.
    let mut reached = vec![0_u64; cells.len().div_ceil(64)];
    let mut reach = |packed: u32| {
        let index = numbering.index(packed);
        let before = reached[index / 64];
        reached[index / 64] |= 1 << (index % 64);
        usize::from(reached[index / 64] != before)
    };
    reach(pack(goal));
    let (mut level, mut next_level) = (vec![pack(goal)], Vec::new());
    let (mut distance, mut done, mut report_at) = (Cell::from(0), 0, REPORT_EVERY);
    while !level.is_empty() {
        for batch in level.chunks(BATCH) {
            let mut found = next_level.len();
            next_level.resize(found + batch.len() * pairs.len(), 0);
            for &packed in batch {
                cells[numbering.index(packed)] = distance;
                let (low, high) = (packed & all_disks, packed >> PLANE_BITS);
                let stacks = [!(low | high) & all_disks, low & !high, high & !low, low & high];
                for pair in &pairs {
                    let [a, b] = pair.pegs.map(|peg| stacks[peg]);
                    let smaller_top = (a | b) & (a | b).wrapping_neg();
                    let came =
                        smaller_top & (a & pair.may_have_come[0] | b & pair.may_have_come[1]);
                    let earlier = packed ^ (came * pair.flip);
                    next_level[found] = earlier;
                    found += reach(earlier);
                }
            }
            next_level.truncate(found);
            done += batch.len();
            if done >= report_at {
                report_at += REPORT_EVERY;
                if !go_on(done as f32 / cells.len() as f32) {
                    return false;
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        next_level.clear();
        distance = distance + Cell::from(1);
    }
    true
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DistanceTable").field("rules", &self.rules).finish_non_exhaustive()
    }
}
