//! The best move with its reason, and the plan that it belongs to.

use super::{Crossing, Solver};
use crate::puzzle::{Move, Peg, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    /// Moves to go, this one included.
    pub remaining: u128,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub rules: Rules,
    /// The next move of the largest misplaced disk.
    pub largest: Move,
    /// Where that disk belongs.
    pub home: Peg,
    /// Where the smaller disks stand while it makes that move.
    pub waiting: Position,
    /// The disk that the hinted move makes way for, if that is a smaller one than the largest.
    pub next: Option<u8>,
}

/// A part of the shortest finish, as the largest misplaced disk sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The smaller disks, which are all that `end` holds, take so many moves to get there.
    Smaller {
        end: Position,
        moves: u128,
    },
    Largest(Move),
}

impl Solver {
    /// None at the goal.
    pub fn hint(&self, position: Position) -> Option<Hint> {
        let chain = self.chain(position);
        let largest = chain.first()?.first_move();
        let step = chain.last()?.first_move();
        let cleared = self.position_after(position, self.moves_before(largest.disk, position));
        let waiting = cleared.smallest(largest.disk - 1);
        let rules = self.puzzle.rules();
        let home = self.puzzle.goal().peg(largest.disk);
        let next = chain[1..].iter().rev().nth(1).map(|link| link.disk);
        let reason = Reason { rules, largest, home, waiting, next };
        Some(Hint { step, remaining: self.distance(position), reason })
    }

    /// Where the largest misplaced disk goes next, then each smaller one that has to make way for
    /// the one before. The last begins with the best move.
    pub fn chain(&self, position: Position) -> Vec<Crossing> {
        if let Some(route) = self.route(position) {
            return route.chain().collect();
        }
        let mut links: Vec<Crossing> = Vec::new();
        for step in self.moves(position) {
            if links.last().is_none_or(|link| link.disk < step.disk) {
                links.push(step.into());
            }
        }
        links.reverse();
        links
    }

    /// The shortest finish, cut at each move of the largest misplaced disk.
    pub fn plan(&self, position: Position) -> Vec<Stage> {
        let goal = self.puzzle.goal();
        let Some(disk) = position.largest_difference(goal) else { return Vec::new() };
        let mut stages = Vec::new();
        let mut here = position;
        while here != goal {
            let is_home = here.peg(disk) == goal.peg(disk);
            let moves = if is_home { self.distance(here) } else { self.moves_before(disk, here) };
            let next = self.position_after(here, moves.max(1));
            stages.push(match here.move_to(next).filter(|_| moves == 0) {
                Some(step) => Stage::Largest(step),
                None => Stage::Smaller { end: next.smallest(disk - 1), moves },
            });
            here = next;
        }
        stages
    }

    /// How many moves come before the next of `disk`, which is the largest misplaced one.
    fn moves_before(&self, disk: u8, position: Position) -> u128 {
        let walked = || self.moves(position).take_while(|step| step.disk < disk).count() as u128;
        self.route(position).map_or_else(walked, |route| route.opening())
    }
}
