//! What the pictures of the stacks say of the moves.

use super::pictures::Picture;
use super::{Flow, Gap, Listing, Overrides, ReadError, Subject, Written};
use crate::puzzle::{Peg, Position};

/// Pictures before and after the moves say how large the tower is and where it ends.
pub fn tell_ends(pictures: &[Picture], listing: &mut Listing) {
    let ([first, ..], [.., last]) = (&listing.moves[..], &listing.moves[..]) else { return };
    // Pictures that stand still while disks move show something else.
    let mut runs = pictures.chunk_by(|a, b| a.position == b.position);
    let pictures = if runs.any(|run| run.len() > 2) { &[] } else { pictures };
    let opening = pictures.first().filter(|picture| picture.line < first.line);
    let closing = pictures.last().filter(|picture| picture.line >= last.line);
    if let Some(&Picture { line, position: Some(position), .. }) = opening {
        listing.claim_first(Subject::Disks, position.disks().into(), line);
    }
    if let Some(&Picture { line, position: Some(end), .. }) = closing {
        listing.claim(Subject::Route([None, Some(end.peg(end.disks()))]), 0, line, true);
    }
}

fn leads_to(before: Position, now: Position) -> bool {
    let changed = (1..=now.disks()).filter(|&disk| before.peg(disk) != now.peg(disk));
    before.disks() == now.disks() && changed.count() < 2
}

/// Makes a move of each change from one picture to the next, in place of what the words gave.
pub fn tell_moves(pictures: &[Picture], listing: &mut Listing, given: &Overrides) -> Flow {
    (listing.moves, listing.unread) = (Vec::new(), Vec::new());
    let (mut shown, mut gap, mut orders) = (None::<Position>, Gap::None, [true; 2]);
    for &Picture { line, position, is_sorted } in pictures {
        orders = [orders[0] && is_sorted[0], orders[1] && is_sorted[1]];
        let before = position.and_then(|now| shown.filter(|&before| leads_to(before, now)));
        // Only after a whole tower may another run begin.
        let is_sound = before.is_some() || shown.is_none_or(|last| last.tower_peg().is_some());
        shown = position.or(shown);
        let now = position.filter(|_| is_sound);
        listing.unread.extend((now.is_none() || orders == [false; 2]).then_some(line));
        let Some((now, disks)) = now.map(|now| (now, now.disks())) else { continue };
        // A run's first picture may already show its first move.
        let tower = Position::stacked(disks, if disks == 1 { Peg::A } else { now.peg(disks) });
        let start = given.spec.start.filter(|start| start.disks() == disks).unwrap_or(tower);
        if before.is_none() {
            leads_to(start, now).then_some(()).ok_or(ReadError::UnknownStart(line))?;
            listing.claim(Subject::Disks, disks.into(), line, true);
            gap = Gap::Text;
        }
        let before = before.unwrap_or(start);
        if let disk @ Some(moved) = before.largest_difference(now) {
            let (from, to) = (Some(before.peg(moved)), Some(now.peg(moved)));
            listing.moves.push(Written { line, from, to, disk, gap, breaks_count: false });
            gap = Gap::None;
        }
    }
    listing.claims.sort_by_key(|claim| claim.line);
    for claim in &mut listing.claims {
        claim.before = listing.moves.partition_point(|written| written.line < claim.line);
    }
    Ok(())
}
