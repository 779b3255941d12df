//! Infers the parts of a list's puzzle that no override gives.

use super::assignment::Overrides;
use super::error::Checked;
use super::moves::WrittenMove;
use super::numbering::DiskNumbering;
use super::playthrough::Playthrough;
use super::report::Assumption;
use super::solvers::Solvers;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rules};

/// So many legal moves from a peg show that the tower stood there. After fewer, the first move may
/// be the faulty one.
const MOVES_THAT_SHOW_START: usize = 3;

/// The peg on which the tower starts, where nothing states it.
pub fn start_peg(moves: &[WrittenMove], rules: Rules) -> Option<Peg> {
    let first = moves[0].from.filter(|peg| rules.pegs().contains(peg))?;
    let opening = &moves[..moves.len().min(MOVES_THAT_SHOW_START)];
    let tower = Playthrough::new(rules, Position::stacked(MAX_DISKS, first));
    if tower.legal_moves(opening).count() == opening.len() {
        return Some(first);
    }
    // The other moves outvote the first. A wins a tie, as the usual start.
    let pegs = [Peg::A, first].into_iter().chain(rules.pegs().iter().copied());
    pegs.rev().max_by_key(|&peg| taken_off(moves, peg))
}

/// How deep the moves dig into a peg. Those after an illegal one count too, so that a slip does not
/// shrink the puzzle.
fn taken_off(moves: &[WrittenMove], peg: Peg) -> u8 {
    let mut taken: i64 = 0;
    let mut deepest = 0;
    for written in moves {
        taken += i64::from(written.from == Some(peg)) - i64::from(written.to == Some(peg));
        deepest = deepest.max(taken);
    }
    deepest.min(MAX_DISKS.into()) as u8
}

/// How many disks the moves alone show, and how. `start` is the peg of the largest.
pub fn size(moves: &[WrittenMove], numbering: DiskNumbering, start: Peg) -> (u8, Assumption) {
    let named = moves.iter().filter_map(|written| numbering.disk(written));
    let largest = named.filter(|disk| (1..=MAX_DISKS).contains(disk)).max();
    let lowest = if let DiskNumbering::Down(smallest) = numbering { smallest } else { 1 };
    let largest = largest.map(|largest| largest.max(lowest));
    if let Some(largest) = largest.filter(|_| moves.iter().all(|it| it.disk.is_some())) {
        return (largest, Assumption::DisksNamed);
    }
    // Where only some moves name their disks, a larger one may move unnamed.
    let taken = taken_off(moves, start).max(1);
    match largest {
        Some(largest) if largest >= taken => (largest, Assumption::DisksNamed),
        _ => (taken, Assumption::DisksTakenOffStart),
    }
}

/// The muddle pictured before the moves, with its line, unless they get further from a tower.
pub fn pictured_start(
    moves: &[WrittenMove],
    opening: &[(u32, Position)],
    given: &Overrides,
) -> Option<(u32, Position)> {
    let legal = |start| Playthrough::new(given.rules(), start).legal_moves(moves).count();
    let muddles = opening.iter().filter(|(_, position)| position.tower_peg().is_none());
    let &(line, start) = muddles.rev().max_by_key(|&&(_, position)| legal(position))?;
    let tower = given.start(start.disks(), moves[0].from);
    (legal(start) > legal(tower)).then_some((line, start))
}

/// A possible goal.
#[derive(Clone, Copy)]
pub struct GoalFit {
    pub peg: Peg,
    /// How much further from it the moves end than they began.
    pub drift: i128,
}

/// Each possible goal, first the one for which the moves from `start` to `end` waste least.
pub fn goals(
    start: Position,
    end: Playthrough,
    solvers: &mut Solvers<'_>,
) -> Checked<Vec<GoalFit>> {
    let Playthrough { rules, position: end } = end;
    let disks = start.disks();
    // The last peg wins a tie.
    let pegs = rules.pegs().iter().rev().copied().filter(|&peg| start.tower_peg() != Some(peg));
    if disks > rules.max_disks() {
        // What was wasted cannot be known, but where the largest disk went can.
        let peg = pegs.min_by_key(|&peg| peg != end.peg(disks));
        return Ok(peg.map(|peg| GoalFit { peg, drift: 0 }).into_iter().collect());
    }
    let mut ranked = Vec::new();
    for peg in pegs {
        // Four pegs are all alike, so the table for one goal answers for the others too.
        let twin = if rules == Rules::FourPegs { Peg::D } else { peg };
        let swap = |it: Position| Position::from_fn(disks, |disk| it.peg(disk).swapped(peg, twin));
        let solver = solvers.get(Puzzle::new(rules, start, Position::stacked(disks, twin))?)?;
        let [before, after] = [start, end].map(|it| solver.distance(swap(it)).cast_signed());
        ranked.push(GoalFit { peg, drift: after - before });
    }
    ranked.sort_by_key(|fit| fit.drift);
    Ok(ranked)
}
