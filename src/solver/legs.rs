//! The plan for gathering any position on one peg under classic rules.

use crate::puzzle::{Peg, Position, Turn};

/// One move of `disk`, followed by carrying the tower of all smaller disks onto it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Leg {
    pub fn moves(self) -> u64 {
        1 << (self.disk - 1)
    }

    /// Where the smaller disks wait while this leg's disk moves.
    pub fn spare(self) -> Peg {
        self.from.third(self.to)
    }

    /// The way the tip turns throughout this leg.
    pub fn turn(self) -> Turn {
        Turn::carrying(self.disk - 1, self.spare(), self.to)
    }
}

/// The legs that gather every disk on `target`, largest disk first. They are run in reverse.
pub fn plan(position: Position, mut target: Peg) -> impl Iterator<Item = Leg> {
    (1..=position.disks()).rev().filter_map(move |disk| {
        let leg = Leg { disk, from: position.peg(disk), to: target };
        (leg.from != target).then(|| {
            target = leg.spare();
            leg
        })
    })
}

pub fn distance(position: Position, target: Peg) -> u64 {
    plan(position, target).map(Leg::moves).sum()
}
