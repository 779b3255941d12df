//! Plays a list's moves under the rules and measures them against the best.

use std::ops::Range;
use std::sync::Arc;

use super::claims::Claims;
use super::moves::{Numbering, Written};
use super::report::{
    Assumption, Fault, Findings, Illegal, Played, Report, SizeBasis, Verdict, Warning, Wasted,
    legal, replay,
};
use super::shape::Basis;
use super::solvers::Solvers;
use super::{CheckError, Overrides, diagnosis, infer};
use crate::game::Attempt;
use crate::puzzle::{Goal, Move, Peg, Position, Puzzle, Refusal, Rules};
use crate::solver::Solver;

/// One of a file's lists, which has at least one move.
pub struct List<'a> {
    pub moves: &'a Arc<Vec<Written>>,
    pub range: Range<usize>,
    pub basis: Basis,
}

impl List<'_> {
    pub fn judge(
        &self,
        claims: &Claims,
        given: &Overrides,
        solvers: &mut Solvers,
        go_on: &mut dyn FnMut(f32) -> bool,
    ) -> Result<Report, CheckError> {
        let (moves, rules, mut overrides) =
            (&self.moves[self.range.clone()], given.rules(), *given);
        if self.basis == Basis::Roles {
            overrides.start_peg.get_or_insert(Peg::A);
            overrides.spec.goal.get_or_insert(Goal::Tower(rules.last_peg()));
        }
        // From any other start, the first move need not be the smallest disk's.
        let numbering = match overrides.spec.start.map(Position::tower_peg) {
            Some(None) if moves.iter().any(|written| written.disk == Some(0)) => {
                Numbering::FromZero
            }
            Some(None) => Numbering::FromOne,
            _ => Numbering::of(moves),
        };
        let (used, basis) = infer::size(moves, numbering, &overrides);
        let (disks, basis) = match (overrides.spec.known_disks(), claims.size(used)) {
            (Some(disks), _) => (disks, None),
            (None, Some((disks, line))) => (disks, Some(SizeBasis::Declared { line })),
            (None, None) => (used, Some(basis)),
        };
        Position::tower(disks, Peg::A).map_err(CheckError::Puzzle)?;
        let start = overrides.start(disks, moves[0].from);

        let (mut end, mut first_illegal) = (start, None);
        let played = (1..).zip(moves).take_while(|&(number, written)| {
            match legal(rules, end, written, numbering.disk(written)) {
                Ok(step) => end = end.after(step),
                Err(fault) => first_illegal = Some(Illegal { number, line: written.line, fault }),
            }
            first_illegal.is_none()
        });
        let length = played.count();
        let (goal, tied) = match overrides.spec.goal {
            Some(goal) => (goal, None),
            None => infer::goal((rules, start, end), solvers, go_on)
                .map(|(peg, tied)| (Goal::Tower(peg), tied))?,
        };
        let puzzle = Puzzle::new(rules, start, goal.position(disks)).map_err(CheckError::Puzzle)?;
        let solver = solvers.get(puzzle, go_on)?;
        let mut findings = measure(puzzle, &solver, length as u128, end);
        findings.lines = Some((moves[0].line, moves[moves.len() - 1].line));
        if findings.extra_moves() > 0 {
            let mut numbered = (1..).zip(replay(puzzle, &moves[..length]).zip(moves));
            findings.first_wasted = numbered.find_map(|(number, ((before, step), written))| {
                wasted(&solver, before, step, number, Some(written.line))
            });
        }
        if first_illegal.is_some() {
            (findings.verdict, findings.first_illegal) = (Verdict::Illegal, first_illegal);
        }
        if findings.verdict != Verdict::Optimal && rules == Rules::Classic {
            let is_sized =
                !matches!(basis, Some(SizeBasis::LargestNamed | SizeBasis::TakenOffStart));
            let placed = Some(&overrides).filter(|_| self.basis != Basis::Own);
            // A slip can hide which disk moves most, and with it how the disks are numbered.
            let others = [Numbering::FromOne, Numbering::FromZero, Numbering::Down(disks)];
            let others =
                others.into_iter().filter(|&other| other != numbering && moves[0].disk.is_some());
            let find =
                |numbering| diagnosis::find(moves, numbering, is_sized.then_some(disks), placed);
            let mut found = [numbering].into_iter().chain(others).map(find);
            findings.diagnoses = found.find(|found| !found.is_empty()).unwrap_or_default();
        }

        let inferred_goal = puzzle.goal().tower_peg().filter(|_| overrides.spec.goal.is_none());
        let assumptions = [
            basis.map(Assumption::Disks),
            start.tower_peg().filter(|_| !overrides.fixes_start()).map(Assumption::Start),
            inferred_goal.map(Assumption::Goal),
            (overrides != *given).then_some(Assumption::Roles),
            (numbering == Numbering::FromZero).then_some(Assumption::DisksFromZero),
            matches!(numbering, Numbering::Down(_)).then_some(Assumption::DisksFromLargest),
        ];
        findings.assumptions.extend(assumptions.into_iter().flatten());
        let fault = first_illegal.map(|illegal| illegal.fault);
        let lacks_peg = matches!(fault, Some(Fault::Refused(Refusal::NoSuchPeg(_))));
        let misnumbered = moves[1..].iter().find(|written| written.breaks_count);
        let warnings = [
            (lacks_peg && overrides.spec.rules.is_none()).then_some(Warning::FourthPeg),
            tied.filter(|_| length > 0).map(Warning::EqualGoal),
            misnumbered.map(|written| Warning::StepOutOfOrder { line: written.line }),
        ];
        findings.warnings =
            warnings.into_iter().flatten().chain(claims.disagreements(&findings)).collect();
        let played = Played::Listed(Arc::clone(self.moves), self.range.clone());
        Ok(Report { findings, played, solver })
    }
}

