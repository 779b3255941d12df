//! Sentences for the reports on move lists.

use super::{Text, Tone, tr};
use crate::checker::{Assumption, Fault, Findings, Illegal, Verdict, Warning, Wasted};
use crate::puzzle::{Move, Peg};

/// Someone else's text, with escapes for the characters that could command a terminal or
/// reorder a line.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

impl Tone {
    /// A list whose moves are right can still fail.
    pub fn of_list(list: &Findings) -> Self {
        match list.verdict {
            Verdict::Optimal if list.passes() => Self::Good,
            Verdict::Illegal => Self::Bad,
            _ => Self::Warning,
        }
    }
}

impl Text {
    /// A short headline, such as "Solved in 8 moves, 1 more than needed".
    pub fn verdict(&self, report: &Findings) -> String {
        let moves = report.moves;
        match report.verdict {
            Verdict::Optimal => tr!(self, "verdict-optimal", moves = moves),
            Verdict::Solved => {
                tr!(self, "verdict-solved", moves = moves, extra = moves - report.best)
            }
            Verdict::Unfinished => {
                let verdict = tr!(self, "verdict-unfinished", moves = moves);
                let with = |remaining: u128| {
                    tr!(self, "verdict-to-go", verdict = &verdict, remaining = remaining)
                };
                report.remaining.map_or(verdict.clone(), with)
            }
            Verdict::Illegal => tr!(self, "verdict-illegal", number = moves + 1),
        }
    }

    /// What comes before any fault in the moves: a crash, or a saved game of another puzzle.
    pub fn causes(&self, report: &Findings) -> Vec<String> {
        let crash = report.crash.as_ref().map(|quote| self.crash(quote));
        let other = report
            .other_puzzle
            .map(|puzzle| tr!(self, "warning-other-puzzle", puzzle = self.judged_puzzle(puzzle)));
        crash.into_iter().chain(other).collect()
    }

    /// The illegal move, then the first wasted one.
    pub fn faults(&self, report: &Findings) -> Vec<String> {
        let illegal = report.first_illegal.map(|illegal| self.illegal_move(illegal));
        let wasted = report.first_wasted.map(|wasted| self.wasted_move(wasted));
        illegal.into_iter().chain(wasted).collect()
    }

    /// Why a solution fails though it solves the puzzle.
    pub(super) fn optimal_is_needed(&self, report: &Findings) -> Option<String> {
        report.is_too_long().then(|| tr!(self, "check-needs-optimal"))
    }

    /// The cause, then the evidence, then what belongs there.
    pub fn findings(&self, report: &Findings) -> Vec<String> {
        [
            Vec::from_iter(report.pupil.as_deref().map(|result| self.pupil_result(result))),
            self.causes(report),
            self.slips(&report.diagnoses),
            self.faults(report),
            Vec::from_iter(self.first_difference(&report.diagnoses)),
            Vec::from_iter(self.optimal_is_needed(report)),
            self.corrections(&report.diagnoses),
        ]
        .concat()
    }

    pub fn report_lines(&self, report: &Findings) -> Vec<String> {
        [self.findings(report), self.assumptions(report), self.warnings(report)].concat()
    }

