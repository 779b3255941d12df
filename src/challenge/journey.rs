//! The one path through the game: levels in chapters. Progress is just the stars for their puzzles.

use std::sync::LazyLock;

use crate::puzzle::{Puzzle, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Counting from 1.
    pub number: usize,
    pub puzzle: Puzzle,
    /// The length of its shortest solution.
    pub best: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Towers,
    Muddles,
    OtherRules(Rules),
}

/// What a level asks that none before it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    NewChapter(Chapter),
    PicturedGoal,
}

pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let row = |line: &str| {
            let (best, code) = line.split_once(' ')?;
            Some((code.parse().ok()?, best.parse().ok()?))
        };
        let rows = include_str!("../../assets/journey.txt").lines().filter_map(row);
        (1..).zip(rows).map(|(number, (puzzle, best))| Level { number, puzzle, best }).collect()
    });
    &LEVELS
}

/// Each chapter with its levels.
pub fn chapters() -> impl Iterator<Item = (Chapter, &'static [Level])> {
    let runs = levels().chunk_by(|one, next| one.chapter() == next.chapter());
    runs.map(|levels| (levels[0].chapter(), levels))
}

impl Level {
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        levels().iter().copied().find(|level| level.puzzle == puzzle)
    }

    pub fn next(self) -> Option<Self> {
        levels().get(self.number).copied()
    }

    pub fn chapter(self) -> Chapter {
        match self.puzzle.rules() {
            Rules::Classic if self.puzzle.towers().is_some() => Chapter::Towers,
            Rules::Classic => Chapter::Muddles,
            rules => Chapter::OtherRules(rules),
        }
    }

    pub fn twist(self) -> Option<Twist> {
        let earlier = &levels()[..self.number - 1];
        let is_pictured = |level: &Self| level.puzzle.goal().tower_peg().is_none();
        if earlier.last()?.chapter() == self.chapter() {
            (is_pictured(&self) && !earlier.iter().any(is_pictured)).then_some(Twist::PicturedGoal)
        } else {
            Some(Twist::NewChapter(self.chapter()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solution;

    #[test]
    fn the_journey_begins_on_the_first_screen_and_states_true_lengths() {
        assert_eq!((levels().len(), levels()[0].puzzle), (27, Puzzle::default()));
        for &level in levels() {
            assert_eq!(Solution::new(level.puzzle).length(), level.best, "{}", level.puzzle);
            assert_eq!(Level::of(level.puzzle), Some(level));
        }
    }

    #[test]
    fn each_chapter_comes_once_and_is_announced() {
        let [four, adjacent, cyclic] =
            [Rules::FourPegs, Rules::Adjacent, Rules::Cyclic].map(Chapter::OtherRules);
        let order: Vec<Chapter> = chapters().map(|(chapter, _)| chapter).collect();
        assert_eq!(order, [Chapter::Towers, Chapter::Muddles, four, adjacent, cyclic]);
        let twists: Vec<(usize, Twist)> =
            levels().iter().filter_map(|level| Some((level.number, level.twist()?))).collect();
        let expected = [
            (4, Twist::NewChapter(Chapter::Muddles)),
            (7, Twist::PicturedGoal),
            (11, Twist::NewChapter(four)),
            (16, Twist::NewChapter(adjacent)),
            (22, Twist::NewChapter(cyclic)),
        ];
        assert_eq!(twists, expected);
    }

    #[test]
    fn stars_reward_efficiency() {
        assert_eq!(
            [7, 8, 9, 10, 500].map(|moves| crate::challenge::stars(moves, 7)),
            [3, 2, 2, 1, 1]
        );
    }
}
