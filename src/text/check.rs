//! Sentences for the reports on move lists.

use super::{Text, tr};
use crate::checker::{
    Assumption, CheckError, Doubt, Fault, Findings, Illegal, MAX_LISTS, MAX_NESTING, ReadError,
    Verdict, Warning, Wasted,
};
use crate::puzzle::Move;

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

impl Text {
    pub fn check_error(&self, error: &CheckError) -> String {
        match *error {
            CheckError::Load(ref error) => self.load_error(error),
            CheckError::Puzzle(ref error) => self.puzzle_error(error),
            CheckError::TooManyLists => tr!(self, "check-too-many-lists", limit = MAX_LISTS),
            CheckError::List(error) => self.read_error(error),
            CheckError::Doubt(ref warning) => {
                let (doubt, remedy) = (self.warning(warning), self.doubt_remedy(warning));
                tr!(self, "check-doubt", doubt = doubt, remedy = remedy)
            }
        }
    }

    fn read_error(&self, error: ReadError) -> String {
        match error {
            ReadError::NotText => tr!(self, "check-not-text"),
            ReadError::NoMoves => tr!(self, "check-no-moves"),
            ReadError::Cancelled => tr!(self, "check-cancelled"),
            ReadError::LostLetters(line) => tr!(self, "check-lost-letters", line = line),
            ReadError::Crashed(line) => tr!(self, "check-crashed", line = line),
            ReadError::Planner(line) => tr!(self, "check-planner", line = line),
            ReadError::OnePeg(line) => tr!(self, "check-one-peg", line = line),
            ReadError::UnknownStart(line) => tr!(self, "check-unknown-start", line = line),
            ReadError::TooManyMoves(limit) => tr!(self, "check-too-many-moves", limit = limit),
            ReadError::TooDeep(line) => {
                tr!(self, "check-too-deep", line = line, limit = MAX_NESTING)
            }
        }
    }

    fn doubt_remedy(&self, warning: &Warning) -> String {
        let Warning::Doubt(doubt, _, quote) = warning else { return tr!(self, "remedy-line") };
        match doubt {
            Doubt::OwnNames => tr!(self, "remedy-pegs"),
            _ if quote.contains(char::REPLACEMENT_CHARACTER) => tr!(self, "remedy-encoding"),
            Doubt::OtherSize { .. } => tr!(self, "remedy-disks"),
            Doubt::OtherPeg { is_goal: true, .. } => tr!(self, "remedy-goal"),
            Doubt::OtherPeg { .. } => tr!(self, "remedy-start"),
            Doubt::OtherTotal { .. } => tr!(self, "remedy-total"),
            Doubt::Crash => tr!(self, "remedy-crash"),
            _ => tr!(self, "remedy-line"),
        }
    }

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

    /// The illegal move, then the first wasted one.
    pub fn faults(&self, report: &Findings) -> Vec<String> {
        let illegal = report.first_illegal.map(|illegal| self.illegal_move(illegal));
        let wasted = report.first_wasted.map(|wasted| self.wasted_move(wasted));
        illegal.into_iter().chain(wasted).collect()
    }

    pub fn report_lines(&self, report: &Findings) -> Vec<String> {
        [
            self.faults(report),
            self.diagnoses(report),
            self.assumptions(report),
            self.warnings(report),
        ]
        .concat()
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
            Assumption::Start(peg) => tr!(self, "assumed-start", peg = peg),
            Assumption::Goal(peg) => tr!(self, "assumed-goal", peg = peg),
            Assumption::LargestEnds(peg) => tr!(self, "assumed-goal-by-largest", peg = peg),
            Assumption::Roles => tr!(self, "assumed-roles"),
            Assumption::PegNames(ref names) => {
                let meanings = names.iter().map(|(name, peg)| {
                    tr!(self, "assumed-peg-name", name = printable(name), peg = *peg)
                });
                tr!(self, "assumed-peg-names", names = self.series(meanings))
            }
            Assumption::DisksFromZero => tr!(self, "assumed-disks-from-zero"),
            Assumption::DisksFromLargest => tr!(self, "assumed-disks-from-largest"),
            Assumption::Pictures => tr!(self, "assumed-pictures"),
        };
        report.assumptions.iter().map(sentence).collect()
    }

    pub fn warnings(&self, report: &Findings) -> Vec<String> {
        report.warnings.iter().map(|warning| self.warning(warning)).collect()
    }

    fn warning(&self, warning: &Warning) -> String {
        match *warning {
            Warning::Doubt(doubt, line, ref quote) => self.doubt(doubt, line, quote),
            Warning::Skipped(count, ref lines) => {
                let more = (count > lines.len()).then(|| "…".to_owned());
                let lines =
                    self.series(lines.iter().map(|&line| self.grouped(line.into())).chain(more));
                tr!(self, "warning-skipped", count = count, lines = lines)
            }
            Warning::EqualGoal(peg) => tr!(self, "warning-equal-goal", peg = peg),
            Warning::FourthPeg => tr!(self, "warning-fourth-peg"),
            Warning::OverridesIgnored => tr!(self, "warning-saved-puzzle"),
        }
    }

    fn doubt(&self, doubt: Doubt, line: u32, quote: &str) -> String {
        let quoting = |id| tr!(self, id, line = line, quote = printable(quote));
        match doubt {
            Doubt::Unread => quoting("warning-unread"),
            Doubt::MoveOrTitle => quoting("warning-move-or-title"),
            Doubt::Crash => quoting("warning-crash"),
            Doubt::OwnNames => quoting("warning-own-names"),
            Doubt::OtherTotal { stated, listed } => {
                tr!(self, "warning-total", line = line, stated = stated, listed = listed)
            }
            Doubt::OtherSize { stated, disks } => {
                tr!(self, "warning-size", line = line, stated = stated, disks = disks)
            }
            Doubt::OtherPeg { stated, is_goal } => {
                let id = if is_goal { "warning-other-goal" } else { "warning-other-start" };
                tr!(self, id, line = line, stated = stated)
            }
            Doubt::StepOutOfOrder => tr!(self, "warning-step", line = line),
        }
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

    fn illegal_move(&self, Illegal { number, line, fault }: Illegal) -> String {
        let place = self.place(number, Some(line));
        tr!(self, "check-illegal", place = place, reason = self.fault(fault))
    }

    fn wasted_move(&self, Wasted { number, line, played, better, cost }: Wasted) -> String {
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

    pub(super) fn series(&self, items: impl Iterator<Item = String>) -> String {
        items
            .reduce(|list, item| tr!(self, "check-series", list = list, item = item))
            .unwrap_or_default()
    }
}
