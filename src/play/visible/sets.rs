//! The puzzle set that is open, and those that have been begun. None of it tells a best count.

use super::Visible;
use crate::set::{Limit, PuzzleSet, Score, Sitting};

#[derive(Clone, Copy)]
pub struct OpenSet<'a> {
    pub set: &'a PuzzleSet,
    /// The puzzle on the board, counting from 0.
    pub place: usize,
    pub pupil: &'a str,
    pub prediction: Option<u32>,
    /// What ended the attempt before it was solved.
    pub limit: Option<Limit>,
    pub is_over: bool,
    sitting: &'a Sitting,
}

impl<'a> Visible<'a> {
    pub fn open_set(self) -> Option<OpenSet<'a>> {
        let sitting = self.0.sitting()?;
        let attempt = self.0.set_game()?.attempt();
        Some(OpenSet {
            set: &sitting.set,
            place: sitting.place,
            pupil: &sitting.pupil,
            prediction: sitting.prediction,
            limit: sitting.set.limit_reached(attempt),
            is_over: sitting.set.is_over(attempt),
            sitting,
        })
    }

    /// The latest first.
    pub fn sets_begun(self) -> impl Iterator<Item = &'a PuzzleSet> {
        self.0.sittings.iter().rev().filter(|it| it.is_begun()).map(|sitting| &sitting.set)
    }
}

impl OpenSet<'_> {
    pub fn is_on_last(self) -> bool {
        self.sitting.is_on_last()
    }

    pub fn is_begun(self) -> bool {
        self.sitting.is_begun()
    }

    /// For each puzzle.
    pub fn scores(self) -> Vec<Score> {
        self.sitting.scores().collect()
    }
}
