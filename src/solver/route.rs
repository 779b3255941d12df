//! The shortest way between any two positions under any three-peg rules, in O(n).

use super::crossing::{Crossing, Towers};
use crate::puzzle::{Move, Peg, Position, Rules};

/// The smaller disks get out of the way, the largest misplaced disk crosses, and the smaller
/// disks go to their places.
///
/// Where two routes tie, the largest disk moves once. Saved games rely on that choice, and it
/// makes the rest of a route the route from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    towers: &'static Towers,
    start: Position,
    goal: Position,
    largest: Option<Crossing>,
    opening: u128,
    moves: u128,
}

impl Route {
    /// None for four pegs, where only a search finds the way.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Option<Self> {
        let towers = Towers::of(rules)?;
        let nowhere = Self { towers, start, goal, largest: None, opening: 0, moves: 0 };
        let Some(disk) = start.largest_difference(goal) else { return Some(nowhere) };
        let from = start.peg(disk);
        let to = goal.peg(disk);
        let before = start.smallest(disk - 1);
        let after = goal.smallest(disk - 1);
        let by = |crossing: Crossing| {
            let [first, last] = crossing.waits();
            let opening = towers.gather(before, first);
            let closing = (after.tower_peg())
                .map_or_else(|| towers.scatter(last, after), |to| towers.carry(disk - 1, last, to));
            let moves = opening + towers.middle(crossing) + closing;
            Self { largest: Some(crossing), opening, moves, ..nowhere }
        };
        let plain = towers.crossing(disk, from, to);
        let roundabout = Crossing { twice: true, ..plain };
        let may_be_shorter =
            !plain.twice && towers.allows(roundabout) && after != Position::stacked(disk - 1, to);
        let crossings = [plain].into_iter().chain(may_be_shorter.then_some(roundabout));
        crossings.map(by).min_by_key(Self::moves)
    }

    pub fn moves(&self) -> u128 {
        self.moves
    }

    /// The moves before the largest misplaced disk's first.
    pub fn opening(&self) -> u128 {
        self.opening
    }

    /// The largest misplaced disk's crossing, then each that has to make way for the one before.
    pub fn chain(&self) -> impl Iterator<Item = Crossing> + use<> {
        let Self { towers, start, largest, .. } = *self;
        largest.into_iter().flat_map(move |largest| {
            let waiting = towers.gathering(start.smallest(largest.disk - 1), largest.waits()[0]);
            [largest].into_iter().chain(waiting)
        })
    }

    pub fn position_after(&self, moves: u128) -> Position {
        let towers = self.towers;
        // The part of the route that holds that move, for ever fewer disks: its two ends, which
        // are towers or else the route's own, its length, and how much of it is done.
        let (mut from, mut to): (Option<Peg>, Option<Peg>) = (None, None);
        let mut length = self.moves;
        let mut done = moves.min(self.moves);
        Position::from_fn(self.start.disks(), |disk| {
            let ends = (from.unwrap_or(self.start.peg(disk)), to.unwrap_or(self.goal.peg(disk)));
            if ends.0 == ends.1 {
                return ends.0;
            }
            let plain = towers.crossing(disk, ends.0, ends.1);
            let (crossing, opening) = match (from, to) {
                (Some(tower), _) => (plain, towers.opening(plain, tower)),
                (None, Some(tower)) => (plain, length - towers.after_opening(plain, tower)),
                (None, None) => (self.largest.unwrap_or(plain), self.opening),
            };
            let [first, last] = crossing.waits();
            let middle = towers.middle(crossing);
            if done <= opening {
                to = Some(first);
                length = opening;
                crossing.from
            } else if done < opening + middle {
                from = Some(first);
                to = Some(last);
                length = middle - 2;
                done = done - opening - 1;
                crossing.first_move().to
            } else {
                from = Some(last);
                length = length - opening - middle;
                done = done - opening - middle;
                crossing.to
            }
        })
    }

    /// The moves in order, each in constant time on average.
    pub fn steps(self) -> impl Iterator<Item = Move> {
        enum Task {
            Play(Move),
            /// The smallest disks go between two ends: towers, or else the route's own.
            Transfer(u8, Option<Peg>, Option<Peg>),
        }
        let mut tasks = vec![Task::Transfer(self.start.disks(), None, None)];
        std::iter::from_fn(move || {
            loop {
                let (disk, from, to) = match tasks.pop()? {
                    Task::Play(step) => return Some(step),
                    Task::Transfer(0, ..) => continue,
                    Task::Transfer(disks, from, to) => (disks, from, to),
                };
                let ends =
                    (from.unwrap_or(self.start.peg(disk)), to.unwrap_or(self.goal.peg(disk)));
                if ends.0 == ends.1 {
                    tasks.push(Task::Transfer(disk - 1, from, to));
                    continue;
                }
                let largest = self.largest.filter(|_| from.or(to).is_none());
                let crossing = largest.unwrap_or(self.towers.crossing(disk, ends.0, ends.1));
                let [first, last] = crossing.waits().map(Some);
                tasks.push(Task::Transfer(disk - 1, last, to));
                if let Some(second) = crossing.second_move() {
                    tasks.extend([Task::Play(second), Task::Transfer(disk - 1, first, last)]);
                }
                tasks.extend([
                    Task::Play(crossing.first_move()),
                    Task::Transfer(disk - 1, from, first),
                ]);
            }
        })
    }
}

/// Whether `moves` moves from `before` to `after` were all on the shortest way to a tower on `peg`.
/// Under four pegs that is never claimed.
pub fn heads_for(rules: Rules, peg: Peg, [before, after]: [Position; 2], moves: u128) -> bool {
    Towers::of(rules).is_some_and(|it| it.gather(before, peg) == it.gather(after, peg) + moves)
}
