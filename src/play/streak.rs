//! The daily puzzle's streak. An earlier day can be played for its stars, but mends no streak.

use jiff::civil::Date;

use super::Play;
use crate::challenge::{daily, day_of, days_back};

impl Play {
    pub fn today(&self) -> Date {
        self.options.now.date()
    }

    /// The day whose puzzle is on the board.
    pub fn day(&self) -> Option<Date> {
        day_of(self.game.puzzle(), self.today())
    }

    /// The days in a row up to today, or up to yesterday while today's is still to be solved.
    pub fn streak(&self) -> usize {
        let today = usize::from(self.was_solved_on(self.today()));
        today + days_back(self.today()).skip(1).take_while(|&day| self.was_solved_on(day)).count()
    }

    pub fn is_in_the_streak(&self, day: Date) -> bool {
        self.was_solved_on(day)
            && days_back(self.today()).take(self.streak() + 1).any(|it| it == day)
    }

    /// The first release kept no days, but offered each puzzle only on its own.
    fn was_solved_on(&self, day: Date) -> bool {
        let has_record = || self.records.get(daily(day)).is_some();
        self.records.days.as_ref().map_or_else(has_record, |days| days.contains(&day))
    }

    /// For a win that counts, before its record is kept. A game begun before midnight is in time.
    pub(super) fn count_the_day(&mut self) {
        if self.records.days.is_none() {
            let lately = days_back(self.today()).take(self.streak() + 1);
            self.records.days = Some(lately.filter(|&day| self.was_solved_on(day)).collect());
        }
        let began = self.options.now.saturating_sub(self.game.attempt().clock).date();
        let days =
            [began, self.today()].into_iter().filter(|&day| daily(day) == self.game.puzzle());
        self.records.days.get_or_insert_default().extend(days);
    }
}
