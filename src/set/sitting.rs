//! One pupil's way through a set.

use super::puzzle_set::PuzzleSet;
use super::score::{self, Score};
use crate::game::{Attempt, Attempts, Mode};
use crate::puzzle::Puzzle;

pub const MOST_NAME_CHARS: usize = 60;

/// Cheap to copy.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub set: PuzzleSet,
    /// For each puzzle, its attempts in order. The one that the pupil is on has at least one.
    pub attempts: Vec<Vec<Attempts>>,
    /// The puzzle that the pupil is on, counting from 0.
    pub place: usize,
    /// The pupil's name or code.
    pub pupil: String,
    /// Where the set asks for one. Giving it reveals the answers.
    pub prediction: Option<u32>,
}

impl Sitting {
    pub fn new(set: PuzzleSet) -> Self {
        let attempts = vec![Vec::new(); set.puzzles.len()];
        let mut sitting = Self { set, attempts, place: 0, pupil: String::new(), prediction: None };
        sitting.go_to(0);
        sitting
    }

    /// The attempt on the board.
    pub fn current(&self) -> &Attempts {
        self.attempts[self.place].last().expect("going to a puzzle begins an attempt")
    }

    pub fn set_current(&mut self, attempt: Attempts) {
        self.attempts[self.place].pop();
        self.attempts[self.place].push(attempt);
    }

    /// Goes on with that puzzle's latest attempt or, if that is over, begins another.
    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.attempts.len() - 1);
        if self.attempts[self.place].last().is_none_or(|it| self.set.is_over(&it.current)) {
            self.begin_attempt();
        }
    }

    /// An attempt that has only been looked at stays, and so does its clock.
    pub fn restart(&mut self) {
        if score::is_made(&self.set, self.current()) {
            self.begin_attempt();
        }
    }

    fn begin_attempt(&mut self) {
        let attempt = Attempt::new(self.set.puzzles[self.place], Mode::Free);
        self.attempts[self.place].push(Attempts::new(attempt));
    }

    pub fn is_on_last(&self) -> bool {
        self.place + 1 == self.attempts.len()
    }

    pub fn score(&self, place: usize) -> (Score, Option<&Attempt>) {
        Score::of(&self.set, &self.attempts[place])
    }

    pub fn scores(&self) -> impl Iterator<Item = Score> {
        (0..self.attempts.len()).map(|place| self.score(place).0)
    }

    /// Whether anything would be lost by starting afresh.
    pub fn is_begun(&self) -> bool {
        self.prediction.is_some() || self.scores().any(|score| score.attempts > 0)
    }

    /// Whether its parts belong together, as those from a file may not.
    pub fn is_consistent(&self) -> bool {
        let is_of = |(puzzle, attempts): (&Puzzle, &Vec<Attempts>)| {
            attempts.iter().flat_map(score::lines).all(|line| line.puzzle() == *puzzle)
        };
        self.attempts.len() == self.set.puzzles.len()
            && self.attempts.get(self.place).is_some_and(|attempts| !attempts.is_empty())
            && self.set.puzzles.iter().zip(&self.attempts).all(is_of)
    }
}
