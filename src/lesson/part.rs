//! The two guided lessons, and the short games that are their parts.

use crate::game::{Attempt, Mode};
use crate::puzzle::{Position, Puzzle, Rules};

use super::chain::chain;

const SCRAMBLE_DISKS: u8 = 4;
const SCRAMBLE_MOVES: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Chain,
    Tip,
}

/// What a part asks of the learner. The chain's prompts fade from `Asked` to `Unprompted`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Rules,
    /// Questions lead to every move.
    Asked,
    /// Questions lead to the first move. After that only the largest disk is pointed out.
    Reminded,
    Unprompted,
    /// The smaller disks are seen as one piece.
    SmallTower,
    FirstMove,
    /// Dealt anew each time.
    Scramble,
    /// Every move of tip rotation is drawn.
    Arrows,
    /// Only the tip's moves are drawn.
    Forced,
    /// A tower's first move, which sets the tip's direction.
    Direction,
    TowerAlone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Games and progress are stored under it, so no id is ever given to another puzzle.
    pub id: u8,
    pub task: Task,
    code: &'static str,
}

const fn part(id: u8, task: Task, code: &'static str) -> Part {
    Part { id, task, code }
}

const CHAIN_PARTS: [Part; 9] = [
    part(1, Task::Rules, "classic:AA:C"),
    Part::FIRST_MUDDLE,
    part(10, Task::Reminded, "classic:AAB:C"),
    part(11, Task::Unprompted, "classic:BBAB:B"),
    part(12, Task::SmallTower, "classic:AAAA:C"),
    part(13, Task::FirstMove, "classic:ACB:C"),
    part(14, Task::FirstMove, "classic:ACAB:B"),
    part(15, Task::FirstMove, "classic:CBCAA:C"),
    part(8, Task::Scramble, ""),
];

const TIP_PARTS: [Part; 5] = [
    part(2, Task::Arrows, "classic:AAA:C"),
    part(3, Task::Forced, "classic:AAA:B"),
    part(16, Task::Direction, "classic:AAAAA:C"),
    part(17, Task::Direction, "classic:AAAA:C"),
    part(5, Task::TowerAlone, "classic:AAAA:B"),
];

impl Lesson {
    pub fn parts(self) -> &'static [Part] {
        match self {
            Self::Chain => &CHAIN_PARTS,
            Self::Tip => &TIP_PARTS,
        }
    }
}

impl Part {
    /// It needs nothing but the rules, so a stuck player can be sent straight to it.
    pub const FIRST_MUDDLE: Self = part(9, Task::Asked, "classic:CAC:C");
    /// Parts that earlier releases had, and whose games may still be stored.
    pub const RETIRED_IDS: [u8; 3] = [4, 6, 7];

    pub fn all() -> impl Iterator<Item = Self> {
        CHAIN_PARTS.into_iter().chain(TIP_PARTS)
    }

    pub fn with_id(id: u8) -> Option<Self> {
        Self::all().find(|part| part.id == id)
    }

    /// The part that an attempt is playing.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let Mode::Lesson(id) = attempt.mode else { return None };
        Self::with_id(id).filter(|it| it.puzzle().is_none_or(|own| own == attempt.puzzle()))
    }

    pub fn lesson(self) -> Lesson {
        if TIP_PARTS.contains(&self) { Lesson::Tip } else { Lesson::Chain }
    }

    /// Its place in its lesson, counting from 1.
    pub fn number(self) -> usize {
        self.lesson().parts().iter().take_while(|&&other| other != self).count() + 1
    }

    pub fn next(self) -> Option<Self> {
        self.lesson().parts().get(self.number()).copied()
    }

    pub fn previous(self) -> Option<Self> {
        self.lesson().parts().get(self.number().checked_sub(2)?).copied()
    }

    /// None for the scramble.
    pub fn puzzle(self) -> Option<Puzzle> {
        self.code.parse().ok()
    }

    /// Every puzzle that it may set.
    pub fn puzzles(self) -> Vec<Puzzle> {
        self.puzzle().map_or_else(scrambles, |puzzle| vec![puzzle])
    }

    /// Whether only moves that follow the lesson's rule are accepted.
    pub fn is_coached(self) -> bool {
        !matches!(self.task, Task::Rules | Task::Scramble | Task::TowerAlone)
    }

    pub fn is_finished(self, attempt: &Attempt) -> bool {
        match self.task {
            Task::FirstMove | Task::Direction => attempt.cursor() > 0,
            _ => attempt.is_solved(),
        }
    }
}

fn scrambles() -> Vec<Puzzle> {
    let pegs = Rules::Classic.pegs();
    let starts = (0..3_usize.pow(SCRAMBLE_DISKS.into())).map(|number| {
        Position::from_fn(SCRAMBLE_DISKS, |disk| pegs[number / 3_usize.pow((disk - 1).into()) % 3])
    });
    let pairs = starts.flat_map(|start| pegs.iter().map(move |&goal| (start, goal)));
    let is_short = |&(start, goal): &(Position, _)| {
        chain(start, goal).iter().map(|link| 1 << (link.disk - 1)).sum::<u32>() == SCRAMBLE_MOVES
    };
    let puzzle = |(start, goal)| {
        Puzzle::new(Rules::Classic, start, Position::stacked(SCRAMBLE_DISKS, goal)).ok()
    };
    pairs.filter(is_short).filter_map(puzzle).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Solution;

    #[test]
    fn the_first_lesson_takes_forty_moves_and_the_second_fewer() {
        let longest = |part: &Part| match part.task {
            Task::FirstMove | Task::Direction => 1,
            _ => part.puzzles().into_iter().map(|it| Solution::new(it).length()).max().unwrap(),
        };
        let moves = |lesson: Lesson| lesson.parts().iter().map(longest).sum::<u128>();
        assert_eq!([Lesson::Chain, Lesson::Tip].map(moves), [40, 31]);
        assert_eq!(scrambles().len(), 12);
    }

    #[test]
    fn no_id_is_used_twice() {
        let ids: Vec<u8> = Part::all().map(|part| part.id).chain(Part::RETIRED_IDS).collect();
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
    }
}