pub fn saved_game(attempt: Attempt, solver: Solver, overrides: &Overrides) -> Report {
    let (history, moves) = (attempt.history(), attempt.cursor());
    let mut findings = measure(attempt.puzzle(), &solver, moves, attempt.position());
    if findings.extra_moves() > 0 {
        // Waste only grows, so halving finds where it begins even among 2⁶⁴ moves.
        let (mut clean, mut spoilt) = (0, moves);
        while spoilt - clean > 1 {
            let middle = clean.midpoint(spoilt);
            let is_clean = middle + solver.distance(history.position_at(middle)) == findings.best;
            *(if is_clean { &mut clean } else { &mut spoilt }) = middle;
        }
        findings.first_wasted = (history.move_number(spoilt))
            .and_then(|step| wasted(&solver, history.position_at(clean), step, spoilt, None));
    }
    if *overrides != Overrides::default() {
        findings.warnings.push(Warning::OverridesIgnored);
    }
    Report { findings, played: Played::Saved(Box::new(attempt)), solver }
}

fn wasted(
    solver: &Solver,
    before: Position,
    played: Move,
    number: u128,
    line: Option<u32>,
) -> Option<Wasted> {
    let cost = solver.waste(before, before.after(played));
    (cost > 0).then(|| Wasted { number, line, played, better: solver.best_move(before), cost })
}

/// The findings on legal moves that lead to `position`, as yet without faults or notes.
fn measure(puzzle: Puzzle, solver: &Solver, moves: u128, position: Position) -> Findings {
    let (best, remaining) = (solver.distance(puzzle.start()), solver.distance(position));
    let verdict = match remaining {
        0 if moves == best => Verdict::Optimal,
        0 => Verdict::Solved,
        _ => Verdict::Unfinished,
    };
    let (first_wasted, first_illegal, lines, diagnoses, assumptions, warnings) = Default::default();
    Findings {
        puzzle,
        verdict,
        moves,
        best,
        position,
        remaining,
        first_wasted,
        first_illegal,
        lines,
        diagnoses,
        assumptions,
        warnings,
    }
}
