//! The two questions that every mode must answer: may this run now, and what may be revealed?
//!
//! The answers follow from which [`Restriction`]s are in force. Every request from a menu, a key or
//! a button is put to [`Play::may`], and whatever draws or speaks sees only [`super::Visible`].

use super::Play;
use super::command::{Command, SetCommand};
use super::restriction::{Fact, Intent, Restriction, Source};
use super::side_trip::Trip;
use crate::game::Origin;
use crate::lesson::program::Stride;

impl Restriction {
    fn is_in_force(self, play: &Play) -> bool {
        let attempt = play.game().attempt();
        let trip = play.trip();
        let is_speed_play = attempt.conditions.speed_play && trip.is_none();
        let set = play.sitting().map(|sitting| &sitting.set);
        let is_set_on_board = matches!(trip, Some(Trip::Set));
        match self {
            Self::Set => set.is_some(),
            Self::NoHelp => set.is_some_and(|set| !set.allows_help),
            Self::NoUndo => is_set_on_board && set.is_some_and(|set| !set.allows_undo),
            Self::FinishedSetAttempt => is_set_on_board && play.is_set_attempt_over(),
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
            Self::FinishedLesson => play.is_part_finished(),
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
            Command::Restart if self.sitting().is_some() => Command::InSet(SetCommand::Restart),
            Command::NextPuzzle if self.sitting().is_some() => Command::InSet(SetCommand::Next),
            Command::Forward if self.replay().is_some() => Command::ForwardInHistory,
            Command::Forward if self.retry().is_some() => Command::Step,
            Command::Forward | Command::ForwardInHistory if steps_code() => {
                Command::Code(Stride::Into)
            }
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
            | Command::ApplyConditions => Intent::Harmless,
            Command::Peg(_) | Command::Move(..) | Command::SendTip(_) => Intent::Move,
            Command::Undo if game.undo_leaves() => Intent::Alter,
            Command::Redo if game.can_redo() && !game.attempt().has_undone_moves() => Intent::Alter,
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
            Command::Restart | Command::InSet(SetCommand::Restart) => Intent::Restart,
            Command::ResumeLesson(_) | Command::Lesson(_) => Intent::Browse,
            Command::Replay => Intent::Replay,
            Command::Retry(_) => Intent::Retry,
            Command::DeleteRecord(_) | Command::InSet(SetCommand::Predict(_)) => Intent::Distract,
            Command::SetDisks(_)
            | Command::SetGoal(_)
            | Command::Shuffle
            | Command::ToggleTipOnly => Intent::Alter,
            Command::Start(_)
            | Command::Arrive(_)
            | Command::Continue(_)
            | Command::Daily(_)
            | Command::PastedCode(_)
            | Command::Link(_)
            | Command::ShuffleUnder(_)
            | Command::NextPuzzle
            | Command::ReplayBest(_)
            | Command::AdoptGame
            | Command::InSet(_)
            | Command::LeaveTrip => Intent::Switch,
        }
    }

    /// Replay and Retry have no best finish to seek into.
    fn trip_allows_the_finish(&self) -> bool {
        self.replay().is_none() && self.retry().is_none()
    }
}
