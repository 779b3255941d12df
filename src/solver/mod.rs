//! What is best: shortest solutions from any position.

mod crossing;
mod frame_stewart;
mod gray;
mod hint;
mod legs;
mod recursive;
mod route;
mod solution;
mod split_route;
mod table;
mod tip;

use std::sync::Arc;

pub use crossing::Crossing;
pub use frame_stewart::FrameStewart;
pub use gray::GrayCode;
pub use hint::{Hint, Reason, Stage};
pub use legs::Leg;
pub use recursive::{Call, Recursion};
pub use route::{Route, heads_for};
pub use solution::Solution;
pub use split_route::SplitRoute;
pub use tip::{Stretch, TipRotation, forced_move};

use crate::puzzle::{Move, Position, Puzzle, Rules};
use table::DistanceTable;

/// A table this small is built in well under a millisecond.
const INSTANT_TABLE_DISKS: u8 = 6;
/// Up to this many moves are run on the tip-rotation machine one by one; more are leapt over.
const MOVES_RUN_SINGLY: u128 = 64;

/// Knows the shortest way to one goal from every position of the same size. Cheap to clone.
///
/// Its puzzle must [have hints everywhere](Puzzle::has_hints_everywhere).
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Puzzle,
    /// Only four pegs need one. Three have a [`Route`].
    table: Option<Arc<DistanceTable>>,
}

impl Solver {
    /// Builds the table if the rules need one, which can take a second.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::searching(puzzle, &mut |_| true)
    }

    /// The solver, if it can be had within a frame.
    pub fn instant(puzzle: Puzzle) -> Option<Self> {
        (puzzle.rules() != Rules::FourPegs || puzzle.disks() <= INSTANT_TABLE_DISKS)
            .then(|| Self::new(puzzle))
    }

    /// Like [`Self::new`], telling `go_on` the share done and giving up when it answers false.
    pub fn build(puzzle: Puzzle, go_on: &mut dyn FnMut(f32) -> bool) -> Option<Self> {
        let solver = Self::searching(puzzle, go_on);
        solver.table.as_ref().is_none_or(|table| table.is_complete()).then_some(solver)
    }

    fn searching(puzzle: Puzzle, go_on: &mut dyn FnMut(f32) -> bool) -> Self {
        let table = (puzzle.rules() == Rules::FourPegs)
            .then(|| Arc::new(DistanceTable::search(puzzle.goal(), go_on)));
        Self { puzzle, table }
    }

    /// Whether this solver's table is also the one for `puzzle`, whose start may differ.
    pub fn serves(&self, puzzle: Puzzle) -> bool {
        (self.puzzle.rules(), self.puzzle.goal()) == (puzzle.rules(), puzzle.goal())
    }

    /// The solver for a puzzle that this one serves.
    pub fn reused_for(self, puzzle: Puzzle) -> Option<Self> {
        self.serves(puzzle).then_some(Self { puzzle, table: self.table })
    }

    pub fn route(&self, position: Position) -> Option<Route> {
        Route::new(self.puzzle.rules(), position, self.puzzle.goal())
    }

    /// The fewest moves from `position` to the goal.
    pub fn distance(&self, position: Position) -> u128 {
        match (&self.table, self.puzzle.method_goal()) {
            (Some(table), _) => table.distance(position).into(),
            (None, Some(goal)) => legs::distance(position, goal).into(),
            (None, None) => self.route(position).map_or(0, |route| route.moves()),
        }
    }

    /// The first move of the shortest finish; none at the goal.
    pub fn best_move(&self, position: Position) -> Option<Move> {
        match (&self.table, self.puzzle.method_goal()) {
            // Of equally good moves, the one that the puzzle's split calls for can be explained.
            (Some(table), _) => SplitRoute::find(self.puzzle, position)
                .and_then(|route| route.move_after(0))
                .or_else(|| table.best_move(position)),
            (None, Some(goal)) => TipRotation::new(position, goal).next(),
            (None, None) => self.route(position)?.chain().last().map(Crossing::first_move),
        }
    }

    /// Where the shortest finish stands after `moves` moves, or at its end. O(n) on three pegs; a
    /// table's finish is short, and is walked.
    pub fn position_after(&self, position: Position, moves: u128) -> Position {
        let is_near = self.puzzle.method_goal().is_some() && moves <= MOVES_RUN_SINGLY;
        match (!is_near).then(|| self.route(position)).flatten() {
            Some(route) => route.position_after(moves),
            None => (0..moves).zip(self.moves(position)).fold(position, |at, it| at.after(it.1)),
        }
    }

    /// The shortest finish from `position`, one move at a time.
    pub fn moves(&self, mut position: Position) -> impl Iterator<Item = Move> + use<> {
        let solver = self.clone();
        let mut machine = self.puzzle.method_goal().map(|goal| TipRotation::new(position, goal));
        let mut steps = machine.is_none().then(|| self.route(position)).flatten().map(Route::steps);
        std::iter::from_fn(move || match (&mut machine, &mut steps) {
            (Some(machine), _) => machine.next(),
            (_, Some(steps)) => steps.next(),
            _ => solver.best_move(position).inspect(|&step| position = position.after(step)),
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
