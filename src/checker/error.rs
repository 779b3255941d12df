//! Why a file gets no verdict.

use std::sync::Arc;

use super::explanation::Explanation;
use super::lines::ReadError;
use super::report::{Alternative, Doubt, Objection, Quote};
use crate::files::stored::LoadError;
use crate::puzzle::{Position, PuzzleError};

#[derive(Debug)]
pub enum CheckError {
    /// The file is too large, or is a saved game that cannot be loaded.
    Load(LoadError),
    List(ReadError),
    /// There are no moves, but a crash.
    Crashed(Quote),
    TooManyLists,
    /// The overrides and the file do not make a puzzle together.
    Puzzle(PuzzleError),
    /// The moves were read, but their verdict is in doubt.
    Doubt(Box<Unjudged>),
}

pub type Checked<Value> = Result<Value, CheckError>;

#[derive(Debug)]
pub struct Unjudged {
    pub objection: Objection,
    /// The number of disks was stated, so stating it is no remedy.
    pub is_sized: bool,
    /// Some letters were lost in decoding, and they might settle it.
    pub has_lost_letters: bool,
    pub explanation: Arc<Explanation>,
}

impl CheckError {
    /// The line that it is about.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::List(error) => error.line(),
            Self::Crashed(quote) => Some(quote.line),
            Self::Doubt(unjudged) => Some(unjudged.objection.quote.line),
            Self::Load(_) | Self::TooManyLists | Self::Puzzle(_) => None,
        }
    }

    /// The start from which a refused list would be legal.
    pub fn likely_start(&self) -> Option<Position> {
        let Self::Doubt(unjudged) = self else { return None };
        match unjudged.objection.doubt {
            Doubt::Rival { alternative: Alternative::Start(start), .. } => Some(start),
            _ => None,
        }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        if let Self::Doubt(unjudged) = self { Some(&unjudged.explanation) } else { None }
    }
}

impl From<LoadError> for CheckError {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<ReadError> for CheckError {
    fn from(error: ReadError) -> Self {
        Self::List(error)
    }
}

impl From<PuzzleError> for CheckError {
    fn from(error: PuzzleError) -> Self {
        Self::Puzzle(error)
    }
}