    pub fn assumptions(&self, report: &Findings) -> Vec<String> {
        let disks = report.puzzle.disks();
        let sentence = |assumption: &Assumption| match *assumption {
            Assumption::DisksDeclared(line) => {
                tr!(self, "assumed-disks-declared", disks = disks, line = line)
            }
            Assumption::DisksNamed => {
                tr!(self, "assumed-disks-named", disks = disks)
            }
            Assumption::DisksTakenOffStart => {
                tr!(self, "assumed-disks-taken", disks = disks)
            }
            Assumption::DisksOfBug => tr!(self, "assumed-disks-of-bug", disks = disks),
            Assumption::StartPictured(line) => tr!(self, "assumed-start-pictured", line = line),
            Assumption::DisksByWidth => tr!(self, "assumed-disks-by-width"),
            Assumption::Start(peg) => tr!(self, "assumed-start", peg = peg),
            Assumption::Goal(peg) => tr!(self, "assumed-goal", peg = peg),
            Assumption::LargestEnds(peg) => tr!(self, "assumed-goal-by-largest", peg = peg),
            Assumption::Roles => tr!(self, "assumed-roles"),
            Assumption::PegNames(ref names) => self.peg_names(names),
            Assumption::DisksFromZero => tr!(self, "assumed-disks-from-zero"),
            Assumption::DisksFromLargest => tr!(self, "assumed-disks-from-largest"),
            Assumption::Pictures => tr!(self, "assumed-pictures"),
        };
        report.assumptions.iter().map(sentence).collect()
    }

    pub fn warnings(&self, report: &Findings) -> Vec<String> {
        report.warnings.iter().map(|warning| self.warning(warning)).collect()
    }

    pub(super) fn warning(&self, warning: &Warning) -> String {
        match *warning {
            Warning::Doubt(ref objection) => self.objection(objection),
            Warning::Skipped { count, ref lines } => {
                tr!(self, "warning-skipped", count = count, lines = self.line_numbers(lines, count))
            }
            Warning::Null(ref quote) => self.quoting("warning-null", quote),
            Warning::EqualGoal(peg) => tr!(self, "warning-equal-goal", peg = peg),
            Warning::FourthPeg => tr!(self, "warning-fourth-peg"),
            Warning::LegalFrom(start) => tr!(self, "warning-legal-from", start = start),
        }
    }

    pub(super) fn peg_names(&self, names: &[(String, Peg)]) -> String {
        let meanings = names
            .iter()
            .map(|(name, peg)| tr!(self, "assumed-peg-name", name = printable(name), peg = *peg));
        tr!(self, "assumed-peg-names", names = self.series(meanings))
    }

    /// The first few of `count` lines.
    pub(super) fn line_numbers(&self, lines: &[u32], count: usize) -> String {
        let more = (count > lines.len()).then(|| "…".to_owned());
        self.series(lines.iter().map(|&line| self.grouped(line.into())).chain(more))
    }

    /// Why a move is illegal, without a full stop.
    pub fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::Refused(refusal) => self.refusal(refusal),
            Fault::WrongDisk { named: Some(named), top, peg } => {
                tr!(self, "fault-wrong-disk", named = named, top = top, peg = peg)
            }
            Fault::WrongDisk { named: None, top, peg } => {
                tr!(self, "fault-no-such-disk", top = top, peg = peg)
            }
            Fault::UnknownPeg => tr!(self, "fault-unknown-peg"),
        }
    }

    pub(super) fn illegal_move(&self, Illegal { number, line, fault }: Illegal) -> String {
        let place = self.place(number, Some(line));
        tr!(self, "check-illegal", place = place, reason = self.fault(fault))
    }

    pub(super) fn wasted_move(
        &self,
        Wasted { number, line, played, better, cost }: Wasted,
    ) -> String {
        let place = self.place(number, line);
        let (disk, from, to) = (played.disk, played.from, played.to);
        let waste = tr!(
            self,
            "check-wasted",
            place = place,
            disk = disk,
            from = from,
            to = to,
            cost = cost
        );
        let Some(Move { disk, from, to }) = better else {
            return tr!(self, "check-past-goal", waste = waste);
        };
        tr!(self, "check-better", waste = waste, disk = disk, from = from, to = to)
    }

    fn place(&self, number: u128, line: Option<u32>) -> String {
        match line {
            Some(line) => tr!(self, "check-move-on-line", number = number, line = line),
            None => tr!(self, "check-move", number = number),
        }
    }

    pub fn series(&self, items: impl Iterator<Item = String>) -> String {
        items.reduce(|list, item| tr!(self, "series", list = list, item = item)).unwrap_or_default()
    }
}
