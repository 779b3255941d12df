//! Pictures of the stacks, which either go with the moves or are all that shows them.

mod reader;
mod stacks;

pub use reader::{Picture, PictureReader};

use super::transcript::{Gap, Scope, Skip, Skipped, Subject, Transcript, WrittenMove};
use crate::checker::assignment::Overrides;
use crate::checker::lines::{ReadError, ReadResult};
use crate::puzzle::{Peg, Position};

/// The same picture may end one run and begin the next, but comes no oftener than that in a row.
const MOST_REPEATS: usize = 2;

/// The start and the goal may both be pictured, and the start again.
const MOST_OPENING: usize = 3;

/// Pictures before and after the moves say how large the tower is and where it ends.
pub fn claim_ends(pictures: &[Picture], transcript: &mut Transcript) {
    let (Some(&first), Some(&last)) = (transcript.moves.first(), transcript.moves.last()) else {
        return;
    };
    // Pictures that stand still while disks move show something else.
    if pictures.chunk_by(|a, b| a.position == b.position).any(|run| run.len() > MOST_REPEATS) {
        return;
    }
    let opening = pictures.iter().take_while(|picture| picture.line < first.line);
    let positions = opening.filter_map(|picture| Some((picture.line, picture.position?)));
    transcript.opening = positions.take(MOST_OPENING).collect();
    let opening = pictures.first().filter(|picture| picture.line < first.line);
    if let Some(&Picture { line, position: Some(start), .. }) = opening {
        transcript.claim_first(Subject::Disks, start.disks().into(), line);
    }
    let closing = pictures.last().filter(|picture| picture.line >= last.line);
    if let Some(&Picture { line, position: Some(end), .. }) = closing {
        let route = Subject::Route { from: None, to: Some(end.peg(end.disks())) };
        transcript.claim(route, 0, line, Scope::Whole);
    }
}

/// Makes a move of each change from one picture to the next, in place of what the words gave.
pub fn into_moves(
    pictures: &[Picture],
    transcript: &mut Transcript,
    given: &Overrides,
) -> ReadResult {
    transcript.moves.clear();
    transcript.moves.try_reserve(pictures.len())?;
    // The words beside the pictures are not the moves, so they cannot be damaged ones.
    for skipped in transcript.skipped.iter_mut().filter(|it| it.reason <= Skip::Lookalike) {
        skipped.reason = Skip::Commentary;
    }
    let mut shown: Option<Position> = None;
    let mut gap = Gap::None;
    let mut are_bottom_first = true;
    let mut are_top_first = true;
    for &Picture { line, position, is_bottom_first, is_top_first } in pictures {
        are_bottom_first &= is_bottom_first;
        are_top_first &= is_top_first;
        let Some(now) = position else {
            transcript.skipped.push(damaged(line));
            continue;
        };
        let last = shown.replace(now);
        let before = last.filter(|&last| is_one_step(last, now));
        // Only after a whole tower may another run begin.
        let is_jump = before.is_none() && last.is_some_and(|last| last.tower_peg().is_none());
        if is_jump || !(are_bottom_first || are_top_first) {
            transcript.skipped.push(damaged(line));
        }
        let before = match before {
            _ if is_jump => continue,
            Some(before) => before,
            None => {
                let start = start_of_run(now, given).ok_or(ReadError::UnknownStart(line))?;
                transcript.claim(Subject::Disks, now.disks().into(), line, Scope::Whole);
                gap = Gap::Text;
                start
            }
        };
        if let Some(disk) = before.largest_difference(now) {
            transcript.moves.push(WrittenMove {
                line,
                from: Some(before.peg(disk)),
                to: Some(now.peg(disk)),
                disk: Some(disk),
                gap: std::mem::take(&mut gap),
                ..WrittenMove::default()
            });
        }
    }
    transcript.skipped.sort_by_key(|skipped| skipped.line);
    for skipped in &mut transcript.skipped {
        skipped.before = transcript.moves.partition_point(|it| it.line < skipped.line) as u32;
    }
    transcript.claims.sort_by_key(|claim| claim.line);
    for claim in &mut transcript.claims {
        claim.before = transcript.moves.partition_point(|written| written.line < claim.line);
    }
    Ok(())
}

fn damaged(line: u32) -> Skipped {
    Skipped { line, count: 1, before: 0, reason: Skip::Damaged, is_beside_move: false }
}

/// Whether at most one disk has changed pegs.
fn is_one_step(before: Position, now: Position) -> bool {
    before.disks() == now.disks()
        && (1..=now.disks()).filter(|&disk| before.peg(disk) != now.peg(disk)).count() <= 1
}

/// A run's first picture may already show its first move.
fn start_of_run(first: Position, given: &Overrides) -> Option<Position> {
    let disks = first.disks();
    let tower = Position::stacked(disks, if disks == 1 { Peg::A } else { first.peg(disks) });
    let start = given.spec.start.filter(|start| start.disks() == disks).unwrap_or(tower);
    is_one_step(start, first).then_some(start)
}
