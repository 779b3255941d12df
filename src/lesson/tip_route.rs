//! Why a game of tip-only play was not the shortest.

use crate::game::History;
use crate::puzzle::Turn;

/// A solver's run can be far too long to read.
const MOVES_READ: u128 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TipFault {
    ChangedDirection,
    /// It kept to one direction, but not the one that leads straight to the goal.
    WrongDirection,
}

impl TipFault {
    /// In the first so many moves of a game on a whole tower.
    pub fn of(history: &History, moves: u128) -> Option<Self> {
        let steps = (1..=moves.min(MOVES_READ)).filter_map(|number| history.move_number(number));
        let mut turns =
            steps.filter(|step| step.disk == 1).map(|step| Turn::between(step.from, step.to));
        let first = turns.next()?;
        if turns.any(|turn| turn != first) {
            return Some(Self::ChangedDirection);
        }
        let puzzle = history.puzzle();
        let (from, to) = puzzle.towers()?;
        let is_wrong = first != Turn::carrying(puzzle.disks(), from, to);
        (is_wrong && moves <= MOVES_READ).then_some(Self::WrongDirection)
    }
}
