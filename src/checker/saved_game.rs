//! Reports on a saved game, at its current move.

use std::sync::Arc;

use super::assignment::Overrides;
use super::error::Checked;
use super::report::{Report, Wasted};
use super::solvers::{self, Solvers};
use super::verdict::Verdict;
use crate::files::stored::{Damage, LoadError};
use crate::files::{results, saved};
use crate::game::Attempt;
use crate::puzzle::{Goal, Puzzle};
use crate::solver::Solver;
use crate::target::text_of;

/// A saved game's keys are within this many bytes of its start.
const HEAD_BYTES: usize = 4096;

/// Whether these bytes set out to be a saved game, even a damaged one.
pub fn is_saved_game(bytes: &[u8]) -> bool {
    let head = text_of(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let has = |key: &str| head.contains(&format!("\"{key}\""));
    let has_its_keys = has("history") && (has("clock_ms") || has("version") && has("puzzle"));
    has_its_keys && !results::is_results(bytes) || saved::is_saved_game(bytes)
}

/// The game in these bytes, if they set out to be one.
pub fn saved_game(bytes: &[u8]) -> Option<Result<Attempt, LoadError>> {
    is_saved_game(bytes).then(|| match saved::decode(bytes) {
        Err(LoadError::OtherFormat) => Err(Damage::Field("format").into()),
        loaded => loaded,
    })
}

pub fn report(attempt: Attempt, given: &Overrides, solvers: &mut Solvers<'_>) -> Checked<Report> {
    let own = attempt.puzzle();
    let solver = solvers.if_any(own)?;
    let stated = stated_puzzle(own, given)?;
    let findings = if stated == own {
        let mut findings = solvers.measure(own, attempt.cursor(), attempt.position())?;
        findings.first_wasted = solver.as_ref().and_then(|it| first_wasted(&attempt, it));
        findings
    } else {
        // Moves made in one puzzle count for nothing in another.
        let mut findings = solvers.measure(stated, 0, stated.start())?;
        findings.verdict = Verdict::Unfinished;
        findings.other_puzzle = Some(own);
        findings
    };
    let saved = Some(Box::new(attempt));
    Ok(Report { findings, transcript: Arc::default(), list: 0..0, saved, solver })
}

/// The game's own puzzle, with each part that is stated in its place.
fn stated_puzzle(own: Puzzle, given: &Overrides) -> Checked<Puzzle> {
    let disks = given.spec.known_disks().unwrap_or(own.disks());
    let rules =
        given.spec.rules.unwrap_or(if given.fixes_start() { given.rules() } else { own.rules() });
    let start = if given.fixes_start() { given.start(disks, None) } else { own.start() };
    let goal = match (given.spec.goal, own.goal().tower_peg()) {
        (Some(goal), _) => goal,
        // The goal is left open, but a solution ends in a tower, away from its start.
        (None, Some(peg)) if start.tower_peg() != Some(peg) && rules.pegs().contains(&peg) => {
            Goal::Tower(peg)
        }
        (None, _) if start == own.start() && !given.fixes_start() => Goal::Exact(own.goal()),
        (None, _) => Goal::Tower(rules.last_peg()),
    };
    Ok(Puzzle::new(rules, start, goal.position(disks))?)
}

/// A wasted move is never won back, so the first can be found by halving.
fn first_wasted(attempt: &Attempt, solver: &Solver) -> Option<Wasted> {
    let history = attempt.history();
    let best = solver.distance(history.position_at(0));
    let has_waste = |moves: u128| moves + solver.distance(history.position_at(moves)) > best;
    let (mut perfect, mut wasteful) = (0, attempt.cursor());
    if !has_waste(wasteful) {
        return None;
    }
    while wasteful - perfect > 1 {
        let middle = perfect.midpoint(wasteful);
        if has_waste(middle) {
            wasteful = middle;
        } else {
            perfect = middle;
        }
    }
    solvers::wasted(solver, wasteful, history.position_at(perfect), history.move_number(wasteful)?)
}
