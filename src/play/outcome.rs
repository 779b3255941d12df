//! Whether a game counts, what it earns, and what it is set against.

use std::time::Duration;

use super::Play;
use super::command::Event;
use crate::challenge::{STARS_WITH_HELP, stars};
use crate::files::records::{Record, RecordChange, Records, SpeedRun};
use crate::game::{Attempt, Mode, Origin, TimedGame, Win};
use crate::puzzle::Puzzle;

/// The player's best on one puzzle.
#[derive(Clone, Debug, Default)]
pub struct Best {
    pub record: Option<Record>,
    pub game: Option<TimedGame>,
    pub stars: u8,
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
    /// Finished by hand, with help. It earns a star, but sets no record.
    Helped,
    /// The solver made the last move, or most of them; or the help was a lesson's.
    Assisted,
    /// Tip-only play, or a game from a file.
    NotPlayedHere,
}

impl Reward {
    pub fn stars(self) -> Option<u8> {
        match self {
            Self::Earned { stars, .. } => Some(stars),
            Self::Helped => Some(STARS_WITH_HELP),
            Self::Assisted | Self::NotPlayedHere => None,
        }
    }
}

/// A win against the player's best before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The first win, or one that is no better.
    NoNews,
    FewerMoves {
        old: u128,
    },
    Faster {
        old: Duration,
    },
}

impl Comparison {
    fn of(new: Record, old: Option<Record>) -> Self {
        match old {
            Some(old) if new.has_fewer_moves_than(old) => Self::FewerMoves { old: old.moves },
            Some(old @ Record { time: Some(time), .. }) if new.is_faster_than(old) => {
                Self::Faster { old: time }
            }
            _ => Self::NoNews,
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

/// Whether the player made the latest move, and most of those before it.
pub(super) fn is_by_hand(attempt: &Attempt) -> bool {
    let moves = attempt.cursor();
    attempt.log.time_of(moves).is_some() && attempt.log.up_to(moves).len() as u128 > moves / 2
}

fn is_won_with_help(attempt: &Attempt) -> bool {
    let standing = attempt.standing();
    let is_played_here = attempt.mode == Mode::Free && standing.origin != Origin::Elsewhere;
    standing.assisted && is_played_here && is_by_hand(attempt)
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
            None if self.game_counts() && is_won_with_help(attempt) => Reward::Helped,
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
        Best {
            record: self.records.get(puzzle),
            game: self.records.best_game(puzzle).cloned(),
            stars: self.records.stars(puzzle),
        }
    }

    /// Keeps the better of each figure.
    pub fn add_records(&mut self, records: Records) {
        self.change_records(RecordChange::Add(records));
    }

    /// Takes every window's records, unless they are older than this one's latest change.
    pub fn on_records_stored(&mut self, records: Records, changes: usize) {
        if changes == self.record_changes {
            self.records = records;
        }
    }

    pub(super) fn offer_record(&mut self) {
        let attempt = self.game().attempt();
        let puzzle = attempt.puzzle();
        let mut new = Records::default();
        match earned(attempt) {
            _ if !self.game_counts() => return,
            Some(record) => new = self.records_set_by(record),
            None if is_won_with_help(attempt) => new.offer_stars(puzzle, STARS_WITH_HELP),
            None => return,
        }
        self.on_board_mut().best_before_win = Some(self.best_at(puzzle));
        self.change_records(RecordChange::Add(new));
    }

    fn records_set_by(&self, record: Record) -> Records {
        let attempt = self.game().attempt();
        let puzzle = attempt.puzzle();
        let mut new = Records::default();
        if let Some(best) = self.game().best_possible() {
            new.offer_stars(puzzle, stars(record.moves, best));
        }
        new.offer(puzzle, record);
        new.days = Some(self.days_solved().into_iter().chain(self.day_won()).collect());
        if let Some(game) = record.time.and(TimedGame::of(attempt)) {
            if attempt.conditions.speed_play {
                let ended = self.options.now;
                new.add_runs([SpeedRun { ended, puzzle, moves: game.moves(), time: game.time() }]);
            }
            new.offer_best_game(game);
        }
        new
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
