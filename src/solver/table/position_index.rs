//! Where each position stands in the table.

use crate::puzzle::Position;

const PLANE_BITS: u32 = 16;
/// These have 64 positions, so a set of them is one word.
const SMALL_DISKS: u8 = 3;

/// The two planes of a position of at most 16 disks.
pub type Packed = u32;

pub fn pack(position: Position) -> Packed {
    let (low, high) = position.planes();
    (low | high << PLANE_BITS) as Packed
}

/// Numbers the positions of so many disks, without gaps.
pub struct PositionIndex {
    disks: u8,
    pub count: usize,
}

impl PositionIndex {
    fn new(disks: u8) -> Self {
        Self { disks, count: 1 << (2 * disks) }
    }

    #[inline]
    pub fn index(&self, packed: Packed) -> usize {
        let low = packed & ((1 << PLANE_BITS) - 1);
        let high = packed >> PLANE_BITS;
        (low | high << self.disks) as usize
    }

    /// The disks on each peg, as masks.
    #[inline]
    pub fn stacks(&self, packed: Packed) -> [u32; 4] {
        let all = (1 << self.disks) - 1;
        let low = packed & all;
        let high = packed >> PLANE_BITS;
        [!(low | high) & all, low & !high, high & !low, low & high]
    }

    pub fn positions(&self) -> impl Iterator<Item = Packed> {
        let masks = || 0..1_u32 << self.disks;
        masks().flat_map(move |high| masks().map(move |low| low | high << PLANE_BITS))
    }
}

/// The larger disks' pegs choose a block of the table, and the smallest disks' a slot in it.
pub struct Blocks {
    pub large: PositionIndex,
    pub small: PositionIndex,
}

impl Blocks {
    pub fn new(disks: u8) -> Self {
        let small = disks.min(SMALL_DISKS);
        Self { large: PositionIndex::new(disks - small), small: PositionIndex::new(small) }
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
