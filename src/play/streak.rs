//! The daily puzzle's streak. An earlier day can be played for its stars, but mends no streak.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::Play;
use crate::challenge::{daily, day_of, days_back};

impl Play {
    pub(super) fn today(&self) -> Date {
        self.options.now.date()
    }

    /// The day whose puzzle is on the board.
    pub(super) fn day(&self) -> Option<Date> {
        day_of(self.game().puzzle(), self.today())
    }

    /// The days in a row up to today, or up to yesterday while today's is still to be solved.
    pub(super) fn streak(&self) -> usize {
        let today = usize::from(self.was_solved_on(self.today()));
        today + days_back(self.today()).skip(1).take_while(|&day| self.was_solved_on(day)).count()
    }

    /// The streak, if this day is part of it.
    pub(super) fn streak_with(&self, day: Date) -> Option<usize> {
        self.days_in_the_streak().any(|it| it == day).then(|| self.streak())
    }

    fn days_in_the_streak(&self) -> impl Iterator<Item = Date> {
        days_back(self.today()).take(self.streak() + 1).filter(|&day| self.was_solved_on(day))
    }

    /// The first release kept no days, but offered each puzzle only on its own.
    fn was_solved_on(&self, day: Date) -> bool {
        let has_record = || self.records.get(daily(day)).is_some();
        self.records.days.as_ref().map_or_else(has_record, |days| days.contains(&day))
    }

    pub(super) fn days_solved(&self) -> BTreeSet<Date> {
        self.records.days.clone().unwrap_or_else(|| self.days_in_the_streak().collect())
    }

    /// The day that a win now counts for. A game begun on its day may be finished on the next.
    pub(super) fn day_won(&self) -> Option<Date> {
        let attempt = self.game().attempt();
        // Earlier releases did not store when an attempt began.
        let by_its_clock = || self.options.now.saturating_sub(attempt.clock);
        let began = attempt.began.unwrap_or_else(by_its_clock).date();
        let mut days = days_back(self.today()).take(2);
        days.find(|&day| daily(day) == attempt.puzzle() && began <= day)
    }
}
