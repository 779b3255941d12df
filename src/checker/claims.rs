//! Matches what a file states with the lists that it speaks of.

use std::mem::discriminant;
use std::ops::Range;

use super::moves::{Claim, Subject};
use super::report::{Doubt, Findings};
use crate::puzzle::{MAX_DISKS, Position};

/// The claims with a number of moves in this range before them.
fn within(claims: &[Claim], moves: Range<usize>) -> impl Iterator<Item = Claim> + Clone {
    let rest = &claims[claims.partition_point(|claim| claim.before < moves.start)..];
    rest.iter().copied().take_while(move |claim| claim.before < moves.end)
}

/// Whether a file of so many moves makes such claims after each list rather than before.
fn trails(claims: &[Claim], claim: &Claim, moves: usize) -> bool {
    let is_alike = |other: Claim| discriminant(&other.subject) == discriminant(&claim.subject);
    !within(claims, 0..1).any(is_alike) && within(claims, moves..moves + 1).any(is_alike)
}

fn as_size(claim: &Claim) -> Option<u8> {
    u8::try_from(claim.count).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// The size firmly declared for a list that would begin with this one of `moves` moves.
pub fn declared(claims: &[Claim], start: usize, moves: usize) -> Option<u8> {
    let sizes = within(claims, start..start + 1).filter(|it| it.subject == Subject::Disks);
    sizes.filter(|it| it.is_firm && !trails(claims, it, moves)).filter_map(|it| as_size(&it)).max()
}

/// What the text around one list says of it.
pub struct Claims {
    pub list: Range<usize>,
    before: Vec<Claim>,
    after: Vec<Claim>,
    /// A line within the list that names a move's pegs, or that holds only a number.
    stray: Option<Claim>,
}

impl Claims {
    pub fn around(claims: &[Claim], lists: &[Range<usize>], index: usize) -> Self {
        let (list, moves) = (lists[index].clone(), lists[lists.len() - 1].end);
        // Text between two lists speaks of the one that it counts, else by the habit of the file.
        let is_ours = |claim: &Claim, other: Option<&Range<usize>>, is_after| {
            let is_total = !matches!(claim.subject, Subject::Disks | Subject::Route(..));
            let counts = |other: &Range<usize>| is_total && claim.count == other.len() as u64;
            other.is_none_or(|other| trails(claims, claim, moves) == is_after && !counts(other))
        };
        let before = within(claims, list.start..list.start + 1);
        let before = before.filter(|it| is_ours(it, lists[..index].last(), false)).collect();
        let after = within(claims, list.end..list.end + 1);
        let after = after.filter(|it| is_ours(it, lists.get(index + 1), true)).collect();
        let is_stray = |it: &Claim| matches!(it.subject, Subject::Route(..) | Subject::Unsaid);
        let stray = within(claims, list.start + 1..list.end).find(|it| it.is_firm && is_stray(it));
        Self { list, before, after, stray }
    }

    /// A size after the list may be the next prompt's, so it counts only where none comes before.
    fn sizes(&self) -> impl DoubleEndedIterator<Item = &Claim> + Clone {
        let is_size = |claim: &&Claim| claim.subject == Subject::Disks;
        let is_led = self.before.iter().any(|claim| is_size(&claim));
        if is_led { &self.before } else { &self.after }.iter().filter(is_size)
    }

    /// The declared size and its line, for moves that themselves show `used` disks.
    pub fn size(&self, used: u8) -> Option<(u8, u32)> {
        let (used, listed) = (u64::from(used), self.list.len() as u64);
        let stated = self.sizes().filter(|it| it.is_firm || it.count >= used).rev();
        let stated = stated.max_by_key(|it| (it.count == used, as_size(it).is_some(), it.is_firm));
        // A lone number near the list's length is more likely its total, unless a later one is.
        let lone = || self.before.iter().filter(|claim| claim.subject == Subject::Unsaid);
        let total = lone().rfind(|claim| claim.count == listed).map(|claim| claim.line);
        let is_small = |count: u64| count < listed - 1 && (count < 15 || count % 8 != 7);
        let is_size = |it: &&Claim| it.count == used || is_small(it.count) || Some(it.line) < total;
        let sizes = lone().filter(is_size).filter(|claim| claim.count >= used);
        let claim = stated.or(sizes.min_by_key(|claim| claim.count))?;
        Some((as_size(claim)?, claim.line))
    }

    /// The first claim of each kind that disagrees with what was found.
    pub fn disagreements(&self, found: &Findings, is_sized: bool) -> [Option<(Doubt, u32)>; 4] {
        let (disks, listed) = (found.puzzle.disks(), self.list.len());
        let is_size = |claim: &Claim| claim.count == u64::from(disks);
        let size = self.sizes().find(|claim| claim.is_firm || claim.count > disks.into());
        // In any language, a number before the list that is one above its size may be the size.
        let foreign = self.before.iter().rfind(|it| it.subject == Subject::Unknown && !is_sized);
        let size = size.or(foreign.filter(|claim| claim.count == u64::from(disks) + 1));
        let size = size.filter(|_| !self.sizes().any(is_size));

        let (length, leads) = (listed as u64, |claim: &Claim| claim.before <= self.list.start);
        let is_best = |claim: &Claim| u128::from(claim.count) == found.best;
        let totals = self.before.iter().chain(&self.after).filter(|it| match it.subject {
            // A counter may be shown at 0 before the first move.
            Subject::Moves => it.count > 0 || !leads(it),
            Subject::Unsaid => !(is_size(it) && leads(it)),
            Subject::Least => !is_best(it),
            // In any language, a number after the list that is off by one is a total.
            Subject::Unknown => !leads(it) && !is_size(it) && it.count.abs_diff(length) <= 1,
            _ => false,
        });
        let (right, wrong): (Vec<_>, Vec<&Claim>) = totals.partition(|it| it.count == length);
        // Beside the right total, the best one, a running count and asides in prose are no mistakes.
        let is_excused = |it: &Claim| !it.is_firm || is_best(it) || it.count == 1 && leads(it);
        let total = wrong.into_iter().find(|claim| right.is_empty() || !is_excused(claim));

        let ends = [found.puzzle.start(), found.puzzle.goal()].map(Position::tower_peg);
        let clash = |claim: &Claim| {
            let Subject::Route(route) = claim.subject else { return None };
            let [from, to] = [0, 1].map(|at| route[at].filter(|&it| ends[at].unwrap_or(it) != it));
            let doubt = to.or(from).map(|stated| Doubt::OtherPeg { stated, is_goal: to.is_some() });
            (claim.count == 0 || is_size(claim)).then(|| doubt.zip(Some(claim.line)))
        };
        // Of several routes on one side of the list, one that agrees is enough.
        let side = |claims: &[Claim]| claims.iter().filter_map(clash).reduce(|a, b| b.and(a))?;
        let route = side(&self.before).or(side(&self.after));
        let size = size.map(|it| (Doubt::OtherSize { stated: it.count, disks }, it.line));
        let total = total.map(|it| (Doubt::OtherTotal { stated: it.count, listed }, it.line));
        [self.stray.map(|it| (Doubt::Unread, it.line)), size, total, route]
    }
}
