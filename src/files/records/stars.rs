//! The stars that have been earned, and how far they have led on the journey.

use std::collections::HashSet;

use super::Records;
use crate::challenge::journey::{Level, levels};
use crate::challenge::stars;
use crate::puzzle::Puzzle;
use crate::solver::{FrameStewart, Solver};

/// The length of the shortest solution, unless that takes a long search.
fn shortest(puzzle: Puzzle) -> Option<u128> {
    let stated = Level::of(puzzle).map(|level| level.best);
    let of_a_tower = || FrameStewart::of(puzzle).map(FrameStewart::moves);
    stated.or_else(of_a_tower).or_else(|| Some(Solver::instant(puzzle)?.distance(puzzle.start())))
}

impl Records {
    /// A record of an earlier release has no stars stored with it, so they follow from its moves.
    pub fn stars(&self, puzzle: Puzzle) -> u8 {
        let stored = self.stars.get(&puzzle).copied().unwrap_or(0);
        let Some(record) = self.get(puzzle) else { return stored };
        shortest(puzzle).map_or(1, |best| stars(record.moves, best)).max(stored)
    }

    /// On every puzzle, whether it is a level or not.
    pub fn total_stars(&self) -> usize {
        let puzzles: HashSet<Puzzle> = self.puzzles().chain(self.stars.keys().copied()).collect();
        puzzles.into_iter().map(|puzzle| usize::from(self.stars(puzzle))).sum()
    }

    pub fn offer_stars(&mut self, puzzle: Puzzle, earned: u8) {
        let most = self.stars.entry(puzzle).or_default();
        *most = earned.clamp(*most, 3);
    }

    /// The first level without a star. None once the journey is complete.
    pub fn next_level(&self) -> Option<Level> {
        levels().iter().copied().find(|level| self.stars(level.puzzle) == 0)
    }
}
