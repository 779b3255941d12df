//! What goes into the game, and what comes out.

use jiff::civil::Date;

use super::restriction::Restriction;
use super::work::Work;
use crate::files::records::RecordChange;
use crate::lesson::program::Stride;
use crate::lesson::{Lesson, LessonMistake, Part};
use crate::puzzle::{Peg, Position, Puzzle, PuzzleError, Refusal, Rules, Turn};

/// Everything a player can do, by any means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Picks up from this peg, or drops on it.
    Peg(Peg),
    PutBack,
    /// Stops Solve or Replay, and frees the hand.
    Interrupt,
    /// Backs out of the innermost thing: a held disk, Solve, a hint, a Retry, a Replay or a notice.
    Escape,
    Move(Peg, Peg),
    SendTip(Turn),
    Hint,
    SolveOrPause,
    Step,
    /// The best finish is about to be exported.
    RevealFinish,
    /// The best way on is asked for in the Learn panel, or is about to be shown in a picture.
    SeeAnswer,
    Forward,
    /// Like `Forward`, but never past the history, as a held key must not run into the answer.
    /// A program on show is the answer already, so it steps that.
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
    /// The settings of speed play or the blindfold have changed.
    ApplyConditions,
    Start(Puzzle),
    /// Like `Start`, but an untouched attempt at the puzzle serves.
    Arrive(Puzzle),
    /// Like `Start`, but an unfinished attempt at the puzzle goes on.
    Continue(Puzzle),
    /// The next three come from someone else, and so begin without speed play or the blindfold.
    Daily(Date),
    PastedCode(Puzzle),
    /// The game goes on if it is of that very puzzle, as after a page's reload.
    Link(Puzzle),
    SetDisks(u8),
    SetGoal(Peg),
    /// Scatters as many disks as are on the board.
    Shuffle,
    /// A random puzzle of the chosen difficulty.
    ShuffleUnder(Rules),
    NextPuzzle,
    ToggleTipOnly,
    /// Goes on from where the player got to.
    ResumeLesson(Lesson),
    Lesson(Part),
    /// Tries the move with this number again.
    Retry(u128),
    Replay,
    /// Replays the game that set this puzzle's best time.
    ReplayBest(Puzzle),
    /// Ends the innermost side trip.
    LeaveTrip,
    /// Ends a checked file's side trip, and makes its game the player's own.
    AdoptGame,
    DeleteRecord(Puzzle),
    InSet(SetCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetCommand {
    Next,
    /// To the puzzle in this place, counting from 0.
    GoTo(usize),
    Restart,
    /// So many moves, for the tower that the set asks about.
    Predict(u32),
    /// Forgets all that was done in it, for the next pupil.
    StartAfresh,
    Leave,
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
    /// The largest disk that had to move has reached its goal, and the game goes on.
    CameHome(u8),
    /// Perfect is in the fewest moves and without help.
    Won {
        perfect: bool,
    },
    /// Another attempt is on the board.
    AttemptChanged,
    /// More than the clock has changed, so the session wants saving.
    SaveSession,
    SaveRecords(RecordChange),
    /// The settings are to choose neither speed play nor the blindfold.
    ConditionsCleared,
    /// A part of a lesson has been finished by hand.
    PartDone(Part),
    /// This replaces whatever runs in the background. Its result goes to [`super::Play::on_work_done`].
    Work(Option<Work>),
}

/// Why a command did nothing. It stays until the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A refusal whose reason would tell where the disks are.
    RefusedUnseen,
    Forbidden(Restriction),
    LessonMistake(LessonMistake),
    AlreadySolved,
    /// A large four-peg tower has left every Frame–Stewart solution, after this many moves.
    OffRoute {
        left_after: u128,
    },
    /// The attempt under way keeps its conditions.
    ConditionsWait,
    NoSuchMove {
        last: u128,
    },
    NoSuchPuzzle(PuzzleError),
}
