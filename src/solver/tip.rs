//! Tip rotation: the smallest disk circles the pegs, and every other move is forced.

use std::hint::select_unpredictable;
use std::num::NonZero;

use super::legs::{self, Leg};
use crate::puzzle::{Move, Peg, Position, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    MoveLegDisk,
    RotateTip,
    MakeForcedMove,
    Done,
}

/// The state machine behind Solve, Step and Hint. It yields the shortest finish from any position.
#[derive(Clone, Debug)]
pub struct TipRotation {
    ring: Ring,
    state: State,
    /// The legs not yet begun, the next one last.
    legs: Vec<Leg>,
    left_in_leg: u64,
}

/// Neighbouring legs in which the tip turns the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub turn: Turn,
    /// In the order they are run.
    pub legs: Vec<Leg>,
    /// The largest leg. The stretch is how the carrying of a tower of that size ends.
    pub tower: Leg,
    pub moves: u64,
}

impl TipRotation {
    pub fn new(position: Position, goal: Peg) -> Self {
        let legs: Vec<Leg> = legs::plan(position, goal).collect();
        Self {
            ring: Ring::new(position),
            state: if legs.is_empty() { State::Done } else { State::MoveLegDisk },
            legs,
            left_in_leg: 0,
        }
    }

    /// Puts the next moves in `batch` and returns how many. They are those of `next`, found
    /// faster: within a leg the two kinds of move alternate, so the state need not be asked.
    pub fn fill(&mut self, batch: &mut [Move]) -> usize {
        let mut found = 0;
        while found < batch.len()
            && let Some(step) = self.next()
        {
            batch[found] = step;
            found += 1;
            if self.state == State::RotateTip {
                // The leg's last move is left to `next`, which knows what follows it.
                let pairs = ((self.left_in_leg - 1) / 2).min((batch.len() - found) as u64 / 2);
                let mut ring = self.ring;
                for pair in batch[found..][..2 * pairs as usize].as_chunks_mut().0 {
                    let tip = ring.rotate_tip();
                    // Inside a leg there is always a forced move.
                    *pair = [tip, ring.force().unwrap_or(tip)];
                }
                self.ring = ring;
                self.left_in_leg -= 2 * pairs;
                found += 2 * pairs as usize;
            }
        }
        found
    }

    /// The legs not yet begun, split wherever the tip changes direction.
    pub fn stretches(&self) -> Vec<Stretch> {
        self.legs
            .chunk_by(|a, b| a.turn() == b.turn())
            .rev()
            .map(|legs| Stretch {
                turn: legs[0].turn(),
                legs: legs.iter().rev().copied().collect(),
                tower: legs[0],
                moves: legs.iter().map(|leg| leg.moves()).sum(),
            })
            .collect()
    }
}

impl Iterator for TipRotation {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let step = match self.state {
            State::Done => return None,
            State::MoveLegDisk => {
                let leg = self.legs.pop()?;
                self.left_in_leg = leg.moves();
                self.ring.face(leg.turn());
                // The smaller disks wait under the tip, so a larger disk's move is the forced one.
                if leg.disk == 1 { self.ring.rotate_tip() } else { self.ring.force()? }
            }
            State::RotateTip => self.ring.rotate_tip(),
            State::MakeForcedMove => self.ring.force()?,
        };
        self.left_in_leg -= 1;
        self.state = match (self.left_in_leg, step.disk) {
            (0, _) if self.legs.is_empty() => State::Done,
            (0, _) => State::MoveLegDisk,
            (_, 1) => State::MakeForcedMove,
            _ => State::RotateTip,
        };
        Some(step)
    }
}

/// The only legal move that leaves the tip alone. A whole tower has none.
pub fn forced_move(position: Position) -> Option<Move> {
    Ring::new(position).force()
}

/// The three pegs as the tip sees them, each with the mask of its other disks.
#[derive(Clone, Copy, Debug)]
struct Ring {
    under: (Peg, u64),
    ahead: (Peg, u64),
    behind: (Peg, u64),
}

impl Ring {
    fn new(position: Position) -> Self {
        let tip = position.peg(1);
        let stack = |peg: Peg| (peg, position.mask(peg) & !1);
        Self {
            under: stack(tip),
            ahead: stack(tip.turned(Turn::Right)),
            behind: stack(tip.turned(Turn::Left)),
        }
    }

    #[inline]
    fn face(&mut self, turn: Turn) {
        if self.ahead.0 != self.under.0.turned(turn) {
            (self.ahead, self.behind) = (self.behind, self.ahead);
        }
    }

    #[inline]
    fn rotate_tip(&mut self) -> Move {
        *self = Self { under: self.ahead, ahead: self.behind, behind: self.under };
        Move { disk: 1, from: self.behind.0, to: self.under.0 }
    }

    #[inline]
    fn force(&mut self) -> Option<Move> {
        let bit = NonZero::new(self.ahead.1 | self.behind.1)?.trailing_zeros();
        let ahead = self.ahead.0;
        let behind = self.behind.0;
        let (from, to) =
            select_unpredictable(self.ahead.1 >> bit & 1 == 1, (ahead, behind), (behind, ahead));
        self.ahead.1 ^= 1 << bit;
        self.behind.1 ^= 1 << bit;
        Some(Move { disk: bit as u8 + 1, from, to })
    }
}
