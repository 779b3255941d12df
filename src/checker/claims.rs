//! Matches what a file states with the lists that it speaks of.

use std::mem::discriminant;
use std::ops::Range;

use super::moves::{Claim, Scope, Subject};
use crate::puzzle::{MAX_DISKS, Peg, Puzzle};

/// From this up, a lone number that is one less than a multiple of 8 is a total, as 15 and 31 are.
const LOWEST_LIKELY_TOTAL: u64 = 15;

/// The claims with a number of moves in this range before them.
fn within(claims: &[Claim], moves: Range<usize>) -> impl Iterator<Item = Claim> {
    let rest = &claims[claims.partition_point(|claim| claim.before < moves.start)..];
    rest.iter().copied().take_while(move |claim| claim.before < moves.end)
}

/// The claims with just so many moves before them.
fn at(claims: &[Claim], moves: usize) -> impl Iterator<Item = Claim> {
    within(claims, moves..moves + 1)
}

/// Whether a file of so many moves makes such claims after each list rather than before.
fn trails(claims: &[Claim], claim: &Claim, moves: usize) -> bool {
    let is_alike = |other: Claim| discriminant(&other.subject) == discriminant(&claim.subject);
    !at(claims, 0).any(is_alike) && at(claims, moves).any(is_alike)
}

fn as_size(claim: &Claim) -> Option<u8> {
    u8::try_from(claim.count).ok().filter(|disks| (1..=MAX_DISKS).contains(disks))
}

/// The size firmly declared for a list that would begin with this one of `moves` moves.
pub fn declared(claims: &[Claim], start: usize, moves: usize) -> Option<u8> {
    let sizes =
        at(claims, start).filter(|claim| claim.subject == Subject::Disks && claim.is_firm());
    sizes.filter(|claim| !trails(claims, claim, moves)).filter_map(|claim| as_size(&claim)).max()
}

/// What the text around one list says of it.
pub struct Claims {
    pub list: Range<usize>,
    before: Vec<Claim>,
    after: Vec<Claim>,
    /// A line within the list that names a move's pegs, or that holds only a number.
    pub stray: Option<Claim>,
}

/// A line that names another start or goal.
pub struct OtherPeg {
    pub line: u32,
    pub stated: Peg,
    pub is_goal: bool,
}

impl Claims {
    pub fn around(claims: &[Claim], lists: &[Range<usize>], index: usize) -> Self {
        let list = lists[index].clone();
        let moves = lists[lists.len() - 1].end;
        // Text between two lists speaks of the one that it counts, else by the habit of the file.
        let is_ours = |claim: &Claim, neighbour: Option<&Range<usize>>, is_after: bool| {
            let Some(neighbour) = neighbour else { return true };
            let is_total = !matches!(claim.subject, Subject::Disks | Subject::Route { .. });
            let counts_neighbour = is_total && claim.count == neighbour.len() as u64;
            !counts_neighbour && trails(claims, claim, moves) == is_after
        };
        let (previous, next) = (lists[..index].last(), lists.get(index + 1));
        let is_stray = |claim: &Claim| {
            claim.is_firm() && matches!(claim.subject, Subject::Route { .. } | Subject::LoneNumber)
        };
        Self {
            before: at(claims, list.start).filter(|it| is_ours(it, previous, false)).collect(),
            after: at(claims, list.end).filter(|it| is_ours(it, next, true)).collect(),
            stray: within(claims, list.start + 1..list.end).find(is_stray),
            list,
        }
    }

    fn length(&self) -> u64 {
        self.list.len() as u64
    }

    fn leads(&self, claim: &Claim) -> bool {
        claim.before <= self.list.start
    }

    /// A size after the list may be the next prompt's, so it counts only where none comes before.
    fn sizes(&self) -> impl DoubleEndedIterator<Item = &Claim> {
        let is_size = |claim: &&Claim| claim.subject == Subject::Disks;
        let is_led = self.before.iter().any(|claim| is_size(&claim));
        if is_led { &self.before } else { &self.after }.iter().filter(is_size)
    }

    /// The declared size and its claim, for moves that themselves show `used` disks.
    pub fn size(&self, used: u8) -> Option<(u8, Claim)> {
        let claim = self.worded_size(used.into()).or_else(|| self.lone_size(used.into()))?;
        Some((as_size(claim)?, *claim))
    }

