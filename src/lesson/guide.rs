//! The guided lesson. It coaches by executing the very rules it states, not by asking a solver.

use super::chain::{Question, Stray, chain};
use crate::game::{Attempt, Mode};
use crate::puzzle::{Move, Peg, Position, Puzzle, Turn};
use crate::solver::forced_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Rules,
    Tip,
    Forced,
    Parity,
    Alone,
    Chain,
    ChainAlone,
    /// A scrambled tower, dealt anew each time.
    Scramble,
}

/// Which of the lesson's rules a legal move or an answer broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonMistake {
    TipsTurn,
    TipJustMoved,
    /// Against the arrow on the board.
    OffTheArrow,
    /// The first move of a tower of this many disks.
    WrongStart(u8),
    WrongWay,
    Strayed(Stray),
    /// This peg is no answer to the question.
    Answered(Question, Peg),
}

impl Chapter {
    pub const ALL: [Self; 8] = [
        Self::Rules,
        Self::Tip,
        Self::Forced,
        Self::Parity,
        Self::Alone,
        Self::Chain,
        Self::ChainAlone,
        Self::Scramble,
    ];

    /// The chapter that an attempt is playing.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let Mode::Lesson(number) = attempt.mode else { return None };
        Self::numbered(number).filter(|it| it.puzzle().is_none_or(|own| own == attempt.puzzle()))
    }

    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// Counting from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// The first five meet odd and even towers with both goals. The chain's first puzzle has a
    /// largest disk that is home already, and a disk that the rule skips.
    pub fn puzzle(self) -> Option<Puzzle> {
        let code = match self {
            Self::Rules => "classic:AA:C",
            Self::Tip => "classic:AAA:C",
            Self::Forced => "classic:AAA:B",
            Self::Parity => "classic:AAAA:C",
            Self::Alone => "classic:AAAA:B",
            Self::Chain => "classic:CAAB:C",
            Self::ChainAlone => "classic:ACAB:B",
            Self::Scramble => return None,
        };
        code.parse().ok()
    }

    fn tower(self) -> Option<Tower> {
        let puzzle = self.puzzle()?;
        let (from, to) = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg())?;
        Some(Tower { disks: puzzle.disks(), from, to })
    }

    /// The way the tip goes round, in the chapters about a fresh tower.
    pub fn turn(self) -> Option<Turn> {
        self.tower().map(Tower::turn)
    }

    /// Whether only moves that follow the rules are accepted.
    pub fn is_coached(self) -> bool {
        !matches!(self, Self::Rules | Self::Alone | Self::Scramble)
    }

    /// The move drawn on the board, while its rule is still new.
    pub fn shown_move(self, position: Position, moves: u128) -> Option<Move> {
        let step = self.tower()?.next_move(position, moves)?;
        let is_shown = self == Self::Tip || (self == Self::Forced && step.disk == 1);
        (is_shown && position != self.puzzle()?.goal()).then_some(step)
    }

    /// What the player is asked before the next move, after so many right answers.
    pub fn question(self, position: Position, answered: u8) -> Option<Question> {
        let goal = self.puzzle().filter(|_| self == Self::Chain)?.method_goal()?;
        Question::after(answered, position, goal)
    }

    pub fn mistake(self, position: Position, moves: u128, step: Move) -> Option<LessonMistake> {
        let puzzle = self.puzzle().filter(|it| self.is_coached() && position != it.goal())?;
        let Some(tower) = self.tower() else {
            return Stray::of(step, &chain(position, puzzle.method_goal()?))
                .map(LessonMistake::Strayed);
        };
        let due = tower.next_move(position, moves).filter(|&due| due != step)?;
        Some(match (due.disk, step.disk) {
            (1, 1) if self.shown_move(position, moves).is_some() => LessonMistake::OffTheArrow,
            (1, 1) if moves == 0 => LessonMistake::WrongStart(position.disks()),
            (1, 1) => LessonMistake::WrongWay,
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
            Chapter::Tip.mistake(position(letters), moves, Move { disk, from, to })
        };
        assert_eq!(mistake("AAA", 0, 1, Peg::A, Peg::C), None);
        assert_eq!(mistake("AAA", 0, 1, Peg::A, Peg::B), Some(LessonMistake::OffTheArrow));
        assert_eq!(mistake("AAC", 1, 1, Peg::C, Peg::B), Some(LessonMistake::TipJustMoved));
        assert_eq!(mistake("ABC", 2, 2, Peg::B, Peg::A), Some(LessonMistake::TipsTurn));
    }
}
