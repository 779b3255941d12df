//! Why a file gives no moves to judge.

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
    /// Each move gives a direction or a destination, but not both pegs.
    OnePeg(u32),
    /// The first picture is neither a tower nor the start that was given.
    UnknownStart(u32),
    TooDeep(u32),
    TooManyMoves(usize),
    Cancelled,
}

pub type ReadResult<Value = ()> = Result<Value, ReadError>;
