use super::{Peg, Rules};

/// One disk going from the top of one peg to the top of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk's number; 1 is the smallest.
    pub disk: u8,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    EmptyPeg(Peg),
    SamePeg(Peg),
    NoSuchPeg(Peg),
    LargerOnSmaller {
        disk: u8,
        onto: u8,
    },
    AgainstRules {
        rules: Rules,
        from: Peg,
        to: Peg,
    },
    /// In tip-only play, the other disks move by themselves.
    NotTheTip,
}
