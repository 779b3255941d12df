//! Why a file gives no moves to judge.

use std::collections::TryReserveError;

/// Each `u32` is a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotText,
    NoMoves,
    /// The pegs were named in an encoding other than UTF-8.
    LostLetters(u32),
    /// There are no moves, but a crash.
    Crashed(u32),
    Planner(u32),
    /// A program, rather than what it printed.
    SourceCode(u32),
    /// Each move gives a direction, or too little else to tell its pegs.
    OnePeg(u32),
    /// No line has a wording that the user gave.
    NoMatch,
    /// The first picture is neither a tower nor the start that was given.
    UnknownStart(u32),
    TooDeep(u32),
    TooManyMoves(usize),
    OutOfMemory,
    Cancelled,
}

pub type ReadResult<Value = ()> = Result<Value, ReadError>;

impl ReadError {
    pub fn line(self) -> Option<u32> {
        match self {
            Self::LostLetters(line)
            | Self::Crashed(line)
            | Self::Planner(line)
            | Self::SourceCode(line)
            | Self::OnePeg(line)
            | Self::UnknownStart(line)
            | Self::TooDeep(line) => Some(line),
            _ => None,
        }
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// Fails where so much memory cannot be had. It comes before a library call that would abort the
/// program, and with it the marking of a whole class.
pub fn ensure_room(bytes: usize) -> ReadResult {
    let mut probe: Vec<u8> = Vec::new();
    probe.try_reserve_exact(bytes)?;
    // Otherwise the compiler may leave the allocation out.
    std::hint::black_box(&probe);
    Ok(())
}
