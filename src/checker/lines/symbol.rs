//! What a token stands for, in a form that is quick to compare.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Symbol {
    /// A hash of the letters in lower case, which for one letter is its code.
    Word(u64),
    /// A negative or enormous one is `u64::MAX`.
    Number(u64),
    /// Every bracket is `(` or `)`, every arrow `→` or `←`, and a fraction or a date is `%`.
    Mark(char),
}

/// Adds a letter to a word's hash.
pub fn extend_hash(hash: u64, letter: char) -> u64 {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let add = |hash: u64, c: char| hash.rotate_left(7).wrapping_mul(MIXER) ^ u64::from(c);
    if letter.is_ascii() {
        add(hash, letter.to_ascii_lowercase())
    } else if matches!(letter, 'İ' | 'ı') {
        // Turkish pairs I with ı and İ with i, and programs mix them up.
        add(hash, 'i')
    } else {
        half_width(letter).to_lowercase().fold(hash, add)
    }
}

/// Full-width forms count as ASCII.
pub fn half_width(c: char) -> char {
    const DISTANCE_TO_ASCII: u32 = '！' as u32 - '!' as u32;
    if ('！'..='～').contains(&c) {
        char::from((u32::from(c) - DISTANCE_TO_ASCII) as u8)
    } else {
        c
    }
}

impl Symbol {
    pub fn word(spelling: &str) -> Self {
        Self::Word(spelling.chars().fold(0, extend_hash))
    }

    /// How a word looks when it is cut off after each of its letters but the last.
    pub fn beginnings(spelling: &str) -> impl Iterator<Item = Self> {
        spelling.char_indices().skip(1).map(|(at, _)| Self::word(&spelling[..at]))
    }

    /// The letter in lower case, if this is a word of one Latin letter.
    pub fn letter(self) -> Option<char> {
        let Self::Word(hash) = self else { return None };
        u8::try_from(hash).ok().filter(u8::is_ascii_lowercase).map(char::from)
    }

    pub fn is_letter(self) -> bool {
        self.letter().is_some()
    }

    pub fn number(self) -> Option<u64> {
        if let Self::Number(value) = self { Some(value) } else { None }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// A word or a number.
    pub fn is_value(self) -> bool {
        !matches!(self, Self::Mark(_))
    }

    pub fn is_mark(self, among: &str) -> bool {
        matches!(self, Self::Mark(mark) if among.contains(mark))
    }

    pub fn is_arrow(self) -> bool {
        self.is_mark("→←")
    }
}
