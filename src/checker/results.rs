//! Reports on a pupil's result file: one for each puzzle of its set.

use std::sync::Arc;

use super::assignment::Overrides;
use super::error::Checked;
use super::report::{PupilResult, Report};
use super::saved_game;
use super::solvers::Solvers;
use super::verdict::Verdict;
use crate::game::{Attempt, Mode, Origin};
use crate::set::Sitting;

/// The set states its own puzzles, so no flag has a say.
pub fn reports(sitting: &Sitting, solvers: &mut Solvers<'_>) -> Checked<Vec<Report>> {
    let set = Arc::new(sitting.set.clone());
    let report = |(place, &puzzle)| {
        let (score, counted) = sitting.score(place);
        let mut attempt = counted.cloned().unwrap_or_else(|| Attempt::new(puzzle, Mode::Free));
        attempt.seek(u128::MAX);
        // A file cannot vouch for itself, should its game be kept as the player's own.
        attempt.origin = Origin::Elsewhere;
        let mut report = saved_game::report(attempt, &Overrides::default(), solvers)?;
        if report.verdict.is_solved() && !score.is_solved {
            report.findings.verdict = Verdict::Unfinished;
            report.findings.remaining = None;
        }
        report.findings.pupil = Some(Box::new(PupilResult {
            name: sitting.pupil.clone(),
            set: Arc::clone(&set),
            number: place + 1,
            prediction: sitting.prediction,
            score,
        }));
        Ok(report)
    };
    sitting.set.puzzles.iter().enumerate().map(report).collect()
}
