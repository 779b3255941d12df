//! Weighs the lines around a list that speak against its verdict.

use super::moves::Listing;
use super::report::{Assumption, Doubt, Findings, Verdict, Warning};
use super::shape::Basis;
use super::{CheckError, Overrides};
use crate::puzzle::Peg;

const SKIPPED_LINES_NAMED: usize = 5;
const UNREAD_LINES_QUOTED: usize = 3;
const QUOTE_CHARS: usize = 60;

/// Takes a file's lists in order.
pub struct Doubts<'a> {
    pub listing: &'a Listing,
    pub given: Overrides,
    /// What follows the lists so far, and its first line.
    pub text: std::str::Lines<'a>,
    pub line: u32,
}

impl Doubts<'_> {
    /// Notes what was passed over in a list's lines, and fails where that could change its verdict.
    pub fn weigh(&mut self, found: &mut Findings, is_last: bool) -> Result<(), CheckError> {
        let (listing, (first, last)) = (self.listing, found.lines.unwrap_or_default());
        let bounds = [self.line, if is_last { u32::MAX } else { last + 1 }];
        let within = |all: &'_ [u32]| {
            let [start, end] = bounds.map(|bound| all.partition_point(|&line| line < bound));
            all[start..end.max(start)].to_vec().into_iter()
        };
        let names = (!listing.peg_names.is_empty()).then(|| listing.peg_names.clone());
        found.assumptions.extend(listing.is_pictured.then_some(Assumption::Pictures));
        found.assumptions.extend(names.map(Assumption::PegNames));
        let crash = within(&listing.crashes).next().map(|line| Doubt::Crash.on(line));
        // Output that a crash cut short can look like a perfect solution for fewer disks.
        found.diagnoses.retain(|it| crash.is_none() || it.slip.name() != "wrong-size");
        let unread = within(&listing.unread).take(UNREAD_LINES_QUOTED);
        found.warnings.splice(..0, crash.into_iter().chain(unread.map(|it| Doubt::Unread.on(it))));
        found.warnings.iter_mut().for_each(|warning| self.quote(warning));

        // A line that was passed over may be the cause of a fault that no slip explains.
        let (is_solved, is_unexplained) = (found.verdict.is_solved(), found.diagnoses.is_empty());
        let fault = found.first_illegal.map_or(last + 1, |illegal| illegal.line);
        let objection = found.warnings.iter().find(|warning| match **warning {
            Warning::Doubt(Doubt::Unread, line, _) => is_solved || line < fault && is_unexplained,
            _ => is_solved && warning.line().is_some(),
        });
        let begins_badly = found.verdict == Verdict::Illegal && found.moves < 3;
        let ends_early = found.verdict == Verdict::Unfinished && found.remaining == 1;
        let matters = |&line: &u32| begins_badly && line <= first || ends_early && line > last;
        let doubtful = within(&listing.doubtful).find(matters).filter(|_| is_unexplained);
        let is_placed = self.given.spec.goal.is_some() && is_solved
            || self.given.spec.start.is_some_and(|start| start.tower_peg() != Some(Peg::A));
        let refusals = [
            objection.cloned(),
            listing.unknown_headings.filter(|_| !is_solved).map(|line| Doubt::Unread.on(line)),
            doubtful.map(|line| Doubt::MoveOrTitle.on(line)),
            (listing.basis == Basis::Own && is_placed).then(|| Doubt::OwnNames.on(first)),
        ];
        if let Some(mut refusal) = refusals.into_iter().flatten().next() {
            self.quote(&mut refusal);
            return Err(CheckError::Doubt(refusal));
        }
        let is_unused = |&line: &u32| !found.assumptions.contains(&Assumption::DisksDeclared(line));
        let skipped: Vec<u32> = within(&listing.skipped).filter(is_unused).collect();
        let (count, named) = (skipped.len(), skipped.into_iter().take(SKIPPED_LINES_NAMED));
        found.warnings.extend((count > 0).then(|| Warning::Skipped(count, named.collect())));
        while !is_last && self.line <= last && self.text.next().is_some() {
            self.line += 1;
        }
        Ok(())
    }

    fn quote(&self, warning: &mut Warning) {
        let Warning::Doubt(_, line, quote) = warning else { return };
        let text =
            line.checked_sub(self.line).and_then(|ahead| self.text.clone().nth(ahead as usize));
        let mut chars = text.unwrap_or_default().trim().chars();
        *quote = chars.by_ref().take(QUOTE_CHARS).collect();
        quote.extend(chars.next().map(|_| '…'));
    }
}
