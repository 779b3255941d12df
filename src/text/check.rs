//! Sentences for the reports on move lists.

use super::{Text, grouped, tr};
use crate::checker::lists::{Column, Convention, Doubt, MAX_NESTING, ReadError};
use crate::checker::{
    Assumption, CheckError, Fault, Illegal, MAX_LISTS, Report, SizeBasis, Verdict, Warning, Wasted,
};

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
            CheckError::List(ReadError::NotText) => tr!(self, "check-not-text"),
            CheckError::List(ReadError::NoMoves) => tr!(self, "check-no-moves"),
            CheckError::List(ReadError::TooManyMoves { limit }) => {
                tr!(self, "check-too-many-moves", limit = limit)
            }
            CheckError::List(ReadError::TooDeep { line }) => {
                tr!(self, "check-too-deep", line = line, limit = MAX_NESTING)
            }
        }
    }

    /// A short headline, such as "Solved in 8 moves, 1 more than needed".
    pub fn verdict(&self, report: &Report) -> String {
        let moves = report.moves;
        match report.verdict {
            Verdict::Optimal => tr!(self, "verdict-optimal", moves = moves),
            Verdict::Solved => {
                tr!(self, "verdict-solved", moves = moves, extra = report.extra_moves())
            }
            Verdict::Unfinished => {
                tr!(self, "verdict-unfinished", moves = moves, remaining = report.remaining)
            }
            Verdict::Illegal => tr!(self, "verdict-illegal", number = moves + 1),
        }
    }

    /// The illegal move, then the first wasted one.
    pub fn faults(&self, report: &Report) -> Vec<String> {
        let illegal = report.first_illegal.map(|illegal| self.illegal_move(illegal));
        let wasted = report.first_wasted.map(|wasted| self.wasted_move(wasted));
        illegal.into_iter().chain(wasted).collect()
    }

    pub fn report_lines(&self, report: &Report) -> Vec<String> {
        [self.faults(report), self.assumptions(report), self.warnings(report)].concat()
    }

    pub fn assumptions(&self, report: &Report) -> Vec<String> {
        let disks = report.puzzle.disks();
        let sentence = |assumption: &Assumption| match *assumption {
            Assumption::Disks(SizeBasis::Declared { line }) => {
                tr!(self, "assumed-disks-declared", disks = disks, line = line)
            }
            Assumption::Disks(SizeBasis::LargestNamed) => {
                tr!(self, "assumed-disks-named", disks = disks)
            }
            Assumption::Disks(SizeBasis::TakenOffStart) => {
                tr!(self, "assumed-disks-taken", disks = disks)
            }
            Assumption::Start(peg) => tr!(self, "assumed-start", peg = peg),
            Assumption::Goal(peg) => tr!(self, "assumed-goal", peg = peg),
            Assumption::Written(ref convention) => self.convention(convention),
        };
        report.assumptions.iter().map(sentence).collect()
    }

    pub fn warnings(&self, report: &Report) -> Vec<String> {
        let disks = report.puzzle.disks();
        let sentence = |warning: &Warning| match *warning {
            Warning::Skipped { count, ref lines } => {
                let more = (count > lines.len()).then(|| "…".to_owned());
                let lines = self.series(lines.iter().map(|&line| grouped(line.into())).chain(more));
                tr!(self, "warning-skipped", count = count, lines = lines)
            }
            Warning::Unread { line, ref quote } => {
                tr!(self, "warning-unread", line = line, quote = printable(quote))
            }
            Warning::OtherTotal { line, stated, listed } => {
                tr!(self, "warning-total", line = line, stated = stated, listed = listed)
            }
            Warning::OtherSize { line, stated } => {
                tr!(self, "warning-size", line = line, stated = stated, disks = disks)
            }
            Warning::LoneNumber { line } => tr!(self, "warning-lone-number", line = line),
            Warning::StepOutOfOrder { line } => tr!(self, "warning-step", line = line),
            Warning::EqualGoal(peg) => tr!(self, "warning-equal-goal", peg = peg),
            Warning::OtherGoal { line, stated } => {
                tr!(self, "warning-other-goal", line = line, stated = stated)
            }
            Warning::MostlyText => tr!(self, "warning-mostly-text"),
            Warning::FourthPeg => tr!(self, "warning-fourth-peg"),
            Warning::Ambiguous(Doubt::PegsFromZero) => tr!(self, "warning-pegs-from-zero"),
            Warning::Ambiguous(Doubt::Columns(ref columns)) => {
                tr!(self, "warning-columns", columns = self.columns(columns))
            }
            Warning::Ambiguous(Doubt::UnusedNumbers) => tr!(self, "warning-unused-numbers"),
            Warning::OverridesIgnored => tr!(self, "warning-saved-puzzle"),
        };
        report.warnings.iter().map(sentence).collect()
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
        tr!(
            self,
            "check-illegal",
            place = self.place(number, Some(line)),
            reason = self.fault(fault)
        )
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
        match better {
            Some(step) => {
                tr!(
                    self,
                    "check-better",
                    waste = waste,
                    disk = step.disk,
                    from = step.from,
                    to = step.to
                )
            }
            None => tr!(self, "check-past-goal", waste = waste),
        }
    }

    fn place(&self, number: u128, line: Option<u32>) -> String {
        match line {
            Some(line) => tr!(self, "check-move-on-line", number = number, line = line),
            None => tr!(self, "check-move", number = number),
        }
    }

    fn convention(&self, convention: &Convention) -> String {
        match convention {
            Convention::PegNames(names) => {
                let meanings = names.iter().map(|(name, peg)| {
                    tr!(self, "assumed-peg-name", name = printable(name), peg = *peg)
                });
                tr!(self, "assumed-peg-names", names = self.series(meanings))
            }
            Convention::PegsFrom(first) => tr!(self, "assumed-peg-numbers", first = *first),
            Convention::DisksFromZero => tr!(self, "assumed-disks-from-zero"),
            Convention::Columns(columns) => {
                tr!(self, "assumed-columns", columns = self.columns(columns))
            }
        }
    }

    fn columns(&self, columns: &[Column]) -> String {
        self.series(columns.iter().map(|column| match column {
            Column::Step => tr!(self, "column-step"),
            Column::Disk => tr!(self, "column-disk"),
            Column::From => tr!(self, "column-from"),
            Column::To => tr!(self, "column-to"),
            Column::Unused => tr!(self, "column-unused"),
        }))
    }

    fn series(&self, items: impl Iterator<Item = String>) -> String {
        items
            .reduce(|list, item| tr!(self, "check-series", list = list, item = item))
            .unwrap_or_default()
    }
}
