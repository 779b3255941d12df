//! Reads a legal four-peg solution as Frame and Stewart's method, whatever it takes for k.

use super::bug::{Bug, Task};
use super::output::Output;
use crate::checker::moves::WrittenMove;
use crate::puzzle::{Move, Peg};
use crate::solver::FrameStewart;

/// What is wrong with a list that carries this tower. None unless it has that method's form.
pub fn bugs(output: Output<'_>, tower: Task) -> Option<Vec<Bug>> {
    let played = output.played(tower.rules).map(|(_, step)| step);
    let moves: Vec<(Move, &WrittenMove)> = played.zip(output.moves).collect();
    let whole = FrameStewart { disks: tower.disks, from: tower.source, to: tower.target };
    [true, false].into_iter().find_map(|has_offset| {
        let mut reading = Reading { output, has_offset, worse: None };
        reading.tower(whole, &moves)?;
        Some((!has_offset).then_some(Bug::NoOffset).into_iter().chain(reading.worse).collect())
    })
}

struct Reading<'a> {
    output: Output<'a>,
    /// The carried disks have their own numbers, and do not count from 1.
    has_offset: bool,
    /// The first split that is not a best one.
    worse: Option<Bug>,
}

impl Reading<'_> {
    /// Some if these moves park a part of the tower, carry the rest, and bring the part back.
    fn tower(&mut self, tower: FrameStewart, moves: &[(Move, &WrittenMove)]) -> Option<()> {
        let FrameStewart { disks, from, to } = tower;
        if disks == 0 {
            return moves.is_empty().then_some(());
        }
        let middle = moves.iter().position(|&(step, _)| step == Move { disk: disks, from, to })?;
        // Moves that could belong to either part are taken as carried.
        let (parked, carried) = (0..disks).find_map(|parked| {
            let half = 1_usize.checked_shl((disks - parked - 1).into())? - 1;
            let carried = middle.checked_sub(half)?..middle + half + 1;
            self.carries(moves.get(carried.clone())?, parked, disks).then_some((parked, carried))
        })?;
        if tower.moves_parking(parked) > tower.moves() {
            self.worse.get_or_insert(Bug::Split { disks, parked });
        }
        let there = &moves[..carried.start];
        let largest = there.iter().find(|(step, _)| step.disk == parked);
        let parking = largest.map_or(to, |(step, _)| step.to);
        self.tower(FrameStewart { disks: parked, from, to: parking }, there)?;
        self.tower(FrameStewart { disks: parked, from: parking, to }, &moves[carried.end..])
    }

    /// Whether only the disks above the parked ones move, on three pegs and under their numbers.
    fn carries(&self, moves: &[(Move, &WrittenMove)], parked: u8, disks: u8) -> bool {
        let lost = if self.has_offset { 0 } else { parked };
        let is_carried = |&(step, written): &(Move, &WrittenMove)| {
            (parked + 1..=disks).contains(&step.disk)
                && self.output.names(written, step.disk - lost)
        };
        moves.iter().all(is_carried) && !use_four_pegs(moves.iter().map(|&(_, written)| written))
    }
}

pub fn use_four_pegs<'a>(moves: impl Iterator<Item = &'a WrittenMove>) -> bool {
    let mut used = [false; Peg::ALL.len()];
    for peg in moves.flat_map(|written| [written.from, written.to]).flatten() {
        used[peg.index()] = true;
    }
    !used.contains(&false)
}
