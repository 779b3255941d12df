use std::sync::Arc;

use super::history::{History, Span};
use crate::puzzle::Position;
use crate::solver::{Solver, heads_for};

/// A move that made the game longer than it had to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's number, counting from 1.
    pub number: u128,
    /// How many moves it added.
    pub cost: u128,
}

/// Wasted moves in a row that followed one wrong plan, or a single one. To a player, one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub first: u128,
    pub last: u128,
    pub cost: u128,
}

impl Detour {
    /// Whether the move after it, which leads to `after`, still builds the same tower perfectly.
    fn goes_on(self, history: &History, after: Position) -> bool {
        let before = history.position_at(self.first - 1);
        before.largest_difference(after).is_some_and(|disks| {
            let ends = [before, after].map(|it| it.smallest(disks));
            let moves = self.last - self.first + 2;
            heads_for(history.puzzle().rules(), after.peg(disks), ends, moves)
        })
    }
}

/// The mistakes in a history, in order. Each move is judged once, when a solver is at hand.
#[derive(Clone, Debug, Default)]
pub struct Review {
    mistakes: Arc<Vec<Mistake>>,
    detours: Arc<Vec<Detour>>,
    judged: u128,
}

impl Review {
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    pub fn detours(&self) -> &[Detour] {
        &self.detours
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
                    self.add(Mistake { number, cost: left + 1 - distance }, history, position);
                }
                distance = left;
            }
        }
        self.judged = history.moves();
    }

    fn add(&mut self, mistake: Mistake, history: &History, after: Position) {
        let Mistake { number, cost } = mistake;
        let detours = Arc::make_mut(&mut self.detours);
        Arc::make_mut(&mut self.mistakes).push(mistake);
        match detours.last_mut() {
            Some(detour) if detour.last + 1 == number && detour.goes_on(history, after) => {
                detour.last = number;
                detour.cost += cost;
            }
            _ => detours.push(Detour { first: number, last: number, cost }),
        }
    }

    pub(super) fn truncate(&mut self, moves: u128) {
        if moves < self.judged {
            // A detour that is cut short is judged again from its start.
            let whole = self.detours.partition_point(|detour| detour.last <= moves);
            self.judged = self.detours.get(whole).map_or(moves, |cut| moves.min(cut.first - 1));
            let kept = self.up_to(self.judged).len();
            Arc::make_mut(&mut self.mistakes).truncate(kept);
            Arc::make_mut(&mut self.detours).truncate(whole);
        }
    }
}
