//! All that a file says: its moves, legal or not, and what its other lines claim.

use crate::checker::shape::Basis;
use crate::puzzle::Peg;

/// Only so many claims in one stretch of text are kept: the first and the last ones.
const MOST_CLAIMS: usize = 16;

/// What stands between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WrittenMove {
    pub line: u32,
    /// None for a name or a number that is no peg.
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// In the file's own numbering, and stopping at 255.
    pub disk: Option<u8>,
    pub gap: Gap,
    /// Its step number does not follow the one before.
    pub breaks_count: bool,
}

impl WrittenMove {
    pub fn pegs(&self) -> Option<(Peg, Peg)> {
        self.from.zip(self.to)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Disks,
    Moves,
    /// The fewest moves possible, which the list need not achieve.
    FewestMoves,
    /// A number on a line of its own.
    LoneNumber,
    /// A number among words of which none is known.
    Unknown,
    /// Where the tower starts and ends. The count is its size, or 0.
    Route {
        from: Option<Peg>,
        to: Option<Peg>,
    },
}

/// Something that the text around the moves states.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub subject: Subject,
    pub count: u64,
    pub line: u32,
    /// How many of the file's moves come before it.
    pub before: usize,
    /// It is not an aside in prose, nor about one stage of the work.
    pub is_firm: bool,
}

/// Everything is in the file's order, and not yet divided into lists.
#[derive(Debug, Default)]
pub struct Transcript {
    pub moves: Vec<WrittenMove>,
    pub claims: Vec<Claim>,
    /// Lines with words or numbers but no move.
    pub skipped: Vec<u32>,
    /// Lines that look like moves but cannot be read.
    pub unread: Vec<u32>,
    /// Lines that could be either a move or a title.
    pub doubtful: Vec<u32>,
    pub crashes: Vec<u32>,
    /// A table's headings that cannot be read, and that may put "to" before "from".
    pub unknown_headings: Option<u32>,
    pub basis: Basis,
    /// None where they are simply A, B and C.
    pub peg_names: Option<Vec<(String, Peg)>>,
    /// The moves are told from pictures of the stacks.
    pub is_pictured: bool,
}

impl Transcript {
    pub(super) fn claim(&mut self, subject: Subject, count: u64, line: u32, is_firm: bool) {
        let before = self.moves.len();
        if self.claims.iter().nth_back(MOST_CLAIMS).is_some_and(|old| old.before == before) {
            self.claims.remove(self.claims.len() - MOST_CLAIMS / 2);
        }
        self.claims.push(Claim { subject, count, line, before, is_firm });
    }

    /// Adds a claim about the first list that is found only after its moves have begun.
    pub(super) fn claim_first(&mut self, subject: Subject, count: u64, line: u32) {
        self.claims.insert(0, Claim { subject, count, line, before: 0, is_firm: true });
    }

    /// What comes with every move, such as a drawing or a count, says nothing of the list.
    pub(super) fn drop_commentary(&mut self) {
        let moves = self.moves.len();
        let is_routine = |count: usize| count > 2 && count >= moves;
        self.unread.sort_unstable();
        self.unread.dedup();
        if is_routine(self.unread.len()) {
            self.unread.clear();
        }
        if is_routine(self.claims.chunk_by(|a, b| a.before == b.before).count()) {
            self.claims.retain(|claim| claim.subject != Subject::LoneNumber);
        }
        let gaps = self.moves.iter().skip(1).filter(|written| written.gap == Gap::Text).count();
        if gaps > 1 && gaps * 4 > (moves - 1) * 3 {
            self.moves.iter_mut().for_each(|written| written.gap = written.gap.min(Gap::Blank));
        }
    }
}
