//! Divides a file's moves into lists, and tells titles from moves, by playing ahead.

use std::ops::Range;

use super::counts::declared_between;
use super::judge::legal;
use super::{CheckError, MAX_LISTS, Overrides};
use crate::checker::lists::{Gap, Listing, ReadError, Written};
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
    fn after(mut self, written: &Written) -> Option<Self> {
        let step = legal(self.rules, self.position, written).ok()?;
        self.position = self.position.after(step);
        self.largest_moved = self.largest_moved.max(step.disk);
        Some(self)
    }

    /// Whether the list could end here.
    fn is_finished(&self) -> bool {
        let disks = if self.is_sized { self.start.disks() } else { self.largest_moved };
        let reached = self.position.smallest(disks);
        reached != self.start.smallest(disks)
            && (reached.tower_peg().is_some() || self.goal == Some(Goal::Exact(reached)))
    }

    /// How many of the next few moves are legal. To reach the end of a list counts as all.
    fn outlook(mut self, moves: &[Written]) -> usize {
        for (index, written) in moves.iter().take(LOOKAHEAD).enumerate() {
            if index > 0 && written.gap == Gap::Text && self.is_finished() {
                break;
            }
            match self.after(written) {
                Some(next) => self = next,
                None if written.may_be_remark => {}
                None => return index,
            }
        }
        LOOKAHEAD
    }
}

struct Splitter<'a> {
    listing: &'a mut Listing,
    overrides: &'a Overrides,
    /// The list so far, as of its last legal move.
    board: Option<Board>,
    is_broken: bool,
    /// Just past the last move that was no remark.
    end: usize,
}

/// Ranges of the listing's moves. Those that prove to be remarks keep `may_be_remark`; no list
/// begins or ends with one.
pub fn into_lists(
    listing: &mut Listing,
    overrides: &Overrides,
) -> Result<Vec<Range<usize>>, CheckError> {
    quieten_routine_gaps(listing);
    let mut splitter = Splitter { listing, overrides, board: None, is_broken: false, end: 0 };
    let mut lists: Vec<Range<usize>> = Vec::new();
    for index in 0..splitter.listing.moves.len() {
        if splitter.listing.moves[index].may_be_remark && splitter.settle_remark(index) {
            continue;
        }
        if splitter.begins_list(index) {
            if lists.len() == MAX_LISTS {
                return Err(CheckError::TooManyLists);
            }
            (splitter.board, splitter.is_broken) = (Some(splitter.fresh(index)), false);
            lists.push(index..index);
        }
        splitter.play(index);
        if let Some(list) = lists.last_mut() {
            list.end = index + 1;
        }
    }
    if lists.is_empty() { Err(CheckError::List(ReadError::NoMoves)) } else { Ok(lists) }
}

/// What comes after nearly every move, such as a picture of the pegs, announces no new list.
fn quieten_routine_gaps(listing: &mut Listing) {
    let later = listing.moves.get_mut(1..).unwrap_or_default();
    let count = later.iter().filter(|written| written.gap == Gap::Text).count();
    if count > 1 && count * 4 > later.len() * 3 {
        for written in later {
            written.gap = written.gap.min(Gap::Blank);
        }
    }
}

