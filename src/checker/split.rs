//! Divides a file's moves into lists.

use std::cmp::Ordering;
use std::ops::Range;

use super::moves::{Gap, Listing, Written};
use super::report::legal;
use super::{CheckError, MAX_LISTS, Overrides, claims};
use crate::puzzle::{Goal, MAX_DISKS, Position, Rules};

/// A wrong guess about where a list begins makes a move illegal well within this many.
const LOOKAHEAD: usize = 8;
/// Fewer moves than this after a mere blank line are strays, not a list.
const SHORTEST_UNANNOUNCED_LIST: usize = 3;

/// A list being played before its puzzle is known.
#[derive(Clone, Copy)]
struct Board {
    rules: Rules,
    start: Position,
    position: Position,
    goal: Option<Goal>,
    /// Otherwise the start is a tower of every disk that there could be.
    is_sized: bool,
    largest_moved: u8,
}

impl Board {
    fn new(overrides: &Overrides, declared: Option<u8>, first: &Written) -> Self {
        let disks =
            overrides.spec.start.map(Position::disks).or(declared).or(overrides.spec.known_disks());
        let start = overrides.start(disks.unwrap_or(MAX_DISKS).min(MAX_DISKS), first.from);
        let (rules, goal) = (overrides.rules(), overrides.spec.goal);
        Self { rules, start, position: start, goal, is_sized: disks.is_some(), largest_moved: 0 }
    }

    fn after(mut self, written: &Written) -> Option<Self> {
        let step = legal(self.rules, self.position, written, None).ok()?;
        self.position = self.position.after(step);
        self.largest_moved = self.largest_moved.max(step.disk);
        Some(self)
    }

    /// Whether the disks moved so far make a tower or the goal, so that the list could end here.
    fn is_finished(&self) -> bool {
        let reached = self.position.smallest(self.largest_moved);
        reached != self.start.smallest(self.largest_moved) && reached.tower_peg().is_some()
            || self.goal == Some(Goal::Exact(self.position))
    }

    fn is_short_of_goal(&self) -> bool {
        let goal = self.goal.map(|goal| goal.position(self.start.disks()));
        self.is_sized
            && goal.map_or(self.position.tower_peg().is_none(), |goal| goal != self.position)
    }

    /// How many of the next few moves are legal. To reach the end of a list counts as all.
    fn outlook(mut self, moves: &[Written]) -> usize {
        for (index, written) in moves.iter().take(LOOKAHEAD).enumerate() {
            if index > 0 && written.gap == Gap::Text && self.is_finished() {
                break;
            }
            let Some(next) = self.after(written) else { return index };
            self = next;
        }
        LOOKAHEAD
    }

    /// Whether `moves` begin another list after this finished one.
    fn gives_way(self, fresh: Self, gap: Gap, moves: &[Written]) -> bool {
        let (going_on, afresh) = (self.outlook(moves), fresh.outlook(moves));
        if gap == Gap::Blank {
            return afresh > going_on
                && afresh == LOOKAHEAD
                && moves.len() >= SHORTEST_UNANNOUNCED_LIST
                && (self.largest_moved > 1
                    || self.is_sized && self.start.disks() == 1
                    || moves[1].gap == Gap::None);
        }
        // A tower of the disks moved so far may be only a stage, as may one short of the goal.
        let digs_deeper =
            self.after(&moves[0]).is_some_and(|next| next.largest_moved > self.largest_moved);
        match afresh.cmp(&going_on) {
            Ordering::Equal => !digs_deeper && !self.is_short_of_goal(),
            order => order.is_gt(),
        }
    }

    /// Whether `moves` begin with a whole solution, no smaller than this broken or abandoned one.
    fn starts_over(self, fresh: Self, moves: &[Written]) -> bool {
        // Looking no further than the next gap keeps the whole search linear.
        let length = 1 + moves[1..].iter().take_while(|written| written.gap != Gap::Text).count();
        let end = moves[..length].iter().try_fold(fresh, Self::after);
        end.is_some_and(|end| end.is_finished() && end.largest_moved >= self.largest_moved.max(2))
    }
}

/// Ranges of the listing's moves, of which there is at least one.
pub fn into_lists(
    listing: &mut Listing,
    overrides: &Overrides,
) -> Result<Vec<Range<usize>>, CheckError> {
    // What comes after nearly every move, such as a picture of the pegs, announces no new list.
    let later = &mut listing.moves[1..];
    let gaps = later.iter().filter(|written| written.gap == Gap::Text).count();
    let is_routine = gaps > 1 && gaps * 4 > later.len() * 3;
    for written in later.iter_mut().filter(|_| is_routine) {
        written.gap = written.gap.min(Gap::Blank);
    }
    let moves = &listing.moves;
    let declared = |index| claims::declared(&listing.claims, index, moves.len());
    let (mut board, mut is_broken) = (Board::new(overrides, declared(0), &moves[0]), false);
    let mut starts = vec![0];
    for (index, written) in moves.iter().enumerate() {
        if index > 0 && written.gap != Gap::None {
            let (size, rest) = (declared(index), &moves[index..]);
            let fresh = Board::new(overrides, size, written);
            let is_announced = size.is_some() && written.gap == Gap::Text && declared(0).is_some();
            let gap = if size.is_some() { Gap::Text } else { written.gap };
            let is_stuck = || is_broken || board.outlook(rest) < LOOKAHEAD;
            let begins = if !is_broken && board.is_finished() {
                is_announced && !board.is_short_of_goal() && fresh.after(written).is_some()
                    || board.gives_way(fresh, gap, rest)
                    || is_announced && is_stuck()
            } else {
                let same_start = fresh.start.smallest(1) == board.start.smallest(1);
                is_stuck()
                    && (is_announced
                        || gap == Gap::Text && same_start && board.starts_over(fresh, rest))
            };
            if begins {
                (starts.len() < MAX_LISTS).then_some(()).ok_or(CheckError::TooManyLists)?;
                starts.push(index);
                (board, is_broken) = (fresh, false);
            }
        }
        if !is_broken {
            let next = board.after(written);
            (board, is_broken) = (next.unwrap_or(board), next.is_none());
        }
    }
    starts.push(moves.len());
    Ok(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}
