//! The fourth stage: divides a file's moves into lists.

use std::ops::Range;

use super::assignment::Overrides;
use super::claims;
use super::moves::{Gap, Transcript, WrittenMove};
use super::playthrough::Playthrough;
use crate::puzzle::{Goal, MAX_DISKS, Position};

/// How many lists one file may hold.
pub const MAX_LISTS: usize = 10_000;
/// A wrong guess about where a list begins makes a move illegal well within this many.
const LOOKAHEAD: usize = 8;

/// Ranges of the transcript's moves, of which there is at least one. None if there are too many.
pub fn into_lists(transcript: &Transcript, given: &Overrides) -> Option<Vec<Range<usize>>> {
    let moves = &transcript.moves;
    let declared = |index: usize| claims::declared(&transcript.claims, index, moves.len());
    let mut list = OpenList::new(given, declared(0), &moves[0]);
    let mut starts = vec![0];
    let last_gap = moves.iter().rposition(|written| written.gap != Gap::None).unwrap_or(0);
    for (index, written) in moves[..=last_gap].iter().enumerate() {
        if index > 0 && written.gap != Gap::None {
            let size = declared(index);
            let boundary = Boundary {
                ending: list,
                fresh: OpenList::new(given, size, written),
                gap: if size.is_some() { Gap::Text } else { written.gap },
                is_announced: size.is_some() && written.gap == Gap::Text && declared(0).is_some(),
                rest: &moves[index..],
            };
            if boundary.begins_list() {
                if starts.len() == MAX_LISTS {
                    return None;
                }
                starts.push(index);
                list = boundary.fresh;
            }
        }
        list = list.after(written).unwrap_or(OpenList { is_broken: true, ..list });
    }
    starts.push(moves.len());
    Some(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

/// A list so far. With no size, it starts from a tower of every disk that there could be.
#[derive(Clone, Copy)]
struct OpenList {
    start: Position,
    now: Playthrough,
    goal: Option<Goal>,
    largest_moved: u8,
    is_broken: bool,
}

impl OpenList {
    fn new(given: &Overrides, declared: Option<u8>, first: &WrittenMove) -> Self {
        let disks = declared.or(given.spec.known_disks()).unwrap_or(MAX_DISKS).min(MAX_DISKS);
        let start = given.start(disks, first.from);
        let now = Playthrough::new(given.rules(), start);
        Self { start, now, goal: given.spec.goal, largest_moved: 0, is_broken: false }
    }

    /// None if the move is illegal, or an earlier one was.
    fn after(mut self, written: &WrittenMove) -> Option<Self> {
        let step = self.now.play(written, None).ok().filter(|_| !self.is_broken)?;
        Some(Self { largest_moved: self.largest_moved.max(step.disk), ..self })
    }

    /// Whether the disks moved so far make a tower or the goal, so that the list could end here.
    fn is_finished(&self) -> bool {
        let reached = self.now.position.smallest(self.largest_moved);
        reached != self.start.smallest(self.largest_moved) && reached.tower_peg().is_some()
            || self.goal == Some(Goal::Exact(self.now.position))
    }

    /// How many of the next few moves are legal. To reach the end of a list counts as all.
    fn legal_ahead(mut self, moves: &[WrittenMove]) -> usize {
        for (index, written) in moves.iter().take(LOOKAHEAD).enumerate() {
            if index > 0 && written.gap == Gap::Text && self.is_finished() {
                break;
            }
            let Some(next) = self.after(written) else { return index };
            self = next;
        }
        LOOKAHEAD
    }
}

/// A gap at which another list might begin.
struct Boundary<'a> {
    ending: OpenList,
    fresh: OpenList,
    gap: Gap,
    /// A size is declared here, as one is before the first list.
    is_announced: bool,
    rest: &'a [WrittenMove],
}

impl Boundary<'_> {
    fn begins_list(&self) -> bool {
        let going_on = self.ending.legal_ahead(self.rest);
        let afresh = self.fresh.legal_ahead(self.rest);
        let cannot_go_on = going_on < LOOKAHEAD;
        if self.is_announced && cannot_go_on {
            true
        } else if self.ending.is_broken || !self.ending.is_finished() {
            cannot_go_on && self.is_second_try()
        } else if self.gap == Gap::Blank {
            cannot_go_on && afresh == LOOKAHEAD && self.is_more_than_strays()
        } else {
            let is_as_likely = afresh == going_on || self.is_announced && afresh > 0;
            afresh > going_on || is_as_likely && !self.is_stage()
        }
    }

    /// After a faulty list, only a whole solution from the same peg starts over, and no smaller one.
    fn is_second_try(&self) -> bool {
        if self.gap != Gap::Text || self.fresh.start.peg(1) != self.ending.start.peg(1) {
            return false;
        }
        // Stopping at the next text keeps this linear.
        let others = self.rest[1..].iter().take_while(|written| written.gap != Gap::Text);
        let end = self.rest[..1].iter().chain(others).try_fold(self.fresh, OpenList::after);
        end.is_some_and(|end| {
            end.is_finished() && end.largest_moved >= self.ending.largest_moved.max(2)
        })
    }

    /// One or two moves are strays. After a single move, blank lines may come between them all.
    fn is_more_than_strays(&self) -> bool {
        let has_really_ended = self.ending.largest_moved > 1 || self.ending.start.disks() == 1;
        self.rest.get(2).is_some_and(|third| has_really_ended || third.gap == Gap::None)
    }

    /// A tower short of the goal is only a stage, and so is one after which a larger disk moves.
    fn is_stage(&self) -> bool {
        let OpenList { start, now, goal, largest_moved, .. } = self.ending;
        let has_size = start.disks() < MAX_DISKS;
        let goal = goal.unwrap_or(Goal::Tower(now.position.peg(1))).position(start.disks());
        let next = self.ending.after(&self.rest[0]);
        let digs_deeper = next.is_some_and(|next| next.largest_moved > largest_moved);
        has_size && now.position != goal || digs_deeper && !self.is_announced
    }
}
