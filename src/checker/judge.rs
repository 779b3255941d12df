//! Plays a list's moves under the rules and measures them against the best.

use std::sync::Arc;

use super::counts::Counts;
use super::report::Played;
use super::{Assumption, Fault, Illegal, Overrides, Report, Verdict, Warning, Wasted, infer};
use crate::checker::lists::Written;
use crate::game::Attempt;
use crate::puzzle::{Move, Peg, Position, Puzzle, PuzzleError, Refusal, Rules};
use crate::solver::Solver;

/// The solvers of one file's lists, since a table is slow to build.
#[derive(Default)]
pub struct Solvers(Vec<Solver>);

impl Solvers {
    pub fn get(&mut self, puzzle: Puzzle) -> Solver {
        self.0.iter().find(|solver| solver.serves(puzzle)).cloned().unwrap_or_else(|| {
            let solver = Solver::new(puzzle);
            self.0.push(solver.clone());
            solver
        })
    }
}

pub fn legal(rules: Rules, position: Position, written: &Written) -> Result<Move, Fault> {
    let (from, to) = written.pegs().ok_or(Fault::UnknownPeg)?;
    match written.disk.zip(position.top(from)) {
        Some((named, top)) if named != top => {
            let named = Some(named).filter(|named| (1..=position.disks()).contains(named));
            Err(Fault::WrongDisk { named, top, peg: from })
        }
        _ => rules.check(position, from, to).map_err(Fault::Refused),
    }
}

/// `list` begins and ends with a move, but may have remarks within.
pub fn list(
    list: &[Written],
    counts: &Counts,
    overrides: &Overrides,
    solvers: &mut Solvers,
) -> Result<Report, PuzzleError> {
    let moves = list.iter().filter(|written| !written.may_be_remark);
    let rules = overrides.rules();
    let size = infer::size(moves.clone(), counts, overrides);
    Position::tower(size.disks, Peg::A)?;
    let start = overrides.start(size.disks, list[0].from);
    let (played, end, first_illegal) = play(rules, start, moves.clone());
    let (puzzle, tied) = match overrides.spec.goal {
        Some(goal) => (Puzzle::new(rules, start, goal.position(size.disks))?, None),
        None => infer::goal(rules, start, end, solvers)?,
    };
    let played = Arc::new(played);
    let (length, solver) = (played.len() as u128, solvers.get(puzzle));
    let mut report = measure(puzzle, solver, length, end, Played::Listed(Arc::clone(&played)));
    report.lines = Some((list[0].line, list[list.len() - 1].line));
    if report.extra_moves() > 0 {
        let mut position = start;
        let mut numbered = (1..).zip(played.iter().zip(moves.clone()));
        report.first_wasted = numbered.find_map(|(number, (&step, written))| {
            let before = position;
            position = before.after(step);
            wasted(&report.solver, before, step, number, Some(written.line))
        });
    }
    if first_illegal.is_some() {
        (report.verdict, report.first_illegal) = (Verdict::Illegal, first_illegal);
    }

    let start_is_given = overrides.spec.start.is_some() || overrides.start_peg.is_some();
    let assumptions = [
        size.basis.map(Assumption::Disks),
        start.tower_peg().filter(|_| !start_is_given).map(Assumption::Start),
        puzzle.goal().tower_peg().filter(|_| overrides.spec.goal.is_none()).map(Assumption::Goal),
    ];
    report.assumptions.extend(assumptions.into_iter().flatten());
    let lacks_peg = first_illegal
        .is_some_and(|illegal| matches!(illegal.fault, Fault::Refused(Refusal::NoSuchPeg(_))));
    let misnumbered = moves.skip(1).find(|written| written.breaks_count);
    let warnings = [
        (lacks_peg && overrides.spec.rules.is_none()).then_some(Warning::FourthPeg),
        tied.filter(|_| length > 0).map(Warning::EqualGoal),
        misnumbered.map(|written| Warning::StepOutOfOrder { line: written.line }),
    ];
    report.warnings.extend(warnings.into_iter().flatten());
    report.warnings.extend(counts.warnings(size.disks, size.used, report.best));
    Ok(report)
}

/// The legal moves before any illegal one, and where they lead.
fn play<'a>(
    rules: Rules,
    mut position: Position,
    moves: impl Iterator<Item = &'a Written>,
) -> (Vec<Move>, Position, Option<Illegal>) {
    let mut played = Vec::new();
    for (number, written) in (1..).zip(moves) {
        match legal(rules, position, written) {
            Ok(step) => {
                position = position.after(step);
                played.push(step);
            }
            Err(fault) => {
                return (played, position, Some(Illegal { number, line: written.line, fault }));
            }
        }
    }
    (played, position, None)
}

pub fn saved_game(attempt: Attempt, overrides: &Overrides) -> Report {
    let (puzzle, history) = (attempt.puzzle(), attempt.history().clone());
    let (moves, position) = (attempt.cursor(), attempt.position());
    let played = Played::Saved(Box::new(attempt));
    let mut report = measure(puzzle, Solver::new(puzzle), moves, position, played);
    if report.extra_moves() > 0 {
        // Waste only grows, so halving finds where it begins even among 2⁶⁴ moves.
        let (mut clean, mut spoilt) = (0, moves);
        while spoilt - clean > 1 {
            let middle = clean.midpoint(spoilt);
            let is_clean =
                middle + report.solver.distance(history.position_at(middle)) == report.best;
            *(if is_clean { &mut clean } else { &mut spoilt }) = middle;
        }
        report.first_wasted = (history.move_number(spoilt)).and_then(|step| {
            wasted(&report.solver, history.position_at(clean), step, spoilt, None)
        });
    }
    if *overrides != Overrides::default() {
        report.warnings.push(Warning::OverridesIgnored);
    }
    report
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

/// The report on legal moves that lead to `position`, as yet without faults or notes.
fn measure(
    puzzle: Puzzle,
    solver: Solver,
    moves: u128,
    position: Position,
    played: Played,
) -> Report {
    let (best, remaining) = (solver.distance(puzzle.start()), solver.distance(position));
    let verdict = match remaining {
        0 if moves == best => Verdict::Optimal,
        0 => Verdict::Solved,
        _ => Verdict::Unfinished,
    };
    Report {
        puzzle,
        verdict,
        moves,
        best,
        position,
        remaining,
        first_wasted: None,
        first_illegal: None,
        lines: None,
        assumptions: Vec::new(),
        warnings: Vec::new(),
        played,
        solver,
    }
}
