//! How `hanoi` is written: in one of the textbooks' ways, or with a slip.

use serde::{Deserialize, Serialize};

use super::line::Line;
use Role::{Source, Spare, Target};

/// What a peg is to one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Target,
    Spare,
}

impl Role {
    pub const ALL: [Self; 3] = [Source, Target, Spare];

    /// As the listings name it.
    pub fn variable(self) -> &'static str {
        ["src", "dst", "spare"][self as usize]
    }
}

/// It changes how a call is written, and not what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ParameterOrder {
    #[default]
    SpareLast,
    TargetLast,
}

impl ParameterOrder {
    pub const ALL: [Self; 2] = [Self::SpareLast, Self::TargetLast];

    pub fn arrange<Item>(self, [source, target, spare]: [Item; 3]) -> [Item; 3] {
        match self {
            Self::SpareLast => [source, target, spare],
            Self::TargetLast => [source, spare, target],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BaseCase {
    #[default]
    OneDisk,
    NoDisk,
}

impl BaseCase {
    pub const ALL: [Self; 2] = [Self::OneDisk, Self::NoDisk];

    pub fn disks(self) -> u8 {
        u8::from(self == Self::OneDisk)
    }
}

/// Roles in an array are those that are passed as the source, the target and the spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Procedure {
    pub base: BaseCase,
    /// How many moves the base case makes, from none to two.
    pub base_moves: u8,
    /// The number that it gives their disk.
    pub base_disk: u8,
    pub base_pegs: [Role; 2],
    pub first_call: Option<[Role; 3]>,
    pub second_call: Option<[Role; 3]>,
    pub move_pegs: [Role; 2],
    /// How many of the two calls come before the move.
    pub calls_before_move: u8,
}

impl Procedure {
    pub fn right(base: BaseCase) -> Self {
        Self {
            base,
            base_moves: base.disks(),
            base_disk: 1,
            base_pegs: [Source, Target],
            first_call: Some([Source, Spare, Target]),
            second_call: Some([Spare, Target, Source]),
            move_pegs: [Source, Target],
            calls_before_move: 1,
        }
    }

    /// The lines between the base case and the return, whether they are there or missing.
    pub fn recursive_case(self) -> Vec<Line> {
        let mut lines = vec![Line::FirstCall, Line::SecondCall];
        lines.insert(self.calls_before_move.into(), Line::Move);
        lines
    }

    pub fn has(self, line: Line) -> bool {
        match line {
            Line::BaseMove => self.base_moves > 0,
            Line::BaseMoveAgain => self.base_moves > 1,
            Line::FirstCall => self.first_call.is_some(),
            Line::SecondCall => self.second_call.is_some(),
            _ => true,
        }
    }

    /// Whether the line is wrong, out of place, missing or one too many.
    pub fn is_faulty_at(self, line: Line) -> bool {
        let right = Self::right(self.base);
        self.has(line) != right.has(line)
            || match line {
                Line::BaseMove => self.base_pegs != right.base_pegs,
                Line::FirstCall => self.first_call != right.first_call,
                Line::SecondCall => self.second_call != right.second_call,
                Line::Move => {
                    self.move_pegs != right.move_pegs
                        || self.calls_before_move != right.calls_before_move
                }
                _ => false,
            }
    }
}
