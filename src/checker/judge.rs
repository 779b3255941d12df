//! Plays a list's moves under the rules and measures them against the best.

use std::sync::Arc;

use super::diagnosis::{self, Output};
use super::infer;
use super::moves::Transcript;
use super::numbering::DiskNumbering;
use super::playthrough::{Fault, Playthrough};
use super::report::{Assumption, Findings, Illegal, Report, Verdict, Warning};
use super::{CheckError, Claims, Judged, Overrides, Solve, Wasted, shape::Basis};
use crate::game::Attempt;
use crate::puzzle::{Goal, Move, Peg, Position, Puzzle, Refusal, Rules};
use crate::solver::{Solution, Solver};

/// Judges the list that `claims` are about, which has at least one of the file's moves.
pub fn list(
    transcript: Arc<Transcript>,
    claims: &Claims,
    flags: Overrides,
    solve: Solve<'_>,
) -> Judged {
    let (moves, rules, mut given) = (&transcript.moves[claims.list.clone()], flags.rules(), flags);
    if transcript.basis == Basis::Roles {
        given.start_peg.get_or_insert(Peg::A);
        given.spec.goal.get_or_insert(Goal::Tower(rules.last_peg()));
    }
    let numbering = DiskNumbering::of(moves, given.spec.start);
    let (used, shown_by) = infer::size(moves, numbering, &given);
    let (declared, line) = claims.size(used).unzip();
    let stated = given.spec.known_disks().or(declared);
    let (disks, is_unsized) = (stated.unwrap_or(used), given.spec.known_disks().is_none());
    Position::tower(disks, Peg::A).map_err(CheckError::Puzzle)?;
    let start = given.start(disks, moves[0].from);

    let mut end = Playthrough::new(rules, start);
    let first_illegal = (1..).zip(moves).find_map(|(number, written)| {
        let fault = end.play(written, numbering.disk(written)).err()?;
        Some(Illegal { number, line: written.line, fault })
    });
    let length = first_illegal.map_or(moves.len() as u128, |illegal| illegal.number - 1);
    let goals = if given.spec.goal.is_none() { infer::goals(start, end, solve)? } else { vec![] };
    let goal = given.spec.goal.unwrap_or_else(|| Goal::Tower(goals[0].1)).position(disks);
    let puzzle = Puzzle::new(rules, start, goal).map_err(CheckError::Puzzle)?;
    let solver = puzzle.playable().ok().map(&mut *solve).transpose()?;
    let mut found = measure(puzzle, length, end.position, solve)?;
    found.lines = Some((moves[0].line, moves[moves.len() - 1].line));
    if let Some(solver) = solver.as_ref().filter(|_| found.extra_moves() != Some(0)) {
        let mut played = (1..).zip(Playthrough::new(rules, start).legal_moves(moves)).zip(moves);
        found.first_wasted = played.find_map(|(step, it)| wasted(solver, step, Some(it.line)));
    }
    if first_illegal.is_some() {
        (found.verdict, found.first_illegal) = (Verdict::Illegal, first_illegal);
    }
    if found.verdict != Verdict::Optimal && rules == Rules::Classic {
        let (mut meant, is_free) = (diagnosis::ROUTES.to_vec(), transcript.basis == Basis::Own);
        meant.retain(|pegs| is_free || !given.fixes_start() || start.tower_peg() == Some(pegs[0]));
        meant.retain(|pegs| is_free || !goals.is_empty() || goal.tower_peg() == Some(pegs[1]));
        // A slip can hide which disk moves most, and with it how the disks are numbered.
        let ways = [
            numbering,
            DiskNumbering::FromOne,
            DiskNumbering::FromZero,
            DiskNumbering::Down(disks),
        ];
        let find = |way| diagnosis::find(Output(moves, way), stated, &meant);
        found.diagnoses = ways.into_iter().find_map(find).unwrap_or_default();
    }

    let assumptions = [
        is_unsized.then(|| line.map_or(shown_by, Assumption::DisksDeclared)),
        start.tower_peg().filter(|_| !given.fixes_start()).map(Assumption::Start),
        goals.first().map(|it| {
            solver.as_ref().map_or(Assumption::LargestEnds(it.1), |_| Assumption::Goal(it.1))
        }),
        (given != flags).then_some(Assumption::Roles),
        (numbering == DiskNumbering::FromZero).then_some(Assumption::DisksFromZero),
        matches!(numbering, DiskNumbering::Down(_)).then_some(Assumption::DisksFromLargest),
    ];
    found.assumptions.extend(assumptions.into_iter().flatten());
    let fault = first_illegal.map(|illegal| illegal.fault);
    let lacks_peg = matches!(fault, Some(Fault::Refused(Refusal::NoSuchPeg(_))));
    let tied = goals.get(1).filter(|&&(waste, _)| waste == goals[0].0 && length > 0);
    found.warnings.extend((lacks_peg && given.spec.rules.is_none()).then_some(Warning::FourthPeg));
    found.warnings.extend(tied.map(|&(_, peg)| Warning::EqualGoal(peg)));
    Ok(Report { findings: found, transcript, list: claims.list.clone(), saved: None, solver })
}

