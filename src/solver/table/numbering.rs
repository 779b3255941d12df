//! Where each position stands in the table.

use crate::puzzle::{Position, Rules};

const PLANE_BITS: u32 = 16;
/// On four pegs these have 64 positions, so a set of them is one word.
const SMALL_DISKS: u8 = 3;

/// The two planes of a position of at most 16 disks.
pub type Packed = u32;

pub fn pack(position: Position) -> Packed {
    let (low, high) = position.planes();
    (low | high << PLANE_BITS) as Packed
}

/// Numbers the positions of so many disks, without gaps.
pub struct Numbering {
    disks: u8,
    pub count: usize,
    /// For three pegs, each mask's bits read as base-three digits. Empty for four.
    ternary: Vec<u32>,
}

impl Numbering {
    fn new(rules: Rules, disks: u8) -> Self {
        let pegs = rules.pegs().len();
        let masks = if pegs == 3 { 0..1_u32 << disks } else { 0..0 };
        let digits = |mask: u32| (0..disks).rev().fold(0, |sum, bit| sum * 3 + (mask >> bit & 1));
        Self { disks, count: pegs.pow(disks.into()), ternary: masks.map(digits).collect() }
    }

    #[inline]
    pub fn index(&self, packed: Packed) -> usize {
        let (low, high) = (packed & ((1 << PLANE_BITS) - 1), packed >> PLANE_BITS);
        if self.ternary.is_empty() {
            (low | high << self.disks) as usize
        } else {
            (self.ternary[low as usize] + 2 * self.ternary[high as usize]) as usize
        }
    }

    /// The disks on each peg, as masks.
    #[inline]
    pub fn stacks(&self, packed: Packed) -> [u32; 4] {
        let all = (1 << self.disks) - 1;
        let (low, high) = (packed & all, packed >> PLANE_BITS);
        [!(low | high) & all, low & !high, high & !low, low & high]
    }

    pub fn positions(&self) -> impl Iterator<Item = Packed> {
        let masks = || 0..1_u32 << self.disks;
        (masks().flat_map(move |high| masks().map(move |low| low | high << PLANE_BITS)))
            .filter(|&packed| self.ternary.is_empty() || self.stacks(packed)[3] == 0)
    }
}

/// The larger disks' pegs choose a block of the table, and the smallest disks' a slot in it.
pub struct Blocks {
    pub large: Numbering,
    pub small: Numbering,
}

impl Blocks {
    pub fn new(rules: Rules, disks: u8) -> Self {
        let small = disks.min(SMALL_DISKS);
        Self { large: Numbering::new(rules, disks - small), small: Numbering::new(rules, small) }
    }

    /// The larger disks as a position of their own, and the slot.
    pub fn split(&self, position: Position) -> (Packed, usize) {
        let small = pack(position.smallest(self.small.disks));
        ((pack(position) ^ small) >> self.small.disks, self.small.index(small))
    }

    pub fn index(&self, position: Position) -> usize {
        let (large, slot) = self.split(position);
        self.large.index(large) * self.small.count + slot
    }
}