impl Splitter<'_> {
    fn declared(&self, index: usize) -> Option<u8> {
        declared_between(self.listing, self.end, index)
    }

    /// The board for a list that would begin with this move.
    fn fresh(&self, index: usize) -> Board {
        let disks = self.overrides.spec.known_disks().or_else(|| self.declared(index));
        let first_from = self.listing.moves.get(index).and_then(|written| written.from);
        let start = self.overrides.start(disks.unwrap_or(MAX_DISKS).min(MAX_DISKS), first_from);
        Board {
            rules: self.overrides.rules(),
            start,
            position: start,
            goal: self.overrides.spec.goal,
            is_sized: disks.is_some(),
            largest_moved: 0,
        }
    }

    fn play(&mut self, index: usize) {
        self.end = index + 1;
        if !self.is_broken {
            let next = self.board.and_then(|board| board.after(&self.listing.moves[index]));
            (self.board, self.is_broken) = (next.or(self.board), next.is_none());
        }
    }

    /// A line unlike the others is a remark if the moves go on better without it.
    fn settle_remark(&mut self, index: usize) -> bool {
        let (written, rest) = (&self.listing.moves[index], &self.listing.moves[index + 1..]);
        let going = self.board.filter(|_| !self.is_broken);
        let may_begin = going.is_none_or(|board| board.is_finished());
        let taking = |board: Board| Some(board.after(written)?.outlook(rest));
        let taken = going.and_then(taking);
        let taken_afresh = may_begin.then(|| taking(self.fresh(index))).flatten();
        let passed_afresh = may_begin.then(|| self.fresh(index + 1).outlook(rest));
        let passed = going.map(|board| board.outlook(rest)).max(passed_afresh);
        let stands_apart = rest.first().is_none_or(|next| next.gap == Gap::Text);
        let is_whole_list = stands_apart && self.declared(index) == Some(1)
            || self.board.is_none() && rest.is_empty();
        let is_remark = !is_whole_list && passed > taken.max(Some(0)) && passed >= taken_afresh;
        self.listing.moves[index].may_be_remark = is_remark;
        if is_remark {
            let line = self.listing.moves[index].line;
            self.listing.skipped.insert(line);
            self.listing.suspect.insert(line);
        }
        // Either way there is text here, on a line of its own or in front of the move.
        if let Some(next) = self.listing.moves.get_mut(index + usize::from(is_remark)) {
            next.gap = if is_remark || taken < taken_afresh { Gap::Text } else { next.gap };
        }
        is_remark
    }

    fn begins_list(&self, index: usize) -> bool {
        let Some(board) = self.board else { return true };
        let moves = &self.listing.moves[index..];
        let gap = match moves[0].gap {
            Gap::None => return false,
            _ if self.declared(index).is_some() => Gap::Text,
            gap => gap,
        };
        let is_finished = !self.is_broken && board.is_finished();
        if !is_finished {
            return gap == Gap::Text && self.starts_over(board, index);
        }
        let (going_on, afresh) = (board.outlook(moves), self.fresh(index).outlook(moves));
        if gap == Gap::Blank {
            return afresh > going_on
                && afresh == LOOKAHEAD
                && moves.len() >= SHORTEST_UNANNOUNCED_LIST
                && board.largest_moved + u8::from(board.is_sized) > 1;
        }
        // A tower of the disks moved so far may be only a stage, as may one short of the goal.
        let digs_deeper =
            board.after(&moves[0]).is_some_and(|next| next.largest_moved > board.largest_moved);
        let is_short = board.goal.is_some_and(|goal| {
            board.is_sized && goal.position(board.start.disks()) != board.position
        });
        match afresh.cmp(&going_on) {
            std::cmp::Ordering::Equal => !digs_deeper && !is_short,
            order => order.is_gt(),
        }
    }

    /// After a broken or abandoned list, only a declared size or a whole solution begins another.
    fn starts_over(&self, board: Board, index: usize) -> bool {
        let moves = &self.listing.moves[index..];
        if !self.is_broken && board.outlook(moves) == LOOKAHEAD {
            return false;
        }
        let fresh = self.fresh(index);
        let same_start = fresh.start.smallest(1) == board.start.smallest(1);
        if self.declared(index).is_some() {
            return same_start && fresh.outlook(moves) == LOOKAHEAD;
        }
        // Looking no further than the next gap keeps the whole search linear.
        let length = 1 + moves[1..].iter().take_while(|written| written.gap != Gap::Text).count();
        let end = moves[..length].iter().try_fold(fresh, Board::after);
        same_start
            && end.is_some_and(|end| {
                end.is_finished() && end.largest_moved >= board.largest_moved.max(2)
            })
    }
}
