//! Whether a game counts.

use super::Play;
use super::command::Event;
use crate::files::records::{Record, Records};
use crate::game::{Attempt, Mode, Origin};

/// What a finished attempt is good for: nothing unless all of it was played here, by hand and
/// without help, and no time unless its clock ran throughout.
pub fn earned(attempt: &Attempt) -> Option<Record> {
    let by_hand = !attempt.is_assisted() && attempt.mode != Mode::TipOnly;
    // Moves that all arrived within one frame were not timed at all.
    let is_timed =
        attempt.origin == Origin::Timed && (attempt.cursor() == 1 || !attempt.clock.is_zero());
    (by_hand && attempt.origin != Origin::Elsewhere)
        .then(|| Record { moves: attempt.cursor(), time: is_timed.then_some(attempt.clock) })
}

impl Play {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn is_new_record(&self) -> bool {
        self.new_record
    }

    /// Takes in what other windows have earned.
    pub fn merge_records(&mut self, others: &Records) {
        self.records.merge(others);
    }

    pub(super) fn offer_record(&mut self) {
        let (puzzle, record) = (self.game.puzzle(), earned(self.game.attempt()));
        let had_one = self.records.get(puzzle).is_some();
        let is_better = record.is_some_and(|record| self.records.offer(puzzle, record));
        self.new_record = is_better && had_one;
        self.events.extend(is_better.then_some(Event::KeepRecords));
    }
}