    /// One that agrees with the moves, else a possible one, else a firm one, else the first.
    fn worded_size(&self, used: u64) -> Option<&Claim> {
        // A stage's size may be smaller than the tower's.
        let sizes = self.sizes().filter(|claim| claim.is_firm() || claim.count >= used);
        sizes.rev().max_by_key(|it| (it.count == used, as_size(it).is_some(), it.is_firm()))
    }

    /// A lone number near the list's length is more likely its total, unless a later one is.
    fn lone_size(&self, used: u64) -> Option<&Claim> {
        let lone = || self.before.iter().filter(|claim| claim.subject == Subject::LoneNumber);
        let total_line = lone().rfind(|claim| claim.count == self.length()).map(|it| it.line);
        let may_be_total = |count: u64| {
            count + 1 >= self.length() || count >= LOWEST_LIKELY_TOTAL && count % 8 == 7
        };
        let is_size = |claim: &&Claim| {
            claim.count == used || !may_be_total(claim.count) || Some(claim.line) < total_line
        };
        lone().filter(|it| it.count >= used).filter(is_size).min_by_key(|claim| claim.count)
    }

    /// A size other than the one that the list was checked with, unless some line agrees.
    pub fn other_size(&self, disks: u8, is_given: bool) -> Option<Claim> {
        let disks = u64::from(disks);
        if self.sizes().any(|claim| claim.count == disks) {
            return None;
        }
        let worded = self.sizes().find(|claim| claim.is_firm() || claim.count > disks);
        // In any language, a number before the list that is one above its size may be the size.
        let unknown = self.before.iter().rfind(|claim| claim.subject == Subject::Unknown);
        worded.or(unknown.filter(|claim| !is_given && claim.count == disks + 1)).copied()
    }

    /// A total other than the list's length.
    pub fn other_total(&self, disks: u8, best: u128) -> Option<Claim> {
        let is_size = |claim: &Claim| claim.count == u64::from(disks);
        let is_best = |claim: &Claim| u128::from(claim.count) == best;
        let is_total = |claim: &&Claim| match claim.subject {
            // "Moves from A to C: 3" counts only some.
            Subject::Moves if claim.scope == Scope::Stage && claim.count < self.length() => false,
            // A counter may be shown at 0 before the first move.
            Subject::Moves => claim.count > 0 || !self.leads(claim),
            Subject::FewestMoves => !is_best(claim),
            Subject::LoneNumber => !(is_size(claim) && self.leads(claim)),
            // In any language, a number after the list that is off by one is a total.
            Subject::Unknown => {
                !self.leads(claim) && !is_size(claim) && claim.count.abs_diff(self.length()) <= 1
            }
            Subject::Disks | Subject::Route { .. } => false,
        };
        let totals = || self.before.iter().chain(&self.after).filter(is_total);
        let has_right_total = totals().any(|claim| claim.count == self.length());
        // Beside the right total, the best one, a running count and asides in prose are no mistakes.
        let is_excused = |claim: &Claim| {
            let is_first_step = claim.count == 1 && self.leads(claim);
            has_right_total && (!claim.is_firm() || is_best(claim) || is_first_step)
        };
        totals().find(|claim| claim.count != self.length() && !is_excused(claim)).copied()
    }

    /// A start or a goal other than the puzzle's. On each side of the list, one route that agrees
    /// excuses the others, which may be stages.
    pub fn other_peg(&self, puzzle: Puzzle) -> Option<OtherPeg> {
        [&self.before, &self.after].into_iter().find_map(|side| {
            let whole =
                side.iter().filter(|it| it.count == 0 || it.count == u64::from(puzzle.disks()));
            let clashes: Option<Vec<OtherPeg>> = whole
                .filter_map(|claim| match claim.subject {
                    Subject::Route { from, to } => Some(clash(claim.line, from, to, puzzle)),
                    _ => None,
                })
                .collect();
            clashes?.into_iter().next()
        })
    }
}

fn clash(line: u32, from: Option<Peg>, to: Option<Peg>, puzzle: Puzzle) -> Option<OtherPeg> {
    let differing = |stated: Option<Peg>, actual: Option<Peg>| {
        stated.filter(|&stated| actual.is_some_and(|actual| actual != stated))
    };
    let goal = differing(to, puzzle.goal().tower_peg());
    let start = differing(from, puzzle.start().tower_peg());
    Some(OtherPeg { line, stated: goal.or(start)?, is_goal: goal.is_some() })
}
