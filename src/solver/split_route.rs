//! The rest of a Frame–Stewart solution, from a position on its way.
//!
//! Several splits can tie, and either spare peg can take the parked disks, so a tower has many such
//! solutions. Each is shortest, and so is what is left of it. That makes these answers exact at any
//! size, with no table.

use rustc_hash::FxHashSet;

use super::hint::{Hint, Reason};
use super::{FrameStewart, legs};
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules};

#[derive(Clone, Debug)]
pub struct SplitRoute {
    tower: FrameStewart,
    /// The split that the position shows.
    pub parking: FrameStewart,
    /// How many of the solution's moves lead to the position.
    pub done: u128,
    /// The parked disks' own route, while they are on their way there or back.
    parked: Option<Box<Self>>,
}

impl SplitRoute {
    /// None unless `position` lies on a Frame–Stewart solution of the puzzle.
    pub fn find(puzzle: Puzzle, position: Position) -> Option<Self> {
        Self::of_tower(FrameStewart::of(puzzle)?, position, &mut FxHashSet::default())
    }

    /// `ruled_out` are the towers tried so far. Many splits lead to the same smaller one.
    fn of_tower(
        tower: FrameStewart,
        position: Position,
        ruled_out: &mut FxHashSet<FrameStewart>,
    ) -> Option<Self> {
        let position = position.smallest(tower.disks);
        if position == Position::stacked(tower.disks, tower.from) {
            return Some(Self { tower, parking: tower.parking(), done: 0, parked: None });
        }
        if tower.from == tower.to || !ruled_out.insert(tower) {
            return None;
        }
        tower
            .best_parkings()
            .find_map(|parking| Self::by_way_of(tower, parking, position, ruled_out))
    }

    fn by_way_of(
        tower: FrameStewart,
        parking: FrameStewart,
        position: Position,
        ruled_out: &mut FxHashSet<FrameStewart>,
    ) -> Option<Self> {
        let carried = carried_moves(tower, parking, position)?;
        let (done, parked) = if carried == 0 {
            let there = Self::of_tower(parking, position, ruled_out)?;
            (there.done, Some(there))
        } else if carried + 2 * parking.moves() == tower.moves() {
            let back = Self::of_tower(tower.returning(parking), position, ruled_out)?;
            (tower.moves() - back.to_go(), Some(back))
        } else if position.smallest(parking.disks) == Position::stacked(parking.disks, parking.to) {
            (parking.moves() + carried, None)
        } else {
            return None;
        };
        Some(Self { tower, parking, done, parked: parked.map(Box::new) })
    }

    pub fn to_go(&self) -> u128 {
        self.tower.moves() - self.done
    }

    /// Where it stands after so many more moves, or at its end.
    pub fn position_after(&self, moves: u128) -> Position {
        let whole = self.tower.position_parking(self.parking, self.done.saturating_add(moves));
        match &self.parked {
            Some(parked) if moves < parked.to_go() => {
                whole.with_smallest(parked.position_after(moves))
            }
            _ => whole,
        }
    }

    /// The move that follows so many more; none at the end.
    pub fn move_after(&self, moves: u128) -> Option<Move> {
        self.position_after(moves).move_to(self.position_after(moves + 1))
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..).map_while(move |done| self.move_after(done))
    }

    /// None at the goal.
    pub fn hint(&self) -> Option<Hint> {
        let step = self.move_after(0)?;
        let goal = Position::stacked(self.tower.disks, self.tower.to);
        let disk = self.position_after(0).largest_difference(goal)?;
        let cleared = self.moves_of_disks_up_to(disk - 1);
        let next = self.move_after(self.moves_of_disks_up_to(step.disk)).map(|next| next.disk);
        let reason = Reason {
            rules: Rules::FourPegs,
            largest: self.move_after(cleared)?,
            home: self.tower.to,
            waiting: self.position_after(cleared).smallest(disk - 1),
            next: next.filter(|&next| next < disk),
        };
        Some(Hint { step, remaining: self.to_go(), reason })
    }

    /// How many moves come before the next of a larger disk. On a shortest way the larger disks
    /// never stand as they did before, so it can be found by halving.
    fn moves_of_disks_up_to(&self, disk: u8) -> u128 {
        let here = self.position_after(0);
        let (mut unmoved, mut moved) = (0, self.to_go() + 1);
        while moved - unmoved > 1 {
            let middle = unmoved.midpoint(moved);
            if here.largest_difference(self.position_after(middle)) > Some(disk) {
                moved = middle;
            } else {
                unmoved = middle;
            }
        }
        unmoved
    }
}

/// How far the disks that are not parked have come, if they are on their shortest three-peg way.
fn carried_moves(tower: FrameStewart, parking: FrameStewart, position: Position) -> Option<u128> {
    if position.mask(parking.to) >> parking.disks != 0 {
        return None;
    }
    let disks = tower.disks - parking.disks;
    let on_three_pegs = Position::from_fn(disks, |disk| match position.peg(parking.disks + disk) {
        peg if peg == tower.from => Peg::A,
        peg if peg == tower.to => Peg::C,
        _ => Peg::B,
    });
    let [done, to_go] = [Peg::A, Peg::C].map(|end| u128::from(legs::distance(on_three_pegs, end)));
    (done + to_go == (1 << disks) - 1).then_some(done)
}
