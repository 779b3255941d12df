//! What goes into the game, and what comes out.

use super::work::Work;
use crate::lesson::program::Stride;
use crate::lesson::{Chapter, LessonMistake};
use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Refusal, Rules, Turn};

/// Everything a player can do, by any means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Picks up from this peg, or drops on it.
    Peg(Peg),
    PutBack,
    /// Stops Solve and frees the hand.
    Interrupt,
    /// Backs out of the innermost thing: a held disk, then a hint, a retry, a replay or a notice.
    Escape,
    Move(Peg, Peg),
    SendTip(Turn),
    Hint,
    SolveOrPause,
    Step,
    /// The best finish is about to be read somewhere else.
    RevealFinish,
    Forward,
    /// Like `Forward`, but never past the history, as a held key must not run into the answer.
    ForwardInHistory,
    Back,
    Home,
    End,
    Seek(u128),
    /// Lets go of the timeline.
    EndSeek,
    /// A typed move number. None stands for anything that is not a number.
    GoTo(Option<u128>),
    /// Steps through the program in the Code tab.
    Code(Stride),
    Undo,
    Redo,
    Restart,
    Start(Puzzle),
    SetDisks(u8),
    SetGoal(Peg),
    Shuffle,
    ShuffleUnder(Rules),
    NextPuzzle,
    ToggleTipOnly,
    /// Goes on from where the player got to.
    ResumeLesson,
    Lesson(Chapter),
    LeaveLesson,
    /// Tries the move with this number again.
    Retry(u128),
    EndRetry,
    Replay,
    /// Replays the game that set this puzzle's best time.
    ReplayBest(Puzzle),
}

#[derive(Debug)]
pub enum Event {
    PickedUp,
    /// The disk has left the hand, whether it moved or not.
    LetGo,
    /// The same attempt stands somewhere else. A pair of tip-only moves went by way of `via`.
    Moved {
        via: Option<Position>,
    },
    Refused,
    /// Perfect is in the fewest moves and without help.
    Won {
        perfect: bool,
    },
    AttemptChanged,
    /// More than the clock has changed, so the game wants keeping.
    KeepGame,
    KeepRecords,
    /// The lesson is to go on from this chapter next time.
    Bookmark(Chapter),
    LessonFinished,
    /// This replaces whatever runs in the background. Its result goes to [`super::Play::finish`].
    Work(Option<Work>),
}

/// Why a command did nothing. It stays until the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    LessonMistake(LessonMistake),
    AlreadySolved,
    LessonOver,
    RunOver,
    NoSuchMove { last: u128 },
    NoSuchPuzzle(PuzzleError),
}
