//! How one disk gets from peg to peg under three-peg rules, and what that asks of the smaller ones.

use std::sync::LazyLock;

use crate::puzzle::{MAX_DISKS, Move, Peg, Position, Rules};

/// A disk's way from one peg to another: one move, or two by way of the third peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
    pub twice: bool,
}

impl Crossing {
    pub fn first_move(self) -> Move {
        let Self { disk, from, to, twice } = self;
        Move { disk, from, to: if twice { from.third(to) } else { to } }
    }

    pub fn second_move(self) -> Option<Move> {
        let Self { disk, from, to, twice } = self;
        twice.then(|| Move { disk, from: from.third(to), to })
    }

    /// Where the smaller disks wait during the disk's first move, and during its last.
    #[inline]
    pub fn waits(self) -> [Peg; 2] {
        if self.twice { [self.to, self.from] } else { [self.from.third(self.to); 2] }
    }
}

impl From<Move> for Crossing {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self { disk, from, to, twice: false }
    }
}

/// One set of three-peg rules, with the fewest moves for each tower between each two pegs.
#[derive(Debug, PartialEq, Eq)]
pub struct Towers {
    links: [[bool; 4]; 4],
    moves: Vec<[[u128; 4]; 4]>,
}

impl Towers {
    /// None for four pegs.
    pub fn of(rules: Rules) -> Option<&'static Self> {
        static ALL: LazyLock<[Option<Towers>; 4]> = LazyLock::new(|| {
            Rules::ALL.map(|rules| (rules.pegs().len() == 3).then(|| Towers::tabulate(rules)))
        });
        ALL[rules as usize].as_ref()
    }

    fn tabulate(rules: Rules) -> Self {
        let links = Peg::ALL.map(|from| Peg::ALL.map(|to| rules.links(from, to)));
        let mut towers = Self { links, moves: vec![[[0; 4]; 4]] };
        for disk in 1..=MAX_DISKS {
            let mut moves = [[0; 4]; 4];
            for (from, to) in Rules::Classic.linked_pairs() {
                let crossing = towers.crossing(disk, from, to);
                moves[from.index()][to.index()] =
                    towers.opening(crossing, from) + towers.after_opening(crossing, to);
            }
            towers.moves.push(moves);
        }
        towers
    }

    #[inline]
    pub fn carry(&self, disks: u8, from: Peg, to: Peg) -> u128 {
        self.moves[usize::from(disks)][from.index()][to.index()]
    }

    /// Straight, if the rules allow it. To or from a tower, nothing is ever shorter.
    #[inline]
    pub fn crossing(&self, disk: u8, from: Peg, to: Peg) -> Crossing {
        Crossing { disk, from, to, twice: !self.links[from.index()][to.index()] }
    }

    pub fn allows(&self, crossing: Crossing) -> bool {
        let mut moves = crossing.second_move().into_iter().chain([crossing.first_move()]);
        moves.all(|step| self.links[step.from.index()][step.to.index()])
    }

    /// The disk's own moves, and the smaller disks' between those.
    #[inline]
    pub fn middle(&self, crossing: Crossing) -> u128 {
        let [first, last] = crossing.waits();
        1 + u128::from(crossing.twice) + self.carry(crossing.disk - 1, first, last)
    }

    /// The moves before the disk's first, where the smaller disks begin as a tower.
    #[inline]
    pub fn opening(&self, crossing: Crossing, tower: Peg) -> u128 {
        self.carry(crossing.disk - 1, tower, crossing.waits()[0])
    }

    /// The moves from the disk's first on, where the smaller disks end as a tower.
    #[inline]
    pub fn after_opening(&self, crossing: Crossing, tower: Peg) -> u128 {
        self.middle(crossing) + self.carry(crossing.disk - 1, crossing.waits()[1], tower)
    }

    /// The crossings that gather every disk on `target`, largest disk first. Each waits for all those after it.
    pub fn gathering(&self, position: Position, mut target: Peg) -> impl Iterator<Item = Crossing> {
        (1..=position.disks()).rev().filter_map(move |disk| {
            let crossing = self.crossing(disk, position.peg(disk), target);
            (crossing.from != target).then(|| {
                target = crossing.waits()[0];
                crossing
            })
        })
    }

    pub fn gather(&self, position: Position, target: Peg) -> u128 {
        self.gathering(position, target).map(|it| self.after_opening(it, it.to)).sum()
    }

    /// The fewest moves from a tower to `position`. Moves may be one-way, so it is no gathering
    /// played backwards.
    pub fn scatter(&self, mut tower: Peg, position: Position) -> u128 {
        let moves = (1..=position.disks()).rev().map(|disk| {
            let crossing = self.crossing(disk, tower, position.peg(disk));
            if crossing.to == tower {
                return 0;
            }
            tower = crossing.waits()[1];
            self.opening(crossing, crossing.from) + self.middle(crossing)
        });
        moves.sum()
    }
}
