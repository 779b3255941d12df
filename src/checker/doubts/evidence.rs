//! Gathers what speaks against a list's verdict. Nothing is weighed here.

use std::ops::Range;

use super::missing;
use crate::checker::claims::OtherPeg;
use crate::checker::judge::{Judgement, List};
use crate::checker::moves::{Form, Gap, Skip, Skipped, Subject, WrittenMove};
use crate::checker::report::{Doubt, Findings};
use crate::checker::shape::Basis;
use crate::checker::verdict::Verdict;
use crate::puzzle::{Peg, Position, Puzzle};

/// Of damaged lines, only so many are named.
const DAMAGED_LINES: usize = 3;

/// Each doubt with its line. `lines` are those that belong to the list.
pub fn gather(list: List<'_>, judgement: &Judgement, lines: Range<u32>) -> Vec<(Doubt, u32)> {
    let findings = &judgement.findings;
    let skipped = list.transcript.skipped_on(lines);
    let skipped_as = |reason: Skip| skipped.iter().filter(move |it| it.reason == reason);
    let mut doubts = Vec::new();

    doubts.extend(skipped_as(Skip::Crash).next().map(|it| (Doubt::Crash, it.line)));
    let damaged = skipped.iter().filter(|it| matches!(it.reason, Skip::Damaged | Skip::Similar));
    let lines_damaged = damaged.clone().map(|it| u128::from(it.count)).sum();
    for it in damaged.take(DAMAGED_LINES) {
        let is_certain = it.reason == Skip::Damaged;
        doubts.push((Doubt::Damaged { is_certain, lines: lines_damaged }, it.line));
    }
    let stray = list.claims.stray;
    doubts.extend(stray.map(|it| (Doubt::Damaged { is_certain: false, lines: 1 }, it.line)));
    if !findings.verdict.is_solved() {
        doubts.extend(missing_move(list, judgement).map(|line| (Doubt::MissingMove, line)));
        let (first, last) = findings.lines.unwrap_or_default();
        let before = skipped_as(Skip::MoveOrTitle).rfind(|it| it.line <= first);
        let after = skipped_as(Skip::MoveOrTitle).find(|it| it.line > last);
        doubts.extend(before.into_iter().chain(after).map(|it| (Doubt::MoveOrTitle, it.line)));
    }
    if findings.verdict == Verdict::Solved && !list.moves.iter().all(WrittenMove::is_irregular) {
        let ends = [list.moves[0], list.moves[list.moves.len() - 1]].into_iter();
        let is_title_like = |it: &WrittenMove| {
            let is_summary =
                it.is_irregular() && it.line > list.moves[0].line && it.gap == Gap::Text;
            it.form == Form::LikeTitle || is_summary
        };
        let titles = ends.filter(|written| is_title_like(written) && written.disk.is_none());
        doubts.extend(titles.map(|written| (Doubt::MoveOrTitle, written.line)));
    }
    // A move or two among many lines like them are a sign that those were not understood.
    let alike = skipped
        .iter()
        .filter(|it| matches!(it.reason, Skip::Similar | Skip::Lookalike | Skip::Commentary));
    if list.moves.len() <= 2 && alike.clone().count() > 2 * list.moves.len() + 2 {
        doubts.extend(
            alike.take(1).map(|it| (Doubt::Damaged { is_certain: false, lines: 1 }, it.line)),
        );
    }
    // A summing-up can pass for another list, of one move.
    if let [only] = list.moves
        && only.is_irregular()
        && list.transcript.moves.len() > 1
    {
        doubts.push((Doubt::Unfamiliar, only.line));
    }
    if let Some(step) = list.moves.iter().skip(1).find(|written| written.breaks_count) {
        doubts.push((Doubt::StepOutOfOrder, step.line));
    }
    doubts.extend(disagreements(list, findings));
    if list.transcript.basis == Basis::Own && depends_on_order(list, findings) {
        doubts.push((Doubt::OwnNames, list.moves[0].line));
    }
    doubts
}

