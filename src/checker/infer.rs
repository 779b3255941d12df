//! Infers the parts of a list's puzzle that no override gives.

use super::counts::Counts;
use super::judge::{Solvers, legal};
use super::{Overrides, SizeBasis};
use crate::checker::lists::Written;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, PuzzleError, Rules};

pub struct Size {
    pub disks: u8,
    /// None if an override gave it.
    pub basis: Option<SizeBasis>,
    /// What the moves alone show.
    pub used: u8,
}

pub fn size<'a>(
    moves: impl Iterator<Item = &'a Written> + Clone,
    counts: &Counts,
    overrides: &Overrides,
) -> Size {
    let named = moves.clone().filter_map(|written| written.disk);
    let (used, basis) = match named.filter(|disk| (1..=MAX_DISKS).contains(disk)).max() {
        Some(largest) => (largest, SizeBasis::LargestNamed),
        None => (taken_off_start(moves, overrides), SizeBasis::TakenOffStart),
    };
    let (disks, basis) = match (overrides.spec.known_disks(), counts.size(used)) {
        (Some(disks), _) => (disks, None),
        (None, Some((disks, line))) => (disks, Some(SizeBasis::Declared { line })),
        (None, None) => (used, Some(basis)),
    };
    Size { disks, basis, used }
}

/// How deep the moves dig into the start peg. Those after an illegal one count too, so that a
/// slip does not shrink the puzzle, but they never make it larger than the rules allow.
fn taken_off_start<'a>(
    moves: impl Iterator<Item = &'a Written> + Clone,
    overrides: &Overrides,
) -> u8 {
    let rules = overrides.rules();
    let start = overrides.start(MAX_DISKS, moves.clone().next().and_then(|written| written.from));
    let peg = Some(start.peg(start.disks()));
    let (mut taken, mut deepest, mut legally) = (0_i64, 1, 1);
    let mut position = Some(start);
    for written in moves {
        taken += i64::from(written.from == peg) - i64::from(written.to == peg);
        deepest = deepest.max(taken);
        position = position
            .and_then(|position| Some(position.after(legal(rules, position, written).ok()?)));
        if position.is_some() {
            legally = deepest;
        }
    }
    deepest.min(rules.max_disks().into()).max(legally) as u8
}

/// The puzzle whose goal tower the moves to `end` waste least on, and any peg that ties with it.
pub fn goal(
    rules: Rules,
    start: Position,
    end: Position,
    solvers: &mut Solvers,
) -> Result<(Puzzle, Option<Peg>), PuzzleError> {
    let mut ranked = Vec::new();
    for &peg in rules.pegs().iter().rev().filter(|&&peg| start.tower_peg() != Some(peg)) {
        let puzzle = Puzzle::new(rules, start, Position::stacked(start.disks(), peg))?;
        let solver = solvers.get(puzzle);
        // The waste is the moves played, which is the same for every goal, plus this.
        let lead = solver.distance(end).cast_signed() - solver.distance(start).cast_signed();
        ranked.push((lead, peg, puzzle));
    }
    ranked.sort_by_key(|&(lead, ..)| lead);
    let tied = (ranked[1].0 == ranked[0].0).then_some(ranked[1].1);
    Ok((ranked[0].2, tied))
}
