//! Infers the parts of a list's puzzle that no override gives.

use super::moves::WrittenMove;
use super::numbering::DiskNumbering;
use super::playthrough::Playthrough;
use super::{Assumption, CheckError, Judged, Overrides, Solve};
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rules};

/// How many disks the moves alone show, and how.
pub fn size(
    moves: &[WrittenMove],
    numbering: DiskNumbering,
    given: &Overrides,
) -> (u8, Assumption) {
    let named = moves.iter().filter_map(|written| numbering.disk(written));
    if let Some(largest) = named.filter(|disk| (1..=MAX_DISKS).contains(disk)).max() {
        let least = if let DiskNumbering::Down(smallest) = numbering { smallest } else { 1 };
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
pub fn goals(start: Position, end: Playthrough, solve: Solve<'_>) -> Judged<Vec<(i128, Peg)>> {
    let (Playthrough { rules, position: end }, disks, mut ranked) =
        (end, start.disks(), Vec::new());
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
