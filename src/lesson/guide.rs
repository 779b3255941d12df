//! The guided lesson. It coaches by executing the very rules it states, not by asking a solver.

use crate::game::{Attempt, Mode};
use crate::puzzle::{Move, Peg, Position, Puzzle, Rules, Turn};
use crate::solver::forced_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Rules,
    Tip,
    Forced,
    Parity,
    Alone,
}

/// Which of the lesson's rules a legal move broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    TipsTurn,
    TipJustMoved,
    /// Against the arrow on the board.
    OffTheArrow,
    /// The first move of a tower of this many disks.
    WrongStart(u8),
    WrongWay,
}

impl Chapter {
    pub const ALL: [Self; 5] = [Self::Rules, Self::Tip, Self::Forced, Self::Parity, Self::Alone];

    /// The chapter that an attempt is playing.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        Self::ALL.into_iter().find(|chapter| {
            attempt.mode == Mode::Lesson(chapter.number()) && attempt.puzzle() == chapter.puzzle()
        })
    }

    /// Counting from 1.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.number())).copied()
    }

    /// Between them, the chapters meet odd and even towers with both goals.
    fn tower(self) -> Tower {
        let (disks, to) = match self {
            Self::Rules => (2, Peg::C),
            Self::Tip => (3, Peg::C),
            Self::Forced => (3, Peg::B),
            Self::Parity => (4, Peg::C),
            Self::Alone => (4, Peg::B),
        };
        Tower { disks, from: Peg::A, to }
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::tower(Rules::Classic, self.tower().disks, self.tower().to)
    }

    pub fn turn(self) -> Turn {
        self.tower().turn()
    }

    /// Whether only moves that follow the rules are accepted.
    pub fn is_coached(self) -> bool {
        matches!(self, Self::Tip | Self::Forced | Self::Parity)
    }

    /// The move drawn on the board, while its rule is still new.
    pub fn shown_move(self, position: Position, moves: u128) -> Option<Move> {
        let step =
            self.tower().next_move(position, moves).filter(|_| position != self.puzzle().goal())?;
        (self == Self::Tip || (self == Self::Forced && step.disk == 1)).then_some(step)
    }

    pub fn slip(self, position: Position, moves: u128, step: Move) -> Option<Slip> {
        let coaching = self.is_coached() && position != self.puzzle().goal();
        let due = self.tower().next_move(position, moves).filter(|&due| coaching && due != step)?;
        Some(match (due.disk, step.disk) {
            (1, 1) if self.shown_move(position, moves).is_some() => Slip::OffTheArrow,
            (1, 1) if moves == 0 => Slip::WrongStart(position.disks()),
            (1, 1) => Slip::WrongWay,
            (1, _) => Slip::TipsTurn,
            _ => Slip::TipJustMoved,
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
    fn a_slip_names_the_rule_it_broke() {
        let slip = |letters, moves, disk, from, to| {
            Chapter::Tip.slip(position(letters), moves, Move { disk, from, to })
        };
        assert_eq!(slip("AAA", 0, 1, Peg::A, Peg::C), None);
        assert_eq!(slip("AAA", 0, 1, Peg::A, Peg::B), Some(Slip::OffTheArrow));
        assert_eq!(slip("AAC", 1, 1, Peg::C, Peg::B), Some(Slip::TipJustMoved));
        assert_eq!(slip("ABC", 2, 2, Peg::B, Peg::A), Some(Slip::TipsTurn));
    }
}
