//! Sentences that say why a file gets no verdict, and what would settle it.

use super::{Text, printable, tr};
use crate::checker::{
    Alternative, CheckError, Doubt, MAX_LISTS, MAX_NESTING, Objection, PatternError, Quote,
    ReadError, Unjudged, Verdict,
};

impl Text {
    pub fn check_error(&self, error: &CheckError) -> String {
        match error {
            CheckError::Load(error) => self.load_error(error),
            CheckError::Puzzle(error) => self.puzzle_error(error),
            CheckError::TooManyLists => tr!(self, "check-too-many-lists", limit = MAX_LISTS),
            CheckError::List(error) => self.read_error(*error),
            CheckError::Crashed(quote) => tr!(self, "check-crashed", crash = self.crash(quote)),
            CheckError::Doubt(unjudged) => {
                let doubt = self.closed(&self.objection(&unjudged.objection));
                let mut remedy = self.what_settles(unjudged);
                if unjudged.has_lost_letters {
                    remedy = tr!(self, "remedy-encoding", remedy = remedy);
                }
                tr!(self, "check-doubt", doubt = doubt, remedy = remedy)
            }
        }
    }

    pub fn pattern_error(&self, error: &PatternError) -> String {
        match error {
            PatternError::Incomplete => tr!(self, "pattern-incomplete"),
            PatternError::Repeated(slot) => {
                tr!(self, "pattern-repeated", slot = format!("{{{slot}}}"))
            }
            PatternError::UnknownSlot(name) => {
                tr!(self, "pattern-unknown-slot", slot = format!("{{{}}}", printable(name)))
            }
            PatternError::TooLong { limit } => tr!(self, "pattern-too-long", limit = *limit),
        }
    }

    fn read_error(&self, error: ReadError) -> String {
        match error {
            ReadError::NotText => tr!(self, "check-not-text"),
            ReadError::NoMoves => tr!(self, "check-no-moves"),
            ReadError::NoMatch => tr!(self, "check-no-match"),
            ReadError::Cancelled => tr!(self, "check-cancelled"),
            ReadError::OutOfMemory => tr!(self, "check-out-of-memory"),
            ReadError::LostLetters(line) => tr!(self, "check-lost-letters", line = line),
            ReadError::Crashed(line) => tr!(self, "check-crash-line", line = line),
            ReadError::SourceCode(line) => tr!(self, "check-source-code", line = line),
            ReadError::Planner(line) => tr!(self, "check-planner", line = line),
            ReadError::OnePeg(line) => tr!(self, "check-one-peg", line = line),
            ReadError::UnknownStart(line) => tr!(self, "check-unknown-start", line = line),
            ReadError::TooManyMoves(limit) => tr!(self, "check-too-many-moves", limit = limit),
            ReadError::TooDeep(line) => {
                tr!(self, "check-too-deep", line = line, limit = MAX_NESTING)
            }
        }
    }

    pub(super) fn crash(&self, quote: &Quote) -> String {
        self.quoting("warning-crash", quote)
    }

    pub(super) fn quoting(&self, id: &str, quote: &Quote) -> String {
        tr!(self, id, line = quote.line, quote = printable(&quote.text))
    }

    pub(super) fn objection(&self, Objection { doubt, quote }: &Objection) -> String {
        let line = quote.line;
        match *doubt {
            Doubt::Damaged { .. } => self.quoting("warning-unread", quote),
            Doubt::MissingMove => self.quoting("warning-missing-move", quote),
            Doubt::MoveOrTitle => self.quoting("warning-move-or-title", quote),
            Doubt::Unfamiliar => self.quoting("warning-unfamiliar", quote),
            Doubt::SourceCode => self.quoting("warning-source-code", quote),
            Doubt::Crash => self.crash(quote),
            Doubt::OwnNames => self.quoting("warning-own-names", quote),
            Doubt::OtherTotal { stated, listed, .. } => {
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
            Doubt::Rival { verdict, ref alternative, rival } => {
                self.rival(alternative, [verdict, rival].map(|it| self.verdict_word(it)), quote)
            }
        }
    }

    /// As in "it is optimal".
    pub(super) fn verdict_word(&self, verdict: Verdict) -> String {
        tr!(self, "verdict-word", verdict = verdict.name())
    }

    fn rival(&self, alternative: &Alternative, words: [String; 2], quote: &Quote) -> String {
        let [verdict, rival] = words;
        let (id, other) = match alternative {
            Alternative::Wording { chosen, other } => {
                return tr!(
                    self,
                    "rival-wording",
                    line = quote.line,
                    chosen = printable(chosen),
                    verdict = verdict,
                    other = printable(other),
                    rival = rival,
                );
            }
            Alternative::Title => ("rival-title", printable(&quote.text)),
            Alternative::Disks(disks) => ("rival-disks", disks.to_string()),
            Alternative::Start(start) => ("rival-start", start.to_string()),
            Alternative::Goal(goal) => ("rival-goal", goal.to_string()),
            Alternative::FourPegs => ("rival-four-pegs", String::new()),
        };
        tr!(self, id, line = quote.line, verdict = verdict, other = other, rival = rival)
    }

    fn what_settles(&self, Unjudged { objection, is_sized, .. }: &Unjudged) -> String {
        match &objection.doubt {
            Doubt::OwnNames => tr!(self, "remedy-pegs"),
            Doubt::SourceCode => tr!(self, "remedy-source-code"),
            Doubt::OtherSize { .. } => tr!(self, "remedy-disks"),
            Doubt::OtherPeg { is_goal: true, .. } => tr!(self, "remedy-goal"),
            Doubt::OtherPeg { is_goal: false, .. } => tr!(self, "remedy-start"),
            Doubt::Crash | Doubt::OtherTotal { .. } if *is_sized => tr!(self, "remedy-ignore"),
            Doubt::Crash | Doubt::OtherTotal { .. } | Doubt::StepOutOfOrder => {
                tr!(self, "remedy-cut-short")
            }
            Doubt::Damaged { is_certain: true, .. } => tr!(self, "remedy-damaged"),
            Doubt::MissingMove => tr!(self, "remedy-patterns"),
            Doubt::Damaged { .. } | Doubt::MoveOrTitle | Doubt::Unfamiliar => {
                tr!(self, "remedy-pattern")
            }
            Doubt::Rival { alternative, .. } => match alternative {
                Alternative::Wording { .. } => tr!(self, "remedy-which-pattern"),
                Alternative::Title => tr!(self, "remedy-anchored-pattern"),
                Alternative::Disks(_) => tr!(self, "remedy-disks"),
                Alternative::Start(start) => tr!(self, "remedy-position", start = *start),
                Alternative::Goal(_) => tr!(self, "remedy-goal"),
                Alternative::FourPegs => tr!(self, "remedy-rules"),
            },
        }
    }
}
