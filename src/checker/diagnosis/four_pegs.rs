//! The textbook program for four pegs, with the wrong pegs in one of its three calls.
//!
//! It parks k disks, carries the rest on three pegs, and brings the k back. Right programs differ
//! in k, in the base case and in the order of their spares, so each bug is tried with all of those.

use super::bug::Role::{self, Parking, Source, Spare, Target};
use super::bug::{Bug, Call, Task};
use super::output::{Output, Print};
use super::three_pegs::orders;
use crate::puzzle::{Move, Peg};
use crate::solver::FrameStewart;

/// What a call passes as the source, the target, the spare and the parking peg.
type Roles = [Role; 4];

/// Each call's source and target. The second is the one on three pegs.
pub const RIGHT_CALLS: [[Role; 2]; 3] = [[Source, Parking], [Source, Target], [Parking, Target]];

/// The usual ways to choose k for n disks. The last two are legal, but not always best.
const SPLITS: [fn(u8) -> u8; 5] = [
    |n| tower(n).best_splits().next().unwrap_or(0),
    |n| tower(n).best_splits().last().unwrap_or(0),
    rounded_split,
    |n| n / 2,
    |n| n.saturating_sub(2),
];

fn tower(disks: u8) -> FrameStewart {
    FrameStewart { disks, from: Peg::A, to: Peg::D }
}

/// The formula that assignments give.
pub fn rounded_split(n: u8) -> u8 {
    let n = f64::from(n);
    (n + 1.0 - (2.0 * n + 1.0).sqrt()).round() as u8
}

#[derive(Clone, Copy)]
struct Program<'a> {
    calls: [Roles; 3],
    /// For each number of disks, from none.
    splits: &'a [u8],
    /// One disk is moved at once, and goes through none of the calls.
    stops_at_one: bool,
    has_offset: bool,
}

/// Every bug with which such a program prints exactly this output.
pub fn bugs(output: Output<'_>, task: Task) -> Vec<Bug> {
    let has_length =
        |split: &fn(u8) -> u8| length(*split, task.disks) == output.moves.len() as u128;
    let table = |split: fn(u8) -> u8| (0..=task.disks).map(split).collect();
    let mut splits: Vec<Vec<u8>> = SPLITS.into_iter().filter(has_length).map(table).collect();
    splits.dedup();
    let mut found = Vec::new();
    for splits in &splits {
        for (bug, calls) in faulty_calls() {
            if !found.contains(&bug) && is_printed(output, task, calls, splits) {
                found.push(bug);
            }
        }
    }
    found
}

fn length(split: fn(u8) -> u8, n: u8) -> u128 {
    if n == 0 {
        return 0;
    }
    let parked = split(n);
    2 * length(split, parked) + (1 << (n - parked)) - 1
}

fn is_printed(output: Output<'_>, task: Task, calls: [Roles; 3], splits: &[u8]) -> bool {
    let Task { disks, source, target, .. } = task;
    let spares: Vec<Peg> =
        Peg::ALL.into_iter().filter(|it| ![source, target].contains(it)).collect();
    let starts = [[source, target, spares[0], spares[1]], [source, target, spares[1], spares[0]]];
    let variants = [(true, true), (false, true), (true, false), (false, false)];
    variants.into_iter().any(|(stops_at_one, has_offset)| {
        let program = Program { calls, splits, stops_at_one, has_offset };
        starts.iter().any(|&pegs| output.is_printed_by(|print| program.call(disks, pegs, print)))
    })
}

/// The three calls of each program in which just one is wrong.
fn faulty_calls() -> Vec<(Bug, [Roles; 3])> {
    let right = |call: Call| every_order().filter(move |&roles| bug_in(call, roles).is_none());
    let mut programs = Vec::new();
    for call in Call::ALL {
        for wrong in every_order() {
            let Some(bug) = bug_in(call, wrong) else { continue };
            let choices = |it: Call| if it == call { vec![wrong] } else { right(it).collect() };
            let [firsts, seconds, thirds] = Call::ALL.map(choices);
            for &first in &firsts {
                programs.extend(thirds.iter().map(|&third| (bug, [first, seconds[0], third])));
            }
        }
    }
    programs
}

fn every_order() -> impl Iterator<Item = Roles> {
    let all = [Source, Target, Spare, Parking];
    (0..all.len()).flat_map(move |place| {
        let rest = [1, 2, 3].map(|later| all[(place + later) % all.len()]);
        orders(rest).map(|[a, b, c]| [all[place], a, b, c])
    })
}

fn bug_in(call: Call, [from, to, spare, _]: Roles) -> Option<Bug> {
    if [from, to] == RIGHT_CALLS[call as usize] {
        (call == Call::Second && spare == Parking).then_some(Bug::ParkedPegAsSpare)
    } else {
        Some(Bug::FourPegCall { call, from, to })
    }
}

impl Program<'_> {
    fn call(self, n: u8, pegs: [Peg; 4], print: Print<'_>) -> bool {
        if n == 0 {
            return true;
        }
        if n == 1 && self.stops_at_one {
            return print(Move { disk: 1, from: pegs[0], to: pegs[1] });
        }
        let parked = self.splits[usize::from(n)];
        let offset = if self.has_offset { parked } else { 0 };
        let [park, [from, to, spare, _], back] =
            self.calls.map(|roles| roles.map(|role| pegs[role as usize]));
        self.call(parked, park, print)
            && carry(n - parked, offset, [from, to, spare], print)
            && self.call(parked, back, print)
    }
}

fn carry(n: u8, offset: u8, [from, to, spare]: [Peg; 3], print: Print<'_>) -> bool {
    n == 0
        || carry(n - 1, offset, [from, spare, to], print)
            && print(Move { disk: n + offset, from, to })
            && carry(n - 1, offset, [spare, to, from], print)
}