pub fn saved_game(mut attempt: Attempt, given: &Overrides, solve: Solve<'_>) -> Judged {
    let solver = solve(attempt.puzzle())?;
    attempt.judge(&solver);
    let (history, moves) = (attempt.history(), attempt.cursor());
    let mut findings = measure(attempt.puzzle(), moves, attempt.position(), solve)?;
    let first = attempt.review().up_to(moves).first().map(|mistake| mistake.number);
    let step = first.and_then(|it| Some((history.position_at(it - 1), history.move_number(it)?)));
    findings.first_wasted = first.zip(step).and_then(|step| wasted(&solver, step, None));
    findings.warnings.extend((*given != Overrides::default()).then_some(Warning::OverridesIgnored));
    let (saved, solver) = (Some(attempt.into()), Some(solver));
    Ok(Report { findings, transcript: Arc::default(), list: 0..0, saved, solver })
}

fn wasted(solver: &Solver, step: (u128, (Position, Move)), line: Option<u32>) -> Option<Wasted> {
    let (number, (before, played)) = step;
    let cost = solver.waste(before, before.after(played));
    (cost > 0).then(|| Wasted { number, line, played, better: solver.best_move(before), cost })
}

/// The fewest moves from `position` to the goal, if that can be known exactly.
fn distance(puzzle: Puzzle, position: Position, solve: Solve<'_>) -> Judged<Option<u128>> {
    if puzzle.playable().is_ok() {
        return Ok(Some(solve(puzzle)?.distance(position)));
    }
    // Large disks that are home need never move, so what is left may be small, or a tower.
    let disks = position.largest_difference(puzzle.goal()).unwrap_or(1);
    match Puzzle::new(puzzle.rules(), position.smallest(disks), puzzle.goal().smallest(disks)) {
        Ok(rest) if rest.towers().is_some() => Ok(Some(Solution::new(rest).length())),
        Ok(rest) => distance(rest, rest.start(), solve),
        Err(_) => Ok(None),
    }
}

/// The findings on legal moves that lead to `position`, as yet without any notes.
fn measure(puzzle: Puzzle, moves: u128, position: Position, solve: Solve<'_>) -> Judged<Findings> {
    // A puzzle is accepted only if its start's distance is known.
    let best = distance(puzzle, puzzle.start(), solve)?.unwrap_or_default();
    let remaining = distance(puzzle, position, solve)?;
    let verdict = match remaining {
        Some(0) if moves == best => Verdict::Optimal,
        Some(0) => Verdict::Solved,
        _ => Verdict::Unfinished,
    };
    let (first_wasted, first_illegal, lines, diagnoses, assumptions, warnings) = Default::default();
    Ok(Findings {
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
    })
}
