//! What takes too long for a frame, and so is handed out.

use crate::challenge::{Difficulty, shuffle};
use crate::files::records::Records;
use crate::puzzle::{Puzzle, Rules};
use crate::solver::Solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Table(Puzzle),
    Deal(Box<Deal>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub any_goal: bool,
    pub seed: u64,
    pub current: Puzzle,
    pub solved: Records,
}

pub enum Done {
    Table(Option<Solver>),
    Dealt(Option<Puzzle>),
}

impl Work {
    /// `go_on` is told the share done, and gives up by answering false.
    pub fn run(self, go_on: &mut dyn FnMut(f32) -> bool) -> Done {
        match self {
            Self::Table(puzzle) => Done::Table(Solver::build(puzzle, go_on)),
            Self::Deal(deal) => {
                let Deal { rules, difficulty, any_goal, seed, current, solved } = *deal;
                let is_stale = |puzzle: Puzzle| puzzle == current || solved.get(puzzle).is_some();
                Done::Dealt(shuffle(rules, difficulty, any_goal, seed, is_stale))
            }
        }
    }
}
