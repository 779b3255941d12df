//! The Gray-code method: the bit that flips names the disk that moves.

use super::legs::{self, Leg};
use crate::puzzle::{Move, Peg, Position, Turn};

/// Yields the shortest finish from any position by counting in the reflected Gray code.
#[derive(Clone, Debug)]
pub struct GrayCode {
    position: Position,
    code: u64,
    /// The legs not yet begun, the next one last. They only steer the tip.
    legs: Vec<Leg>,
    turn: Turn,
}

impl GrayCode {
    pub fn new(position: Position, goal: Peg) -> Self {
        let last_count = u64::MAX >> (64 - position.disks());
        let count = last_count - legs::distance(position, goal);
        Self {
            position,
            code: count ^ (count >> 1),
            legs: legs::plan(position, goal).collect(),
            turn: Turn::Right,
        }
    }

    /// The code now. Its lowest bit is disk 1.
    pub fn code(&self) -> u64 {
        self.code
    }

    /// The ordinary number that the code stands for.
    pub fn number(&self) -> u64 {
        (0..64).fold(0, |count, shift| count ^ (self.code >> shift))
    }
}

impl Iterator for GrayCode {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        // The two flips alternate, and each changes the parity of the number of ones.
        let bit = if self.code.count_ones().is_multiple_of(2) {
            0
        } else {
            self.code.trailing_zeros() + 1
        };
        let disk = bit as u8 + 1;
        if disk > self.position.disks() {
            return None;
        }
        self.code ^= 1 << bit;
        if let Some(leg) = self.legs.pop_if(|leg| leg.disk == disk) {
            self.turn = leg.turn();
        }
        let from = self.position.peg(disk);
        let tip = self.position.peg(1);
        let to = if disk == 1 { tip.turned(self.turn) } else { from.third(tip) };
        self.position = self.position.with(disk, to);
        Some(Move { disk, from, to })
    }
}
