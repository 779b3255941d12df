//! Infers how a list numbers its disks, and the parts of its puzzle that no override gives.

use super::moves::Written;
use super::report::Board;
use super::{Assumption, CheckError, Judged, Overrides, Solve};
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rules};

/// The first moves show which disk moves most.
const MOVES_WEIGHED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
    /// The smallest disk has this number, and larger ones have lower numbers.
    Down(u8),
}

impl Numbering {
    /// The smallest disk moves first and most, so its number tells.
    pub fn of(moves: &[Written], start: Option<Position>) -> Self {
        // From anything but a tower, the first move need not be the smallest disk's.
        let is_tower = start.is_none_or(|start| start.tower_peg().is_some());
        let disks = || moves.iter().take(MOVES_WEIGHED).filter_map(|written| written.disk);
        let count = |number| disks().filter(|&disk| disk == number).count();
        let (all, first) = (disks().count(), disks().next().unwrap_or(1));
        let leads = disks().all(|disk| disk == first || disk < first && count(disk) < count(first));
        let falls = disks().find(|&disk| disk != first) == first.checked_sub(1);
        match first {
            _ if first == 0 || count(0) * 3 > all && (!leads || !is_tower) => Self::FromZero,
            ..=MAX_DISKS if leads && falls && is_tower => Self::Down(first),
            _ => Self::FromOne,
        }
    }

    /// Counting from 1 for the smallest.
    pub fn disk(self, written: &Written) -> Option<u8> {
        written.disk.map(|number| match self {
            Self::FromOne => number,
            Self::FromZero => number.saturating_add(1),
            Self::Down(smallest) => (smallest + 1).saturating_sub(number),
        })
    }
}

/// How many disks the moves alone show, and how.
pub fn size(moves: &[Written], numbering: Numbering, given: &Overrides) -> (u8, Assumption) {
    let named = moves.iter().filter_map(|written| numbering.disk(written));
    if let Some(largest) = named.filter(|disk| (1..=MAX_DISKS).contains(disk)).max() {
        let least = if let Numbering::Down(smallest) = numbering { smallest } else { 1 };
        return (largest.max(least), Assumption::DisksNamed);
    }
    // Moves after an illegal one dig into the start peg too, so that a slip does not shrink the
    // puzzle.
    let start = given.start(MAX_DISKS, moves[0].from);
    let (peg, mut taken, mut deepest) = (Some(start.peg(start.disks())), 0_i64, 1);
    for written in moves {
        taken += i64::from(written.from == peg) - i64::from(written.to == peg);
        deepest = taken.min(MAX_DISKS.into()).max(deepest);
    }
    (deepest as u8, Assumption::DisksTakenOffStart)
}

/// Each possible goal peg, the best first, with what the moves to `end` waste beyond their number.
pub fn goals(start: Position, end: Board, solve: Solve<'_>) -> Judged<Vec<(i128, Peg)>> {
    let (Board(rules, end), disks, mut ranked) = (end, start.disks(), Vec::new());
    let pegs = rules.pegs().iter().rev().filter(|&&peg| start.tower_peg() != Some(peg));
    if disks > rules.max_disks() {
        // What was wasted cannot be known, but where the largest disk went can.
        return Ok(pegs
            .min_by_key(|&&peg| peg != end.peg(disks))
            .map(|&peg| (0, peg))
            .into_iter()
            .collect());
    }
    for &peg in pegs {
        // Four pegs are all alike, so the table for one goal answers for the others too.
        let twin = if rules == Rules::FourPegs { Peg::D } else { peg };
        let swap = |it: Position| Position::from_fn(disks, |disk| it.peg(disk).swapped(peg, twin));
        let puzzle = Puzzle::new(rules, start, Position::stacked(disks, twin));
        let solver = solve(puzzle.map_err(CheckError::Puzzle)?)?;
        let [before, after] = [start, end].map(|it| solver.distance(swap(it)).cast_signed());
        ranked.push((after - before, peg));
    }
    ranked.sort_by_key(|&(waste, _)| waste);
    Ok(ranked)
}
