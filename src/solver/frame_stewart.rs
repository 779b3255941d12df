//! A whole tower on four pegs: park the smallest disks using all four, carry the rest with three,
//! and bring the parked ones back. Bousch proved in 2014 that the best such split is shortest.

use std::sync::LazyLock;

use super::Route;
use crate::puzzle::{MAX_DISKS, Move, Peg, Position, Puzzle, Rules};

/// For each size of tower, how many disks to park and how many moves that takes in all.
static BEST: LazyLock<Vec<(u8, u128)>> = LazyLock::new(|| {
    let mut best: Vec<(u8, u128)> = vec![(0, 0)];
    for disks in 1..=MAX_DISKS {
        let splits = (0..).zip(&best).map(|(parked, &(_, it))| (parked, total(it, disks - parked)));
        best.extend(splits.min_by_key(|&(_, moves)| moves));
    }
    best
});

fn total(parking: u128, carried: u8) -> u128 {
    2 * parking + (1 << carried) - 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FrameStewart {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
}

impl FrameStewart {
    /// Only for four pegs, from one tower to another.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        let (from, to) = puzzle.towers().filter(|_| puzzle.rules() == Rules::FourPegs)?;
        Some(Self { disks: puzzle.disks(), from, to })
    }

    pub fn moves(self) -> u128 {
        if self.from == self.to { 0 } else { BEST[usize::from(self.disks)].1 }
    }

    /// The fewest moves if so many disks, fewer than all, are parked.
    pub fn moves_parking(self, parked: u8) -> u128 {
        total(BEST[usize::from(parked)].1, self.disks - parked)
    }

    /// The way of the parked disks to the peg where they wait.
    pub fn parking(self) -> Self {
        Self { disks: BEST[usize::from(self.disks)].0, to: self.spares()[0], ..self }
    }

    /// Each number of disks that it is best to park, in rising order.
    pub fn best_splits(self) -> impl Iterator<Item = u8> {
        (0..self.disks).filter(move |&parked| self.moves_parking(parked) == self.moves())
    }

    /// Every way of parking that is as good as [`Self::parking`], which comes first.
    pub(super) fn best_parkings(self) -> impl Iterator<Item = Self> {
        self.best_splits().flat_map(move |disks| self.spares().map(|to| Self { disks, to, ..self }))
    }

    /// The way of the parked disks from the peg where they wait.
    pub(super) fn returning(self, parking: Self) -> Self {
        Self { disks: parking.disks, from: parking.to, to: self.to }
    }

    fn spares(self) -> [Peg; 2] {
        let mut spares = Peg::ALL.into_iter().filter(|&peg| peg != self.from && peg != self.to);
        [(); 2].map(|()| spares.next().unwrap_or(self.to))
    }

    pub fn position_after(self, moves: u128) -> Position {
        self.position_parking(self.parking(), moves)
    }

    /// The position after so many moves, with one of the best ways of parking.
    pub(super) fn position_parking(self, parking: Self, moves: u128) -> Position {
        let home = Position::stacked(self.disks, self.to);
        let Some(to_go @ 1..) = self.moves().checked_sub(moves) else { return home };
        if let Some(returned) = parking.moves().checked_sub(to_go) {
            return home.with_smallest(self.returning(parking).position_after(returned));
        }
        let [start, goal] =
            [Peg::A, Peg::C].map(|it| Position::stacked(self.disks - parking.disks, it));
        let carried = Route::new(Rules::Classic, start, goal)
            .map_or(start, |route| route.position_after(moves.saturating_sub(parking.moves())));
        let [first, second] = self.spares();
        let pegs = [self.from, if parking.to == first { second } else { first }, self.to];
        let parked = parking.position_after(moves);
        Position::from_fn(self.disks, |disk| match disk.saturating_sub(parking.disks) {
            0 => parked.peg(disk),
            among_the_rest => pegs[carried.peg(among_the_rest).index()],
        })
    }

    /// The move that follows so many; none at the end.
    pub fn move_after(self, moves: u128) -> Option<Move> {
        self.position_after(moves).move_to(self.position_after(moves.checked_add(1)?))
    }
}
