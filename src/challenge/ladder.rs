//! Short challenges of rising difficulty. Progress is just the records for their puzzles.

use std::sync::LazyLock;

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub puzzle: Puzzle,
    /// The length of its shortest solution.
    pub best: u128,
}

impl Rung {
    /// Three for a perfect game, two for at most a quarter more moves, one for any finish.
    pub fn stars(self, moves: u128) -> u8 {
        match moves.saturating_sub(self.best) {
            0 => 3,
            extra if extra <= self.best.div_ceil(4) => 2,
            _ => 1,
        }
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
    fn stars_reward_efficiency() {
        let rung = Rung { puzzle: Puzzle::default(), best: 7 };
        assert_eq!([7, 8, 9, 10, 500].map(|moves| rung.stars(moves)), [3, 2, 2, 1, 1]);
    }
}
