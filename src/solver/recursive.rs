//! The recursive method, with its call stack in the open so that it can pause and be shown.

use super::legs;
use crate::puzzle::{Move, Peg, Position};

/// A call that brings disks 1 to `disks` onto `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub disks: u8,
    /// The peg of the tower being carried. A call that gathers scattered disks has none.
    pub from: Option<Peg>,
    pub to: Peg,
    /// The move of the call's largest disk, until it has been made or if it is needed at all.
    pub pending: Option<Move>,
}

impl Call {
    fn enter(start: Position, disks: u8, from: Option<Peg>, to: Peg) -> Self {
        let from = from.or_else(|| start.smallest(disks).tower_peg());
        let peg = from.unwrap_or(start.peg(disks));
        let pending = (peg != to).then_some(Move { disk: disks, from: peg, to });
        Self { disks, from, to, pending }
    }

    pub fn spare(self) -> Option<Peg> {
        self.from.map(|from| from.third(self.to))
    }

    /// The target of the call that this one makes first.
    fn inner_target(self) -> Peg {
        self.pending.map_or(self.to, |step| step.from.third(step.to))
    }
}

/// Yields the shortest finish from any position by recursion.
#[derive(Clone, Debug)]
pub struct Recursion {
    start: Position,
    /// Outermost first. The innermost call is the one whose disk moves next.
    stack: Vec<Call>,
}

impl Recursion {
    pub fn new(start: Position, goal: Peg) -> Self {
        let mut recursion = Self { start, stack: Vec::new() };
        recursion.call(start.disks(), None, goal);
        recursion
    }

    /// The recursion as it stands `moves` moves after `start`, in O(n).
    pub fn resumed(start: Position, goal: Peg, moves: u128) -> Self {
        let mut to_go = u128::from(legs::distance(start, goal)).saturating_sub(moves);
        let mut stack = Vec::new();
        let mut disks = start.disks();
        let mut from = None;
        let mut to = goal;
        while to_go > 0 {
            let mut call = Call::enter(start, disks, from, to);
            let from_its_move_on = 1 << (disks - 1);
            match call.pending {
                Some(_) if to_go >= from_its_move_on => {
                    to_go -= from_its_move_on;
                    from = call.from;
                    to = call.inner_target();
                }
                Some(_) => {
                    from = Some(call.inner_target());
                    call.pending = None;
                }
                None => {}
            }
            stack.push(call);
            disks -= 1;
        }
        Self { start, stack }
    }

    pub fn stack(&self) -> &[Call] {
        &self.stack
    }

    /// Makes a call and the calls inside it, then returns from those with nothing left to do.
    fn call(&mut self, disks: u8, from: Option<Peg>, to: Peg) {
        if disks == 0 {
            while self.stack.pop_if(|call| call.pending.is_none()).is_some() {}
        } else {
            let call = Call::enter(self.start, disks, from, to);
            self.stack.push(call);
            self.call(disks - 1, call.from, call.inner_target());
        }
    }
}

impl Iterator for Recursion {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let step = self.stack.last_mut()?.pending.take()?;
        self.call(step.disk - 1, Some(step.from.third(step.to)), step.to);
        Some(step)
    }
}
