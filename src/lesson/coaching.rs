//! A lesson coaches by executing the very rules it states, not by asking a solver.

use super::chain::{Stray, chain};
use super::part::{Lesson, Part, Task};
use super::question::{Question, WrongAnswer};
use crate::puzzle::{Move, Peg, Position, Turn};
use crate::solver::forced_move;

/// Which of the lesson's rules a legal move or an answer broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonMistake {
    TipsTurn,
    TipJustMoved,
    /// Against the arrow on the board.
    OffTheArrow,
    /// The first move of a tower of this many disks.
    WrongStart(u8),
    Strayed(Stray),
    Answered(Question, WrongAnswer),
}

impl Part {
    /// In the lesson on tip rotation.
    fn tower(self) -> Option<Tower> {
        let puzzle = self.puzzle().filter(|_| self.lesson() == Lesson::Tip)?;
        let (from, to) = puzzle.towers()?;
        Some(Tower { disks: puzzle.disks(), from, to })
    }

    /// The way the tip goes round.
    pub fn turn(self) -> Option<Turn> {
        self.tower().map(Tower::turn)
    }

    /// The move drawn on the board, while its rule is still new.
    pub fn shown_move(self, position: Position, moves: u128) -> Option<Move> {
        let step = self.tower()?.next_move(position, moves)?;
        let is_shown = self.task == Task::Arrows || (self.task == Task::Forced && step.disk == 1);
        (is_shown && position != self.puzzle()?.goal()).then_some(step)
    }

    /// What the learner is asked before the next move.
    pub fn questions(self, position: Position, moves: u128) -> Vec<Question> {
        let Some(goal) = self.puzzle().and_then(|it| it.goal().tower_peg()) else {
            return Vec::new();
        };
        match (self.task, moves) {
            (Task::Asked, _) | (Task::Reminded, 0) => Question::leading_to_move(position, goal),
            (Task::SmallTower, 0) => {
                chain(position, goal).into_iter().take(1).map(Question::SmallTower).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn mistake(self, position: Position, moves: u128, step: Move) -> Option<LessonMistake> {
        let puzzle = self.puzzle().filter(|it| self.is_coached() && position != it.goal())?;
        let Some(tower) = self.tower() else {
            return Stray::of(step, &chain(position, puzzle.method_goal()?))
                .map(LessonMistake::Strayed);
        };
        let due = tower.next_move(position, moves).filter(|&due| due != step)?;
        Some(match (due.disk, step.disk) {
            (1, 1) if self.task == Task::Direction && moves == 0 => {
                LessonMistake::WrongStart(tower.disks)
            }
            (1, 1) => LessonMistake::OffTheArrow,
            (1, _) => LessonMistake::TipsTurn,
            _ => LessonMistake::TipJustMoved,
        })
    }
}

#[derive(Clone, Copy, Debug)]
struct Tower {
    disks: u8,
    from: Peg,
    to: Peg,
}

impl Tower {
    /// "With an odd number of disks the tip starts towards the goal; with an even number, towards
    /// the other peg. It keeps turning that way."
    fn turn(self) -> Turn {
        let first_stop = if self.disks % 2 == 1 { self.to } else { self.from.third(self.to) };
        Turn::between(self.from, first_stop)
    }

    /// "The tip moves every other turn. In between, make the only move that leaves it alone."
    fn next_move(self, position: Position, moves: u128) -> Option<Move> {
        if moves.is_multiple_of(2) {
            let from = position.peg(1);
            Some(Move { disk: 1, from, to: from.turned(self.turn()) })
        } else {
            forced_move(position)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rules;
    use crate::testing::position;

    #[test]
    fn the_three_rules_solve_every_tower_in_the_fewest_moves() {
        for disks in 1..=10 {
            for (from, to) in Rules::Classic.linked_pairs() {
                let mut here = Position::stacked(disks, from);
                for moves in 0..(1 << disks) - 1 {
                    let step = Tower { disks, from, to }.next_move(here, moves).unwrap();
                    assert_eq!(Rules::Classic.check(here, step.from, step.to), Ok(step));
                    assert_eq!(step.disk == 1, moves % 2 == 0, "the tip moves every other turn");
                    here = here.after(step);
                }
                assert_eq!(here, Position::stacked(disks, to));
            }
        }
    }

    #[test]
    fn exactly_one_move_leaves_the_tip_alone_unless_there_is_a_whole_tower() {
        for number in 0..3_usize.pow(6) {
            let here = Position::from_fn(6, |disk| {
                Peg::from_index(number / 3_usize.pow(u32::from(disk) - 1) % 3)
            });
            let others: Vec<Move> =
                Rules::Classic.legal_moves(here).filter(|step| step.disk > 1).collect();
            assert_eq!(others, Vec::from_iter(forced_move(here)));
            assert_eq!(others.is_empty(), here.tower_peg().is_some());
        }
    }

    #[test]
    fn a_mistake_names_the_rule_it_broke() {
        let mistake = |letters, moves, disk, from, to| {
            Lesson::Tip.parts()[0].mistake(position(letters), moves, Move { disk, from, to })
        };
        assert_eq!(mistake("AAA", 0, 1, Peg::A, Peg::C), None);
        assert_eq!(mistake("AAA", 0, 1, Peg::A, Peg::B), Some(LessonMistake::OffTheArrow));
        assert_eq!(mistake("AAC", 1, 1, Peg::C, Peg::B), Some(LessonMistake::TipJustMoved));
        assert_eq!(mistake("ABC", 2, 2, Peg::B, Peg::A), Some(LessonMistake::TipsTurn));
    }
}
