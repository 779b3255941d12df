//! What the pictures of the stacks say of the moves.

use super::pictures::{Gallery, Picture};
use super::{Claim, Gap, Listing, Subject, Written};
use crate::checker::Overrides;
use crate::checker::lines::ReadError;
use crate::puzzle::{Peg, Position};

impl Gallery {
    /// Pictures before and after the moves say how large the tower is and where it ends.
    pub fn tell_ends(&self, listing: &mut Listing) {
        let (Some(first), Some(last)) = (listing.moves.first(), listing.moves.last()) else {
            return;
        };
        // Pictures that stand still while disks move show something else.
        let is_still = |run: &[Picture]| run.iter().all(|next| next.position == run[0].position);
        if self.pictures.windows(3).any(is_still) {
            return;
        }
        let opening = self.pictures.first().filter(|picture| picture.line < first.line);
        let closing = self.pictures.last().filter(|picture| picture.line >= last.line);
        if let Some(&Picture { line, position: Some(position), .. }) = opening {
            listing.claims.insert(0, Claim::firm(Subject::Disks, position.disks().into(), line, 0));
        }
        if let Some(&Picture { line, position: Some(position), .. }) = closing {
            let route = [None, Some(position.peg(position.disks()))];
            listing.claims.push(Claim::route(route, line, listing.moves.len()));
        }
    }

    /// Makes a move of each change from one picture to the next.
    pub fn tell_moves(
        &self,
        listing: &mut Listing,
        overrides: &Overrides,
    ) -> Result<(), ReadError> {
        let (mut shown, mut gap) = (None::<(Position, u32)>, Gap::None);
        let mut is_sorted = [true; 2];
        for &Picture { line, position, sum, is_sorted: sorted, .. } in &self.pictures {
            is_sorted = [is_sorted[0] && sorted[0], is_sorted[1] && sorted[1]];
            let is_lost =
                shown.is_some_and(|(before, old)| old != sum && before.tower_peg().is_none());
            listing
                .unread
                .extend((position.is_none() || is_lost || is_sorted == [false; 2]).then_some(line));
            let Some(now) = position.filter(|_| !is_lost) else { continue };
            let changed = |before: Position| {
                (1..=now.disks()).filter(move |&disk| before.peg(disk) != now.peg(disk))
            };
            let before = match shown.replace((now, sum)) {
                Some((before, old))
                    if old == sum
                        && before.disks() == now.disks()
                        && (before.tower_peg().is_none() || changed(before).count() < 2) =>
                {
                    before
                }
                _ => {
                    // A run's first picture may already show its first move.
                    let peg = if now.disks() == 1 { Peg::A } else { now.peg(now.disks()) };
                    let given = overrides.spec.start.filter(|start| start.disks() == now.disks());
                    let start = given.unwrap_or(Position::stacked(now.disks(), peg));
                    (changed(start).count() < 2)
                        .then_some(())
                        .ok_or(ReadError::UnknownStart { line })?;
                    listing.claims.push(Claim::firm(Subject::Disks, now.disks().into(), line, 0));
                    gap = Gap::Text;
                    start
                }
            };
            match changed(before).collect::<Vec<u8>>()[..] {
                [] => {}
                [disk] => {
                    let (from, to) = (Some(before.peg(disk)), Some(now.peg(disk)));
                    let (disk, gap) = (Some(disk), std::mem::take(&mut gap));
                    listing.moves.push(Written { line, from, to, disk, gap, breaks_count: false });
                }
                _ => listing.unread.push(line),
            }
        }
        if listing.moves.is_empty() {
            return Err(ReadError::NoMoves);
        }

        listing.claims.sort_by_key(|claim| claim.line);
        for claim in &mut listing.claims {
            claim.before = listing.moves.partition_point(|written| written.line < claim.line);
        }
        listing.unread.sort_unstable();

        Ok(())
    }
}