fn disagreements(list: List<'_>, findings: &Findings) -> Vec<(Doubt, u32)> {
    let disks = findings.puzzle.disks();
    let mut doubts = Vec::new();
    if let Some(claim) = list.claims.other_size(disks, list.flags.spec.known_disks().is_some()) {
        doubts.push((Doubt::OtherSize { stated: claim.count, disks }, claim.line));
    }
    if let Some(claim) = list.claims.other_total(disks, findings.best) {
        let listed = list.moves.len();
        // A bare number is surely the total only if it is nearly right.
        let is_certain = claim.is_firm()
            && matches!(claim.subject, Subject::Moves | Subject::FewestMoves)
            || claim.count.abs_diff(listed as u64) == 1;
        doubts.push((Doubt::OtherTotal { stated: claim.count, listed, is_certain }, claim.line));
    }
    if let Some(OtherPeg { line, stated, is_goal }) = list.claims.other_peg(findings.puzzle) {
        doubts.push((Doubt::OtherPeg { stated, is_goal }, line));
    }
    doubts
}

/// The first of some skipped lines with which the list would be a perfect solution.
fn missing_move(list: List<'_>, judgement: &Judgement) -> Option<u32> {
    let range = &list.claims.list;
    let all = &list.transcript.skipped;
    let rest = &all[all.partition_point(|it| (it.before as usize) < range.start)..];
    let around = rest.iter().take_while(|it| it.before as usize <= range.end);
    let is_lookalike = |it: &&Skipped| match it.reason {
        Skip::Damaged | Skip::Similar => true,
        Skip::MoveOrTitle | Skip::Lookalike | Skip::Commentary => !it.is_beside_move,
        _ => false,
    };
    let lookalikes: Vec<Skipped> = around.filter(is_lookalike).copied().collect();
    let first = lookalikes.first()?.line;
    // A kind of line that comes with every move does not stand for just one or two of them.
    let lines: u128 = lookalikes.iter().map(|it| u128::from(it.count)).sum();
    let is_routine = lookalikes.len() >= list.moves.len() && lookalikes.len() > 2;
    let fewest = if is_routine { lines / 2 } else { 1 };
    let completes =
        |puzzle| missing::complete_solution(list.moves, range.start, &lookalikes, fewest, puzzle);
    possible_puzzles(list, judgement).into_iter().any(completes).then_some(first)
}

/// What is inferred from only some of the moves may be wrong, so all that is not stated is open.
fn possible_puzzles(list: List<'_>, judgement: &Judgement) -> Vec<Puzzle> {
    let judged = judgement.findings.puzzle;
    let rules = judged.rules();
    let is_own = list.transcript.basis == Basis::Own;
    let has_roles = list.transcript.basis == Basis::Roles;
    let is_sized = list.flags.spec.known_disks().is_some() || judgement.size_claim.is_some();
    let perfect = (list.moves.len() + 1).ilog2() as u8;
    let sizes = if is_sized { vec![judged.disks()] } else { vec![perfect + 1, perfect + 2] };
    let ends = |disks: u8, end: Position, is_stated: bool| -> Vec<Position> {
        match end.tower_peg() {
            None if end.disks() == disks => vec![end],
            Some(peg) if is_stated && !is_own || has_roles => vec![Position::stacked(disks, peg)],
            _ => rules.pegs().iter().map(|&peg| Position::stacked(disks, peg)).collect(),
        }
    };
    let mut puzzles = Vec::new();
    for disks in sizes {
        for start in ends(disks, judged.start(), list.flags.fixes_start()) {
            for goal in ends(disks, judged.goal(), list.flags.spec.goal.is_some()) {
                puzzles.extend(Puzzle::new(rules, start, goal).ok());
            }
        }
    }
    puzzles
}

/// Whether the verdict could change with the order of pegs whose names have none. The first move
/// shows which is the start, unless that is not simply a tower on A.
fn depends_on_order(list: List<'_>, findings: &Findings) -> bool {
    let start = list.flags.start(findings.puzzle.disks(), None);
    if start.tower_peg() != Some(Peg::A) {
        return true;
    }
    let (goal, end) = (findings.puzzle.goal(), findings.position);
    // The same disks stand together, whichever peg each stack is on.
    let stacks = |position: Position| {
        let mut masks = [Peg::B, Peg::C, Peg::D].map(|peg| position.mask(peg));
        masks.sort_unstable();
        masks
    };
    list.flags.spec.goal.is_some()
        && findings.first_illegal.is_none()
        && stacks(end) == stacks(goal)
}
