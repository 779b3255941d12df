//! The shortest way between any two positions under classic rules, in O(n).

use super::legs;
use crate::puzzle::{Move, Peg, Position};

/// A gathering of the disks smaller than the route's largest.
#[derive(Clone, Copy, Debug)]
struct Gathering {
    disks: Position,
    on: Peg,
    moves: u128,
}

impl Gathering {
    fn new(disks: Position, on: Peg) -> Self {
        Self { disks, on, moves: legs::distance(disks, on).into() }
    }

    fn after(self, moves: u128) -> Position {
        legs::position_with(self.disks, self.on, (self.moves - moves) as u64)
    }
}

/// How the largest misplaced disk gets home.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    largest: Move,
    opening: Gathering,
    /// Carries the smaller disks across between the two moves of a disk that moves twice.
    middle: Option<Gathering>,
    /// Played backwards from the goal.
    closing: Gathering,
}

impl Crossing {
    fn moves(&self) -> u128 {
        self.opening.moves
            + 1
            + self.middle.map_or(0, |middle| middle.moves + 1)
            + self.closing.moves
    }
}

/// Where two routes tie, the largest disk moves once. Saved games rely on that choice, and it
/// makes the rest of a route the route from there.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    start: Position,
    goal: Position,
    crossing: Option<Crossing>,
}

impl Route {
    pub fn new(start: Position, goal: Position) -> Self {
        let crossing = start.largest_difference(goal).map(|disk| {
            let (from, to) = (start.peg(disk), goal.peg(disk));
            let largest = Move { disk, from, to };
            let (first, last) = (start.smallest(disk - 1), goal.smallest(disk - 1));
            let once = Crossing {
                largest,
                opening: Gathering::new(first, from.third(to)),
                middle: None,
                closing: Gathering::new(last, from.third(to)),
            };
            let twice = Crossing {
                largest,
                opening: Gathering::new(first, to),
                middle: Some(Gathering::new(Position::stacked(disk - 1, to), from)),
                closing: Gathering::new(last, from),
            };
            if twice.moves() < once.moves() { twice } else { once }
        });
        Self { start, goal, crossing }
    }

    pub fn moves(&self) -> u128 {
        self.crossing.as_ref().map_or(0, Crossing::moves)
    }

    /// Where the largest misplaced disk is and belongs, and whether it goes by the third peg.
    pub fn largest_disk(&self) -> Option<(Move, bool)> {
        self.crossing.map(|crossing| (crossing.largest, crossing.middle.is_some()))
    }

    pub fn position_after(&self, moves: u128) -> Position {
        let Some(Crossing { largest, opening, middle, closing }) = self.crossing else {
            return self.goal;
        };
        let to_go = self.moves().saturating_sub(moves);
        match middle {
            _ if moves <= opening.moves => self.start.with_smallest(opening.after(moves)),
            Some(middle) if to_go > closing.moves => (self.start)
                .with(largest.disk, largest.from.third(largest.to))
                .with_smallest(middle.after(moves - opening.moves - 1)),
            _ => self.goal.with_smallest(closing.after(to_go)),
        }
    }
}
