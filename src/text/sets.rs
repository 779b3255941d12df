//! Sentences for puzzle sets and their results.

use std::time::Duration;

use super::cells::as_text;
use super::{Text, printable, tr};
use crate::checker::PupilResult;
use crate::set::{MOST_PUZZLES, MOST_TITLE_CHARS, PuzzleSet, SetError, Shipped};

/// What the sheet has more of for pupils' results.
pub(super) const RESULT_COLUMNS: [&str; 9] = [
    "pupil",
    "set",
    "solved",
    "seconds",
    "first_move_seconds",
    "refused",
    "attempts",
    "help",
    "prediction",
];

impl Text {
    pub fn set_title(&self, set: &PuzzleSet) -> String {
        match Shipped::of(set) {
            Some(Shipped::Pattern) => tr!(self, "set-pattern"),
            Some(Shipped::Planning) => tr!(self, "set-planning"),
            None if set.title.is_empty() => tr!(self, "set-untitled"),
            None => printable(&set.title),
        }
    }

    pub fn set_summary(&self, set: &PuzzleSet) -> String {
        let about = Shipped::of(set).map(|shipped| match shipped {
            Shipped::Pattern => tr!(self, "set-pattern-about"),
            Shipped::Planning => tr!(self, "set-planning-about"),
        });
        let terms = [
            Some(tr!(self, "set-count", count = set.puzzles.len())),
            (!set.allows_help).then(|| tr!(self, "set-term-no-help")),
            (!set.allows_undo).then(|| tr!(self, "set-term-no-undo")),
            set.seconds.map(|it| tr!(self, "set-term-seconds", seconds = it.get())),
            set.moves.map(|it| tr!(self, "set-term-moves", moves = it.get())),
        ];
        let terms = tr!(self, "full-stop", words = self.series(terms.into_iter().flatten()));
        self.sentences(about.into_iter().chain([terms]))
    }

    pub fn set_error(&self, error: &SetError) -> String {
        match error {
            SetError::NotASet => tr!(self, "set-error-not-a-set"),
            SetError::TooLong { limit } => tr!(self, "set-error-too-long", limit = *limit),
            SetError::TooManyPuzzles => tr!(self, "set-error-too-many", limit = MOST_PUZZLES),
            SetError::TitleTooLong => tr!(self, "set-error-title", limit = MOST_TITLE_CHARS),
            SetError::Puzzle(number, error) => {
                tr!(self, "set-error-puzzle", number = *number, cause = self.puzzle_error(error))
            }
            SetError::AlreadySolved(number) => tr!(self, "set-error-solved", number = *number),
            SetError::Option(option) => tr!(self, "set-error-option", option = printable(option)),
        }
    }

    pub fn pupil_and_puzzle(&self, result: &PupilResult) -> String {
        tr!(self, "result-name", pupil = printable(&result.name), number = result.number)
    }

    /// All of a result but its moves.
    pub fn pupil_result(&self, PupilResult { score, .. }: &PupilResult) -> String {
        if score.attempts == 0 {
            return tr!(self, "result-not-tried");
        }
        let seconds = |time: Duration| self.with_point(&format!("{:.1}", time.as_secs_f64()));
        let parts = [
            Some(tr!(self, "seconds", seconds = seconds(score.time))),
            score.first_move.map(|it| tr!(self, "result-first-move", seconds = seconds(it))),
            Some(tr!(self, "result-refused", count = score.refused)),
            Some(tr!(self, "result-attempts", count = score.attempts)),
            (!score.help.is_empty()).then(|| {
                tr!(
                    self,
                    if score.is_assisted { "result-helped" } else { "result-helped-elsewhere" }
                )
            }),
        ];
        tr!(self, "full-stop", words = self.series(parts.into_iter().flatten()))
    }

    pub(super) fn result_cells(&self, result: &PupilResult) -> [String; RESULT_COLUMNS.len()] {
        let score = &result.score;
        let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());
        let help: Vec<&str> = score.help.iter().map(|help| help.name()).collect();
        [
            as_text(&result.name),
            as_text(&self.set_title(&result.set)),
            score.is_solved.to_string(),
            if score.attempts > 0 { seconds(score.time) } else { String::new() },
            score.first_move.map(seconds).unwrap_or_default(),
            score.refused.to_string(),
            score.attempts.to_string(),
            help.join(" "),
            result.prediction.map(|moves| moves.to_string()).unwrap_or_default(),
        ]
    }
}
