//! Infers the parts of a list's puzzle that no override gives.

use super::moves::{Numbering, Written};
use super::report::legal;
use super::solvers::Solvers;
use super::{CheckError, Overrides, SizeBasis};
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rules};

/// How many disks the moves alone show, and how.
pub fn size(moves: &[Written], numbering: Numbering, overrides: &Overrides) -> (u8, SizeBasis) {
    let named = moves.iter().filter_map(|written| numbering.disk(written));
    match (named.filter(|disk| (1..=MAX_DISKS).contains(disk)).max(), numbering) {
        (Some(largest), Numbering::Down(smallest)) => {
            (largest.max(smallest), SizeBasis::LargestNamed)
        }
        (Some(largest), _) => (largest, SizeBasis::LargestNamed),
        (None, _) => (taken_off_start(moves, overrides), SizeBasis::TakenOffStart),
    }
}

/// How deep the moves dig into the start peg. Those after an illegal one count too, so that a
/// slip does not shrink the puzzle, but they never make it larger than the rules allow.
fn taken_off_start(moves: &[Written], overrides: &Overrides) -> u8 {
    let (rules, start) = (overrides.rules(), overrides.start(MAX_DISKS, moves[0].from));
    let peg = Some(start.peg(start.disks()));
    let (mut taken, mut deepest, mut legally) = (0_i64, 1, 1);
    let mut position = Some(start);
    for written in moves {
        taken += i64::from(written.from == peg) - i64::from(written.to == peg);
        deepest = deepest.max(taken);
        position = position
            .and_then(|before| Some(before.after(legal(rules, before, written, None).ok()?)));
        if position.is_some() {
            legally = deepest;
        }
    }
    deepest.min(rules.max_disks().into()).max(legally) as u8
}

/// The goal peg on which the moves to `end` waste least, and any that ties with it.
pub fn goal(
    (rules, start, end): (Rules, Position, Position),
    solvers: &mut Solvers,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<(Peg, Option<Peg>), CheckError> {
    let mut ranked = Vec::new();
    for &peg in rules.pegs().iter().rev().filter(|&&peg| start.tower_peg() != Some(peg)) {
        // Four pegs are all alike, so the table for one goal answers for the others too.
        let twin = if rules == Rules::FourPegs { Peg::D } else { peg };
        let swapped = |position: Position| {
            Position::from_fn(position.disks(), |disk| position.peg(disk).swapped(peg, twin))
        };
        let puzzle = Puzzle::new(rules, start, Position::stacked(start.disks(), twin));
        let solver = solvers.get(puzzle.map_err(CheckError::Puzzle)?, go_on)?;
        let [before, after] =
            [start, end].map(|position| solver.distance(swapped(position)).cast_signed());
        // The waste is the moves played, which is the same for every goal, plus this.
        ranked.push((after - before, peg));
    }
    ranked.sort_by_key(|&(lead, _)| lead);
    Ok((ranked[0].1, (ranked[1].0 == ranked[0].0).then_some(ranked[1].1)))
}
