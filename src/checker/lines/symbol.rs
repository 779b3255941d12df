//! What a token stands for, in a form that is quick to compare.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// A hash of the letters in lower case, which for one letter is its code.
    Word(u64),
    /// A negative or enormous one is `u64::MAX`.
    Number(u64),
    /// A fraction, a date or a time of day.
    Measure,
    Arrow,
    BackArrow,
    Open,
    Close,
    Mark(char),
}

pub const fn hash_on(hash: u64, letter: char) -> u64 {
    hash.rotate_left(7).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ letter as u64
}

impl Symbol {
    pub fn word(spelling: &str) -> Self {
        Self::Word(spelling.chars().flat_map(char::to_lowercase).map(narrow).fold(0, hash_on))
    }

    pub fn letter(self) -> Option<char> {
        let Self::Word(hash) = self else { return None };
        u8::try_from(hash).ok().filter(u8::is_ascii_lowercase).map(char::from)
    }

    pub fn number(self) -> Option<u64> {
        if let Self::Number(value) = self { Some(value) } else { None }
    }

    /// The same for every number.
    pub fn without_count(self) -> Self {
        if self.is_number() { Self::Number(0) } else { self }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_value(self) -> bool {
        matches!(self, Self::Word(_) | Self::Number(_))
    }

    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow)
    }
}

/// Full-width forms count as ASCII.
pub fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c }
}
