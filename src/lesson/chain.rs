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

/// One step in working a chain out. Each is answered by pointing at a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which is the largest of disks 1 to `among` that is not on `link.to`?
    Largest { among: u8, link: Move },
    /// Where must the smaller disks wait while this one moves?
    ThirdPeg(Move),
}

impl Question {
    /// The one that follows so many right answers. None once the chain is complete.
    pub fn after(answered: u8, position: Position, goal: Peg) -> Option<Self> {
        let links = chain(position, goal);
        let index = usize::from(answered / 2);
        if answered % 2 == 1 {
            return links.get(index + 1).map(|_| Self::ThirdPeg(links[index]));
        }
        let among = links.get(index.wrapping_sub(1)).map_or(position.disks(), |it| it.disk - 1);
        // Of one disk alone, there is nothing to ask.
        Some(Self::Largest { among, link: *links.get(index).filter(|_| among > 1)? })
    }

    pub fn answer(self) -> Peg {
        match self {
            Self::Largest { link, .. } => link.from,
            Self::ThirdPeg(link) => link.from.third(link.to),
        }
    }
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
    fn the_questions_alternate_down_the_chain() {
        let ask = |answered| Question::after(answered, position("CAAB"), C);
        let answers: Vec<Peg> = (0..).map_while(ask).map(Question::answer).collect();
        assert_eq!(answers, [A, B, A, C]);
        let link = Move { disk: 2, from: A, to: B };
        assert_eq!(ask(2), Some(Question::Largest { among: 2, link }));
    }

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
