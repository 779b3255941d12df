//! The rule that works from anywhere, as the lesson states it: find the largest disk that is not
//! home; the smaller ones must gather on the third peg; ask the same of them.

use crate::puzzle::{Move, Peg, Position};

/// What must happen, the largest disk first. Only the last of these can be played now.
pub fn chain(position: Position, goal: Peg) -> Vec<Move> {
    let mut links = Vec::new();
    let mut among = position.disks();
    let mut home = goal;
    while let Some(disk) = (1..=among).rev().find(|&disk| position.peg(disk) != home) {
        let from = position.peg(disk);
        links.push(Move { disk, from, to: home });
        among = disk - 1;
        home = from.third(home);
    }
    links
}

/// How a move departs from a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// The disk was free to go where this link takes it, and went elsewhere.
    Missed(Move),
    /// The right disk, but it landed in the way of this larger one.
    Blocks { disk: u8, larger: Move },
    /// The disk was where the chain wants it.
    InPlace { disk: u8, peg: Peg },
    /// The disk must make this move, but smaller ones have to clear the way first.
    TooSoon(Move),
}

impl Stray {
    pub fn of(step: Move, links: &[Move]) -> Option<Self> {
        let (&due, larger) = links.split_last().filter(|(due, _)| **due != step)?;
        Some(match (larger.iter().find(|link| link.disk == step.disk), larger.last()) {
            (Some(&link), _) => Self::TooSoon(link),
            _ if step.disk != due.disk => Self::InPlace { disk: step.disk, peg: step.from },
            (_, Some(&larger)) => Self::Blocks { disk: step.disk, larger },
            (_, None) => Self::Missed(due),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Peg::{A, B, C};
    use crate::testing::position;

    #[test]
    fn a_stray_move_has_its_cause() {
        let stray = |letters, disk, from, to| {
            Stray::of(Move { disk, from, to }, &chain(position(letters), C))
        };
        assert_eq!(stray("AAB", 1, B, C), None);
        let larger = Move { disk: 2, from: A, to: B };
        assert_eq!(stray("AAB", 1, B, A), Some(Stray::Blocks { disk: 1, larger }));
        assert_eq!(stray("AAB", 2, A, C), Some(Stray::TooSoon(larger)));
        assert_eq!(stray("AAC", 1, C, B), Some(Stray::InPlace { disk: 1, peg: C }));
        assert_eq!(stray("CA", 1, A, B), Some(Stray::Missed(Move { disk: 1, from: A, to: C })));
    }
}
