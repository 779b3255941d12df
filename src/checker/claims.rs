//! Matches what a file states with the lists that it speaks of.

use std::ops::Range;

use super::moves::{Claim, Subject};
use super::{Findings, Warning};
use crate::puzzle::{MAX_DISKS, Position};

/// The claims that have this many moves before them.
fn at(claims: &[Claim], moves: usize) -> &[Claim] {
    let end = claims.partition_point(|claim| claim.before <= moves);
    &claims[claims[..end].partition_point(|claim| claim.before < moves)..end]
}

/// Whether this file makes its claims of this kind after each list rather than before.
fn come_after(claims: &[Claim], subject: Subject, moves: usize) -> bool {
    let states = |moves| at(claims, moves).iter().any(|claim| claim.subject == subject);
    !states(0) && states(moves)
}

fn as_size(claim: &Claim) -> Option<u8> {
    u8::try_from(claim.count).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// The size firmly declared for a list that would begin with this one of `moves` moves.
pub fn declared(claims: &[Claim], start: usize, moves: usize) -> Option<u8> {
    let sizes =
        at(claims, start).iter().filter(|claim| claim.subject == Subject::Disks && claim.is_firm);
    sizes.filter_map(as_size).max().filter(|_| !come_after(claims, Subject::Disks, moves))
}

/// What the text around one list says of it.
pub struct Claims {
    around: Vec<Claim>,
    /// A line within the list that names a move's pegs, or that holds only a number.
    stray: Option<u32>,
    list: Range<usize>,
}

impl Claims {
    pub fn around(claims: &[Claim], lists: &[Range<usize>], index: usize) -> Self {
        let (previous, list, next) =
            (lists[..index].last(), lists[index].clone(), lists.get(index + 1));
        // Text between two lists speaks of one of them, by the habit of the file.
        let trails = |claim: &Claim| come_after(claims, claim.subject, lists[lists.len() - 1].end);
        let suits = |claim: &Claim, other: &Range<usize>| {
            !matches!(claim.subject, Subject::Disks | Subject::Route)
                && claim.count == other.len() as u64
        };
        let before = at(claims, list.start)
            .iter()
            .filter(|claim| previous.is_none_or(|other| !trails(claim) && !suits(claim, other)));
        let after = at(claims, list.end)
            .iter()
            .filter(|claim| next.is_none_or(|other| trails(claim) && !suits(claim, other)));
        let inside = claims[claims.partition_point(|claim| claim.before <= list.start)..].iter();
        let inside = inside.take_while(|claim| claim.before < list.end);
        // A number before every move is its step.
        let numbers = inside.clone().filter(|claim| claim.subject == Subject::Unsaid);
        let is_stepped = numbers.count() * 2 >= list.len();
        let is_kept = |claim: &&Claim| !(is_stepped && claim.subject == Subject::Unsaid);
        let is_stray = |claim: &&Claim| {
            matches!(claim.subject, Subject::Route | Subject::Unsaid) && claim.is_firm
        };
        let stray = inside.filter(is_kept).find(is_stray).map(|claim| claim.line);
        Self { around: before.chain(after).filter(is_kept).copied().collect(), stray, list }
    }

    fn about(&self, subject: Subject) -> impl DoubleEndedIterator<Item = &Claim> + Clone {
        self.around.iter().filter(move |claim| claim.subject == subject)
    }

    fn leads(&self, claim: &Claim) -> bool {
        claim.before <= self.list.start
    }

    /// A size after the list may be the next prompt's, so it counts only where none comes before.
    fn sizes(&self) -> impl DoubleEndedIterator<Item = &Claim> + Clone {
        let is_led = self.about(Subject::Disks).any(|claim| self.leads(claim));
        let sums_up = |claim: &Claim| {
            let is_whole = |route: &Claim| route.line == claim.line && route.route[0].is_some();
            claim.is_firm || self.about(Subject::Route).any(is_whole)
        };
        self.about(Subject::Disks)
            .filter(move |claim| self.leads(claim) || !is_led && sums_up(claim))
    }

    /// The declared size and its line, for moves that themselves show `used` disks.
    pub fn size(&self, used: u8) -> Option<(u8, u32)> {
        let plausible = self.sizes().filter(|claim| claim.is_firm || claim.count >= used.into());
        let stated = (plausible.rev().filter(|claim| as_size(claim).is_some()))
            .max_by_key(|claim| (claim.count == u64::from(used), claim.is_firm));
        // A lone number near the list's length is more likely its total.
        let is_size = |claim: &&Claim| {
            let is_total = claim.count + 1 >= self.list.len() as u64
                || claim.count > 7 && (claim.count + 1).is_power_of_two();
            claim.count == u64::from(used) || claim.count > used.into() && !is_total
        };
        let lone = self
            .about(Subject::Unsaid)
            .filter(|claim| self.leads(claim) && as_size(claim).is_some());
        let claim = stated.or(lone.filter(is_size).min_by_key(|claim| claim.count))?;
        Some((as_size(claim)?, claim.line))
    }

    /// The first claim of each kind that disagrees with what was found.
    pub fn disagreements(&self, findings: &Findings) -> impl Iterator<Item = Warning> {
        let (puzzle, listed) = (findings.puzzle, self.list.len());
        let disks = puzzle.disks();
        let is_size = |claim: &Claim| claim.count == u64::from(disks);
        let size = self.sizes().find(|claim| claim.is_firm || claim.count > disks.into());
        let size = size.filter(|_| !self.sizes().any(is_size));

        let is_length = |claim: &Claim| claim.count == listed as u64;
        let lone =
            self.about(Subject::Unsaid).filter(|claim| !(is_size(claim) && self.leads(claim)));
        let least =
            self.about(Subject::Least).filter(|claim| u128::from(claim.count) != findings.best);
        // A counter may be shown at 0 before the first move.
        let totals =
            self.about(Subject::Moves).filter(|claim| claim.count > 0 || !self.leads(claim));
        // In any language, a number after the list that is off by one is a total.
        let unknown = self.about(Subject::Unknown).filter(|claim| {
            !self.leads(claim) && !is_size(claim) && claim.count.abs_diff(listed as u64) <= 1
        });
        let mut totals = totals.chain(lone).chain(least).chain(unknown);
        let is_stated = totals.clone().any(is_length);
        // Beside the right total, the best one, a running count and asides in prose are no mistakes.
        let is_excused = |claim: &Claim| {
            !claim.is_firm
                || u128::from(claim.count) == findings.best
                || claim.count == 1 && self.leads(claim)
        };
        let total = totals.find(|claim| !(is_length(claim) || is_stated && is_excused(claim)));

        let ends = [puzzle.start(), puzzle.goal()].map(Position::tower_peg);
        let clash = |claim: &Claim| {
            (0..2).rev().find(|&end| claim.route[end].zip(ends[end]).is_some_and(|(a, b)| a != b))
        };
        let route = [true, false].into_iter().find_map(|leading| {
            let routes = self.about(Subject::Route).filter(|claim| self.leads(claim) == leading);
            let mut routes = routes.filter(|claim| claim.count == 0 || is_size(claim));
            let claim =
                routes.clone().next().filter(|_| routes.all(|claim| clash(claim).is_some()))?;
            let end = clash(claim)?;
            let (line, stated) = (claim.line, claim.route[end]?);
            Some(Warning::OtherPeg { line, stated, is_goal: end == 1 })
        });
        let size = size.map(|&Claim { line, count, .. }| Warning::OtherSize {
            line,
            stated: count,
            disks,
        });
        let total = total.map(|&Claim { line, count, .. }| Warning::OtherTotal {
            line,
            stated: count,
            listed,
        });
        [self.stray.map(Warning::unread), size, total, route].into_iter().flatten()
    }
}
