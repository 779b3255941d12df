//! Gives each move that names no source the peg where its disk last went.

use rustc_hash::FxHashMap;

use super::transcript::{Gap, WrittenMove};
use crate::puzzle::{Peg, Position};

/// What is known of where the disks begin.
#[derive(Clone, Copy)]
pub enum Start {
    Position(Position),
    Tower(Peg),
    Unknown,
}

pub fn fill(moves: &mut [WrittenMove], start: Start) {
    if !moves.iter().any(|written| written.lacks_source) {
        return;
    }
    let lowest = u8::from(moves.iter().all(|written| written.disk != Some(0)));
    let mut run = Whereabouts::new(moves, start);
    for at in 0..moves.len() {
        if run.is_followed_by_another(&moves[at]) {
            run = Whereabouts::new(&moves[at..], start);
        }
        let written = &mut moves[at];
        if written.lacks_source {
            written.from = written.disk.and_then(|disk| run.peg_of(disk, lowest));
        }
        run.note(written);
    }
}

/// Where the disks are, in one run of a program.
struct Whereabouts {
    start: Start,
    landed: FxHashMap<Option<u8>, Option<Peg>>,
    /// How many disks each peg has gained.
    gains: [i64; 4],
}

impl Whereabouts {
    fn new(moves: &[WrittenMove], start: Start) -> Self {
        let start = if let Start::Unknown = start { Start::Tower(first_peg(moves)) } else { start };
        Self { start, landed: FxHashMap::default(), gains: [0; 4] }
    }

    /// `lowest` is the number of the smallest disk.
    fn peg_of(&self, disk: u8, lowest: u8) -> Option<Peg> {
        match (self.landed.get(&Some(disk)), self.start) {
            (Some(&peg), _) => peg,
            (None, Start::Position(start)) => {
                Some(start.peg((disk.saturating_add(1) - lowest).clamp(1, start.disks())))
            }
            (None, Start::Tower(peg)) => Some(peg),
            (None, Start::Unknown) => None,
        }
    }

    fn note(&mut self, written: &WrittenMove) {
        self.landed.insert(written.disk, written.to);
        if let Some((from, to)) = written.pegs() {
            self.gains[from.index()] -= 1;
            self.gains[to.index()] += 1;
        }
    }

    /// Within a solution, a tower of the disks so far is always followed by a new disk's move.
    fn is_followed_by_another(&self, next: &WrittenMove) -> bool {
        let is_tower = self.gains.iter().filter(|&&gain| gain != 0).count() == 2;
        let height = self.gains.iter().copied().max().unwrap_or(0);
        let has_them_all = height.unsigned_abs() >= self.landed.len() as u64;
        let is_parted = next.gap == Gap::Text || next.gap == Gap::Blank && height > 1;
        is_tower && has_them_all && is_parted && self.landed.contains_key(&next.disk)
    }
}

/// The first moves of two disks leave the tower's peg, and neither goes to it.
fn first_peg(moves: &[WrittenMove]) -> Peg {
    let is_second_disk = moves.get(1).is_some_and(|second| second.disk != moves[0].disk);
    let opening = &moves[..=usize::from(is_second_disk)];
    let stated = opening.iter().find(|written| !written.lacks_source).and_then(|it| it.from);
    let is_free = |&peg: &Peg| opening.iter().all(|written| written.to != Some(peg));
    stated.or_else(|| Peg::ALL.into_iter().find(is_free)).unwrap_or(Peg::A)
}
