//! Short challenges of rising difficulty. Progress is just the records for their puzzles.

use std::sync::LazyLock;

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub puzzle: Puzzle,
    /// The length of its shortest solution.
    pub best: u128,
}

/// What a rung asks that the one before it did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    NewRules,
    /// Other rules than the last rung's, but ones that an earlier rung had.
    RulesReturn,
    FirstPicturedGoal,
}

pub fn twist(place: usize) -> Option<Twist> {
    let puzzle = rungs().get(place)?.puzzle;
    let earlier = &rungs()[..place];
    let is_pictured = |puzzle: Puzzle| puzzle.goal().tower_peg().is_none();
    let before = earlier.last()?.puzzle;
    if earlier.iter().all(|it| it.puzzle.rules() != puzzle.rules()) {
        Some(Twist::NewRules)
    } else if is_pictured(puzzle) && !earlier.iter().any(|it| is_pictured(it.puzzle)) {
        Some(Twist::FirstPicturedGoal)
    } else {
        (before.rules() != puzzle.rules()).then_some(Twist::RulesReturn)
    }
}

pub fn rungs() -> &'static [Rung] {
    static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| {
        let rung = |line: &str| {
            let (best, code) = line.split_once(' ')?;
            Some(Rung { puzzle: code.parse().ok()?, best: best.parse().ok()? })
        };
        include_str!("../../assets/ladder.txt").lines().filter_map(rung).collect()
    });
    &RUNGS
}

/// Where a puzzle stands on the ladder, counting from 0.
pub fn place_of(puzzle: Puzzle) -> Option<usize> {
    rungs().iter().position(|rung| rung.puzzle == puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Solution};

    #[test]
    fn the_ladder_rises_through_all_the_rules_and_states_true_lengths() {
        assert_eq!(rungs().len(), 24);
        assert!(rungs().is_sorted_by_key(|rung| rung.best));
        assert!(
            Rules::ALL.iter().all(|&rules| rungs()
                .iter()
                .filter(|rung| rung.puzzle.rules() == rules)
                .count()
                >= 5)
        );
        for (place, rung) in rungs().iter().enumerate() {
            assert_eq!(Solution::new(rung.puzzle).length(), rung.best, "{}", rung.puzzle);
            assert_eq!(place_of(rung.puzzle), Some(place));
        }
    }

    #[test]
    fn each_change_of_rules_is_announced() {
        use Twist::{FirstPicturedGoal, NewRules, RulesReturn};
        let twists = [
            None,
            Some(NewRules),
            Some(NewRules),
            Some(FirstPicturedGoal),
            None,
            Some(RulesReturn),
        ];
        assert_eq!([0, 1, 2, 3, 4, 5].map(twist), twists);
    }

    #[test]
    fn stars_reward_efficiency() {
        assert_eq!(
            [7, 8, 9, 10, 500].map(|moves| crate::challenge::stars(moves, 7)),
            [3, 2, 2, 1, 1]
        );
    }
}
