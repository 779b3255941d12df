//! The two questions that every mode must answer: may this run now, and what may be revealed?
//!
//! A mode is a set of [`Restriction`]s. Each forbids some [`Intent`]s and hides some [`Fact`]s, and
//! knows nothing of the others. A new mode adds a restriction, says in `is_in_force` when it holds,
//! and gets a line in `forbids` and in `hides`. Menus, keys and buttons then follow, because every
//! request is put to [`Play::may`], and so do the panels, which see only [`super::Visible`].

use super::Play;
use super::command::Command;
use super::side_trip::Trip;
use crate::game::Origin;
use crate::lesson::program::Stride;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    /// A checked file has no list to put on the board.
    NoList,
    Replay,
    /// The game behind a Replay is still to be finished.
    UnfinishedReplay,
    Retry,
    Blindfold,
    /// A finished chapter or speed run stays finished under a playful hand or a stray key.
    FinishedLesson,
    FinishedRun,
    /// A slip of the finger must not call for help, and so void a run.
    SpeedPlay,
    /// While a run can still set a time, the keyboard can only play it or give it up.
    TimedRun,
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
    Replay,
    Retry,
    Save,
    /// Takes a fact out of the app, as an export or a picture does.
    Export(Fact),
    /// Opens a page or a panel, or otherwise draws the eye from the board.
    Distract,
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
    pub const ALL: [Self; 9] = [
        Self::NoList,
        Self::Blindfold,
        Self::Replay,
        Self::UnfinishedReplay,
        Self::Retry,
        Self::FinishedLesson,
        Self::FinishedRun,
        Self::SpeedPlay,
        Self::TimedRun,
    ];

    fn is_in_force(self, play: &Play) -> bool {
        let attempt = play.game().attempt();
        let trip = play.trip();
        let is_speed_play = attempt.conditions.speed_play && trip.is_none();
        match self {
            Self::NoList => matches!(trip, Some(Trip::CheckedFile { has_list: false })),
            Self::Replay => matches!(trip, Some(Trip::Replay(_))),
            Self::UnfinishedReplay => {
                let own = play.own.game.attempt();
                let is_at_stake = own.puzzle() == attempt.puzzle() && !own.is_finished();
                Self::Replay.is_in_force(play)
                    && (!attempt.is_finished() || is_at_stake && !own.is_untouched())
            }
            Self::Retry => matches!(trip, Some(Trip::Retry(_))),
            Self::Blindfold => {
                // A scattered start is on show until the first move, to be learnt.
                let is_scattered = attempt.puzzle().start().tower_peg().is_none();
                let is_to_be_learnt = is_scattered && attempt.history().moves() == 0;
                let is_over = play.original().game.attempt().is_finished() || attempt.is_solved();
                attempt.conditions.blindfold && !is_to_be_learnt && !is_over
            }
            Self::FinishedLesson => play.lesson().is_some() && attempt.is_solved(),
            Self::FinishedRun => is_speed_play && attempt.is_finished(),
            Self::SpeedPlay => is_speed_play,
            Self::TimedRun => {
                is_speed_play
                    && play.game().clock_runs()
                    && attempt.origin == Origin::Timed
                    && super::outcome::earned(attempt).is_some()
            }
        }
    }

    fn forbids(self, intent: Intent, source: Source) -> bool {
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
        }
    }

    fn hides(self, fact: Fact) -> bool {
        use Fact::{BestMoves, Mistakes, Position, ToGo};
        match self {
            Self::NoList => true,
            Self::Blindfold => matches!(fact, Position | ToGo | Mistakes | BestMoves),
            Self::UnfinishedReplay => matches!(fact, Mistakes | BestMoves),
            Self::Retry => fact == BestMoves,
            Self::Replay
            | Self::FinishedLesson
            | Self::FinishedRun
            | Self::SpeedPlay
            | Self::TimedRun => false,
        }
    }
}

impl Intent {
    /// The fact that it would give away.
    fn needs(self) -> Option<Fact> {
        match self {
            Self::StepCode => Some(Fact::BestMoves),
            Self::Retry => Some(Fact::Mistakes),
            Self::Export(fact) => Some(fact),
            _ => None,
        }
    }
}

