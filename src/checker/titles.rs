//! Takes out a title or a summing-up that was read as a move, such as "Goal: A -> C".
//!
//! It is one only if it is worded unlike the moves, the moves are a perfect solution without it,
//! and it tells truly where they take the tower. Where it is less clear, `doubts` has a rival.

use super::moves::{Form, Gap, Skip, Skipped, Subject, Transcript, WrittenMove};
use super::playthrough::Playthrough;
use crate::puzzle::{Peg, Position, Rules};

/// So many may stand at each end.
const MOST_TITLES: usize = 2;

/// Each way to leave out irregular moves at the ends, as the range that is left. The fewest first.
pub fn without_titles(moves: &[WrittenMove]) -> Vec<std::ops::Range<usize>> {
    let is_irregular = |written: &&WrittenMove| written.is_irregular();
    let leading = moves.iter().take(MOST_TITLES).take_while(is_irregular).count();
    let trailing = moves.iter().rev().take(MOST_TITLES).take_while(is_irregular).count();
    let all =
        (0..=leading).flat_map(|skip| (0..=trailing).map(move |drop| skip..moves.len() - drop));
    let mut ranges: Vec<_> = all.filter(|rest| (1..moves.len()).contains(&rest.len())).collect();
    ranges.sort_by_key(|rest| std::cmp::Reverse(rest.len()));
    ranges
}

pub fn remove(transcript: &mut Transcript) {
    let moves = &transcript.moves;
    let are_true = |rest: &std::ops::Range<usize>| {
        let route = perfect_route(&moves[rest.clone()]);
        // A title names no disk. But a single move may be told twice.
        let is_true =
            |it: &WrittenMove| it.pegs() == route && (it.disk.is_none() || rest.len() == 1);
        let is_title = |it: &WrittenMove| it.form == Form::LikeTitle && is_true(it);
        // After the list, no label is a prompt, unless it gives the size of another run.
        let is_summary = |it: &WrittenMove| {
            let has_size = transcript.claims.iter().any(|claim| {
                claim.line == it.line && claim.subject == Subject::Disks && claim.count == 1
            });
            is_title(it) || it.gap == Gap::Text && !has_size && is_true(it)
        };
        route.is_some()
            && moves[..rest.start].iter().all(is_title)
            && moves[rest.end..].iter().all(is_summary)
    };
    let Some(rest) = without_titles(moves).into_iter().find(are_true) else { return };

    let after = transcript.moves.split_off(rest.end);
    let before: Vec<WrittenMove> = transcript.moves.drain(..rest.start).collect();
    transcript.moves[0].gap = Gap::Text;
    let place = |moves_before: usize| moves_before.clamp(rest.start, rest.end) - rest.start;
    for claim in &mut transcript.claims {
        claim.before = place(claim.before);
    }
    let titles =
        before.iter().map(|it| (it.line, 0)).chain(after.iter().map(|it| (it.line, rest.len())));
    for (line, _) in titles.clone() {
        transcript.skipped.retain(|skipped| skipped.line != line);
    }
    for skipped in &mut transcript.skipped {
        skipped.before = place(skipped.before as usize) as u32;
    }
    transcript.skipped.extend(titles.map(|(line, before)| Skipped {
        line,
        count: 1,
        before: before as u32,
        reason: Skip::Statement,
        is_beside_move: false,
    }));
    transcript.skipped.sort_by_key(|skipped| skipped.line);
}

/// Where the moves take a tower, if they are its shortest solution under classic rules.
fn perfect_route(moves: &[WrittenMove]) -> Option<(Peg, Peg)> {
    let disks = (moves.len() + 1).is_power_of_two().then(|| (moves.len() + 1).ilog2() as u8)?;
    let start = moves[0].from?;
    let mut tower = Playthrough::new(Rules::Classic, Position::stacked(disks, start));
    moves.iter().try_for_each(|written| tower.play(written, None).map(drop)).ok()?;
    Some((start, tower.position.tower_peg()?))
}
