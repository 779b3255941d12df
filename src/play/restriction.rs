//! What each restriction forbids and hides. A mode is a set of them, and none knows of another.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// A checked file has no list to put on the board.
    NoList,
    Replay,
    /// The game behind a Replay is still to be finished.
    UnfinishedReplay,
    Retry,
    Blindfold,
    /// A finished part of a lesson, or a finished run, stays so under a playful hand or a stray key.
    FinishedLesson,
    FinishedRun,
    /// A slip of the finger must not call for help, and so void a run.
    SpeedPlay,
    /// While a run can still set a time, the keyboard can only play it or give it up.
    TimedRun,
    /// A set's puzzles are as its maker gave them.
    Set,
    NoHelp,
    NoUndo,
    /// It is solved, or has reached one of the set's limits.
    FinishedSetAttempt,
}

/// What a request would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Stops something, or has no bearing on the game.
    Harmless,
    Move,
    /// Goes back or forward through the moves, one move or action at a time.
    Walk,
    /// Goes straight to another of the moves.
    Jump,
    Hint,
    /// Has the solver move.
    Solve,
    /// Has the solver move, line by line of a program that is on show.
    StepCode,
    Restart,
    /// Puts another game on the board.
    Switch,
    /// Does that by changing the puzzle on the board, or going to the attempt beside this one.
    Alter,
    Replay,
    Retry,
    Save,
    /// Takes a fact out of the app, as an export or a picture does.
    Export(Fact),
    /// Opens a page or a panel, or otherwise draws the eye from the board.
    Distract,
    /// Opens a page, a file or a lesson that has best counts in it, or teaches how to reach them.
    Browse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// How many moves have been made, and in what time.
    Moves,
    /// Where the disks are, and which one moved.
    Position,
    /// The length of the shortest solution.
    BestCount,
    ToGo,
    /// Which moves were wasted.
    Mistakes,
    /// The best way on, unless a hint was asked for.
    BestMoves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A key, which can be struck by accident.
    Key,
    /// A click, a tap, or anything else that was aimed.
    Pointer,
}

impl Restriction {
    /// Where several stand in the way, the first is given as the reason.
    pub const ALL: [Self; 13] = [
        Self::NoList,
        Self::FinishedSetAttempt,
        Self::NoHelp,
        Self::NoUndo,
        Self::Set,
        Self::Blindfold,
        Self::Replay,
        Self::UnfinishedReplay,
        Self::Retry,
        Self::FinishedLesson,
        Self::FinishedRun,
        Self::SpeedPlay,
        Self::TimedRun,
    ];

    pub(super) fn forbids(self, intent: Intent, source: Source) -> bool {
        use Intent::{Harmless, Hint, Jump, Move, Replay, Restart, Save, Solve, StepCode, Walk};
        if intent.needs().is_some_and(|fact| self.hides(fact)) {
            return true;
        }
        let by_key = source == Source::Key;
        match self {
            Self::NoList => {
                matches!(intent, Move | Walk | Jump | Hint | Solve | Restart | Replay | Save)
            }
            Self::Replay => {
                matches!(intent, Move | Hint | Solve | StepCode | Intent::Export(Fact::BestMoves))
            }
            Self::UnfinishedReplay | Self::Blindfold => false,
            Self::Retry => intent == Jump,
            Self::FinishedLesson | Self::FinishedRun => intent == Move,
            Self::SpeedPlay => by_key && matches!(intent, Hint | Solve | StepCode),
            Self::TimedRun => by_key && !matches!(intent, Harmless | Move | Walk | Restart),
            Self::Set => intent == Intent::Alter,
            Self::NoHelp => matches!(intent, Hint | Solve | Intent::Browse),
            Self::NoUndo => matches!(intent, Walk | Jump | StepCode),
            Self::FinishedSetAttempt => {
                matches!(intent, Move | Walk | Jump | Hint | Solve | StepCode)
            }
        }
    }

    pub(super) fn hides(self, fact: Fact) -> bool {
        use Fact::{BestMoves, Mistakes, Position, ToGo};
        match self {
            Self::NoList => true,
            Self::Blindfold => matches!(fact, Position | ToGo | Mistakes | BestMoves),
            Self::UnfinishedReplay => matches!(fact, Mistakes | BestMoves),
            Self::Retry => fact == BestMoves,
            Self::NoHelp => matches!(fact, Fact::BestCount | ToGo | Mistakes | BestMoves),
            Self::Replay
            | Self::FinishedLesson
            | Self::FinishedRun
            | Self::SpeedPlay
            | Self::TimedRun
            | Self::Set
            | Self::NoUndo
            | Self::FinishedSetAttempt => false,
        }
    }
}

impl Intent {
    /// The fact that it would give away.
    fn needs(self) -> Option<Fact> {
        match self {
            Self::StepCode => Some(Fact::BestMoves),
            Self::Retry => Some(Fact::Mistakes),
            // The file could be opened and looked at.
            Self::Save => Some(Fact::Position),
            Self::Export(fact) => Some(fact),
            _ => None,
        }
    }
}
