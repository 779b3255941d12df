//! The game as it may be shown. A fact that the policy hides is absent here, so nothing that draws
//! or speaks can leak it by forgetting to ask.

mod answers;
mod board;
mod rewards;
mod sets;
mod teaching;

pub use answers::{Answers, Reviewed, Split};
pub use board::SeenMove;
pub use sets::OpenSet;

use std::time::Duration;

use super::Play;
use super::activity::Activity;
use super::command::{Command, Notice};
use super::replay::Replay;
use super::restriction::{Fact, Intent, Restriction, Source};
use super::retrying::Retry;
use super::side_trip::Trip;
use crate::game::{Conditions, Mistake, Mode};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub struct Visible<'a>(&'a Play);

/// The moves played, the undone ones, and the best finish after them.
pub struct Timeline<'a> {
    pub at: u128,
    pub recorded: u128,
    pub total: u128,
    pub mistakes: &'a [Mistake],
}

impl Play {
    pub fn visible(&self) -> Visible<'_> {
        Visible(self)
    }
}

impl<'a> Visible<'a> {
    /// The whole of `Play`, for reading one fact that the policy reveals.
    fn showing(self, fact: Fact) -> Option<&'a Play> {
        self.0.reveals(fact).ok().map(|()| self.0)
    }

    /// The restriction that hides a fact, if one does.
    pub fn hides(self, fact: Fact) -> Option<Restriction> {
        self.0.reveals(fact).err()
    }

    pub fn may(self, intent: Intent, source: Source) -> Result<(), Restriction> {
        self.0.may(intent, source)
    }

    pub fn intent_of(self, command: Command, source: Source) -> Intent {
        self.0.intent_of(command, source)
    }

    /// Whether there is anything for a command to work on.
    pub fn has_a_use_for(self, command: Command) -> bool {
        let play = self.0;
        let game = play.game();
        match command {
            Command::Undo => game.can_undo() || play.undo_leaves_trip(),
            Command::Redo if play.replay().is_some() => false,
            Command::Redo => game.can_redo() && play.retry().is_none(),
            Command::Replay => game.attempt().history().moves() > 0,
            _ => true,
        }
    }

    pub fn puzzle(self) -> Puzzle {
        self.0.game().puzzle()
    }

    pub fn mode(self) -> Mode {
        self.0.game().attempt().mode
    }

    pub fn conditions(self) -> Conditions {
        self.0.game().attempt().conditions
    }

    pub fn is_timed_run(self) -> bool {
        self.0.is_under(Restriction::TimedRun)
    }

    pub fn replay(self) -> Option<Replay> {
        self.0.replay()
    }

    pub fn retry(self) -> Option<Retry> {
        self.0.retry()
    }

    /// Whether a Retry looks back at a game of tip-only play.
    pub fn retries_tip_only(self) -> bool {
        self.retry().is_some() && self.0.original().game.attempt().mode == Mode::TipOnly
    }

    /// Whether a checked file is the innermost side trip.
    pub fn shows_checked_file(self) -> bool {
        matches!(self.0.trip(), Some(Trip::CheckedFile { .. }))
    }

    /// A checked file without a list has no puzzle to show.
    pub fn is_board_empty(self) -> bool {
        self.0.is_under(Restriction::NoList)
    }

    pub fn is_blindfolded(self) -> bool {
        self.0.is_under(Restriction::Blindfold)
    }

    pub fn is_own_game(self) -> bool {
        self.0.trips.is_empty()
    }

    pub fn is_solving(self) -> bool {
        self.0.is_solving()
    }

    /// Whether help has been asked for before the table is ready.
    pub fn is_waiting(self) -> bool {
        matches!(self.0.activity, Activity::Waiting(_))
    }

    pub fn is_dealing(self) -> bool {
        self.0.is_dealing()
    }

    pub fn has_solver(self) -> bool {
        self.0.game().solver().is_some()
    }

    /// Whether a large four-peg tower stands where no exact hint is known.
    pub fn is_off_route(self) -> bool {
        self.showing(Fact::ToGo).is_some_and(|play| play.game().is_off_route())
    }

    pub fn is_stuck(self) -> bool {
        self.0.is_stuck()
    }

    pub fn is_solved(self) -> bool {
        self.showing(Fact::Position).is_some_and(|play| play.game().attempt().is_solved())
    }

    /// Help in a Retry marks only its copy, and so does not show.
    pub fn is_assisted(self) -> bool {
        self.0.original().game.attempt().is_assisted()
    }

    pub fn notice(self) -> Option<Notice> {
        match self.0.notice.clone()? {
            Notice::Refused(_) if self.hides(Fact::Position).is_some() => {
                Some(Notice::RefusedUnseen)
            }
            // The timeline's length would tell how far there is to go.
            Notice::NoSuchMove { .. } if self.hides(Fact::ToGo).is_some() => None,
            notice => Some(notice),
        }
    }

    /// How many moves led to the position on the board.
    pub fn moves(self) -> Option<u128> {
        Some(self.showing(Fact::Moves)?.game().cursor())
    }

    /// How many moves an export of those played would hold.
    pub fn moves_to_export(self) -> u128 {
        self.0.original().game.cursor()
    }

    pub fn time(self) -> Option<Duration> {
        let play = self.showing(Fact::Moves)?;
        let of_the_game = || play.original().game.attempt().standing().clock;
        Some(play.replay().map_or_else(of_the_game, |replay| replay.time))
    }

    pub fn clock_runs(self) -> bool {
        match self.0.replay() {
            Some(replay) => !replay.is_paused,
            None => self.0.original().game.clock_runs(),
        }
    }

    /// How long until Solve or Replay makes its next move.
    pub fn next_move_in(self) -> Option<Duration> {
        self.0.next_move_in()
    }

    /// Solve's speed. Its upper half follows the length of the solution, so it needs that too.
    pub fn moves_per_second(self) -> f64 {
        match self.showing(Fact::ToGo) {
            Some(play) => play.moves_per_second(),
            None => self.0.options.speed.moves_per_second(self.best_possible().unwrap_or(0)),
        }
    }

    pub fn best_possible(self) -> Option<u128> {
        self.showing(Fact::BestCount)?.game().best_possible()
    }

    pub fn to_go(self) -> Option<u128> {
        self.showing(Fact::ToGo)?.game().to_go()
    }

    pub fn timeline(self) -> Option<Timeline<'a>> {
        let play = self.showing(Fact::ToGo)?;
        let attempt = play.original().game.attempt();
        let total = play.timeline_moves();
        let mistakes = match self.showing(Fact::Mistakes) {
            Some(_) => attempt.review().up_to(total),
            None => &[],
        };
        let recorded = attempt.history().moves().min(total);
        Some(Timeline { at: play.game().cursor(), recorded, total, mistakes })
    }
}
