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
        if self
            .pictures
            .windows(3)
            .any(|three| three.iter().all(|picture| picture.position == three[0].position))
        {
            return;
        }
        let opening = self.pictures.first().filter(|picture| picture.line < first.line);
        let closing = self.pictures.last().filter(|picture| picture.line >= last.line);
        if let Some((line, position)) =
            opening.and_then(|picture| Some((picture.line, picture.position?)))
        {
            let (subject, count) = (Subject::Disks, position.disks().into());
            listing.claims.insert(
                0,
                Claim { subject, count, route: [None; 2], line, before: 0, is_firm: true },
            );
        }
        if let Some((line, position)) =
            closing.and_then(|picture| Some((picture.line, picture.position?)))
        {
            let (subject, route, before) =
                (Subject::Route, [None, Some(position.peg(position.disks()))], listing.moves.len());
            listing.claims.push(Claim { subject, count: 0, route, line, before, is_firm: false });
        }
    }

    /// Makes a move of each change from one picture to the next.
    pub fn tell_moves(
        &self,
        listing: &mut Listing,
        overrides: &Overrides,
    ) -> Result<(), ReadError> {
        let (mut shown, mut gap, mut sizes) = (None::<(Position, u32)>, Gap::None, Vec::new());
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
                    let (subject, count) = (Subject::Disks, now.disks().into());
                    sizes.push(Claim {
                        subject,
                        count,
                        route: [None; 2],
                        line,
                        before: 0,
                        is_firm: true,
                    });
                    gap = Gap::Text;
                    start
                }
            };
            match changed(before).collect::<Vec<u8>>()[..] {
                [] => {}
                [disk] => {
                    let (from, to, gap) =
                        (Some(before.peg(disk)), Some(now.peg(disk)), std::mem::take(&mut gap));
                    listing.moves.push(Written {
                        line,
                        from,
                        to,
                        disk: Some(disk),
                        gap,
                        breaks_count: false,
                    });
                }
                _ => listing.unread.push(line),
            }
        }
        if listing.moves.is_empty() {
            return Err(ReadError::NoMoves);
        }
        listing.claims.extend(sizes);
        listing.claims.sort_by_key(|claim| claim.line);
        for claim in &mut listing.claims {
            claim.before = listing.moves.partition_point(|written| written.line < claim.line);
        }
        listing.unread.sort_unstable();
        listing.is_pictured = true;
        Ok(())
    }
}
