//! Whether a game counts, what it earns, and what it is set against.

use std::time::Duration;

use super::Play;
use super::command::Event;
use crate::challenge::stars;
use crate::files::records::{Record, RecordChange, Records, SpeedRun};
use crate::game::{Attempt, Mode, Origin, TimedGame, Win};
use crate::puzzle::Puzzle;

/// The player's best on one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Best {
    pub record: Option<Record>,
    pub game: Option<TimedGame>,
}

/// All that there is to say about a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub win: Win,
    pub time: Duration,
    pub speed_play: bool,
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Earned {
        stars: u8,
        comparison: Comparison,
        /// If not, the clock stopped or stalled.
        is_timed: bool,
        /// The streak's length, for a daily puzzle that is part of it.
        streak: Option<usize>,
    },
    Assisted,
    /// Tip-only play, or a game from a file.
    NotPlayedHere,
}

/// A win against the player's best before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    First,
    FewerMoves { old: u128 },
    Faster { old: Duration },
    NoBetter(Record),
}

impl Comparison {
    fn of(new: Record, old: Option<Record>) -> Self {
        match old {
            None => Self::First,
            Some(old) if new.has_fewer_moves_than(old) => Self::FewerMoves { old: old.moves },
            Some(old @ Record { time: Some(time), .. }) if new.is_faster_than(old) => {
                Self::Faster { old: time }
            }
            Some(old) => Self::NoBetter(old),
        }
    }
}

/// What a finished attempt is good for: nothing unless there was something to solve and all of it
/// was played here, by hand and without help, and no time unless its clock ran throughout.
pub(super) fn earned(attempt: &Attempt) -> Option<Record> {
    let standing = attempt.standing();
    let puzzle = attempt.puzzle();
    let by_hand = !standing.assisted && attempt.mode != Mode::TipOnly;
    if !by_hand || standing.origin == Origin::Elsewhere || puzzle.start() == puzzle.goal() {
        return None;
    }
    // Two moves can share a frame, but a whole game in one was not timed at all.
    let is_timed =
        standing.origin == Origin::Timed && (standing.moves == 1 || !standing.clock.is_zero());
    Some(Record { moves: standing.moves, time: is_timed.then_some(standing.clock) })
}

impl Play {
    /// For the game on the board, if it stands at a win.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let win = self.game().win()?;
        let attempt = self.game().attempt();
        let reward = match earned(attempt).filter(|_| self.game_counts()) {
            Some(record) => Reward::Earned {
                stars: stars(win.moves, win.moves - win.extra),
                comparison: Comparison::of(record, self.to_beat().record),
                is_timed: record.time.is_some(),
                streak: self.day().and_then(|day| self.streak_with(day)),
            },
            None if win.assisted => Reward::Assisted,
            None => Reward::NotPlayedHere,
        };
        let speed_play = attempt.conditions.speed_play;
        Some(Outcome { win, time: attempt.standing().clock, speed_play, reward })
    }

    /// What this attempt is set against, which its own win does not change.
    pub(super) fn to_beat(&self) -> Best {
        let before_win = self.original().best_before_win.clone();
        before_win.unwrap_or_else(|| self.best_at(self.game().puzzle()))
    }

    fn best_at(&self, puzzle: Puzzle) -> Best {
        Best { record: self.records.get(puzzle), game: self.records.best_game(puzzle).cloned() }
    }

    /// Takes every window's records, unless they are older than this one's latest change.
    pub fn on_records_stored(&mut self, records: Records, changes: usize) {
        if changes == self.record_changes {
            self.records = records;
        }
    }

    pub(super) fn offer_record(&mut self) {
        let attempt = self.game().attempt();
        let Some(record) = earned(attempt).filter(|_| self.game_counts()) else { return };
        let puzzle = attempt.puzzle();
        let mut new = Records::default();
        new.offer(puzzle, record);
        new.days = Some(self.days_solved().into_iter().chain(self.day_won()).collect());
        if let Some(game) = record.time.and(TimedGame::of(attempt)) {
            if attempt.conditions.speed_play {
                let ended = self.options.now;
                new.add_runs([SpeedRun { ended, puzzle, moves: game.moves(), time: game.time() }]);
            }
            new.offer_best_game(game);
        }
        self.on_board_mut().best_before_win = Some(self.best_at(puzzle));
        self.change_records(RecordChange::Add(new));
    }

    pub(super) fn delete_record(&mut self, puzzle: Puzzle) {
        if self.records.days.is_none() {
            // The streak has so far been read from the records themselves.
            let mut days = Records::default();
            days.days = Some(self.days_solved());
            self.change_records(RecordChange::Add(days));
        }
        self.change_records(RecordChange::Delete(puzzle));
    }

    fn change_records(&mut self, change: RecordChange) {
        self.records.apply(&change);
        self.record_changes += 1;
        self.events.push(Event::SaveRecords(change));
    }
}
