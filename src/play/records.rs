//! Whether a game counts, and what it is set against.

use super::Play;
use super::command::Event;
use crate::files::records::{Record, Records, SpeedRun};
use crate::game::{Attempt, Mode, Origin, TimedGame};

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

/// The player's best on one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Best {
    pub record: Option<Record>,
    pub timed_game: Option<TimedGame>,
}

impl Play {
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// What this attempt is set against, which its own win does not change.
    pub fn to_beat(&self) -> Best {
        let puzzle = self.game.puzzle();
        let now = || Best {
            record: self.records.get(puzzle),
            timed_game: self.records.best_game(puzzle).cloned(),
        };
        self.before_the_win.clone().unwrap_or_else(now)
    }

    /// Takes in what other windows have earned.
    pub fn merge_records(&mut self, others: &Records) {
        self.records.merge(others);
    }

    pub(super) fn offer_record(&mut self) {
        let Some(record) = earned(self.game.attempt()) else { return };
        self.before_the_win = None;
        self.before_the_win = Some(self.to_beat());
        self.count_the_day();
        let puzzle = self.game.puzzle();
        self.records.offer(puzzle, record);
        if let Some(timed_game) = record.time.and(TimedGame::of(self.game.attempt())) {
            let run = SpeedRun {
                ended: self.options.now,
                puzzle,
                moves: timed_game.moves(),
                time: timed_game.time(),
            };
            self.records.add_runs(self.options.speed_play.then_some(run));
            self.records.offer_best_game(timed_game);
        }
        self.events.push(Event::KeepRecords);
    }
}
