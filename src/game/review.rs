use std::sync::Arc;

use super::history::{History, Span};
use crate::solver::Solver;

/// A move that made the game longer than it had to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, counting from 1.
    pub number: u128,
    /// How many moves it added.
    pub cost: u128,
}

/// The mistakes in a history, in order. Each move is judged once, when a solver is at hand.
#[derive(Clone, Debug, Default)]
pub struct Review {
    mistakes: Arc<Vec<Mistake>>,
    judged: u128,
}

impl Review {
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The mistakes among the first `moves` moves.
    pub fn up_to(&self, moves: u128) -> &[Mistake] {
        &self.mistakes[..self.mistakes.partition_point(|mistake| mistake.number <= moves)]
    }

    pub fn at(&self, number: u128) -> Option<Mistake> {
        self.up_to(number).last().copied().filter(|mistake| mistake.number == number)
    }

    pub(super) fn catch_up(&mut self, history: &History, solver: &Solver) {
        if self.judged == history.moves() {
            return;
        }
        for segment in history.segments_after(self.judged) {
            let Span::Listed(positions) = &segment.span else {
                continue;
            };
            let first = self.judged.max(segment.after);
            let mut distance = solver.distance(history.position_at(first));
            for (number, &position) in
                (first + 1..).zip(&positions[(first - segment.after) as usize..])
            {
                let left = solver.distance(position);
                if left >= distance {
                    Arc::make_mut(&mut self.mistakes)
                        .push(Mistake { number, cost: left + 1 - distance });
                }
                distance = left;
            }
        }
        self.judged = history.moves();
    }

    pub(super) fn truncate(&mut self, moves: u128) {
        if moves < self.judged {
            let kept = self.up_to(moves).len();
            Arc::make_mut(&mut self.mistakes).truncate(kept);
            self.judged = moves;
        }
    }
}