impl Play {
    pub fn may(&self, intent: Intent, source: Source) -> Result<(), Restriction> {
        self.first_restriction(|it| it.forbids(intent, source))
    }

    pub(super) fn reveals(&self, fact: Fact) -> Result<(), Restriction> {
        self.first_restriction(|it| it.hides(fact))
    }

    pub(super) fn is_under(&self, restriction: Restriction) -> bool {
        restriction.is_in_force(self)
    }

    fn first_restriction(&self, applies: impl Fn(Restriction) -> bool) -> Result<(), Restriction> {
        let first = Restriction::ALL.into_iter().find(|&it| applies(it) && self.is_under(it));
        first.map_or(Ok(()), Err)
    }

    /// What a command stands for just now, where that depends on the moment.
    pub(super) fn resolve(&self, command: Command, source: Source) -> Command {
        let steps_code =
            || self.stepped_program().is_some() && self.may(Intent::StepCode, source).is_ok();
        match command {
            Command::Undo if self.undo_leaves_trip() => Command::LeaveTrip,
            Command::Forward if self.replay().is_some() => Command::ForwardInHistory,
            Command::Forward if self.retry().is_some() => Command::Step,
            Command::Forward if steps_code() => Command::Code(Stride::Into),
            Command::Back if steps_code() => Command::Code(Stride::Back),
            Command::Forward if self.game().attempt().has_undone_moves() => {
                Command::ForwardInHistory
            }
            Command::Forward => Command::Step,
            Command::SolveOrPause if self.is_solver_busy() => Command::Interrupt,
            _ => command,
        }
    }

    pub(super) fn intent_of(&self, command: Command, source: Source) -> Intent {
        let game = self.game();
        let is_replay = self.replay().is_some();
        match self.resolve(command, source) {
            Command::PutBack
            | Command::Interrupt
            | Command::Escape
            | Command::EndSeek
            | Command::EndRetry
            | Command::ApplyConditions => Intent::Harmless,
            Command::Peg(_) | Command::Move(..) | Command::SendTip(_) => Intent::Move,
            Command::Undo if game.undo_leaves() => Intent::Switch,
            Command::Redo if game.can_redo() && !game.attempt().has_undone_moves() => {
                Intent::Switch
            }
            Command::Back | Command::ForwardInHistory | Command::Undo | Command::Redo => {
                Intent::Walk
            }
            Command::SolveOrPause if is_replay => Intent::Walk,
            Command::Seek(moves) | Command::GoTo(Some(moves))
                if moves > game.attempt().history().moves() && self.trip_allows_the_finish() =>
            {
                Intent::Solve
            }
            Command::Home | Command::End | Command::Seek(_) | Command::GoTo(_) => Intent::Jump,
            Command::Hint => Intent::Hint,
            Command::Forward | Command::Step | Command::SolveOrPause => Intent::Solve,
            Command::Code(_) => Intent::StepCode,
            Command::RevealFinish | Command::SeeAnswer => Intent::Export(Fact::BestMoves),
            Command::Restart => Intent::Restart,
            Command::Replay => Intent::Replay,
            Command::Retry(_) => Intent::Retry,
            Command::DeleteRecord(_) => Intent::Distract,
            Command::Start(_)
            | Command::Arrive(_)
            | Command::Continue(_)
            | Command::Daily(_)
            | Command::PastedCode(_)
            | Command::Link(_)
            | Command::SetDisks(_)
            | Command::SetGoal(_)
            | Command::Shuffle
            | Command::ShuffleUnder(_)
            | Command::NextPuzzle
            | Command::ToggleTipOnly
            | Command::ResumeLesson
            | Command::Lesson(_)
            | Command::ReplayBest(_)
            | Command::AdoptGame
            | Command::LeaveTrip => Intent::Switch,
        }
    }

    /// Replay and Retry have no best finish to seek into.
    fn trip_allows_the_finish(&self) -> bool {
        self.replay().is_none() && self.retry().is_none()
    }
}
