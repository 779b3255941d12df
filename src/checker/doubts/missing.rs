//! Asks whether skipped lines could be the moves that a list lacks.

use crate::checker::moves::{Skipped, WrittenMove};
use crate::puzzle::{Puzzle, Rules};
use crate::solver::Solution;

/// Only so many ways to place the missing moves are followed at once.
const MOST_WAYS: usize = 64;

/// Whether the puzzle's shortest solution is these moves, with one of the `lookalikes` in the place
/// of each that is missing. At least `fewest` must be. `first` is the index in the file of the first move.
pub fn complete_solution(
    moves: &[WrittenMove],
    first: usize,
    lookalikes: &[Skipped],
    fewest: u128,
    puzzle: Puzzle,
) -> bool {
    // Four pegs have many shortest solutions, and a program's need not be ours.
    if puzzle.rules() == Rules::FourPegs {
        return false;
    }
    let solution = Solution::new(puzzle);
    let lines: u128 = lookalikes.iter().map(|skipped| u128::from(skipped.count)).sum();
    let listed = moves.len() as u128;
    if !(listed + fewest..=listed + lines).contains(&solution.length()) {
        return false;
    }
    let mut rest = lookalikes;
    // For each way, how many of the solution's moves are accounted for.
    let mut ways: Vec<u128> = vec![0];
    for index in 0..=moves.len() {
        let (here, later) =
            rest.split_at(rest.partition_point(|it| it.before as usize <= first + index));
        rest = later;
        let room: u128 = here.iter().map(|skipped| u128::from(skipped.count)).sum();
        let Some(written) = moves.get(index) else {
            return ways.iter().any(|made| made + room >= solution.length());
        };
        let places =
            ways.iter().flat_map(|&made| made + 1..=made + 1 + room.min(MOST_WAYS as u128));
        let is_it = |&number: &u128| {
            solution.move_number(number).map(|step| (step.from, step.to)) == written.pegs()
        };
        ways = places.filter(is_it).collect();
        ways.sort_unstable();
        ways.dedup();
        ways.truncate(MOST_WAYS);
        if ways.is_empty() {
            return false;
        }
    }
    false
}
