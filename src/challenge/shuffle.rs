use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Position, Puzzle, Rules};
use crate::solver::Solver;

const TRIES_PER_SIZE: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The length of the shortest solution.
    pub fn moves(self) -> RangeInclusive<u128> {
        match self {
            Self::Easy => 5..=10,
            Self::Medium => 11..=20,
            Self::Hard => 21..=35,
            Self::Expert => 36..=60,
        }
    }
}

/// A random puzzle of this difficulty, with as few disks as will do, that `is_stale` does not
/// reject. The goal is a tower on the last peg unless `any_goal`.
pub fn shuffle(
    rules: Rules,
    difficulty: Difficulty,
    any_goal: bool,
    seed: u64,
    is_stale: impl Fn(Puzzle) -> bool,
) -> Option<Puzzle> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (least, most) = difficulty.moves().into_inner();
    // Without a random floor, the smallest size would always give the easiest end of the range.
    let wanted = random.u128(least..=u128::midpoint(least, most))..=most;
    let pegs = rules.pegs();
    let mut scatter = |disks: u8| Position::from_fn(disks, |_| pegs[random.usize(..pegs.len())]);
    // Where the table is small, as on a web page, the floor may be out of reach.
    let sizes =
        |wanted: RangeInclusive<u128>| (3..=rules.max_disks()).map(move |it| (it, wanted.clone()));
    sizes(wanted).chain(sizes(least..=most)).find_map(|(disks, wanted)| {
        let goal =
            if any_goal { scatter(disks) } else { Position::stacked(disks, rules.last_peg()) };
        let solver = Solver::new(Puzzle::new(rules, goal, goal).ok()?);
        (0..TRIES_PER_SIZE)
            .map(|_| scatter(disks))
            .filter(|&start| {
                start.tower_peg().is_none() && wanted.contains(&solver.distance(start))
            })
            .filter_map(|start| Puzzle::new(rules, start, goal).ok())
            .find(|&puzzle| !is_stale(puzzle))
    })
}

/// Another start for as many disks as `current` has, under its rules, in which the largest has to
/// move. A tower stays the goal unless `any_goal`. One that `is_stale` is the last resort.
pub fn scatter(
    current: Puzzle,
    any_goal: bool,
    seed: u64,
    is_stale: impl Fn(Puzzle) -> bool,
) -> Option<Puzzle> {
    let mut random = fastrand::Rng::with_seed(seed);
    let rules = current.rules();
    let pegs = rules.pegs();
    let disks = current.disks().min(rules.max_disks());
    let tower = Position::stacked(disks, current.goal().tower_peg().unwrap_or(rules.last_peg()));
    let mut anywhere = || Position::from_fn(disks, |_| pegs[random.usize(..pegs.len())]);
    let drawn = (0..TRIES_PER_SIZE).filter_map(|_| {
        let goal = if any_goal { anywhere() } else { tower };
        Puzzle::new(rules, anywhere(), goal).ok()
    });
    let will_do = |puzzle: &Puzzle| {
        let is_scattered = puzzle.start().tower_peg().is_none() || disks == 1;
        is_scattered && puzzle.start().peg(disks) != puzzle.goal().peg(disks) && *puzzle != current
    };
    drawn.filter(will_do).min_by_key(|&puzzle| is_stale(puzzle))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Solution;

    #[test]
    fn a_shuffle_takes_as_many_moves_as_was_asked() {
        for (rules, difficulty) in
            Rules::ALL.into_iter().flat_map(|rules| Difficulty::ALL.map(|level| (rules, level)))
        {
            let large_table = rules == Rules::FourPegs && difficulty.moves().contains(&35);
            let seeds = match difficulty {
                Difficulty::Expert if rules == Rules::FourPegs => 0..1,
                _ if large_table => 0..2,
                _ => 0..12,
            };
            for seed in seeds {
                let puzzle = shuffle(rules, difficulty, seed % 2 == 1, seed, |_| false).unwrap();
                assert!(difficulty.moves().contains(&Solution::new(puzzle).length()), "{puzzle}");
                assert_eq!(puzzle.rules(), rules);
            }
        }
    }

    #[test]
    fn scattering_keeps_the_rules_the_goal_and_the_number_of_disks() {
        for rules in Rules::ALL {
            for disks in 1..=rules.max_disks() {
                let tower = Puzzle::tower(rules, disks, crate::Peg::B);
                let puzzle = scatter(tower, false, disks.into(), |_| true).unwrap();
                assert_eq!((puzzle.rules(), puzzle.goal()), (rules, tower.goal()));
                assert!(puzzle != tower && puzzle.start().peg(disks) != crate::Peg::B);
            }
        }
    }

    #[test]
    fn solved_puzzles_do_not_come_back() {
        let mut solved = HashSet::new();
        for seed in 0..100 {
            let puzzle = shuffle(Rules::Classic, Difficulty::Easy, false, seed, |puzzle| {
                solved.contains(&puzzle)
            });
            assert!(solved.insert(puzzle.unwrap()));
        }
    }
}
