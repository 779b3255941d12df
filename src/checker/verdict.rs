//! The four verdicts.

/// The better ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}
