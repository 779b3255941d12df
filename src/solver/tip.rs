//! Tip rotation: the smallest disk circles the pegs, and every other move is forced.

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
    /// The disks on each peg, with the tip as the lowest bit.
    stacks: [u64; 4],
    tip: Peg,
    turn: Turn,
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
            stacks: Peg::ALL.map(|peg| position.mask(peg)),
            tip: position.peg(1),
            turn: Turn::Right,
            state: if legs.is_empty() { State::Done } else { State::MoveLegDisk },
            legs,
            left_in_leg: 0,
        }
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

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let step = match self.state {
            State::Done => return None,
            State::MoveLegDisk => {
                let leg = self.legs.pop()?;
                (self.turn, self.left_in_leg) = (leg.turn(), leg.moves());
                leg.first_move()
            }
            State::RotateTip => Move { disk: 1, from: self.tip, to: self.tip.turned(self.turn) },
            State::MakeForcedMove => move_beside(self.tip, &self.stacks)?,
        };
        let bit = 1 << (step.disk - 1);
        self.stacks[step.from.index()] ^= bit;
        self.stacks[step.to.index()] ^= bit;
        if step.disk == 1 {
            self.tip = step.to;
        }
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
    move_beside(position.peg(1), &Peg::ALL.map(|peg| position.mask(peg)))
}

#[inline]
fn move_beside(tip: Peg, stacks: &[u64; 4]) -> Option<Move> {
    let (left, right) = (tip.turned(Turn::Left), tip.turned(Turn::Right));
    let both = stacks[left.index()] | stacks[right.index()];
    if both == 0 {
        return None;
    }
    let smallest = both.trailing_zeros();
    let from = if stacks[left.index()] >> smallest & 1 == 1 { left } else { right };
    Some(Move { disk: smallest as u8 + 1, from, to: from.third(tip) })
}
