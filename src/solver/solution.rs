use super::{FrameStewart, Solver};
use crate::puzzle::{Move, Position, Puzzle};

/// A shortest solution of a puzzle. It holds no list of moves.
///
/// On three pegs, and from tower to tower on four, every method but [`moves`](Self::moves) answers
/// at once at any size. Other four-peg puzzles build a table first. Where several solutions are
/// equally short, which one is given is not part of the contract.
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
pub struct Solution(Way);

#[derive(Clone, Debug)]
enum Way {
    From(Position, Solver),
    Split(FrameStewart),
}

impl Solution {
    /// Solves `puzzle`.
    pub fn new(puzzle: Puzzle) -> Self {
        let solver = || Way::From(puzzle.start(), Solver::new(puzzle));
        Self(FrameStewart::of(puzzle).map_or_else(solver, Way::Split))
    }

    /// The number of moves.
    pub fn length(&self) -> u128 {
        match &self.0 {
            Way::From(start, solver) => solver.distance(*start),
            Way::Split(tower) => tower.moves(),
        }
    }

    /// The move with this number, counting from 1. Move 1 is the hint.
    pub fn move_number(&self, number: u128) -> Option<Move> {
        self.moves_after(number.checked_sub(1)?).next()
    }

    /// The position after this many moves, if the solution has that many.
    pub fn position_after(&self, moves: u128) -> Option<Position> {
        (moves <= self.length()).then(|| match &self.0 {
            Way::From(start, solver) => solver.position_after(*start, moves),
            Way::Split(tower) => tower.position_after(moves),
        })
    }

    /// All the moves in order, made as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.moves_after(0)
    }

    pub(crate) fn moves_after(&self, skip: u128) -> impl Iterator<Item = Move> + use<> {
        let (solved, split) = match self.0 {
            Way::From(start, ref solver) => {
                (Some(solver.moves(solver.position_after(start, skip))), None)
            }
            Way::Split(tower) => {
                (None, Some((skip..tower.moves()).filter_map(move |done| tower.move_after(done))))
            }
        };
        solved.into_iter().flatten().chain(split.into_iter().flatten())
    }
}
