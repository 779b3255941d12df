use super::Solver;
use crate::puzzle::{Move, Position, Puzzle};

/// A shortest solution of a puzzle. It holds no list of moves.
///
/// Under classic rules every method but [`moves`](Self::moves) takes time in proportion to the
/// number of disks. The other rules build a table first, and walk it to reach a move. Where
/// several solutions are equally short, which one is given is not part of the contract.
///
/// ```
/// use hanoi::{Move, Peg, Solution};
/// let solution = Solution::new("classic:ABCA:C".parse()?);
/// assert_eq!(solution.length(), 10);
/// assert_eq!(solution.move_number(1), Some(Move { disk: 2, from: Peg::C, to: Peg::B }));
/// assert_eq!(solution.position_after(2), Some("ABBB".parse()?));
/// assert_eq!(solution.moves().count(), 10);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    solver: Solver,
    start: Position,
}

impl Solution {
    /// Solves `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { solver: Solver::new(puzzle), start: puzzle.start() }
    }

    /// The number of moves.
    pub fn length(&self) -> u128 {
        self.solver.distance(self.start)
    }

    /// The move with this number, counting from 1. Move 1 is the hint.
    pub fn move_number(&self, number: u128) -> Option<Move> {
        self.solver.best_move(self.position_after(number.checked_sub(1)?)?)
    }

    /// The position after this many moves, if the solution has that many.
    pub fn position_after(&self, moves: u128) -> Option<Position> {
        (moves <= self.length()).then(|| self.solver.position_after(self.start, moves))
    }

    /// All the moves in order, made as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.solver.moves(self.start)
    }
}
