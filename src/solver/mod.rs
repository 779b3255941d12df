//! What is best: shortest solutions from any position.

mod gray;
mod hint;
mod legs;
mod recursive;
mod route;
mod solution;
mod table;
mod tip;

use std::sync::Arc;

pub use gray::GrayCode;
pub use hint::{Hint, Reason};
pub use legs::{Leg, heads_for};
pub use recursive::{Call, Recursion};
pub use route::Route;
pub use solution::Solution;
pub use tip::{Stretch, TipRotation, forced_move};

use crate::puzzle::{Move, Position, Puzzle, Rules};
use table::DistanceTable;

/// A table this small is built in well under a millisecond.
const INSTANT_TABLE_DISKS: u8 = 6;
/// Up to this many moves are run on the tip-rotation machine one by one; more are leapt over.
const MOVES_RUN_SINGLY: u128 = 64;

/// Knows the shortest way to one goal from every position of the same size. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Puzzle,
    /// Classic rules need none.
    table: Option<Arc<DistanceTable>>,
}

impl Solver {
    /// Builds whatever table the rules need, which can take a second.
    pub fn new(puzzle: Puzzle) -> Self {
        let table = (puzzle.rules() != Rules::Classic)
            .then(|| DistanceTable::search(puzzle.rules(), puzzle.goal(), &mut |_| true));
        Self { puzzle, table: table.map(Arc::new) }
    }

    /// The solver, if it can be had within a frame.
    pub fn instant(puzzle: Puzzle) -> Option<Self> {
        (puzzle.rules() == Rules::Classic || puzzle.disks() <= INSTANT_TABLE_DISKS)
            .then(|| Self::new(puzzle))
    }

    /// Like [`Self::new`], telling `go_on` the share done and giving up when it answers false.
    pub fn build(puzzle: Puzzle, go_on: &mut dyn FnMut(f32) -> bool) -> Option<Self> {
        Self::instant(puzzle).or_else(|| {
            let table = DistanceTable::search(puzzle.rules(), puzzle.goal(), go_on);
            table.is_complete().then(|| Self { puzzle, table: Some(Arc::new(table)) })
        })
    }

    /// Whether this solver is also the one for `puzzle`, whose start may differ.
    pub fn serves(&self, puzzle: Puzzle) -> bool {
        (self.puzzle.rules(), self.puzzle.goal()) == (puzzle.rules(), puzzle.goal())
    }

    /// The fewest moves from `position` to the goal.
    pub fn distance(&self, position: Position) -> u128 {
        match (&self.table, self.puzzle.method_goal()) {
            (Some(table), _) => table.distance(position).into(),
            (None, Some(goal)) => legs::distance(position, goal).into(),
            (None, None) => Route::new(position, self.puzzle.goal()).moves(),
        }
    }

    /// The first move of the shortest finish; none at the goal.
    pub fn best_move(&self, position: Position) -> Option<Move> {
        match (&self.table, self.puzzle.method_goal()) {
            (Some(table), _) => table.best_move(position),
            (None, Some(goal)) => TipRotation::new(position, goal).next(),
            (None, None) => position.move_to(self.position_after(position, 1)),
        }
    }

    /// Where the shortest finish stands after `moves` moves, or at its end. O(n) under classic
    /// rules; a table is walked.
    pub fn position_after(&self, position: Position, moves: u128) -> Position {
        if self.table.is_some()
            || (self.puzzle.method_goal().is_some() && moves <= MOVES_RUN_SINGLY)
        {
            let moves = usize::try_from(moves).unwrap_or(usize::MAX);
            self.moves(position).take(moves).fold(position, Position::after)
        } else {
            Route::new(position, self.puzzle.goal()).position_after(moves)
        }
    }

    /// The shortest finish from `position`, one move at a time.
    pub fn moves(&self, mut position: Position) -> impl Iterator<Item = Move> + use<> {
        let solver = self.clone();
        let mut machine = self.puzzle.method_goal().map(|goal| TipRotation::new(position, goal));
        std::iter::from_fn(move || match &mut machine {
            Some(machine) => machine.next(),
            None => solver.best_move(position).inspect(|&step| position = position.after(step)),
        })
    }

    /// How many moves longer the game becomes by going from `before` to `after` in one move.
    pub fn waste(&self, before: Position, after: Position) -> u128 {
        self.distance(after) + 1 - self.distance(before)
    }

    /// Every legal move with the distance it leaves, the best first.
    pub fn choices(&self, position: Position) -> Vec<(Move, u128)> {
        let best = self.best_move(position);
        let mut choices: Vec<(Move, u128)> = (self.puzzle.rules().legal_moves(position))
            .map(|step| (step, self.distance(position.after(step))))
            .collect();
        choices.sort_by_key(|&(step, left)| (left, Some(step) != best));
        choices
    }
}

#[cfg(test)]
mod tests;
