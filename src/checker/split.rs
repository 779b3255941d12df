//! Divides a file's moves into lists.

use std::ops::Range;

use super::moves::{Gap, Listing, Written};
use super::report::Board;
use super::{CheckError, MAX_LISTS, Overrides, claims};
use crate::puzzle::{Goal, MAX_DISKS, Position};

/// A wrong guess about where a list begins makes a move illegal well within this many.
const LOOKAHEAD: usize = 8;

/// A list so far. With no size, it starts from a tower of every disk that there could be.
#[derive(Clone, Copy)]
struct Run {
    start: Position,
    board: Board,
    goal: Option<Goal>,
    largest_moved: u8,
    is_broken: bool,
}

impl Run {
    fn new(given: &Overrides, declared: Option<u8>, first: &Written) -> Self {
        let disks = declared.or(given.spec.known_disks()).unwrap_or(MAX_DISKS).min(MAX_DISKS);
        let (start, goal) = (given.start(disks, first.from), given.spec.goal);
        Self { start, board: Board(given.rules(), start), goal, largest_moved: 0, is_broken: false }
    }

    fn after(mut self, written: &Written) -> Option<Self> {
        let step = self.board.play(written, None).ok().filter(|_| !self.is_broken)?;
        Some(Self { largest_moved: self.largest_moved.max(step.disk), ..self })
    }

    /// Whether the disks moved so far make a tower or the goal, so that the list could end here.
    fn is_finished(&self) -> bool {
        let reached = self.board.1.smallest(self.largest_moved);
        reached != self.start.smallest(self.largest_moved) && reached.tower_peg().is_some()
            || self.goal == Some(Goal::Exact(self.board.1))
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

    /// Whether `moves` begin another list. A size before them announces one.
    fn gives_way(self, fresh: Self, gap: Gap, is_announced: bool, moves: &[Written]) -> bool {
        let (going_on, afresh) = (self.outlook(moves), fresh.outlook(moves));
        let (Board(_, now), disks, largest) = (self.board, self.start.disks(), self.largest_moved);
        if self.is_broken || !self.is_finished() || is_announced && going_on < LOOKAHEAD {
            // Only a whole solution, no smaller, starts over. Stopping at a gap keeps this linear.
            let run = moves[1..].iter().take_while(|written| written.gap != Gap::Text);
            let end = || moves[..1].iter().chain(run).try_fold(fresh, Self::after);
            let is_whole = |end: Self| end.is_finished() && end.largest_moved >= largest.max(2);
            let is_again = gap == Gap::Text && fresh.start.peg(1) == self.start.peg(1);
            going_on < LOOKAHEAD && (is_announced || is_again && end().is_some_and(is_whole))
        } else if gap == Gap::Blank {
            // One or two moves are strays, and blank lines may come between all moves.
            let is_list = moves.get(2).is_some_and(|it| largest > 1 || disks == 1 || it.gap < gap);
            is_list && going_on < afresh && afresh == LOOKAHEAD
        } else {
            // A tower of the disks moved so far may be only a stage, as may one short of the goal.
            let goal = self.goal.unwrap_or(Goal::Tower(now.peg(1))).position(disks);
            let digs_deeper = self.after(&moves[0]).is_some_and(|it| it.largest_moved > largest);
            let is_stage = disks < MAX_DISKS && now != goal || digs_deeper && !is_announced;
            afresh > going_on || (afresh == going_on || is_announced && afresh > 0) && !is_stage
        }
    }
}

/// Ranges of the listing's moves, of which there is at least one.
pub fn into_lists(listing: &Listing, given: &Overrides) -> Result<Vec<Range<usize>>, CheckError> {
    let moves = &listing.moves;
    let declared = |index| claims::declared(&listing.claims, index, moves.len());
    let (mut run, mut starts) = (Run::new(given, declared(0), &moves[0]), vec![0]);
    let last_gap = moves.iter().rposition(|written| written.gap != Gap::None).unwrap_or(0);
    for (index, written) in moves[..=last_gap].iter().enumerate() {
        if index > 0 && written.gap != Gap::None {
            let (size, rest) = (declared(index), &moves[index..]);
            let fresh = Run::new(given, size, written);
            let is_announced = size.is_some() && written.gap == Gap::Text && declared(0).is_some();
            let gap = if size.is_some() { Gap::Text } else { written.gap };
            if run.gives_way(fresh, gap, is_announced, rest) {
                (starts.len() < MAX_LISTS).then_some(()).ok_or(CheckError::TooManyLists)?;
                starts.push(index);
                run = fresh;
            }
        }
        run = run.after(written).unwrap_or(Run { is_broken: true, ..run });
    }
    starts.push(moves.len());
    Ok(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}
