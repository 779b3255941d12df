//! Finds the start from which a list that fails from a tower would be legal.

use crate::checker::moves::WrittenMove;
use crate::checker::playthrough::Playthrough;
use crate::puzzle::{MAX_DISKS, Peg, Position, Rules};

pub fn start_for(moves: &[WrittenMove], rules: Rules) -> Option<Position> {
    let is_named = moves.iter().all(|written| written.disk.is_some());
    let lowest = u8::from(moves.iter().all(|written| written.disk != Some(0)));
    let disk =
        |written: &WrittenMove| Some(written.disk.filter(|_| is_named)?.saturating_add(1) - lowest);
    let start = if is_named { by_names(moves, disk)? } else { by_stacking(moves)? };
    let mut playthrough = Playthrough::new(rules, start);
    moves.iter().all(|written| playthrough.play(written, disk(written)).is_ok()).then_some(start)
}

/// Each disk stands where it first leaves from. One that never moves must be out of the way, so
/// each peg is tried for it.
fn by_names(moves: &[WrittenMove], disk: impl Fn(&WrittenMove) -> Option<u8>) -> Option<Position> {
    let disks = moves.iter().filter_map(&disk).max().filter(|it| (1..=MAX_DISKS).contains(it))?;
    let mut pegs = [None; MAX_DISKS as usize + 1];
    for written in moves.iter().rev() {
        pegs[usize::from(disk(written)?)] = written.from;
    }
    let aside = moves[0]
        .pegs()
        .map(|(from, to)| Peg::ALL.into_iter().find(|&it| it != from && it != to))??;
    Some(Position::from_fn(disks, |disk| pegs[usize::from(disk)].unwrap_or(aside)))
}

/// A disk of unknown size.
#[derive(Clone, Copy)]
struct Unnamed {
    home: Peg,
    /// The disks that have lain on it, each a bit.
    smaller: u64,
}

/// A move from a peg that seems empty takes a disk that has been there all along, under whatever
/// was put there. Any sizes that agree with what has lain on what will do.
fn by_stacking(moves: &[WrittenMove]) -> Option<Position> {
    let mut disks: Vec<Unnamed> = Vec::new();
    let mut stacks: [Vec<usize>; 4] = Default::default();
    let mut at_bottom = [0_u64; 4];
    for written in moves {
        let (from, to) = written.pegs()?;
        let disk = match stacks[from.index()].pop() {
            Some(disk) => disk,
            None if disks.len() == usize::from(MAX_DISKS) => return None,
            None => {
                disks.push(Unnamed { home: from, smaller: at_bottom[from.index()] });
                at_bottom[from.index()] |= 1 << (disks.len() - 1);
                disks.len() - 1
            }
        };
        match stacks[to.index()].last() {
            Some(&under) => disks[under].smaller |= 1 << disk,
            None => at_bottom[to.index()] |= 1 << disk,
        }
        stacks[to.index()].push(disk);
    }
    let mut placed = 0_u64;
    let mut homes = Vec::new();
    while homes.len() < disks.len() {
        let is_next = |&at: &usize| placed >> at & 1 == 0 && disks[at].smaller & !placed == 0;
        let next = (0..disks.len()).find(is_next)?;
        placed |= 1 << next;
        homes.push(disks[next].home);
    }
    Some(Position::from_fn(homes.len() as u8, |disk| homes[usize::from(disk) - 1]))
}
