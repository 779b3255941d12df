//! Other ways to take a faulty list, where the first way was a guess.

use std::ops::Range;

use super::scramble;
use crate::checker::assignment::Overrides;
use crate::checker::error::{CheckError, Checked};
use crate::checker::judge::{Judgement, List};
use crate::checker::moves::{Scope, WrittenMove};
use crate::checker::playthrough::Playthrough;
use crate::checker::report::{Alternative, Doubt, Warning};
use crate::checker::solvers::Solvers;
use crate::checker::titles;
use crate::checker::verdict::Verdict;
use crate::files::export::Format;
use crate::puzzle::{Goal, Move, Peg, Position, PuzzleSpec, Rules};

/// A list this short is a solution under too many rules.
const FEWEST_MOVES_FOR_RULES: usize = 3;

/// Each other way that is about as likely and gives a better verdict, with the line that it is about.
/// `first_line` is the text of the first move's line.
pub fn of_list(
    list: List<'_>,
    judgement: &mut Judgement,
    first_line: &str,
    solvers: &mut Solvers<'_>,
) -> Checked<Vec<(Doubt, u32)>> {
    let verdict = judgement.findings.verdict;
    if verdict == Verdict::Optimal {
        return Ok(Vec::new());
    }
    let mut guesses: Vec<Guess<'_>> = without_titles(list, verdict.is_solved());
    if !verdict.is_solved() {
        guesses.extend(own_size(list, judgement));
        guesses.extend(pictured_goal(list, judgement));
        guesses.extend(four_pegs(list, judgement));
    }
    if let Some(start) = scrambled_start(list, judgement) {
        let is_likely = is_own_export(list.moves[0], first_line)
            || judgement.findings.diagnoses.is_empty() && is_real_scramble(list, start);
        if is_likely {
            let spec = PuzzleSpec { start: Some(start), ..list.flags.spec };
            guesses.push(Guess::of(list, spec, Alternative::Start(start), Verdict::Unfinished));
        } else if judgement.findings.diagnoses.is_empty() {
            judgement.findings.warnings.push(Warning::LegalFrom(start));
        }
    }

    let mut doubts = Vec::new();
    for Guess { list, alternative, line, worst_verdict } in guesses {
        let rival = match list.judge(solvers) {
            Ok(rival) => rival.findings.verdict,
            Err(CheckError::Puzzle(_)) => continue,
            Err(error) => return Err(error),
        };
        if rival <= worst_verdict {
            doubts.push((Doubt::Rival { verdict, alternative, rival }, line));
        }
    }
    Ok(doubts)
}

struct Guess<'a> {
    list: List<'a>,
    alternative: Alternative,
    line: u32,
    /// With a worse verdict than this, the guess has nothing to show for itself.
    worst_verdict: Verdict,
}

impl<'a> Guess<'a> {
    fn of(
        list: List<'a>,
        spec: PuzzleSpec,
        alternative: Alternative,
        worst_verdict: Verdict,
    ) -> Self {
        let list = List { flags: Overrides { spec, ..list.flags }, ..list };
        Self { list, alternative, line: list.moves[0].line, worst_verdict }
    }
}

/// An irregular move at either end may be a title, as "Goal: A -> C" is.
fn without_titles(list: List<'_>, is_solved: bool) -> Vec<Guess<'_>> {
    let moves = list.moves;
    let guess = |rest: Range<usize>| Guess {
        alternative: Alternative::Title,
        line: if rest.start > 0 { moves[0].line } else { moves[rest.end].line },
        list: List { moves: &moves[rest], ..list },
        worst_verdict: if is_solved { Verdict::Optimal } else { Verdict::Solved },
    };
    titles::without_titles(moves).into_iter().map(guess).collect()
}

/// A size that is mentioned in passing may not be the list's.
fn own_size<'a>(list: List<'a>, judgement: &Judgement) -> Option<Guess<'a>> {
    let claim = judgement.size_claim.filter(|claim| claim.scope == Scope::Aside)?;
    let disks = judgement.disks_used;
    let start = Position::stacked(disks, judgement.findings.puzzle.start().tower_peg()?);
    let spec = PuzzleSpec { start: Some(start), ..list.flags.spec };
    Some(Guess {
        line: claim.line,
        ..Guess::of(list, spec, Alternative::Disks(disks), Verdict::Solved)
    })
}

/// A list that ends just as a picture before it shows may have had that goal.
fn pictured_goal<'a>(list: List<'a>, judgement: &Judgement) -> Option<Guess<'a>> {
    let findings = &judgement.findings;
    let is_open = list.flags.spec.goal.is_none() && findings.position != findings.puzzle.start();
    let &(line, goal) =
        list.transcript.opening.iter().find(|it| is_open && it.1 == findings.position)?;
    let start = Some(findings.puzzle.start());
    let spec = PuzzleSpec { start, goal: Some(Goal::Exact(goal)), ..list.flags.spec };
    Some(Guess { line, ..Guess::of(list, spec, Alternative::Goal(goal), Verdict::Solved) })
}

/// With no rules or goal stated, a list that uses a fourth peg may be meant to.
fn four_pegs<'a>(list: List<'a>, judgement: &Judgement) -> Option<Guess<'a>> {
    let findings = &judgement.findings;
    let is_open = list.flags.spec.goal.is_none() && list.moves.len() >= FEWEST_MOVES_FOR_RULES;
    let uses = |peg: Peg| list.moves.iter().any(|written| written.to == Some(peg));
    let needs_four = [Peg::B, Peg::C, Peg::D].into_iter().all(uses);
    let line = findings.first_illegal?.line;
    let spec = PuzzleSpec { rules: Some(Rules::FourPegs), ..list.flags.spec };
    let guess = Guess { line, ..Guess::of(list, spec, Alternative::FourPegs, Verdict::Solved) };
    (is_open && needs_four && findings.warnings.contains(&Warning::FourthPeg)).then_some(guess)
}

/// With no start stated, the one from which an illegal list is legal throughout.
fn scrambled_start(list: List<'_>, judgement: &Judgement) -> Option<Position> {
    let is_open =
        !list.flags.fixes_start() && judgement.findings.puzzle.start().tower_peg().is_some();
    if !is_open || judgement.findings.verdict != Verdict::Illegal {
        return None;
    }
    scramble::start_for(list.moves, list.flags.rules()).filter(|start| start.tower_peg().is_none())
}

/// One slip in the first move looks like a start with only the smallest disk astray. So it takes
/// more than that, and a tower at the end.
fn is_real_scramble(list: List<'_>, start: Position) -> bool {
    let rest = start.with(1, start.peg(start.disks()));
    let end = Playthrough::new(list.flags.rules(), start)
        .legal_moves(list.moves)
        .last()
        .map(|(before, step)| before.after(step));
    rest.tower_peg().is_none() && end.is_some_and(|end| end.tower_peg().is_some())
}

/// Hanoi's own exports give no start, and are as often of a scramble as of a tower.
fn is_own_export(first: WrittenMove, line: &str) -> bool {
    let Some((from, to)) = first.pegs() else { return false };
    let step = Move { disk: first.disk.unwrap_or(1), from, to };
    Format::ALL.into_iter().any(|format| format.writes_as(step, line))
}
