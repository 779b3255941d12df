//! Sentences for a hint, its reason, and the plan that it belongs to.

use super::{Text, tr};
use crate::puzzle::{Move, Peg, Position, Rules};
use crate::solver::{Crossing, Hint, Reason, Stage};

/// A longer chain is told by this many links at each end.
const LINKS_AT_EACH_END: usize = 2;
/// More runs of disks than this are too many to read. Four pegs never have more.
const RUNS_LISTED: usize = 11;

impl Text {
    /// "Move disk 1 from B to C".
    pub fn instruction(&self, step: Move) -> String {
        tr!(self, "hint-move", disk = step.disk, from = step.from, to = step.to)
    }

    pub fn reason(&self, hint: Hint) -> String {
        let Reason { rules, largest: Move { disk, from, to }, home, waiting, next } = hint.reason;
        let smaller = match (waiting.tower_peg(), self.whereabouts(waiting)) {
            (Some(peg), _) => tr!(self, "reason-gather", smaller = disk - 1, spare = peg),
            (None, places) => tr!(self, "reason-spread", places = places.unwrap_or_default()),
        };
        let roundabout = match rules {
            Rules::FourPegs => "reason-stops-over",
            _ if rules.links(from, home) => "reason-twice",
            _ => "reason-not-straight",
        };
        let roundabout = || tr!(self, roundabout, disk = disk, via = to, to = home);
        let plan = match (to == home, hint.step.disk == disk) {
            (true, true) => tr!(self, "reason-goes-home", disk = disk, to = to),
            (true, false) => tr!(self, "reason-so", disk = disk, to = to, smaller = smaller),
            (false, true) => roundabout(),
            (false, false) => tr!(self, "reason-for-that", aim = roundabout(), smaller = smaller),
        };
        next.map_or(plan.clone(), |next| tr!(self, "reason-makes-way", plan = plan, next = next))
    }

    /// "disks 1–3 on B; disk 4 on C", unless that would be too long.
    fn whereabouts(&self, position: Position) -> Option<String> {
        let stacks = Peg::ALL.map(|peg| {
            let disks: Vec<u8> =
                (1..=position.disks()).filter(|&it| position.peg(it) == peg).collect();
            let runs = disks.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
                [first, .., last] => format!("{first}–{last}"),
                _ => run[0].to_string(),
            });
            (peg, runs.collect::<Vec<String>>())
        });
        let placed = stacks.iter().filter(|(_, runs)| !runs.is_empty());
        let told = placed.map(|(peg, runs)| {
            tr!(
                self,
                "disks-on",
                count = position.stack(*peg).count(),
                disks = runs.join(", "),
                peg = *peg
            )
        });
        let runs: usize = stacks.iter().map(|(_, runs)| runs.len()).sum();
        told.reduce(|list, more| tr!(self, "places-and", list = list, more = more))
            .filter(|_| runs <= RUNS_LISTED)
    }

    /// One line of a plan.
    pub fn stage(&self, stage: Stage) -> String {
        let end = match stage {
            Stage::Largest(step) => return self.instruction(step),
            Stage::Smaller { end, .. } => end,
        };
        match (end.tower_peg(), self.whereabouts(end)) {
            (Some(peg), _) => tr!(self, "stage-tower", disks = end.disks(), peg = peg),
            (None, Some(places)) => tr!(self, "stage-spread", places = places),
            (None, None) => tr!(self, "stage-home", disks = end.disks()),
        }
    }

    /// "5 must reach C, so 4 must reach B, so 1 must reach C", with no full stop.
    pub fn chain(&self, rules: Rules, links: &[Crossing]) -> String {
        let told = |link: &Crossing| {
            let disk = link.disk;
            let to = link.to;
            let via = link.first_move().to;
            match (rules, link.twice) {
                // A fourth peg leaves other ways that are as short.
                (Rules::FourPegs, _) => tr!(self, "chain-link-chosen", disk = disk, to = to),
                (_, true) => tr!(self, "chain-link-via", disk = disk, to = to, via = via),
                (_, false) => tr!(self, "chain-link", disk = disk, to = to),
            }
        };
        let parts: Vec<String> = if links.len() > 2 * LINKS_AT_EACH_END + 1 {
            let last = &links[links.len() - LINKS_AT_EACH_END..];
            let first = links[..LINKS_AT_EACH_END].iter().map(told);
            first.chain(["…".to_owned()]).chain(last.iter().map(told)).collect()
        } else {
            links.iter().map(told).collect()
        };
        let so = |chain: String, link: String| tr!(self, "chain-so", chain = chain, link = link);
        parts.into_iter().reduce(so).unwrap_or_default()
    }
}
