//! The one place that decides between a verdict and a refusal.
//!
//! A pass and an accusation need the same confidence. Each doubt is asked whether this very verdict
//! rests on it. If none does, the verdict stands, and the doubts are only warnings.

use crate::checker::assignment::Overrides;
use crate::checker::report::{Doubt, Findings};
use crate::checker::verdict::Verdict;

/// After fewer legal moves than this, a fault may come of how the list's beginning was read.
const FEWEST_TELLING_MOVES: u128 = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Decision {
    Verdict,
    /// The verdict stands, but the program counts its moves wrongly.
    WrongCounter,
    /// For the doubt with this index.
    Refusal(usize),
}

/// What the user has settled. They have the last word.
#[derive(Clone, Copy)]
pub struct Stated {
    pub given: Overrides,
    pub has_pattern: bool,
}

pub fn decide(findings: &Findings, doubts: &[(Doubt, u32)], stated: Stated) -> Decision {
    let is_pass = findings.verdict.is_solved();
    let refuses = |(doubt, line): &(Doubt, u32)| match doubt {
        // Legal moves do not come by chance, so a rival under which they fare worse is not close.
        Doubt::Rival { verdict, rival, .. } => rival < verdict,
        Doubt::OwnNames => true,
        _ if is_pass => undermines_pass(doubt, findings, stated),
        _ => undermines_accusation(doubt, *line, findings, stated),
    };
    if let Some(index) = doubts.iter().position(refuses) {
        return Decision::Refusal(index);
    }
    let miscounts = |(doubt, _): &(Doubt, u32)| {
        matches!(doubt, Doubt::StepOutOfOrder | Doubt::OtherTotal { is_certain: true, .. })
    };
    if is_pass && doubts.iter().any(miscounts) { Decision::WrongCounter } else { Decision::Verdict }
}

fn undermines_pass(doubt: &Doubt, findings: &Findings, stated: Stated) -> bool {
    let is_sized = stated.given.spec.known_disks().is_some();
    match *doubt {
        Doubt::Damaged { is_certain, .. } => is_certain || !stated.has_pattern,
        // Output that stops early can be a whole solution for fewer disks.
        Doubt::Crash | Doubt::OtherTotal { is_certain: false, .. } => {
            !(is_sized && stated.has_pattern)
        }
        Doubt::OtherTotal { .. } | Doubt::StepOutOfOrder | Doubt::OtherSize { .. } => !is_sized,
        Doubt::OtherPeg { is_goal: true, .. } => stated.given.spec.goal.is_none(),
        Doubt::OtherPeg { is_goal: false, .. } => !stated.given.fixes_start(),
        Doubt::SourceCode => findings.moves < FEWEST_TELLING_MOVES,
        Doubt::MoveOrTitle => !stated.has_pattern,
        _ => false,
    }
}

fn undermines_accusation(doubt: &Doubt, line: u32, findings: &Findings, stated: Stated) -> bool {
    let (first, last) = findings.lines.unwrap_or_default();
    // A bug that prints exactly these moves confirms that they were read rightly.
    let is_explained = !findings.diagnoses.is_empty();
    let begins_badly =
        findings.verdict == Verdict::Illegal && findings.moves < FEWEST_TELLING_MOVES;
    let could_finish = |lines: u128| {
        findings.verdict == Verdict::Unfinished
            && findings.remaining.is_none_or(|left| left <= lines)
    };
    match *doubt {
        Doubt::Damaged { is_certain, lines } => {
            let fault = findings.first_illegal.map_or(last, |illegal| illegal.line);
            let lacks_moves = findings.diagnoses.iter().any(|it| it.bug.leaves_moves_out());
            let is_cause = line < fault || could_finish(lines);
            is_cause
                && (!is_explained || is_certain && lacks_moves)
                && (is_certain || !stated.has_pattern)
        }
        Doubt::MissingMove => !stated.has_pattern,
        Doubt::MoveOrTitle if line <= first => begins_badly && !is_explained,
        Doubt::MoveOrTitle => could_finish(1) && !is_explained,
        Doubt::Unfamiliar => findings.moves < FEWEST_TELLING_MOVES && !is_explained,
        Doubt::SourceCode => !is_explained,
        _ => false,
    }
}
