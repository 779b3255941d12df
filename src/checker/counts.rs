//! Matches the counts that a file states with the lists that they speak of.

use std::ops::Range;

use super::Warning;
use crate::checker::lists::{Claim, Listing, Subject};
use crate::puzzle::MAX_DISKS;

/// Only so many counts in one stretch of text are weighed, the last ones.
const MOST_CLAIMS_WEIGHED: usize = 16;

/// The claims that have from `first` to `last` moves before them.
fn between(listing: &Listing, first: usize, last: usize) -> &[Claim] {
    let claims = &listing.claims;
    let end = claims.partition_point(|claim| claim.before <= last);
    let start = claims[..end].partition_point(|claim| claim.before < first);
    &claims[start.max(end.saturating_sub(MOST_CLAIMS_WEIGHED))..end]
}

/// Whether this file gives its counts of this kind after each list rather than before.
fn come_after(listing: &Listing, subject: Subject) -> bool {
    let states = |at| between(listing, at, at).iter().any(|claim| claim.subject == subject);
    !states(0) && states(listing.moves.len())
}

fn as_size(claim: &Claim) -> Option<u8> {
    u8::try_from(claim.count).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// The size firmly declared for a list that would begin at move `start`, after one that ended at
/// `end`.
pub fn declared_between(listing: &Listing, end: usize, start: usize) -> Option<u8> {
    let claims = between(listing, end, start).iter();
    let sizes = claims.filter(|claim| claim.subject == Subject::Disks && claim.is_firm);
    sizes.filter_map(as_size).max().filter(|_| !come_after(listing, Subject::Disks))
}

/// What the text around one list says of it.
pub struct Counts {
    sizes: Vec<Claim>,
    totals: Vec<Claim>,
    /// Numbers alone on their lines, ahead of the list.
    lone: Vec<Claim>,
    listed: usize,
}

impl Counts {
    pub fn around(listing: &Listing, lists: &[Range<usize>], index: usize) -> Self {
        let length = |list: &Range<usize>| {
            listing.moves[list.clone()].iter().filter(|written| !written.may_be_remark).count()
        };
        let (previous, list, next) = (lists[..index].last(), &lists[index], lists.get(index + 1));
        let before = between(listing, previous.map_or(0, |list| list.end), list.start);
        let after = between(listing, list.end, next.map_or(usize::MAX, |list| list.start));
        // Text between two lists speaks of one of them, by the habit of the file.
        let about = |subject| {
            let trails = come_after(listing, subject);
            let before = before.iter().filter(move |_| previous.is_none() || !trails);
            let after = after.iter().filter(move |_| next.is_none() || trails);
            before.chain(after).filter(move |claim| claim.subject == subject).copied()
        };
        let leads = |claim: &Claim| claim.before <= list.start;
        let neighbours = [previous, next].map(|list| list.map(|list| length(list) as u64));
        let suits_neighbour =
            |claim: &Claim| neighbours[usize::from(!leads(claim))] == Some(claim.count);
        let mut sizes: Vec<Claim> = about(Subject::Disks).collect();
        let has_leading_size = sizes.iter().any(leads);
        sizes.retain(|claim| leads(claim) || claim.is_firm && !has_leading_size);
        let unsaid = about(Subject::Unsaid).filter(|claim| !suits_neighbour(claim));
        let (lone, mut totals): (Vec<Claim>, Vec<Claim>) = unsaid.partition(leads);
        totals.extend(about(Subject::Moves).filter(|claim| !suits_neighbour(claim)));
        Self { sizes, totals, lone, listed: length(list) }
    }

    /// The declared size and its line, for moves that themselves show `used` disks.
    pub fn size(&self, used: u8) -> Option<(u8, u32)> {
        let sized = |claim: &Claim| Some((as_size(claim)?, claim.line));
        let plausible =
            self.sizes.iter().filter(|claim| claim.is_firm || claim.count >= used.into());
        let stated = (plausible.clone().filter_map(sized).find(|&(disks, _)| disks == used))
            .or_else(|| {
                plausible
                    .rev()
                    .filter(|claim| sized(claim).is_some())
                    .max_by_key(|claim| claim.is_firm)
                    .and_then(sized)
            });
        // A lone number near the list's length is more likely its total.
        let lone = self.lone.iter().filter_map(sized).filter(|&(disks, _)| {
            let is_total =
                usize::from(disks) + 1 >= self.listed || (disks + 1).is_power_of_two() && disks > 7;
            disks == used || disks > used && !is_total
        });
        stated.or(lone.min())
    }

    /// The counts that disagree with a list checked as `disks` disks, whose shortest solution has
    /// `best` moves and whose moves show `used` disks.
    pub fn warnings(&self, disks: u8, used: u8, best: u128) -> Vec<Warning> {
        let (is_size, listed) = (|claim: &Claim| claim.count == u64::from(disks), self.listed);
        let is_length = |claim: &Claim| claim.count == listed as u64;
        let mut warnings = Vec::new();
        let size_is_stated = self.sizes.iter().any(is_size);
        let other_size = (self.sizes.iter()).find(|claim| {
            !is_size(claim) && (claim.is_firm || !size_is_stated && claim.count > disks.into())
        });
        warnings.extend(
            other_size.map(|claim| Warning::OtherSize { line: claim.line, stated: claim.count }),
        );
        let guess =
            self.lone.iter().find(|claim| is_size(claim) && disks != used && !size_is_stated);
        warnings.extend(guess.map(|claim| Warning::LoneNumber { line: claim.line }));
        let totals = self.lone.iter().filter(|claim| !is_size(claim)).chain(&self.totals);
        // Beside the right total, "the minimum is 7" and asides in prose are no mistakes.
        let length_is_stated = totals.clone().any(is_length);
        let is_excused =
            |claim: &Claim| length_is_stated && (u128::from(claim.count) == best || !claim.is_firm);
        let wrong = totals.filter(|claim| !is_length(claim) && !is_excused(claim));
        warnings.extend(wrong.map(|claim| Warning::OtherTotal {
            line: claim.line,
            stated: claim.count,
            listed,
        }));
        warnings
    }
}
