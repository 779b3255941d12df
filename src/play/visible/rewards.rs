//! Wins, records, the streak and a run's splits.

use jiff::civil::Date;

use super::Visible;
use crate::files::records::Records;
use crate::game::{Help, Split, TimedGame};
use crate::play::outcome::Outcome;
use crate::play::restriction::Fact;

impl<'a> Visible<'a> {
    /// A Replay or a Retry that reaches the goal has won nothing.
    pub fn outcome(self) -> Option<Outcome> {
        let play = self.showing(Fact::BestCount)?;
        if play.replay().is_some() || play.retry().is_some() { None } else { play.outcome() }
    }

    pub fn ends_journey(self) -> bool {
        let has_stars = self.outcome().is_some_and(|it| it.reward.stars().is_some());
        has_stars && self.is_own_game() && self.0.win_ends_journey()
    }

    /// Whether help would cost stars.
    pub fn has_stars_at_stake(self) -> bool {
        self.0.has_stars_at_stake()
    }

    /// Whether the next move will count as helped, after what the Learn panel has shown.
    pub fn next_move_costs_stars(self) -> bool {
        self.has_stars_at_stake() && self.0.game().attempt().has_seen_the_answer()
    }

    /// Whether the Learn panel is waiting to be asked for the answer.
    pub fn covers_answer(self) -> bool {
        self.0.covers_answer()
    }

    /// Whether the solver has moved in this attempt.
    pub fn has_used_solver(self) -> bool {
        self.0.game().attempt().help.contains(&Help::Solver)
    }

    /// Whether any move was made by hand, and so has a pace to replay.
    pub fn has_timed_moves(self) -> bool {
        !self.0.game().attempt().log.stamps().is_empty()
    }

    pub fn records(self) -> &'a Records {
        &self.0.records
    }

    pub fn today(self) -> Date {
        self.0.today()
    }

    /// The day whose puzzle is on the board.
    pub fn day(self) -> Option<Date> {
        self.0.day()
    }

    pub fn streak(self) -> usize {
        self.0.streak()
    }

    /// The streak, if this day is part of it.
    pub fn streak_with(self, day: Date) -> Option<usize> {
        self.0.streak_with(day)
    }

    /// Moves a second so far, if all were made by hand.
    pub fn pace(self) -> Option<f64> {
        TimedGame::of(self.showing(Fact::Moves)?.game().attempt())?.moves_per_second()
    }

    /// They tell which disks are home.
    pub fn splits(self) -> Option<Vec<Split>> {
        Some(TimedGame::of(self.showing(Fact::Position)?.game().attempt())?.splits())
    }

    /// Those of the best run before this one.
    pub fn splits_to_beat(self) -> Vec<Split> {
        self.0.to_beat().game.map(|game| game.splits()).unwrap_or_default()
    }
}
