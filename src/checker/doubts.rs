//! Weighs the lines around a list that speak against its verdict.

use super::claims::OtherPeg;
use super::report::{Assumption, Doubt, Report, Verdict, Warning};
use super::{CheckError, Claims, Judged, Overrides, shape::Basis};
use crate::puzzle::Peg;

/// A report names only so many.
const SKIPPED_LINES: usize = 5;
const UNREAD_LINES: usize = 3;
const QUOTE_CHARS: usize = 60;

/// Takes a file's lists in order.
pub struct Doubts<'a> {
    pub given: Overrides,
    /// What follows the lists so far, and its first line.
    pub text: std::str::Lines<'a>,
    pub line: u32,
}

impl Doubts<'_> {
    /// Notes what was passed over in a list's lines, and fails where that could change its verdict.
    pub fn weigh(&mut self, mut report: Report, claims: &Claims) -> Judged {
        let (found, transcript, spec) = (&mut report.findings, &report.transcript, self.given.spec);
        let (first, last) = found.lines.unwrap_or_default();
        let end = if claims.list.end == transcript.moves.len() { u32::MAX } else { last + 1 };
        let within = |all: &[u32]| {
            let [start, end] = [self.line, end].map(|bound| all.partition_point(|&it| it < bound));
            Vec::from(&all[start..end.max(start)]).into_iter()
        };
        found.assumptions.extend(transcript.is_pictured.then_some(Assumption::Pictures));
        found.assumptions.extend(transcript.peg_names.clone().map(Assumption::PegNames));
        let mut doubts = Vec::from_iter(Some(Doubt::Crash).zip(within(&transcript.crashes).next()));
        // Output that a crash cut short can look like a perfect solution for fewer disks.
        found.diagnoses.retain(|it| doubts.is_empty() || it.slip.name() != "wrong-size");
        doubts.extend(within(&transcript.unread).take(UNREAD_LINES).map(|it| (Doubt::Unread, it)));
        let step = transcript.moves[claims.list.clone()].iter().skip(1).find(|it| it.breaks_count);
        doubts.extend(step.map(|step| (Doubt::StepOutOfOrder, step.line)));
        let (disks, listed) = (found.puzzle.disks(), claims.list.len());
        doubts.extend(claims.stray.map(|it| (Doubt::Unread, it.line)));
        let size = claims.other_size(disks, spec.known_disks().is_some());
        doubts.extend(size.map(|it| (Doubt::OtherSize { stated: it.count, disks }, it.line)));
        let total = claims.other_total(disks, found.best);
        doubts.extend(total.map(|it| (Doubt::OtherTotal { stated: it.count, listed }, it.line)));
        if let Some(OtherPeg { line, stated, is_goal }) = claims.other_peg(found.puzzle) {
            doubts.push((Doubt::OtherPeg { stated, is_goal }, line));
        }

        // A line that was passed over may be the cause of a fault that no slip explains.
        let (is_solved, is_unexplained) = (found.verdict.is_solved(), found.diagnoses.is_empty());
        let fault = found.first_illegal.map_or(last, |illegal| illegal.line);
        let is_cause = |&(doubt, line): &(Doubt, u32)| doubt == Doubt::Unread && line < fault;
        let begins_badly = found.verdict == Verdict::Illegal && found.moves < 3;
        let ends_early = found.verdict == Verdict::Unfinished && found.remaining == Some(1);
        let matters = |&line: &u32| begins_badly && line <= first || ends_early && line > last;
        let doubtful = within(&transcript.doubtful).find(matters).filter(|_| is_unexplained);
        let is_moved = spec.start.is_some_and(|start| start.tower_peg() != Some(Peg::A));
        let needs_order = is_moved || spec.goal.is_some() && is_solved;
        // Only a list that seems to run backwards leaves the order of the columns in doubt.
        let is_backwards = !is_solved && transcript.moves[0].from != Some(Peg::A);
        let refusal = doubts.iter().copied().find(|it| is_solved || is_unexplained && is_cause(it));
        let refusal =
            refusal
                .or(transcript
                    .unknown_headings
                    .filter(|_| is_backwards)
                    .map(|line| (Doubt::Unread, line)))
                .or(doubtful.map(|line| (Doubt::MoveOrTitle, line)))
                .or((transcript.basis == Basis::Own && needs_order)
                    .then_some((Doubt::OwnNames, first)));
        refusal.map_or(Ok(()), |doubt| Err(CheckError::Doubt(self.quoted(doubt))))?;

        found.warnings.extend(doubts.into_iter().map(|doubt| self.quoted(doubt)));
        let is_unused = |&line: &u32| !found.assumptions.contains(&Assumption::DisksDeclared(line));
        let skipped: Vec<u32> = within(&transcript.skipped).filter(is_unused).collect();
        let (count, named) = (skipped.len(), skipped.into_iter().take(SKIPPED_LINES));
        found.warnings.extend((count > 0).then(|| Warning::Skipped(count, named.collect())));
        while end < u32::MAX && self.line < end && self.text.next().is_some() {
            self.line += 1;
        }
        Ok(report)
    }

    fn quoted(&self, (doubt, line): (Doubt, u32)) -> Warning {
        let text = line.checked_sub(self.line).and_then(|it| self.text.clone().nth(it as usize));
        let mut chars = text.unwrap_or_default().trim().chars();
        let quote: String = chars.by_ref().take(QUOTE_CHARS).collect();
        Warning::Doubt(doubt, line, quote + chars.next().map_or("", |_| "…"))
    }
}
