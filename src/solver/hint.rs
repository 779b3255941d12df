use super::{Leg, Route, Solver, legs};
use crate::puzzle::{Move, Peg, Position, Rules};

/// The best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    /// Moves to go, this one included.
    pub remaining: u128,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The largest misplaced disk can go straight to its place.
    GoesHome,
    /// The smaller disks are gathering on `gather_on` so that `disk` can reach `to`. This move
    /// makes way for disk `next`, if that is a smaller one than `disk`.
    ClearsTheWay { disk: u8, to: Peg, gather_on: Peg, next: Option<u8> },
    /// `disk` gets to `to` sooner in two moves, by way of `via`.
    MovesTwice { disk: u8, via: Peg, to: Peg },
    /// The table says that no legal move leaves fewer.
    LeavesFewest,
}

impl Solver {
    /// None at the goal.
    pub fn hint(&self, position: Position) -> Option<Hint> {
        let step = self.best_move(position)?;
        let reason = if self.puzzle.rules() == Rules::Classic {
            classic_reason(position, self.puzzle.goal(), step)?
        } else {
            Reason::LeavesFewest
        };
        Some(Hint { step, remaining: self.distance(position), reason })
    }

    /// Under classic rules, the move that the largest misplaced disk must make, then each smaller
    /// one that has to make way for the one before. The last is the best move.
    pub fn chain(&self, position: Position) -> Vec<Move> {
        let classic = (self.puzzle.rules() == Rules::Classic).then_some(self.puzzle.goal());
        let largest = classic.and_then(|goal| Route::new(position, goal).largest_disk());
        let Some((Move { disk, from, to }, twice)) = largest else { return Vec::new() };
        let legs = legs::plan(position.smallest(disk), if twice { from.third(to) } else { to });
        legs.map(|Leg { disk, from, to }| Move { disk, from, to }).collect()
    }
}

fn classic_reason(position: Position, goal: Position, step: Move) -> Option<Reason> {
    let (Move { disk, from, to }, twice) = Route::new(position, goal).largest_disk()?;
    let third = from.third(to);
    Some(if twice {
        Reason::MovesTwice { disk, via: third, to }
    } else if step.disk == disk {
        Reason::GoesHome
    } else {
        let waiting = legs::plan(position.smallest(disk - 1), third).map(|leg: Leg| leg.disk);
        let next = waiting.filter(|&larger| larger > step.disk).last();
        Reason::ClearsTheWay { disk, to, gather_on: third, next }
    })
}
