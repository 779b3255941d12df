//! The numbers and names in a line, with what the words around them say that they are.

use super::tokens::Word;

pub const HIGHEST_PEG_NUMBER: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u64),
    Name(Word),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    /// Nothing says.
    #[default]
    Loose,
    From,
    To,
    /// A peg, but neither side of a move.
    Peg,
    Disk,
    Step,
    /// How many disks there are, or else the first value of a move that follows a prompt.
    Size,
    /// How many moves there are.
    Total,
}

/// What parts two fields, from the tightest bond to the widest break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    Arrow,
    Dash,
    Colon,
    Space,
    Comma,
    Bar,
    Stop,
    Semicolon,
    /// One bracket closes and another opens.
    Brackets,
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub value: Value,
    pub role: Role,
    pub line: u32,
    /// Its cell in a table's row.
    pub column: u8,
    /// Since the field before: the widest break, the brackets, and the words.
    pub after: Break,
    pub opened: u8,
    pub closed: u8,
    pub words: u8,
    /// Its clause speaks of several disks or of the whole task.
    pub sums_up: bool,
}

impl Field {
    pub fn is_name(&self) -> bool {
        matches!(self.value, Value::Name(_))
    }

    pub fn number(&self) -> Option<u64> {
        match self.value {
            Value::Number(number) => Some(number),
            Value::Name(_) => None,
        }
    }

    pub fn is_side(&self) -> bool {
        matches!(self.role, Role::From | Role::To)
    }

    pub fn follows_bracket(&self) -> bool {
        self.opened > 0 || self.closed > 0
    }
}
