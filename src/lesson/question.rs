//! The questions that work a chain out. Each is answered by pointing at a peg.

use super::chain::chain;
use crate::puzzle::{Move, Peg, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which is the largest disk that is not on the goal?
    Largest(Move),
    /// Which is the largest disk in the way of this move?
    InTheWay { link: Move, blocker: Move, has_several: bool, is_first_link: bool },
    /// Where can that disk wait?
    Wait { link: Move, disk: u8 },
    /// Where can all the smaller disks wait, as one piece?
    SmallTower(Move),
}

/// Why a peg is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongAnswer {
    EmptyPeg(Peg),
    /// The peg's largest disk is on the goal already.
    OnTheGoal(u8),
    /// The peg's largest disk is off the goal, and so is a larger one.
    NotTheLargest(u8),
    /// The move does not touch this peg.
    OutOfTheWay(Move, Peg),
    /// No disk on this peg is smaller than the one that has to move.
    NothingSmaller(Move, Peg),
    /// This disk is in the way, and so is a larger one.
    SmallerBlocker(u8),
    /// It would sit on the disk that has to move.
    OnTop(Move),
    /// It would lie where that disk has to land.
    Underneath(Move),
}

impl Question {
    /// All that lead to the next move, in order. For disk 1 alone there is nothing to ask.
    pub fn leading_to_move(position: Position, goal: Peg) -> Vec<Self> {
        let links = chain(position, goal);
        let largest = links.first().filter(|link| link.disk > 1).copied().map(Self::Largest);
        let down_the_chain = links.windows(2).flat_map(|pair| {
            let link = pair[0];
            let blocker = pair[1];
            let has_several = (1..blocker.disk).any(|disk| position.peg(disk) != blocker.to);
            [
                Self::InTheWay { link, blocker, has_several, is_first_link: link == links[0] },
                Self::Wait { link, disk: blocker.disk },
            ]
        });
        largest.into_iter().chain(down_the_chain).collect()
    }

    pub fn answer(self) -> Peg {
        match self {
            Self::Largest(link) => link.from,
            Self::InTheWay { blocker, .. } => blocker.from,
            Self::Wait { link, .. } | Self::SmallTower(link) => link.from.third(link.to),
        }
    }

    /// Whether it asks for a place, rather than for a disk.
    pub fn asks_where(self) -> bool {
        matches!(self, Self::Wait { .. } | Self::SmallTower(_))
    }

    pub fn check(self, position: Position, peg: Peg) -> Result<(), WrongAnswer> {
        if peg == self.answer() {
            return Ok(());
        }
        Err(match (self, position.stack(peg).next()) {
            (Self::Wait { link, .. } | Self::SmallTower(link), _) if peg == link.from => {
                WrongAnswer::OnTop(link)
            }
            (Self::Wait { link, .. } | Self::SmallTower(link), _) => WrongAnswer::Underneath(link),
            (_, None) => WrongAnswer::EmptyPeg(peg),
            (Self::Largest(link), Some(disk)) if peg == link.to => WrongAnswer::OnTheGoal(disk),
            (Self::Largest(_), Some(disk)) => WrongAnswer::NotTheLargest(disk),
            (Self::InTheWay { link, blocker, .. }, _) if peg == blocker.to => {
                WrongAnswer::OutOfTheWay(link, peg)
            }
            (Self::InTheWay { link, .. }, _) => {
                let smaller = position.stack(peg).find(|&disk| disk < link.disk);
                smaller.map_or(WrongAnswer::NothingSmaller(link, peg), WrongAnswer::SmallerBlocker)
            }
        })
    }
}
